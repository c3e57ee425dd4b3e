//! What the other crates of pqz need of the key reader, the catalogue and the curves. None of it is promised.

mod algorithms;
pub mod curves;
mod escape;

pub use algorithms::{Known, Standing};
pub use escape::escaped;

pub use crate::catalogue::ciphers::name as cipher_name;
pub use crate::catalogue::containers::{JKS, by_label, marks_of_keys};
pub use crate::catalogue::curves::curve;
pub use crate::catalogue::signatures::{hash, signature};
pub use crate::keyfile::internals::*;
