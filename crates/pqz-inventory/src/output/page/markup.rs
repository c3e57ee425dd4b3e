//! Text as HTML.

use std::fmt::Display;
use std::io::{self, Write};

use crate::verdict::Verdict;

/// Everything that is not the page's own markup goes through this.
pub fn text(value: impl Display) -> String {
    html_escape::encode_quoted_attribute(&value.to_string()).into_owned()
}

/// The same, with a place to break the line after each slash.
pub fn path(value: impl Display) -> String {
    let value = text(value);
    let (start, rest) = value.split_at(usize::from(value.starts_with('/')));
    start.to_owned() + &rest.replace('/', "/<wbr>")
}

/// One line of a cell, if there is a `value`.
pub fn line(label: &str, value: Option<impl Display>) -> String {
    value.map_or(String::new(), |value| format!("<div><i>{label}</i> {}</div>", text(value)))
}

pub fn badge(verdict: Verdict) -> String {
    format!(r#"<span class="verdict {verdict}">{verdict}</span>"#)
}

pub fn table(
    id: &str,
    headings: &[&str],
    mut rows: impl Iterator<Item = String>,
    output: &mut dyn Write,
) -> io::Result<()> {
    writeln!(output, r#"<table class="list" id="{id}">"#)?;
    writeln!(output, "<thead><tr><th>{}</th></tr></thead><tbody>", headings.join("</th><th>"))?;
    rows.try_for_each(|row| writeln!(output, "{row}"))?;
    writeln!(output, "</tbody></table>")
}
