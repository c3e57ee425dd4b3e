//! Asking for a passphrase.

use std::io;

use anyhow::{Error, Result, anyhow, ensure};
use zeroize::Zeroizing;

#[cfg(windows)]
use super::console::read_hidden;
#[cfg(unix)]
use super::tty::read_hidden;
use crate::terminal::note;

/// The longest new passphrase. A terminal drops the end of a long line: macOS's from 1,024 bytes on.
const LONGEST: usize = 1000;

fn unanswered(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::UnexpectedEof | io::ErrorKind::Interrupted => anyhow!("no passphrase was typed"),
        _ => Error::new(error).context(
            "cannot read a passphrase from the terminal; see --passphrase-file and --passphrase-env",
        ),
    }
}

/// The bytes of one typed line.
pub fn ask(prompt: &str) -> Result<Zeroizing<Vec<u8>>> {
    read_hidden(prompt).map_err(unanswered)
}

/// Asks twice for a passphrase to encrypt with, and refuses one that may not be what was meant.
pub fn ask_for_new() -> Result<Zeroizing<Vec<u8>>> {
    let typed = ask("New passphrase: ")?;
    // Both are read before any refusal, or a second line that was typed ahead would go to the shell.
    let again = ask("The same again: ")?;
    ensure!(
        typed.len() <= LONGEST,
        "a typed passphrase can have at most {LONGEST} bytes; put a longer one in a file"
    );
    ensure!(
        !typed.iter().any(|&byte| byte.is_ascii_control() && byte != b'\t'),
        "the passphrase has a control character, as from an arrow key or Escape; type it without"
    );
    ensure!(
        !typed.windows(3).any(|bytes| bytes == "\u{fffd}".as_bytes()),
        "the passphrase has U+FFFD, which stands for a character that was lost on the way"
    );
    ensure!(typed == again, "the two passphrases differ");
    if str::from_utf8(&typed).is_err() {
        note(
            "warning: the passphrase is not UTF-8, so a terminal must use this encoding to type it",
        );
    }
    Ok(typed)
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    #[test]
    fn giving_up_is_not_blamed_on_the_terminal() {
        let said = |kind: ErrorKind| super::unanswered(kind.into()).to_string();
        assert_eq!(said(ErrorKind::UnexpectedEof), "no passphrase was typed");
        assert!(said(ErrorKind::NotFound).contains("terminal; see --passphrase-file"));
    }
}
