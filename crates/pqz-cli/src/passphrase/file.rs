//! The passphrase in a file.

use std::path::Path;

use anyhow::Result;
use encoding_rs::{Encoding, UTF_8};
use zeroize::Zeroizing;

use crate::input;

pub struct PassphraseFile {
    /// The first line, without its line end or a byte order mark, and from UTF-16 as UTF-8.
    pub first_line: Zeroizing<Vec<u8>>,
    /// All the bytes before the first line feed, a byte order mark and a carriage return included.
    pub as_openssl_reads_it: Zeroizing<Vec<u8>>,
    /// What to tell the user if the file is not text.
    pub caution: Option<String>,
}

impl PassphraseFile {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = input::small(path)?;
        let text = without_byte_order_mark(&bytes);
        let line = before_line_feed(&text);
        let caution = (!is_text(&text)).then(|| {
            format!(
                "{} is not UTF-8 text (is it EBCDIC or binary?), so the passphrase is its bytes as \
                 they are, up to the first 0x0A",
                input::name(path)
            )
        });
        Ok(Self {
            first_line: line.strip_suffix(b"\r").unwrap_or(line).to_vec().into(),
            as_openssl_reads_it: before_line_feed(&bytes).to_vec().into(),
            caution,
        })
    }
}

/// What follows a byte order mark, if there is one. UTF-16 becomes UTF-8.
fn without_byte_order_mark(bytes: &[u8]) -> Zeroizing<Vec<u8>> {
    Zeroizing::new(match Encoding::for_bom(bytes) {
        None => bytes.to_vec(),
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].to_vec(),
        Some((utf16, mark)) => {
            // An odd last byte, such as an appended line feed, is no part of the passphrase.
            let units = bytes[mark..].as_chunks::<2>().0.as_flattened();
            utf16.decode_without_bom_handling(units).0.into_owned().into_bytes()
        }
    })
}

fn before_line_feed(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == b'\n').next().unwrap_or_default()
}

fn is_text(bytes: &[u8]) -> bool {
    let is_plain = |character: char| !character.is_control() || "\t\r\n".contains(character);
    str::from_utf8(bytes).is_ok_and(|text| text.chars().all(is_plain))
}
