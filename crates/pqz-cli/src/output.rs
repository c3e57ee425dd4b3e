//! Writing results so that a failure loses nothing and leaves nothing half done.

use std::fmt::Display;
use std::fs::{self, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use pqz::{Algorithm, Purpose};
use tempfile::{NamedTempFile, TempPath};

use crate::input::{self, is_standard};

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Writes text or data to standard output.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout
        .write_all(bytes.as_ref())
        .and_then(|()| stdout.flush())
        .context("cannot write to standard output")
}

/// `path` with `.extension` added.
pub fn with_suffix(path: &Path, extension: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{extension}"));
    name.into()
}

/// What a file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// Readable by its owner alone, and replaced only with `--force`.
    Secret,
    /// Replaced only with `--force`.
    Kept,
    /// A signature or mu. It can be made again, so it replaces an older one, but nothing else.
    Signature,
}

/// Where one result goes, checked before any work is done.
pub struct Output {
    path: PathBuf,
    content: Content,
    replace: bool,
}

/// Whether two paths lead to one file, or would once it exists.
fn same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(a), Ok(b)) =
        (fs::metadata(if is_standard(a) { Path::new("/dev/stdin") } else { a }), fs::metadata(b))
    {
        use std::os::unix::fs::MetadataExt;
        return (a.dev(), a.ino()) == (b.dev(), b.ino());
    }
    let whole = |path: &Path| Some(fs::canonicalize(folder(path)).ok()?.join(path.file_name()?));
    whole(a).is_some() && whole(a) == whole(b)
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether `path` is a device, a pipe or an open descriptor, which is written to and never replaced.
fn is_stream(path: &Path) -> bool {
    let descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|known| path.starts_with(known));
    is_standard(path)
        || descriptor
        || fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir())
}

/// Whether the file is empty, or binary data as long as a signature or, by its name, a mu.
fn holds_signature(path: &Path) -> bool {
    let Ok(bytes) = input::small(path) else { return false };
    // A composite signature is often a byte or two below its longest.
    let fits = |a: &Algorithm| {
        a.purpose() == Purpose::Signature
            && (bytes.len()..bytes.len() + 4).contains(&a.output_len())
    };
    let is_mu = bytes.len() == 64 && path.extension().is_some_and(|extension| extension == "mu");
    bytes.is_empty()
        || ((is_mu || Algorithm::ALL.iter().any(fits))
            && str::from_utf8(&bytes).is_err()
            && !input::holds_key(&bytes))
}

impl Output {
    /// `others` are the command's inputs and its other outputs.
    pub fn new(path: &Path, content: Content, force: bool, others: &[&Path]) -> Result<Self> {
        let shown = path.display();
        if is_stream(path) {
            return Ok(Self { path: path.into(), content, replace: false });
        }
        ensure!(!path.is_dir(), "{shown} is a folder");
        ensure!(
            folder(path).is_dir(),
            "cannot write {shown}: there is no folder {}",
            folder(path).display()
        );
        if let Some(other) = others.iter().find(|other| same_file(other, path)) {
            bail!(
                "the output {shown} would replace {}, which this command also uses",
                input::name(other)
            );
        }
        let replace = force || (content == Content::Signature && holds_signature(path));
        ensure!(
            replace || fs::symlink_metadata(path).is_err(),
            "{shown} exists; --force replaces it"
        );
        // A link keeps pointing where it did.
        let path = match path.is_symlink() {
            true => {
                fs::canonicalize(path).with_context(|| format!("{shown} is a link to nowhere"))?
            }
            false => path.into(),
        };
        Ok(Self { path, content, replace })
    }

