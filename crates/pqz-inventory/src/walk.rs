//! Listing the regular files under some paths, and what is passed over on the way.

use std::fmt::Display;
use std::fs::{self, FileType};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use crate::exclusions::Exclusions;

pub enum Entry {
    File(PathBuf),
    Skipped(PathBuf, String),
    /// A file or folder that a pattern leaves out.
    Excluded,
    /// A path that was named, and cannot be listed, is not there, or is neither a file nor a folder.
    Unreached(PathBuf, String),
}

fn skipped(path: &Path, cause: impl Display) -> Option<Entry> {
    Some(Entry::Skipped(path.into(), cause.to_string()))
}

#[cfg(unix)]
fn file_system(path: &Path) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::dev(&fs::metadata(path)?))
}

/// On Windows, the way to another volume is a link to a folder, which is never followed.
#[cfg(not(unix))]
fn file_system(_: &Path) -> io::Result<u64> {
    Ok(0)
}

/// One named path.
struct Tree<'a> {
    root: &'a Path,
    entries: walkdir::IntoIter,
    /// The file system to stay on, unless the scan may leave it.
    file_system: Option<u64>,
    /// All the named folders, without links.
    roots: Arc<[PathBuf]>,
    exclusions: &'a Exclusions,
}

impl Tree<'_> {
    /// Only a folder is asked, since the files of an overlay have the device of their layer.
    fn is_on_another_file_system(&self, folder: &Path) -> io::Result<bool> {
        self.file_system.map_or(Ok(false), |home| Ok(file_system(folder)? != home))
    }

    fn file_or_special(&self, path: &Path, kind: FileType) -> Option<Entry> {
        Some(match kind.is_file() {
            true => Entry::File(path.into()),
            false => {
                self.failure(path, "it is a FIFO, a socket or a device, which is never opened")
            }
        })
    }

    fn link(&self, path: &Path) -> io::Result<Option<Entry>> {
        let kind = fs::metadata(path)?.file_type();
        let target = fs::canonicalize(path)?;
        let folder = if kind.is_dir() { &target } else { target.parent().unwrap_or(&target) };
        Ok(if self.is_on_another_file_system(folder)? {
            skipped(path, "it is a link to another file system")
        } else if !kind.is_dir() {
            self.file_or_special(path, kind)
        } else if self.roots.iter().any(|root| target.starts_with(root)) {
            // The scan comes to that folder by its own name, unless that is excluded.
            None
        } else {
            skipped(path, "it is a link to a folder outside the scan; name it to scan it")
        })
    }

    fn judge(&mut self, entry: &DirEntry) -> io::Result<Option<Entry>> {
        let path = entry.path();
        if self.exclusions.has_file(path) {
            if entry.file_type().is_dir() || (entry.depth() == 0 && path.is_dir()) {
                self.entries.skip_current_dir();
            }
            return Ok(Some(Entry::Excluded));
        }
        let is_named = entry.depth() == 0;
        let kind = if is_named { fs::metadata(path)?.file_type() } else { entry.file_type() };
        if kind.is_symlink() {
            let explain = |why| io::Error::other(format!("the link cannot be followed: {why}"));
            return self.link(path).map_err(explain);
        }
        if !kind.is_dir() {
            return Ok(self.file_or_special(path, kind));
        }
        if self.is_on_another_file_system(path)? {
            self.entries.skip_current_dir();
            return Ok(skipped(path, "it is on another file system"));
        }
        Ok(None)
    }

    fn failure(&self, path: &Path, cause: impl Display) -> Entry {
        match path == self.root {
            true => Entry::Unreached(path.into(), cause.to_string()),
            false => Entry::Skipped(path.into(), cause.to_string()),
        }
    }
}

impl Iterator for Tree<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            let entry = match self.entries.next()? {
                Ok(entry) => entry,
                Err(error) => {
                    let path = error.path().unwrap_or(self.root);
                    let cause = error.io_error().map_or(error.to_string(), io::Error::to_string);
                    return Some(self.failure(path, cause));
                }
            };
            match self.judge(&entry) {
                Ok(None) => {}
                Ok(found) => return found,
                Err(cause) => return Some(self.failure(entry.path(), cause)),
            }
        }
    }
}

/// A link is followed if it is one of `paths` or leads to a file, so there can be no loop.
pub fn entries<'a>(
    paths: &'a [PathBuf],
    may_cross: bool,
    exclusions: &'a Exclusions,
) -> impl Iterator<Item = Entry> + Send + 'a {
    let folders = paths.iter().filter(|path| path.is_dir());
    let roots = Vec::from_iter(folders.filter_map(|path| fs::canonicalize(path).ok()));
    let roots = Arc::<[PathBuf]>::from(roots);
    paths.iter().flat_map(move |root| Tree {
        root,
        entries: WalkDir::new(root).into_iter(),
        file_system: file_system(root).ok().filter(|_| !may_cross),
        roots: roots.clone(),
        exclusions,
    })
}
