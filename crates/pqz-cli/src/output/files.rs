//! Putting a command's files in place together, whatever signals or other commands do meanwhile.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempPath;

use super::staged::Staged;
use crate::place::folder;
use crate::terminal::escaped;

/// The place for one file.
pub struct Destination {
    pub path: PathBuf,
    pub secret: bool,
    /// Whether a file that is already there may be replaced.
    pub replace: bool,
}

impl Destination {
    pub fn folder(&self) -> &Path {
        folder(&self.path)
    }

    /// The start of a message about a failed write.
    pub fn cannot_write(&self) -> String {
        format!("cannot write {}", escaped(&self.path))
    }

    /// Makes an empty file in the folder and discards it, which is the only sure test.
    pub fn check_writable(&self) -> Result<()> {
        #[cfg(unix)]
        let _held = crate::signals::hold()?;
        Staged::new(self.folder(), self.secret, &[]).map(drop).with_context(|| self.cannot_write())
    }

    /// Gives a file its own name in place of a temporary one.
    fn put(&self, named: TempPath) -> io::Result<()> {
        match self.replace {
            true => Ok(named.persist(&self.path)?),
            false => Ok(named.persist_noclobber(&self.path)?),
        }
    }

    /// The file that [`Destination::put`] would replace. Windows replaces none that is open.
    fn hold_open(&self) -> Old {
        match File::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Old::Absent,
            Ok(_) if cfg!(windows) => Old::Open(Err(ErrorKind::Unsupported.into())),
            opened => Old::Open(opened),
        }
    }

    fn copy_of(&self, old: io::Result<File>) -> io::Result<TempPath> {
        Staged::copy_of(&old?, self.folder())?.into_named(self.folder())
    }

    /// A copy of that file.
    fn back_up(&self) -> io::Result<Old> {
        match File::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Old::Absent),
            opened => self.copy_of(opened).map(Old::Copied),
        }
    }

    /// A new name lasts only once its folder is on disk.
    fn sync_folder(&self) -> Result<()> {
        // Windows, some file systems and a folder that cannot be read do not take the request.
        let refusals =
            [ErrorKind::InvalidInput, ErrorKind::PermissionDenied, ErrorKind::Unsupported];
        match File::open(self.folder()).and_then(|folder| folder.sync_all()) {
            Err(error) if cfg!(windows) || refusals.contains(&error.kind()) => Ok(()),
            outcome => outcome.with_context(|| self.cannot_write()),
        }
    }

    /// Takes back what [`Destination::put`] did. A backup that cannot be put back is kept.
    fn undo(&self, old: Old) -> Result<()> {
        let name = escaped(&self.path);
        let backup = match old {
            Old::Absent => {
                return fs::remove_file(&self.path).context(format!("nor remove {name}"));
            }
            Old::Copied(backup) => backup,
            Old::Open(file) => {
                self.copy_of(file).context(format!("nor restore {name}, so the new files stay"))?
            }
        };
        let backup = backup.keep()?;
        fs::rename(&backup, &self.path)
            .with_context(|| format!("nor restore {name} from {}", escaped(&backup)))
    }
}

/// What a destination held before.
enum Old {
    Absent,
    Copied(TempPath),
    Open(io::Result<File>),
}

/// A file's content, which is not yet under its own name.
pub struct Draft<'a> {
    destination: &'a Destination,
    bytes: &'a [u8],
    /// The content, if it is on disk already. Otherwise `bytes` are staged at the last moment.
    staged: Option<Staged>,
}

impl<'a> Draft<'a> {
    pub fn new(destination: &'a Destination, bytes: &'a [u8]) -> Result<Self> {
        let unnamed = Staged::unnamed(destination.folder(), destination.secret, bytes)
            .with_context(|| destination.cannot_write())?;
        Ok(Self { destination, bytes, staged: unnamed })
    }

    pub fn staged(destination: &'a Destination, staged: Staged) -> Self {
        Self { destination, bytes: &[], staged: Some(staged) }
    }

    fn stage(self) -> Result<(&'a Destination, Staged)> {
        let destination = self.destination;
        let staged = match self.staged {
            Some(staged) => staged,
            None => Staged::named(destination.folder(), destination.secret, self.bytes)
                .with_context(|| destination.cannot_write())?,
        };
        Ok((destination, staged))
    }
}

/// Makes other commands wait before they change files in `folder`, until the result is dropped.
#[cfg(unix)]
pub fn lock(folder: &Path) -> Option<File> {
    use crate::terminal::note;

    let name = escaped(folder);
    let locked = File::open(folder).and_then(|handle| {
        if let Err(error) = handle.try_lock() {
            if matches!(error, fs::TryLockError::WouldBlock) {
                note(format_args!("note: waiting for another program to unlock the folder {name}"));
            }
            handle.lock()?;
        }
        Ok(handle)
    });
    let warn = |why: &io::Error| {
        note(format_args!(
            "warning: cannot lock the folder {name}, so two commands at once could mix their files: {why}"
        ));
    };
    locked.inspect_err(warn).ok()
}

/// Puts all the drafts in place, in order, or leaves every file as it was.
pub fn commit(drafts: Vec<Draft<'_>>) -> Result<()> {
    // A pair takes two steps. The wait for the lock comes before signals are held, so that it
    // can be interrupted.
    #[cfg(unix)]
    let _lock =
        drafts.last().filter(|_| drafts.len() > 1).and_then(|last| lock(last.destination.folder()));
    #[cfg(unix)]
    let _held = crate::signals::hold()?;
    let mut done = Vec::new();
    let outcome = put_all(drafts.into_iter().map(Draft::stage).collect::<Result<_>>()?, &mut done)
        .and_then(|()| done.iter().try_for_each(|(destination, _)| destination.sync_folder()));
    if let Err(error) = &outcome {
        for (destination, old) in done.into_iter().rev() {
            destination.undo(old).with_context(|| format!("{error:#}"))?;
        }
    }
    outcome
}

/// Enters in `done` each file that it has put in place, with what was there before.
fn put_all<'a>(
    mut files: Vec<(&'a Destination, Staged)>,
    done: &mut Vec<(&'a Destination, Old)>,
) -> Result<()> {
    let Some((last, last_staged)) = files.pop() else { return Ok(()) };
    if files.is_empty() && !last.replace {
        last_staged.create(&last.path).with_context(|| last.cannot_write())?;
        done.push((last, Old::Absent));
        return Ok(());
    }

    // All are named before any is renamed. So what needs space fails before a file changes, and
    // SIGKILL between two renames leaves the rest of the pair under a temporary name.
    let mut ready = Vec::new();
    for (destination, staged) in files {
        let cannot = || destination.cannot_write();
        let named = staged.into_named(destination.folder()).with_context(cannot)?;
        ready.push((destination, named, destination.back_up().with_context(cannot)?));
    }
    // The last file may be large, and only a folder's sync can fail after it. So it is not copied yet.
    let named = last_staged.into_named(last.folder()).with_context(|| last.cannot_write())?;
    ready.push((last, named, last.hold_open()));

    for (destination, named, old) in ready {
        destination.put(named).with_context(|| destination.cannot_write())?;
        done.push((destination, old));
    }
    Ok(())
}
