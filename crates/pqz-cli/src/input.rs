//! Reading files, pipes and standard input.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use zeroize::Zeroizing;

use crate::buffer::Buffer;
use crate::place::is_standard;
use crate::progress::Progress;
use crate::terminal::escaped;

const LARGEST_PIECE: u64 = 64 << 10;

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_standard(path) { "standard input".to_owned() } else { escaped(path) }
}

pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", name(path))
}

/// Why there is nothing at `path`, if there is not. The error does not give the path.
pub fn absence(path: &Path) -> Option<Error> {
    path.metadata().err().filter(|_| !is_standard(path)).map(Error::new)
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| cannot_read(path))?))
}

/// An input of any length, exactly as it is. On a terminal, a long one gets a progress bar.
pub struct Stream {
    path: PathBuf,
    source: Box<dyn Read + Send>,
    length: Option<u64>,
    progress: Progress,
}

impl Stream {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::new(path, open(path)?))
    }

    /// The input at `path`, which is already open as `source`.
    pub fn new(path: &Path, source: Box<dyn Read + Send>) -> Self {
        let length = file_length(path);
        Self { path: path.into(), source, length, progress: Progress::new(length) }
    }

    /// Gives `consume` all of the input. Its length is never trusted, since a pipe has none.
    /// The pieces are wiped afterwards.
    pub fn for_each_piece(mut self, mut consume: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        // The buffer is wiped afterwards, so one that is larger than a small file would cost time.
        let size = self.length.map_or(LARGEST_PIECE, |length| length.clamp(4096, LARGEST_PIECE));
        let mut buffer = Buffer::new(size as usize);
        loop {
            match self.read(&mut buffer) {
                Ok(0) => return Ok(()),
                Ok(length) => consume(&buffer[..length])?,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error).context(cannot_read(&self.path)),
            }
        }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.progress.advance(length);
        Ok(length)
    }
}

/// The length of a regular file.
pub fn file_length(path: &Path) -> Option<u64> {
    path.metadata()
        .ok()
        .filter(|about| about.is_file() && !is_standard(path))
        .map(|about| about.len())
}

/// All of a file of at most `limit` bytes. `why` explains that limit.
pub fn whole(path: &Path, limit: usize, why: &str) -> Result<Zeroizing<Vec<u8>>> {
    let too_long = || format!("{} is over {} MiB, {why}", name(path), limit >> 20);
    let expected = file_length(path).unwrap_or(0);
    ensure!(expected <= limit as u64, too_long());
    let mut bytes = Zeroizing::new(Vec::with_capacity(expected as usize));
    Stream::open(path)?.for_each_piece(|piece| {
        let needed = bytes.len() + piece.len();
        ensure!(needed <= limit, too_long());
        // Grown by hand, so that the old buffer is wiped.
        if needed > bytes.capacity() {
            let mut larger = Zeroizing::new(Vec::with_capacity(limit.min(2 * needed)));
            larger.extend_from_slice(&bytes);
            bytes = larger;
        }
        bytes.extend_from_slice(piece);
        Ok(())
    })?;
    Ok(bytes)
}

/// All of a key, signature, ciphertext or passphrase file.
pub fn small(path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    whole(path, 1 << 20, "which no key, signature or ciphertext is")
}

/// What [`binary`] read.
pub struct Binary {
    pub bytes: Vec<u8>,
    /// The file before any text was decoded, for naming its format if the bytes are refused.
    pub file: Zeroizing<Vec<u8>>,
}

impl Binary {
    /// What [`binary`] gives for a `file` that was read from `path`.
    pub fn of(path: &Path, file: Zeroizing<Vec<u8>>) -> Result<Self> {
        ensure!(!holds_key(&file), "{} holds a key, which is not what is wanted here", name(path));
        let bytes = pqz::decode_text(&file).as_deref().unwrap_or(&file).to_vec();
        Ok(Self { bytes, file })
    }
}

/// A signature, ciphertext or mu: raw, or saved as base64 or hex. Text is never taken for the raw
/// bytes, even at their length. Of these the shortest is mu, whose 64 random bytes read as text with
/// a probability below 2^-100.
pub fn binary(path: &Path) -> Result<Binary> {
    Binary::of(path, small(path)?)
}

/// Whether a file is one of our keys, or looks like someone else's.
fn holds_key(bytes: &[u8]) -> bool {
    // A store such as PKCS#12 is left for the caller, which names its format.
    let is_container = || pqz::Algorithm::MlDsa65.diagnose_output(bytes).is_some();
    let is_key = match pqz::Decoder::new().decode_public(bytes) {
        Ok(_) => true,
        Err(error) => error.kind() != pqz::ErrorKind::Malformed && !is_container(),
    };
    is_key || bytes.windows(8).any(|w| w == b"KEY-----")
}
