//! Why a file is not taken as a report.

use std::fmt;

use pqz_formats::escaped;
use serde_json::error::Category;

/// How pqz's other formats start, or what only they hold near their start.
const OTHER_FORMATS: [(&str, &str); 4] = [
    ("<!DOCTYPE html>", "a page"),
    ("rank,verdict,", "a report in CSV"),
    ("\"bomFormat\"", "a bill of materials"),
    (" read: ", "a summary"),
];

/// A file that [`Fleet::add`](crate::Fleet::add) does not take. It displays as one line that names the cause.
#[derive(Clone, Debug)]
pub struct ReportError(String);

impl ReportError {
    pub(super) fn of_value(what: &str, value: &str) -> Self {
        let value = escaped(String::from_iter(value.chars().take(40)).as_bytes());
        Self(format!("it is damaged, or from a later pqz: `{value}` is no {what}"))
    }

    /// It quotes nothing of the text, which may be a key.
    pub(super) fn of_json(text: &str, error: &serde_json::Error) -> Self {
        let start = &text[..text.floor_char_boundary(100)];
        let other = OTHER_FORMATS.into_iter().find(|(mark, _)| start.contains(mark));
        let line = error.line();
        let what = match (other, error.classify()) {
            _ if text.trim().is_empty() => return Self("the file is empty".into()),
            (Some((_, name)), _) => format!("it is {name}"),
            _ if !start.trim_start().starts_with(['{', '[']) => "it is not JSON".into(),
            (_, Category::Eof) => return Self("it is truncated".into()),
            (_, Category::Data) => {
                format!("it is JSON, but at line {line} it is no report of pqz's")
            }
            _ => {
                return Self(format!(
                    "its JSON is damaged at line {line}, or something follows it"
                ));
            }
        };
        Self(format!("{what}; only what `pqz-cli scan --format json` writes can be read"))
    }
}

impl fmt::Display for ReportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReportError {}
