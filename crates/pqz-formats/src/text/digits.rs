//! Base64 and hexadecimal as editors, mail, Windows and z/OS lay them out.
//!
//! The text is decoded in small pieces, so that a file of another kind is given up at its first
//! piece. It may hold a private key, so buffers are wiped and never grow, and every digit takes the
//! same branches.

use alloc::vec;
use alloc::vec::Vec;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use base64ct::{Base64Unpadded, Base64UrlUnpadded, Encoding};

use super::charset::{Text, position};
use crate::SecretBytes;

/// Characters that are read at a time.
const PIECE: usize = 4096;
/// The same until some have been decoded.
const FIRST_PIECE: usize = 20;
/// Fewer digits than this wait for the next piece.
const FEWEST: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    Hex,
    Base64,
    Base64Url,
    /// `Base64` by a table, which is several times as fast, and not for secrets.
    PublicBase64,
}

impl Alphabet {
    /// The most bytes that this many characters can give.
    fn most_bytes(self, characters: usize) -> usize {
        if self == Self::Hex { characters / 2 } else { characters - characters / 4 }
    }

    fn decode<'a>(self, digits: &[u8], buffer: &'a mut [u8]) -> Option<&'a [u8]> {
        match self {
            Self::Hex => base16ct::mixed::decode(digits, buffer).ok(),
            Self::Base64 => Base64Unpadded::decode(digits, buffer).ok(),
            Self::PublicBase64 => {
                let length = STANDARD_NO_PAD.decode_slice(digits, buffer).ok()?;
                Some(&buffer[..length])
            }
            Self::Base64Url => Base64UrlUnpadded::decode(digits, buffer).ok(),
        }
    }

    /// The length of the layout that `text` starts with: white space, a no-break space, NL (as a
    /// transfer from z/OS leaves it), the mark of quoted mail, DOS's end of file, JSON's escape
    /// of a line end or a slash, or a colon in hexadecimal.
    fn layout_len(self, text: &[u8]) -> usize {
        match text {
            [0xc2, 0x85 | 0xa0, ..] | [b'\\', b'n' | b'r', ..] => 2,
            [b' ' | b'\t'..=b'\r' | 0x1a | 0x85 | 0xa0 | b'>', ..] => 1,
            [b'\\', b'/', ..] => 1,
            [b':', ..] if self == Self::Hex => 1,
            _ => 0,
        }
    }

    fn remove_layout(self, text: &mut Vec<u8>) {
        let mut kept = 0;
        let mut at = 0;
        while at < text.len() {
            let run = position(&text[at..], may_be_layout).unwrap_or(text.len() - at);
            text.copy_within(at..at + run, kept);
            kept += run;
            at += run;
            match self.layout_len(&text[at..]) {
                // What is neither a digit nor layout is kept, for the decoder to refuse.
                0 if at < text.len() => {
                    text[kept] = text[at];
                    kept += 1;
                    at += 1;
                }
                length => at += length,
            }
        }
        text.truncate(kept);
    }
}

/// False for every digit of every alphabet, and true for the first byte of all layout.
fn may_be_layout(byte: u8) -> bool {
    let is_outside = byte.wrapping_sub(b'+') > b'z' - b'+';
    is_outside | (byte == b':') | (byte == b'>') | (byte == b'\\')
}

fn without_padding(digits: &[u8]) -> &[u8] {
    let digits = digits.strip_suffix(b"=").unwrap_or(digits);
    digits.strip_suffix(b"=").unwrap_or(digits)
}

fn decode(text: Text<'_>, alphabet: Alphabet) -> Option<SecretBytes> {
    let room = text.len().min(FEWEST + PIECE);
    let mut digits = SecretBytes::new(Vec::with_capacity(room));
    let mut buffer = SecretBytes::new(vec![0; room]);
    let mut output = SecretBytes::new(Vec::new());
    let mut rest = text;
    while rest.len() > 0 {
        let piece;
        (piece, rest) = rest.split_at(if output.is_empty() { FIRST_PIECE } else { PIECE });
        piece.append_to(&mut digits.0);
        alphabet.remove_layout(&mut digits.0);
        let is_last = rest.len() == 0;
        if digits.len() < FEWEST && !is_last {
            continue;
        }
        if alphabet == Alphabet::Hex && output.is_empty() && digits.starts_with(b"0x") {
            digits.0.drain(..2);
        }
        let ready = match (is_last, alphabet) {
            (true, Alphabet::Hex) => digits.len(),
            (true, _) => without_padding(&digits).len(),
            // The last group waits, as it may end in padding or in half of a line end.
            (false, _) => digits.len() / 4 * 4 - 4,
        };
        let bytes = alphabet.decode(&digits[..ready], &mut buffer.0)?;
        // The output is allocated once, and only for text that starts well.
        if output.is_empty() {
            output.0.reserve_exact(alphabet.most_bytes(text.len()));
        }
        output.0.extend_from_slice(bytes);
        digits.0.drain(..ready);
    }
    (!output.is_empty()).then_some(output)
}

/// Base64 in either alphabet, with or without its padding.
pub fn base64(text: Text<'_>) -> Option<SecretBytes> {
    decode(text, Alphabet::Base64).or_else(|| decode(text, Alphabet::Base64Url))
}

/// The same for what is labelled as public.
pub fn base64_vartime(text: Text<'_>) -> Option<SecretBytes> {
    decode(text, Alphabet::PublicBase64).or_else(|| decode(text, Alphabet::Base64Url))
}

/// Hexadecimal in either case, with or without `0x` and colons.
pub fn hex(text: Text<'_>) -> Option<SecretBytes> {
    decode(text, Alphabet::Hex)
}
