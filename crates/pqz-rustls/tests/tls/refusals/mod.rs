//! What a faulty peer sends ends the connection, with the right alert.

mod records;
mod shares;
mod signatures;
