//! A file seen as text in ASCII, UTF-16 or EBCDIC, without a copy of it.
//!
//! The text may hold a private key, so no table is indexed by it.

use alloc::vec::Vec;

use crate::SecretBytes;

/// How characters are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Charset {
    /// ASCII, or anything that extends it.
    Ascii,
    /// UTF-16 with the low byte first.
    Utf16Le,
    /// UTF-16 with the high byte first.
    Utf16Be,
    /// Code page 037 or 1047.
    Ebcdic,
}

/// One character of EBCDIC in ASCII. Code pages 037 and 1047 agree on all that PEM and JSON's objects use, and
/// anything else becomes a question mark.
fn from_ebcdic(byte: u8) -> u8 {
    /// The first and last code of a run, and the first character.
    #[rustfmt::skip]
    const RUNS: [(u8, u8, u8); 30] = [
        (0xc1, 0xc9, b'A'), (0xd1, 0xd9, b'J'), (0xe2, 0xe9, b'S'), (0xf0, 0xf9, b'0'),
        (0x81, 0x89, b'a'), (0x91, 0x99, b'j'), (0xa2, 0xa9, b's'), (0x4e, 0x4e, b'+'),
        (0x61, 0x61, b'/'), (0x7e, 0x7e, b'='), (0x60, 0x60, b'-'), (0x6d, 0x6d, b'_'), (0x7a, 0x7a, b':'),
        (0x40, 0x40, b' '), (0x05, 0x05, b' '), (0x0d, 0x0d, b'\n'), (0x15, 0x15, b'\n'), (0x25, 0x25, b'\n'),
        (0x4b, 0x4b, b'.'), (0x6b, 0x6b, b','), (0x7f, 0x7f, b'"'), (0x7d, 0x7d, b'\''), (0xe0, 0xe0, b'\\'),
        (0xc0, 0xc0, b'{'), (0xd0, 0xd0, b'}'), (0x6c, 0x6c, b'%'), (0x7c, 0x7c, b'@'), (0x7b, 0x7b, b'#'), (0x4c, 0x4c, b'<'),
        (0x6e, 0x6e, b'>'),
    ];
    RUNS.iter().fold(b'?', |found, &(first, last, ascii)| {
        let outside =
            ((i16::from(byte) - i16::from(first)) | (i16::from(last) - i16::from(byte))) >> 8;
        found ^ ((b'?' ^ ascii.wrapping_add(byte.wrapping_sub(first))) & !outside as u8)
    })
}

/// One unit of UTF-16 in Latin-1. Anything beyond that becomes a question mark.
fn from_utf16(high: u8, low: u8) -> u8 {
    if high == 0 { low } else { b'?' }
}

/// The first byte that `fits`. Sixteen are tested at a time, which the compiler can do in a vector.
#[inline]
pub fn position(bytes: &[u8], fits: impl Fn(u8) -> bool) -> Option<usize> {
    let has_none = |chunk: &&[u8; 16]| !chunk.iter().fold(false, |any, &byte| any | fits(byte));
    let passed = 16 * bytes.as_chunks().0.iter().take_while(has_none).count();
    Some(passed + bytes[passed..].iter().position(|&byte| fits(byte))?)
}

/// Bytes, and the character set in which to read them. Positions count characters.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    charset: Charset,
    bytes: &'a [u8],
}

impl<'a> Text<'a> {
    pub fn new(charset: Charset, bytes: &'a [u8]) -> Self {
        Self { charset, bytes }
    }

    /// The file in each character set, without a byte order mark.
    pub fn readings(file: &'a [u8]) -> [Self; 4] {
        let reading =
            |charset, mark: &[u8]| Self::new(charset, file.strip_prefix(mark).unwrap_or(file));
        [
            reading(Charset::Ascii, b"\xef\xbb\xbf"),
            reading(Charset::Utf16Le, b"\xff\xfe"),
            reading(Charset::Utf16Be, b"\xfe\xff"),
            reading(Charset::Ebcdic, b""),
        ]
    }

