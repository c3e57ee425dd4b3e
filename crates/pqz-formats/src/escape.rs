//! Making text from outside safe to show.

use alloc::string::String;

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
pub fn escaped(text: &[u8]) -> String {
    if text.iter().all(|byte| matches!(byte, b' '..=b'~')) {
        return String::from_utf8_lossy(text).into();
    }
    let mut shown = String::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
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
