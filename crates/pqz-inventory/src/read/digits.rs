//! Telling base64 from the text around it.

/// How many characters beside a BEGIN or END line are searched for base64.
pub const NEARBY: usize = 160;

/// Whether `byte` is a digit of base64 or its padding.
pub fn is_digit(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'=')
}

/// Whether `text` has a run of digits that is longer than words are.
pub fn has_base64(text: &[u8]) -> bool {
    text.split(|byte| !is_digit(byte)).any(|run| run.len() >= 24)
}

/// Programs and manuals quote BEGIN lines. A real one starts its line, or has base64 after it.
pub fn is_only_quoted(before: &[u8], piece: &[u8]) -> bool {
    let last = before.iter().rfind(|byte| !matches!(byte, b' ' | b'\t'));
    let starts_line = last.is_none_or(|byte| matches!(byte, b'\n' | b'\r'));
    !starts_line && !has_base64(&piece[..piece.len().min(NEARBY)])
}