    /// Bytes in a character.
    fn width(self) -> usize {
        match self.charset {
            Charset::Ascii | Charset::Ebcdic => 1,
            Charset::Utf16Le | Charset::Utf16Be => 2,
        }
    }

    #[allow(clippy::len_without_is_empty, reason = "no caller asks that")]
    pub fn len(self) -> usize {
        self.bytes.len() / self.width()
    }

    /// The first `count` characters, or all if there are fewer, and the rest.
    pub fn split_at(self, count: usize) -> (Self, Self) {
        let (first, rest) = self.bytes.split_at(count.min(self.len()) * self.width());
        (Self { bytes: first, ..self }, Self { bytes: rest, ..self })
    }

    /// The first `count` characters, or all if there are fewer.
    pub fn take(self, count: usize) -> Self {
        self.split_at(count).0
    }

    /// Appends one byte for each character to `ascii`.
    pub fn append_to(self, ascii: &mut Vec<u8>) {
        let units = self.bytes.as_chunks().0.iter();
        match self.charset {
            Charset::Ascii => ascii.extend_from_slice(self.bytes),
            Charset::Utf16Le => ascii.extend(units.map(|&[low, high]| from_utf16(high, low))),
            Charset::Utf16Be => ascii.extend(units.map(|&[high, low]| from_utf16(high, low))),
            Charset::Ebcdic => ascii.extend(self.bytes.iter().map(|&byte| from_ebcdic(byte))),
        }
    }

    /// One byte for each character.
    pub fn to_ascii(self) -> SecretBytes {
        let mut ascii = SecretBytes::new(Vec::with_capacity(self.len()));
        self.append_to(&mut ascii.0);
        ascii
    }

    /// Whether it has more control codes than text has, or in UTF-16 half of a pair.
    pub fn is_binary(self) -> bool {
        /// A raw KEM key takes nearly all 32 of them.
        const MOST_CONTROL_CODES: usize = 16;
        let unit = match self.charset {
            Charset::Utf16Le => u16::from_le_bytes,
            Charset::Utf16Be => u16::from_be_bytes,
            Charset::Ascii | Charset::Ebcdic => {
                let codes = (0..b' ').filter(|code| self.bytes.contains(code));
                return codes.count() > MOST_CONTROL_CODES;
            }
        };
        let units = self.bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).any(|character| character.is_err())
    }

    /// The bytes as they are stored.
    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    fn get(self, at: usize) -> Option<u8> {
        let unit = || self.bytes.as_chunks().0.get(at);
        match self.charset {
            Charset::Ascii => self.bytes.get(at).copied(),
            Charset::Utf16Le => unit().map(|&[low, high]| from_utf16(high, low)),
            Charset::Utf16Be => unit().map(|&[high, low]| from_utf16(high, low)),
            Charset::Ebcdic => self.bytes.get(at).map(|&byte| from_ebcdic(byte)),
        }
    }

    /// What comes before the first `mark`, and what comes after it. The mark must have a hyphen.
    ///
    /// The search is for that hyphen, which is fast, and which PEM's base64 never holds.
    pub fn split_once(self, mark: &str) -> Option<(Self, Self)> {
        let offset = mark.find('-').expect("a mark has a hyphen");
        let hyphen = if matches!(self.charset, Charset::Ebcdic) { 0x60 } else { b'-' };
        let mut from = 0;
        let start = loop {
            let found = from + position(&self.bytes[from..], |byte| byte == hyphen)?;
            if let Some(start) = (found / self.width()).checked_sub(offset)
                && mark.bytes().zip(start..).all(|(c, at)| self.get(at) == Some(c))
            {
                break start;
            }
            from = found + 1;
        };
        let (before, rest) = self.split_at(start);
        Some((before, rest.split_at(mark.len()).1))
    }
}
