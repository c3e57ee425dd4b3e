//! Writing a long file on a second thread, so that the cipher does not wait for the disk.

use std::fs::File;
use std::io::{self, Write};
use std::mem;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::{Context, Result};

use crate::buffer::Buffer;

const BUFFER_BYTES: usize = 256 << 10;
const BUFFERS: usize = 8;
/// How much is written before the system is asked to put it on the disk.
const WRITEBACK_BYTES: u64 = 16 << 20;

/// A buffer, and how much of it is filled.
type Filled = (Buffer, usize);

/// Fills buffers, and trades each full one for an empty one.
struct Gatherer {
    buffer: Buffer,
    length: usize,
    full: Sender<Filled>,
    empty: Receiver<Buffer>,
}

impl Write for Gatherer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.length == self.buffer.len() {
            self.flush()?;
        }
        let written = (&mut self.buffer[self.length..]).write(bytes)?;
        self.length += written;
        Ok(written)
    }

    /// Hands the buffer over. It fails only after the other thread has, whose error is reported.
    fn flush(&mut self) -> io::Result<()> {
        let next = self.empty.recv().map_err(io::Error::other)?;
        let buffer = mem::replace(&mut self.buffer, next);
        let length = mem::take(&mut self.length);
        self.full.send((buffer, length)).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

/// Asks Linux to start writing these bytes to the disk, which shortens the sync at the end.
#[cfg(target_os = "linux")]
fn start_writeback(file: &File, offset: u64, length: u64) {
    use nix::fcntl::{PosixFadviseAdvice, posix_fadvise};
    let _ = posix_fadvise(file, offset as _, length as _, PosixFadviseAdvice::POSIX_FADV_DONTNEED);
}

#[cfg(not(target_os = "linux"))]
fn start_writeback(_: &File, _: u64, _: u64) {}

fn drain(mut file: &File, full: Receiver<Filled>, empty: Sender<Buffer>) -> io::Result<()> {
    let mut written = 0;
    let mut written_back = 0;
    for (buffer, length) in full {
        file.write_all(&buffer[..length])?;
        written += length as u64;
        if written - written_back >= WRITEBACK_BYTES {
            start_writeback(file, written_back, written - written_back);
            written_back = written;
        }
        // Once the gatherer has finished, it needs no more buffers.
        let _ = empty.send(buffer);
    }
    Ok(())
}

/// Puts what `fill` writes in the empty `file`, and on disk. `cannot` starts a failure's message.
pub fn write(
    file: &File,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    cannot: impl Fn() -> String,
) -> Result<()> {
    let (send_full, receive_full) = channel();
    let (send_empty, receive_empty) = channel();
    for _ in 1..BUFFERS {
        send_empty.send(Buffer::new(BUFFER_BYTES)).expect("the receiver is here");
    }
    thread::scope(|scope| {
        let writer = thread::Builder::new()
            .spawn_scoped(scope, || drain(file, receive_full, send_empty))
            .with_context(&cannot)?;
        let mut gatherer = Gatherer {
            buffer: Buffer::new(BUFFER_BYTES),
            length: 0,
            full: send_full,
            empty: receive_empty,
        };
        let filled = fill(&mut gatherer).and_then(|()| gatherer.flush().with_context(&cannot));
        drop(gatherer);
        writer.join().expect("writing does not panic").with_context(&cannot)?;
        filled
    })?;
    file.sync_all().with_context(&cannot)
}
