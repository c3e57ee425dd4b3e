//! The age format, version 1 (c2sp.org/age), with its quantum-safe recipients.

mod armour;
mod cipher;
mod failure;
pub mod header;
pub mod keys;
pub mod opening;
pub mod payload;
pub mod secrets;
mod stanza;
