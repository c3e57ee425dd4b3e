//! One run on one host: when it was, and what it was asked to look at.

use std::sync::Arc;

use der::DateTime;

/// Its text is already escaped.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scan {
    pub host: Arc<str>,
    pub time: Option<DateTime>,
    /// The version of pqz, if that recorded it.
    pub version: Option<String>,
    pub paths: Vec<String>,
    pub endpoints: Vec<String>,
    /// The patterns of what to leave out.
    pub exclude: Vec<String>,
    /// How many files, folders and entries they left out.
    pub excluded: u64,
    pub allows_skipped: bool,
    pub files_read: u64,
}

impl Scan {
    pub fn named(&self) -> impl Iterator<Item = &String> {
        self.paths.iter().chain(&self.endpoints)
    }

    /// Whether it was given paths, and yet read no file.
    pub fn read_nothing(&self) -> bool {
        !self.paths.is_empty() && self.files_read == 0
    }
}

pub fn now() -> Option<DateTime> {
    DateTime::from_unix_duration(std::time::UNIX_EPOCH.elapsed().ok()?).ok()
}
