//! Writing results so that a failure loses nothing and leaves nothing half done.

mod files;
mod staged;
mod streaming;
mod write_behind;

use std::fmt::Display;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::place::{Place, Uses, duplicate, folder, is_standard};
use crate::terminal::{escaped, note};
use files::{Destination, Draft};

/// What a file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// Readable by its owner alone.
    Secret,
    Public,
}

/// Where one result goes, checked before any work is done.
pub struct Output {
    place: Place,
    target: Target,
}

enum Target {
    Stream(PathBuf),
    File(Destination),
}

impl Output {
    /// `uses` holds the command's inputs and its earlier outputs, and gains this one.
    pub fn new(path: &Path, content: Content, force: bool, uses: &mut Uses) -> Result<Self> {
        let place = Place::output(path);
        let name = &place.name;
        ensure!(is_standard(path) || !path.is_dir(), "{name} is a folder");
        uses.add_output(&place)?;
        let target = if place.is_stream() {
            ensure!(!place.is_read_only_descriptor(), "{name} is open only for reading");
            Target::Stream(path.into())
        } else {
            Target::File(destination(path, content, force)?)
        };
        Ok(Self { place, target })
    }

    /// Says on standard error what was written, unless the words could get mixed with the result.
    pub fn report(&self, what: impl Display) {
        if !(self.place.is_stream() && self.place.is_standard_stream()) {
            note(format_args!("Wrote {}: {what}", self.place.name));
        }
    }

    /// Makes other commands wait before they change this file, until the result is dropped.
    #[cfg(unix)]
    pub fn lock(&self) -> Option<File> {
        match &self.target {
            Target::File(destination) => files::lock(destination.folder()),
            Target::Stream(_) => None,
        }
    }

    /// Writes one result.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        write_all(&[(self, bytes)])
    }

    /// Writes one result of any length, as `fill` makes it. If that fails, no file changes, but a
    /// stream has had what was written.
    pub fn stream(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()> + Send) -> Result<()> {
        let path = match &self.target {
            Target::File(destination) => return streaming::write(destination, fill),
            Target::Stream(path) => path,
        };
        let mut stream = open_unbuffered(path).with_context(|| cannot_write(path))?;
        ensure!(
            !stream.is_terminal(),
            "will not write what may be binary data to a terminal; name a file or use a pipe"
        );
        fill(&mut stream)
    }

    /// The start of a message about a failed write.
    pub fn cannot_write(&self) -> String {
        match &self.target {
            Target::Stream(path) => cannot_write(path),
            Target::File(destination) => destination.cannot_write(),
        }
    }
}

/// Checks that a file can be made at `path`, and that whatever is there may be replaced.
fn destination(path: &Path, content: Content, force: bool) -> Result<Destination> {
    let name = escaped(path);
    let cannot = || cannot_write(path);
    ensure!(folder(path).is_dir(), "{}: there is no folder {}", cannot(), escaped(folder(path)));
    let exists = match fs::symlink_metadata(path) {
        Ok(_) => true,
        Err(error) if error.kind() == ErrorKind::NotFound => false,
        Err(error) => return Err(error).with_context(cannot),
    };
    ensure!(force || !exists, "{name} exists; --force replaces it");
    // A link keeps pointing where it did.
    let resolved = if path.is_symlink() {
        fs::canonicalize(path).with_context(|| format!("{name} is a link to nowhere"))?
    } else {
        path.into()
    };
    let destination =
        Destination { path: resolved, secret: content == Content::Secret, replace: force };
    destination.check_writable()?;
    Ok(destination)
}

fn cannot_write(path: &Path) -> String {
    if is_standard(path) {
        "cannot write to standard output".to_owned()
    } else {
        format!("cannot write {}", escaped(path))
    }
}

/// Whether a terminal shows `bytes` as they are. A carriage return on its own would overwrite a line.
fn is_plain_text(bytes: &[u8]) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_graphic() || b" \t".contains(byte);
    let mut lines = bytes.split(|&byte| byte == b'\n');
    lines.all(|line| line.strip_suffix(b"\r").unwrap_or(line).iter().all(is_plain))
}

/// Opens a stream. Rust's own standard output would split each write at a line end, and keep a copy.
fn open_unbuffered(path: &Path) -> io::Result<File> {
    if !is_standard(path) {
        return OpenOptions::new().append(true).open(path);
    }
    duplicate(io::stdout())
}

/// Opens a stream for `bytes`. For a FIFO that can wait for ever.
fn open_stream(path: &Path, bytes: &[u8]) -> Result<Box<dyn Write>> {
    let check = |is_terminal: bool| {
        ensure!(
            !is_terminal || is_plain_text(bytes),
            "will not write binary data to a terminal; name a file or use a pipe"
        );
        Ok(())
    };
    if is_standard(path) {
        check(io::stdout().is_terminal())?;
        return Ok(Box::new(io::stdout()));
    }
    let stream = open_unbuffered(path).with_context(|| cannot_write(path))?;
    check(stream.is_terminal())?;
    Ok(Box::new(stream))
}

/// Writes all the results, or leaves every file as it was. A secret must be the last result.
pub fn write_all(results: &[(&Output, &[u8])]) -> Result<()> {
    let mut streams = Vec::new();
    let mut drafts = Vec::new();
    for &(output, bytes) in results {
        match &output.target {
            Target::Stream(path) => streams.push((path, open_stream(path, bytes)?, bytes)),
            Target::File(destination) => drafts.push(Draft::new(destination, bytes)?),
        }
    }
    // A stream cannot be taken back, so it is written after the drafts and before any file changes.
    for (path, mut stream, bytes) in streams {
        stream
            .write_all(bytes)
            .and_then(|()| stream.flush())
            .with_context(|| cannot_write(path))?;
    }
    files::commit(drafts)
}
