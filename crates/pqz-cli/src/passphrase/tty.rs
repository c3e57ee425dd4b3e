//! Reading a line from the terminal without showing it. The terminal's own driver does the editing,
//! and the bytes are not decoded.

use std::fs::File;
use std::io::{self, Read, Write};

use nix::sys::termios::{self, FlushArg, InputFlags, LocalFlags, SetArg, Termios};
use zeroize::Zeroizing;

use crate::signals;

/// No terminal driver passes on a longer line.
const LONGEST_LINE: usize = 4096;

/// Shows `prompt` and reads a line. The terminal is restored even if a signal ends the program.
pub fn read_hidden(prompt: &str) -> io::Result<Zeroizing<Vec<u8>>> {
    let tty = File::options().read(true).write(true).open("/dev/tty")?;
    wait_for_foreground(&tty);
    let original = termios::tcgetattr(&tty)?;

    let held = signals::hold()?;
    let on_signal = |signal| {
        // Half a passphrase must not be left for the shell to read.
        let _ = termios::tcflush(&tty, FlushArg::TCIFLUSH);
        restore(&tty, &original);
        held.deliver(signal, || wait_for_foreground(&tty));
        let _ = hide(&tty, &original, prompt);
    };
    let line =
        hide(&tty, &original, prompt).and_then(|()| held.watch(|| read_line(&tty), on_signal)?);
    restore(&tty, &original);
    line
}

/// The system stops a background job that calls `tcdrain`, until the job is in the foreground.
fn wait_for_foreground(tty: &File) {
    let _ = termios::tcdrain(tty);
}

fn hide(mut tty: &File, original: &Termios, prompt: &str) -> io::Result<()> {
    let mut hidden = original.clone();
    hidden.local_flags.remove(LocalFlags::ECHO | LocalFlags::ECHONL);
    hidden.local_flags.insert(LocalFlags::ICANON | LocalFlags::ISIG);
    hidden.input_flags.insert(InputFlags::ICRNL);
    termios::tcsetattr(tty, SetArg::TCSANOW, &hidden)?;
    tty.write_all(prompt.as_bytes())
}

/// This fails only if the terminal is gone, and then there is nothing to restore.
fn restore(mut tty: &File, original: &Termios) {
    let _ = termios::tcsetattr(tty, SetArg::TCSANOW, original);
    let _ = tty.write_all(b"\n");
}

fn read_line(mut tty: &File) -> io::Result<Zeroizing<Vec<u8>>> {
    let mut line = Zeroizing::new(Vec::with_capacity(LONGEST_LINE));
    let mut byte = Zeroizing::new([0]);
    loop {
        tty.read_exact(&mut *byte)?;
        if byte[0] == b'\n' {
            return Ok(line);
        }
        line.push(byte[0]);
    }
}
