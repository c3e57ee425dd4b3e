//! A file as a message.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::Path;

use pyo3::Python;
use pyo3::exceptions::PyOSError;

use crate::failure::{Failure, Outcome};

const PIECE: usize = 256 << 10;
/// Looking for Ctrl-C takes the interpreter's lock, and so is done seldom.
const PIECES_BETWEEN_LOOKS: usize = 128;

pub struct Message<'a> {
    path: &'a Path,
    file: Option<BufReader<File>>,
}

impl<'a> Message<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, file: None }
    }

    /// Gives the whole file to `take`. A second reading is of the same open file.
    pub fn read(&mut self, take: &mut dyn FnMut(&[u8])) -> Outcome<()> {
        let failure = |error: io::Error| -> Failure {
            PyOSError::new_err((
                error.raw_os_error(),
                error.kind().to_string(),
                self.path.as_os_str().to_owned(),
            ))
            .into()
        };
        let file = match &mut self.file {
            Some(file) => file.rewind().map(|()| file).map_err(failure)?,
            none => none
                .insert(BufReader::with_capacity(PIECE, File::open(self.path).map_err(failure)?)),
        };
        for count in 1.. {
            let length = match file.fill_buf() {
                Ok([]) => break,
                Ok(piece) => {
                    take(piece);
                    piece.len()
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => 0,
                Err(error) => return Err(failure(error)),
            };
            file.consume(length);
            if length == 0 || count % PIECES_BETWEEN_LOOKS == 0 {
                Python::attach(|py| py.check_signals())?;
            }
        }
        Ok(())
    }
}
