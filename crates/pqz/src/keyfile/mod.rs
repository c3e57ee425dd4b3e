//! Key files. `docs/keys.md` describes the formats.

mod asn1;
mod body;
mod bundle;
mod charset;
mod decoder;
mod digits;
mod encode;
mod encryption;
mod file;
mod format;
mod kind;
mod pem;
mod private;
mod public;
mod text;

pub use decoder::Decoder;
pub use file::KeyFile;
pub use format::{Encoding, KeyForm};
pub use text::decode_text;
