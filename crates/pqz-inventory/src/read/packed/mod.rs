//! Archives and compressed data. Nothing is written to disk.

mod ar;
mod gzip;
mod tar;
pub mod zip;
mod zstd;

use std::io::{self, BufRead, BufReader, Read};

use bzip2::read::MultiBzDecoder;
use flate2::bufread::ZlibDecoder;
use lzma_rust2::XzReader;
use pqz_formats::scan::Result;

use super::context::Context;

/// What a decompressor may need: the dictionary of `xz -9`, or twice zstd's window.
const LARGE_DICTIONARY: usize = 66 << 20;
const BZIP2_BLOCKS: usize = 4 << 20;
/// The bytes on which zlib is tried, since its header alone is too short to tell.
const TRIAL: usize = 512;
/// The headers of ar and bzip2 pass for text, and may have this many line ends.
const LINES_OF_A_HEADER: usize = 8;

/// A format that is read from its start, as a stream.
#[derive(Clone, Copy)]
pub enum Packing {
    Gzip,
    Zlib,
    Bzip2,
    Xz,
    Zstd,
    Tar,
    Ar,
}

fn is_zlib(bytes: &[u8]) -> bool {
    // RFC 1950, section 2.2: deflate with any window, and a check of both bytes.
    let &[method, flags, ..] = bytes else { return false };
    if method & 0x8f != 8 || u16::from_be_bytes([method, flags]) % 31 != 0 {
        return false;
    }
    let mut trial = ZlibDecoder::new(&bytes[..bytes.len().min(TRIAL)]);
    match io::copy(&mut trial, &mut io::sink()) {
        Ok(_) => true,
        Err(error) => error.kind() == io::ErrorKind::UnexpectedEof && bytes.len() >= TRIAL,
    }
}

/// zlib's decoder stops at the end of its data, and something else may follow.
fn read_zlib(context: &mut Context<'_>, mut source: impl BufRead) -> Result<()> {
    loop {
        context.offer_stream(ZlibDecoder::new(&mut source), None)?;
        match source.fill_buf().map_err(|error| context.budget.explain(error))? {
            [] => return Ok(()),
            rest if is_zlib(rest) => {}
            _ => return context.offer_stream(source, None),
        }
    }
}

/// The length of the script with which an installer starts, before its payload.
pub fn script_length(bytes: &[u8]) -> usize {
    if !bytes.starts_with(b"#!") {
        return 0;
    }
    let Some(binary) = bytes.iter().position(|&byte| byte < b'\t') else { return 0 };
    let line_starts = || memchr::memrchr_iter(b'\n', &bytes[..binary]).map(|at| at + 1);
    let is_packed = |&start: &usize| Packing::by_magic(&bytes[start..]).is_some();
    let packed = line_starts().take(LINES_OF_A_HEADER).filter(is_packed).min();
    packed.or_else(|| line_starts().next()).unwrap_or(0)
}

impl Packing {
    pub fn by_magic(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x1f, 0x8b, 0x08, 0..0x20, ..] => Some(Self::Gzip),
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31, 0x41, 0x59, ..] => Some(Self::Bzip2),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Self::Xz),
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Self::Zstd),
            _ if bytes.starts_with(ar::MAGIC) => Some(Self::Ar),
            _ => tar::starts(bytes).then_some(Self::Tar),
        }
    }

    pub fn of(bytes: &[u8]) -> Option<Self> {
        Self::by_magic(bytes).or_else(|| is_zlib(bytes).then_some(Self::Zlib))
    }

    /// The packing of `bytes`, or of what follows a script, and the length of that script.
    pub fn find(bytes: &[u8]) -> Option<(Self, usize)> {
        let script = script_length(bytes);
        Some((Self::of(&bytes[script..])?, script))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Gzip => "gzip",
            Self::Zlib => "zlib",
            Self::Bzip2 => "bzip2",
            Self::Xz => "xz",
            Self::Zstd => "zstd",
            Self::Tar => "tar",
            Self::Ar => "ar",
        }
    }

    fn unpack(self, context: &mut Context<'_>, source: &mut dyn Read) -> Result<()> {
        let _held = context.budget.hold(match self {
            Self::Xz | Self::Zstd => LARGE_DICTIONARY,
            Self::Bzip2 => BZIP2_BLOCKS,
            Self::Gzip | Self::Zlib | Self::Tar | Self::Ar => 0,
        })?;
        let source = BufReader::new(source);
        let decompressed: Box<dyn Read> = match self {
            Self::Tar => return tar::read(context, source),
            Self::Ar => return ar::read(context, source),
            Self::Zlib => return context.enter("zlib", |context| read_zlib(context, source)),
            Self::Gzip => Box::new(gzip::Members::new(source)),
            Self::Bzip2 => Box::new(MultiBzDecoder::new(source)),
            Self::Xz => {
                let kib = (LARGE_DICTIONARY >> 10) as u32;
                Box::new(XzReader::new_mem_limit(source, true, kib))
            }
            Self::Zstd => Box::new(zstd::Frames::new(source)),
        };
        context.enter(self.name(), |context| context.offer_stream(decompressed, None))
    }

    pub fn read(self, context: &mut Context<'_>, source: &mut dyn Read) -> Result<()> {
        self.unpack(context, source).map_err(|fault| fault.of(&format!("{} data", self.name())))
    }
}
