//! Reading a line from Windows's console. Keys that are read as events are not shown, so there is
//! no mode to change and restore.

use zeroize::Zeroizing;

/// Shows `prompt` and reads a line, as UTF-8.
#[cfg(windows)]
pub fn read_hidden(prompt: &str) -> std::io::Result<Zeroizing<Vec<u8>>> {
    use crossterm_winapi::{Console, Handle, InputRecord};
    const ALT: u16 = 0x12;
    // The buffer has room for them all, so that it leaves no copy behind by growing.
    const MOST_KEYS: usize = 8192;

    let keyboard = Console::from(Handle::current_in_handle()?);
    let screen = Console::from(Handle::current_out_handle()?);
    screen.write_char_buffer(prompt.as_bytes())?;
    let mut typed = Zeroizing::new(Vec::with_capacity(MOST_KEYS));
    while typed.len() < MOST_KEYS {
        let InputRecord::KeyEvent(key) = keyboard.read_single_input_event()? else { continue };
        // A character that is typed by its number, or pasted, may come as Alt is let go.
        let is_typed = key.key_down || key.virtual_key_code == ALT;
        if !is_typed || key.u_char == 0 {
            continue;
        }
        if key.u_char == u16::from(b'\r') || key.u_char == u16::from(b'\n') {
            screen.write_char_buffer(b"\r\n")?;
            return Ok(edited(&typed));
        }
        typed.extend(std::iter::repeat_n(key.u_char, key.repeat_count.max(1).into()));
    }
    Err(std::io::Error::other("the line is too long"))
}

/// The line that the UTF-16 of some keys makes. Backspace and Ctrl-U erase, as in a terminal.
fn edited(typed: &[u16]) -> Zeroizing<Vec<u8>> {
    let mut line = String::with_capacity(3 * typed.len());
    for character in char::decode_utf16(typed.iter().copied()) {
        match character.unwrap_or(char::REPLACEMENT_CHARACTER) {
            '\x08' => drop(line.pop()),
            '\x15' => line.clear(),
            other => line.push(other),
        }
    }
    Zeroizing::new(line.into_bytes())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_keys_that_erase_are_left_out() {
        let line = |keys: &str| super::edited(&Vec::from_iter(keys.encode_utf16())).to_vec();
        assert_eq!(line("a\tb \x1b pä🔑"), "a\tb \x1b pä🔑".as_bytes());
        assert_eq!(line("\x08wrong\x15ok🔑\x08"), b"ok");
        assert_eq!(*super::edited(&[0xd83d]), "\u{fffd}".as_bytes());
    }
}
