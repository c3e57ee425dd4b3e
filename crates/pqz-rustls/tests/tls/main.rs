//! Handshakes with other implementations on loopback, and what must be refused.

mod case;
mod cnsa;
mod conversation;
mod https;
mod identity;
mod interop;
mod keys;
mod machine;
mod memory;
mod old_peers;
mod peers;
mod quic;
mod refusals;
mod secrets;
mod work;
