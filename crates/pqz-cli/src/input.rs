//! Reading files, pipes and standard input.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zeroize::Zeroizing;

/// The most that a key, signature or ciphertext file may hold.
const SMALL: usize = 1 << 20;

/// Whether `path` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_standard(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Gives `consume` all that `path` holds, in pieces. A length is never asked for, since a pipe has none.
pub fn stream(path: &Path, mut consume: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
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

/// All of a key, signature or ciphertext file.
pub fn small(path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    // Never grown, so no unwiped copy is left behind.
    let mut bytes = Zeroizing::new(Vec::with_capacity(SMALL));
    stream(path, |piece| {
        ensure!(
            bytes.len() + piece.len() <= SMALL,
            "{} is over 1 MiB: no key, signature or ciphertext is",
            name(path)
        );
        bytes.extend_from_slice(piece);
        Ok(())
    })?;
    Ok(bytes)
}
