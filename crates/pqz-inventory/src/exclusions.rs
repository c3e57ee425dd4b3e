//! The paths and the entries of archives that a user leaves out of a scan.

use std::fmt;
use std::path::{Path, is_separator};

use glob::{MatchOptions, Pattern};
use pqz_formats::escaped;

const OPTIONS: MatchOptions = MatchOptions {
    case_sensitive: true,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// A pattern that [`Scanner::exclude`](crate::Scanner::exclude) does not take.
#[derive(Clone, Debug)]
pub struct PatternError(String);

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for PatternError {}

/// Each pattern as it was given, already escaped, and as it is matched.
#[derive(Clone, Debug, Default)]
pub struct Exclusions(Vec<(String, Pattern)>);

impl Exclusions {
    pub fn add(&mut self, given: &str) -> Result<(), PatternError> {
        let shown = escaped(given.as_bytes());
        let plain = given.trim_start_matches("./").trim_end_matches(is_separator);
        let pattern = match plain {
            "" => Err("it names nothing"),
            _ => Pattern::new(plain).map_err(|error| error.msg),
        };
        let explain = |why| PatternError(format!("`{shown}` is no pattern: {why}"));
        let pattern = pattern.map_err(explain)?;
        self.0.push((shown, pattern));
        Ok(())
    }

    pub fn patterns(&self) -> Vec<String> {
        self.0.iter().map(|(shown, _)| shown.clone()).collect()
    }

    /// Whether a pattern matches all of `path`, or its last names.
    pub fn has_path(&self, path: &Path) -> bool {
        self.0.iter().any(|(_, pattern)| {
            let path = path.to_string_lossy();
            let ends = path.match_indices(is_separator).map(|(at, _)| &path[at + 1..]);
            ends.chain([&*path]).any(|end| pattern.matches_with(end, OPTIONS))
        })
    }

    /// The same for a file of this machine, which may also be named as a report shows it.
    pub fn has_file(&self, path: &Path) -> bool {
        let mut absolute =
            self.0.iter().filter(|(_, pattern)| Path::new(pattern.as_str()).is_absolute());
        self.has_path(path)
            || absolute.any(|(_, pattern)| {
                std::path::absolute(path)
                    .is_ok_and(|path| pattern.matches_path_with(&path, OPTIONS))
            })
    }

    /// An archive has no folders to pass by, so each folder in an entry's name is tried too.
    pub fn has_entry(&self, name: &str) -> bool {
        !self.0.is_empty() && Path::new(name).ancestors().any(|path| self.has_path(path))
    }
}
