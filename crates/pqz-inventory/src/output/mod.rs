//! Writing a report. All text from outside had its control characters escaped when it was read, and
//! each format adds the escaping of its own.

mod cbom;
mod json;
mod page;
mod spreadsheet;
mod summary;
mod words;

use std::io::{self, BufWriter, Write};

use crate::report::Report;

/// A way to write a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The counts and the most urgent findings, on one screen. Its wording may change.
    Summary,
    /// One object with `findings` and `skipped`.
    Json,
    /// A cryptographic bill of materials in CycloneDX 1.6.
    Cbom,
    /// A table for a spreadsheet.
    Csv,
    /// One self-contained page, with charts, search and filters.
    Html,
}

impl Report {
    /// Writes the report in UTF-8. Only `output` can make this fail.
    pub fn write(&self, format: Format, mut output: impl Write) -> io::Result<()> {
        let write = match format {
            Format::Summary => summary::write,
            Format::Json => json::write,
            Format::Cbom => cbom::write,
            Format::Csv => spreadsheet::write,
            Format::Html => page::write,
        };
        let mut output = BufWriter::new(&mut output as &mut dyn Write);
        write(self, &mut output)?;
        output.flush()
    }
}