    fn temporary(&self) -> io::Result<NamedTempFile> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            builder.permissions(fs::Permissions::from_mode(if self.content == Content::Secret {
                0o600
            } else {
                0o666
            }));
        }
        builder.prefix(".pqz-").tempfile_in(folder(&self.path))
    }

    fn stage(&self, bytes: &[u8]) -> io::Result<TempPath> {
        let mut file = self.temporary()?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(file.into_temp_path())
    }

    /// Opens a stream for `bytes`. For a FIFO that can wait for ever.
    fn open(&self, bytes: &[u8]) -> Result<Box<dyn Write>> {
        let (is_terminal, stream): (_, Box<dyn Write>) = if is_standard(&self.path) {
            (io::stdout().is_terminal(), Box::new(io::stdout()))
        } else {
            let device =
                OpenOptions::new().append(true).open(&self.path).with_context(|| self.cannot())?;
            (device.is_terminal(), Box::new(device))
        };
        let is_text =
            || bytes.iter().all(|byte| byte.is_ascii_graphic() || b" \n\r\t".contains(byte));
        ensure!(
            !is_terminal || is_text(),
            "will not write binary data to a terminal; name a file or use a pipe"
        );
        Ok(stream)
    }

    fn cannot(&self) -> String {
        match is_standard(&self.path) {
            true => "cannot write to standard output".to_owned(),
            false => format!("cannot write {}", self.path.display()),
        }
    }

    /// Puts a staged file in place. Gives a copy of the file that it replaced, if `undoable`.
    fn commit(&self, staged: TempPath, undoable: bool) -> io::Result<Option<TempPath>> {
        if !self.replace {
            return staged
                .persist_noclobber(&self.path)
                .map(|()| None)
                .map_err(|failure| failure.error);
        }
        let old = match undoable && self.path.exists() {
            true => {
                let copy = self.stage(&zeroize::Zeroizing::new(fs::read(&self.path)?))?;
                fs::set_permissions(&copy, fs::metadata(&self.path)?.permissions())?;
                Some(copy)
            }
            false => None,
        };
        staged.persist(&self.path)?;
        Ok(old)
    }

    /// Says on standard error what was written, unless it went to standard output.
    pub fn report(&self, what: impl Display) {
        if !is_standard(&self.path) {
            note(format_args!("Wrote {}: {what}", self.path.display()));
        }
    }

    /// Writes one result.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        write_all(&[(self, bytes)])
    }
}

/// Takes back a file that was put in place. Its old content is never deleted.
fn undo((path, old): (&Path, Option<TempPath>)) -> Result<()> {
    let Some(old) = old else {
        return fs::remove_file(path).with_context(|| format!("nor remove {}", path.display()));
    };
    let old = old.keep()?;
    fs::rename(&old, path)
        .with_context(|| format!("nor restore {}, which is now {}", path.display(), old.display()))
}

/// Writes all the results, or leaves every file as it was.
pub fn write_all(results: &[(&Output, &[u8])]) -> Result<()> {
    let (streams, files): (Vec<_>, Vec<_>) =
        results.iter().partition(|(output, _)| is_stream(&output.path));
    // Opened first, so that no secret lies in a temporary file while a FIFO waits for its reader.
    let opened =
        streams.iter().map(|&&(output, bytes)| output.open(bytes)).collect::<Result<Vec<_>>>()?;
    let stage =
        |&&(output, bytes): &&(&Output, _)| output.stage(bytes).with_context(|| output.cannot());
    let staged = files.iter().map(stage).collect::<Result<Vec<_>>>()?;
    for (&&(output, bytes), mut stream) in streams.iter().zip(opened) {
        stream.write_all(bytes).and_then(|()| stream.flush()).with_context(|| output.cannot())?;
    }

    let mut done: Vec<(&Path, Option<TempPath>)> = Vec::new();
    for (index, (&&(output, _), staged)) in files.iter().zip(staged).enumerate() {
        match output.commit(staged, index + 1 < files.len()) {
            Ok(old) => done.push((&output.path, old)),
            Err(error) => {
                done.into_iter().try_for_each(undo).with_context(|| output.cannot())?;
                return Err(error).with_context(|| output.cannot());
            }
        }
    }
    // Renames last only once their folder is on disk. Not every file system can be asked.
    for (path, _) in done {
        let _ = fs::File::open(folder(path)).and_then(|folder| folder.sync_all());
    }
    Ok(())
}
