//! Reading files, pipes and standard input.

use std::cell::LazyCell;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use zeroize::Zeroizing;

/// Whether `path` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_standard(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Refuses to read standard input twice.
pub fn check_distinct(inputs: &[&Path]) -> Result<()> {
    ensure!(
        inputs.iter().filter(|path| is_standard(path)).count() < 2,
        "only one input can be standard input"
    );
    Ok(())
}

/// Gives `consume` all that `path` holds, in pieces. Its length is never trusted, since a pipe has none.
fn pieces(path: &Path, mut consume: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
    let cannot = || format!("cannot read {}", name(path));
    let mut source: Box<dyn Read> = match is_standard(path) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).with_context(cannot)?),
    };
    let mut buffer = Zeroizing::new(vec![0; 256 << 10]);
    loop {
        match source.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => consume(&buffer[..length])?,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error).with_context(cannot),
        }
    }
}

fn file_length(path: &Path) -> Option<u64> {
    path.metadata()
        .ok()
        .filter(|about| about.is_file() && !is_standard(path))
        .map(|about| about.len())
}

/// Streams a message exactly as it is. On a terminal, a long one gets a progress bar.
pub fn message(path: &Path, mut consume: impl FnMut(&[u8])) -> Result<()> {
    let (length, mut done) = (file_length(path), 0);
    let bar = LazyCell::new(|| {
        let template = match length {
            Some(_) => "{wide_bar} {bytes}/{total_bytes} {bytes_per_sec} {eta}",
            None => "{spinner} {bytes} {bytes_per_sec}",
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        // It hides itself unless standard error is a terminal, and is cleared when dropped.
        ProgressBar::with_draw_target(length, ProgressDrawTarget::stderr()).with_style(style)
    });
    pieces(path, |piece| {
        consume(piece);
        done += piece.len() as u64;
        if done > 32 << 20 {
            bar.set_position(done);
        }
        Ok(())
    })
}

/// All of a file of at most `limit` bytes. `why` explains that limit.
pub fn whole(path: &Path, limit: usize, why: &str) -> Result<Zeroizing<Vec<u8>>> {
    let too_long = || format!("{} is over {} MiB, {why}", name(path), limit >> 20);
    ensure!(file_length(path).is_none_or(|length| length <= limit as u64), too_long());
    let mut bytes = Zeroizing::new(Vec::new());
    pieces(path, |piece| {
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

/// A signature, ciphertext or mu that is usually `length` bytes: raw, or saved as base64 or hex.
pub fn binary(path: &Path, length: usize) -> Result<Vec<u8>> {
    let bytes = small(path)?;
    ensure!(!holds_key(&bytes), "{} holds a key, which is not what is wanted here", name(path));
    let decoded = (bytes.len() != length).then(|| pqz::decode_text(&bytes)).flatten();
    Ok(decoded.as_deref().unwrap_or(&bytes).to_vec())
}

/// Whether a file is one of our keys, or looks like someone else's.
pub fn holds_key(bytes: &[u8]) -> bool {
    let decoded = pqz::Decoder::new().decode_public(bytes);
    decoded.err().is_none_or(|error| error.kind() != pqz::ErrorKind::Malformed)
        || bytes.windows(8).any(|w| w == b"KEY-----")
}
