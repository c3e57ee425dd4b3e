//! Messages and listings. Text that came from outside is escaped before it is shown.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

/// Whether a character can move the cursor, break the line or reorder the text around it.
fn is_disruptive(character: char) -> bool {
    let separates_lines = matches!(character, '\u{2028}' | '\u{2029}');
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || separates_lines || sets_direction
}

/// `text` on one line, with escapes for disruptive characters and for bytes that are not UTF-8.
/// Escaping it again changes nothing.
pub fn escaped(text: impl AsRef<OsStr>) -> String {
    let mut shown = String::new();
    for chunk in text.as_ref().as_encoded_bytes().utf8_chunks() {
        for character in chunk.valid().chars() {
            if is_disruptive(character) {
                shown.extend(character.escape_default());
            } else {
                shown.push(character);
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

/// Writes one escaped line to standard error. If that fails there is nowhere left to say so.
pub fn note(line: impl Display) {
    let line = escaped(line.to_string()) + "\n";
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Writes to standard output as it is. Pass any part that came from outside through [`escaped`].
pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout
        .write_all(bytes.as_ref())
        .and_then(|()| stdout.flush())
        .context("cannot write to standard output")
}
