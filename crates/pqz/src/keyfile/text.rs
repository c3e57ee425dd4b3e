//! Text as editors, mail, Windows and z/OS leave it, cleaned up for the base64 and hex decoders.
//!
//! It may hold a private key. So buffers are wiped and never grow, and no table is indexed by it.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use base64ct::{Base64Unpadded, Base64UrlUnpadded, Encoding};

use crate::error::error;
use crate::{Error, SecretBytes};

/// One character of EBCDIC in ASCII. Code pages 037 and 1047 agree on all that PEM uses, and
/// anything else becomes a question mark.
fn from_ebcdic(byte: u8) -> u8 {
    /// The first and last code of a run, and the first character.
    #[rustfmt::skip]
    const RUNS: [(u8, u8, u8); 18] = [
        (0xc1, 0xc9, b'A'), (0xd1, 0xd9, b'J'), (0xe2, 0xe9, b'S'), (0xf0, 0xf9, b'0'),
        (0x81, 0x89, b'a'), (0x91, 0x99, b'j'), (0xa2, 0xa9, b's'), (0x4e, 0x4e, b'+'),
        (0x61, 0x61, b'/'), (0x7e, 0x7e, b'='), (0x60, 0x60, b'-'), (0x6d, 0x6d, b'_'), (0x7a, 0x7a, b':'),
        (0x40, 0x40, b' '), (0x05, 0x05, b' '), (0x0d, 0x0d, b'\n'), (0x15, 0x15, b'\n'), (0x25, 0x25, b'\n'),
    ];
    RUNS.iter().fold(b'?', |found, &(first, last, ascii)| {
        let outside =
            ((i16::from(byte) - i16::from(first)) | (i16::from(last) - i16::from(byte))) >> 8;
        found ^ ((b'?' ^ ascii.wrapping_add(byte.wrapping_sub(first))) & !outside as u8)
    })
}

/// The file read as ASCII, as UTF-16 in each byte order, and as EBCDIC.
fn readings(bytes: &[u8]) -> impl Iterator<Item = SecretBytes> {
    let utf16 = move |mark: [u8; 2], low: usize| {
        let units = bytes.strip_prefix(&mark).unwrap_or(bytes).as_chunks::<2>().0.iter();
        units.map(|unit| if unit[1 - low] == 0 { unit[low] } else { b'?' }).collect::<Vec<_>>()
    };
    (0..4).map(move |reading| {
        SecretBytes::new(match reading {
            0 => bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).into(),
            1 => utf16([0xff, 0xfe], 0),
            2 => utf16([0xfe, 0xff], 1),
            _ => bytes.iter().map(|&byte| from_ebcdic(byte)).collect(),
        })
    })
}

/// `text` without what only lays it out: white space, no-break spaces, NL (as a transfer from z/OS
/// leaves it), the marks of quoted mail, DOS's end of file, and line ends escaped as in JSON.
fn packed(text: &[u8]) -> SecretBytes {
    let mut kept = SecretBytes::new(Vec::with_capacity(text.len()));
    let mut rest = text;
    loop {
        rest = match rest {
            [] => return kept,
            [0xc2, 0x85 | 0xa0, rest @ ..] | [b'\\', b'n' | b'r', rest @ ..] => rest,
            [b' ' | b'\t'..=b'\r' | 0x1a | 0x85 | 0xa0 | b'>', rest @ ..] => rest,
            [byte, rest @ ..] => {
                kept.0.push(*byte);
                rest
            }
        };
    }
}

/// Runs a decoder that writes to a buffer and gives the part that it used.
fn decoded(room: usize, decode: impl Fn(&mut [u8]) -> Option<usize>) -> Option<SecretBytes> {
    let mut bytes = SecretBytes::new(vec![0; room]);
    let length = decode(&mut bytes.0).filter(|&length| length > 0)?;
    bytes.0.truncate(length);
    Some(bytes)
}

fn base64(packed: &[u8]) -> Option<SecretBytes> {
    let text = packed.strip_suffix(b"==").or(packed.strip_suffix(b"=")).unwrap_or(packed);
    decoded(text.len(), |to| Base64Unpadded::decode(text, to).ok().map(<[u8]>::len)).or_else(|| {
        decoded(text.len(), |to| Base64UrlUnpadded::decode(text, to).ok().map(<[u8]>::len))
    })
}

fn hex(packed: &[u8]) -> Option<SecretBytes> {
    let mut digits = SecretBytes::new(packed.strip_prefix(b"0x").unwrap_or(packed));
    digits.0.retain(|&byte| byte != b':');
    decoded(digits.len(), |to| base16ct::mixed::decode(&*digits, to).ok().map(<[u8]>::len))
}

/// One PEM block.
pub struct Block {
    pub label: String,
    text: SecretBytes,
}

impl Block {
    pub fn body(&self) -> Result<SecretBytes, Error> {
        if split(&self.text, b"Proc-Type:").is_some() {
            return Err(error!(
                Unsupported,
                "it is encrypted in OpenSSL's old way; `openssl pkcs8 -topk8` converts it"
            ));
        }
        base64(&packed(&self.text)).ok_or_else(|| {
            error!(Malformed, "the {} block is truncated or damaged: it is not base64", self.label)
        })
    }
}

/// What comes before the first `mark`, and after it.
fn split<'a>(text: &'a [u8], mark: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let at = text.windows(mark.len()).position(|window| window == mark)?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// The PEM blocks in a file, wherever they stand in it. A file that is not PEM has none.
pub fn blocks(bytes: &[u8]) -> Result<Vec<Block>, Error> {
    const BEGIN: &[u8] = b"-----BEGIN ";
    let text = readings(bytes).find(|text| split(text, BEGIN).is_some());
    let mut blocks = Vec::new();
    let mut rest = text.as_deref().unwrap_or_default();
    while let Some((_, after)) = split(rest, BEGIN) {
        let truncated = || error!(Malformed, "the file is truncated: a PEM block has no END line");
        let (label, after) = split(after, b"-----").ok_or_else(truncated)?;
        let (text, after) = split(after, b"-----END ")
            .filter(|(text, _)| split(text, BEGIN).is_none())
            .ok_or_else(truncated)?;
        // The label goes into messages, so it is kept short and printable.
        let printable = |&byte: &u8| if byte.is_ascii_graphic() { char::from(byte) } else { ' ' };
        blocks.push(Block {
            label: label.iter().take(64).map(printable).collect(),
            text: SecretBytes::new(text),
        });
        rest = after;
    }
    Ok(blocks)
}

/// The bytes in a file of hexadecimal, of base64 or of one PEM block, however it is laid out and in
/// ASCII, UTF-16 or EBCDIC. Gives nothing for any other file.
///
/// ```
/// assert_eq!(*pqz::decode_text(b"cHF6\r\n").unwrap(), *b"pqz");
/// assert_eq!(*pqz::decode_text(b"70:71:7A").unwrap(), *b"pqz");
/// assert!(pqz::decode_text(&[0, 200, 7]).is_none());
/// ```
pub fn decode_text(bytes: &[u8]) -> Option<SecretBytes> {
    if let Ok([block]) = blocks(bytes).as_deref() {
        return block.body().ok();
    }
    // Hexadecimal is also base64, but base64 of a key or signature is never all hexadecimal digits.
    readings(bytes).map(|text| packed(&text)).find_map(|text| hex(&text).or_else(|| base64(&text)))
}
