//! The passphrase in a file.

use std::path::Path;

use anyhow::Result;
use zeroize::Zeroizing;

use crate::input;
use crate::text::without_byte_order_mark;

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

fn before_line_feed(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == b'\n').next().unwrap_or_default()
}

fn is_text(bytes: &[u8]) -> bool {
    let is_plain = |character: char| !character.is_control() || "\t\r\n".contains(character);
    str::from_utf8(bytes).is_ok_and(|text| text.chars().all(is_plain))
}
