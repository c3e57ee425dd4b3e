//! Naming this crate links OpenSSL.
