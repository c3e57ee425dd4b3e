//! Where something was found.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pqz_formats::escaped;

/// A file or endpoint, and a place within it. It is displayed without its host, and with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// It is already escaped. A scan fills it in when it ends.
    pub(crate) host: Option<Arc<str>>,
    pub(crate) path: Arc<Path>,
    pub(crate) line: Option<usize>,
    /// The layers that hold it, from the outermost, already escaped.
    pub(crate) within: Option<Arc<str>>,
}

impl Location {
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        Self { host: None, path: path.into().into(), line: None, within: None }
    }

    /// A file of this machine, by its absolute path. Links stay as they are.
    pub(crate) fn of_file(path: &Path) -> Self {
        Self::new(std::path::absolute(path).unwrap_or_else(|_| path.into()))
    }

    /// The machine on which the scan ran, with control characters escaped.
    pub fn host(&self) -> &str {
        self.host.as_deref().unwrap_or_default()
    }

    /// The file's absolute path, or a server such as `tls://HOST:PORT`. It is not escaped.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The line on which it starts, from 1, if it was found in text.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn escaped_path(&self) -> String {
        escaped(self.path.as_os_str().as_encoded_bytes())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.escaped_path())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        self.within.as_ref().map_or(Ok(()), |within| write!(f, " ({within})"))
    }
}
