//! The readers. Each takes the bytes of one format, and tells a `Context` what they hold.

mod asn1;
mod binary;
mod ciphers;
mod context;
mod encryption;
mod jks;
mod key_algorithm;
mod keys;
mod locked_key;
mod name;
mod pem;
mod pkcs12;
mod pkcs7;
mod signature;
mod ssh;
mod text;
mod unread;
pub mod x509;

use pqz::SecretBytes;
use pqz::internals::{Charset, JKS};

use crate::collector::Collector;
use crate::location::Location;
use context::Context;

/// All that one file holds.
pub fn file(location: Location, bytes: &[u8], passphrases: &[SecretBytes]) -> Collector {
    let mut context = Context::new(location, passphrases);
    if JKS.has_magic_of(bytes) {
        jks::read(&mut context, bytes);
        return context.finish();
    }
    unread::note_by_magic(&mut context, bytes);
    let rest = binary::read_leading(&mut context, bytes);
    text::search(&mut context, rest);
    if context.is_empty()
        && starts_like_digits_of_der(bytes)
        && let Some(decoded) = pqz::decode_text(bytes)
    {
        binary::read_leading(&mut context, &decoded);
    }
    context.finish()
}

/// Whether a file starts as a SEQUENCE does in base64 or hexadecimal. To decode every file would
/// take most of a scan's time.
fn starts_like_digits_of_der(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(64)];
    Charset::ALL.iter().any(|charset| {
        let ascii = charset.to_ascii(start);
        let first_digit = ascii.iter().position(u8::is_ascii_alphanumeric);
        let digits = first_digit.map_or(&[][..], |first| &ascii[first..]);
        matches!(digits, [b'M', b'C'..=b'I', ..] | [b'3', b'0', ..] | [b'0', b'x', b'3', b'0', ..])
    })
}
