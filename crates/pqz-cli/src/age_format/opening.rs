//! Opening an age file in bounded memory, and saying why one does not open.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use age::armor::ArmoredReader;
use age::{DecryptError, Decryptor};
use anyhow::{Error, Result, ensure};

use super::stanza::Identity;
use crate::status::DoesNotOpen;

const MAGIC: &[u8] = b"age-encryption.org/";
const VERSION_LINE: &[u8] = b"age-encryption.org/v1\n";
const ARMOUR_BEGIN: &[u8] = b"-----BEGIN AGE ENCRYPTED FILE-----";
/// How many bytes are looked at to tell armour, which may follow white space, from a binary file.
const SAMPLE: u64 = 1024;

/// The most recipients of one file. Go's age refuses a header of over 1,024 stanzas or 2 MiB.
pub const MOST_RECIPIENTS: usize = 1000;
/// The `age` crate sets no limit on a header, and parses it anew after each line.
const LONGEST_HEADER: u64 = 2 << 20;
const MOST_HEADER_LINES: usize = 4096;
/// The `age` crate sets no limit on a line of armour either, which should have 64 characters.
const LONGEST_ARMOUR_LINE: usize = 64 << 10;

type Source = Box<dyn BufRead + Send>;

/// Whether a file that starts with `sample` is an age file, binary or armoured.
pub fn is_age_file(sample: &[u8]) -> bool {
    sample.starts_with(MAGIC) || sample.trim_ascii_start().starts_with(ARMOUR_BEGIN)
}

fn refusal(cause: impl Into<String>) -> Error {
    DoesNotOpen(cause.into()).into()
}

/// What a failure to read means. Unless the system reported it, the fault is in the file.
pub fn read_failure(error: io::Error) -> Error {
    if error.raw_os_error().is_some() {
        return Error::new(error).context("cannot read it");
    }
    match error.downcast::<pqz::Error>() {
        Ok(error) => error.into(),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => refusal("it is cut short"),
        Err(error) => refusal(format!("it was changed, cut or reordered ({error})")),
    }
}

/// A reader that fails once a line is far too long for armour.
struct ShortLines<R> {
    source: R,
    line_length: usize,
}

impl<R: Read> Read for ShortLines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.line_length = match buffer[..length].iter().rposition(|&byte| byte == b'\n') {
            Some(line_feed) => length - line_feed - 1,
            None => self.line_length + length,
        };
        if self.line_length > LONGEST_ARMOUR_LINE {
            return Err(io::Error::other("a line of its armour is too long"));
        }
        Ok(length)
    }
}

/// The file in binary.
fn without_armour(mut file: impl Read + Send + 'static) -> Result<Source> {
    let mut sample = Vec::new();
    file.by_ref().take(SAMPLE).read_to_end(&mut sample).map_err(read_failure)?;
    ensure!(!sample.is_empty(), refusal("it is empty"));
    ensure!(
        is_age_file(&sample),
        refusal("it is not an age file; if it is sealed data, `pqz-cli open` opens it")
    );
    // `ArmoredReader` would pass a binary file on too, but only 48 bytes at a time.
    if sample.starts_with(MAGIC) {
        return Ok(Box::new(BufReader::new(Cursor::new(sample).chain(file))));
    }
    let source = Cursor::new(sample.trim_ascii_start().to_vec()).chain(file);
    Ok(Box::new(ArmoredReader::new(ShortLines { source, line_length: 0 })))
}

/// The lines of the header, of which the last holds the MAC.
fn read_header(source: &mut Source) -> Result<Vec<u8>> {
    let mut limited = source.take(LONGEST_HEADER);
    let mut header = Vec::new();
    limited.read_until(b'\n', &mut header).map_err(read_failure)?;
    ensure!(
        !header.ends_with(b"\r\n"),
        refusal("its line ends were changed, as by a transfer as text; transfer it as binary")
    );
    ensure!(
        VERSION_LINE.starts_with(&header),
        refusal("its first line was changed, or names another version of age than v1")
    );
    for _ in 0..MOST_HEADER_LINES {
        let start = header.len();
        let length = limited.read_until(b'\n', &mut header).map_err(read_failure)?;
        if limited.limit() == 0 {
            break;
        }
        ensure!(length > 0, refusal("it ends within its header, so it was cut or changed"));
        if header[start..].starts_with(b"---") {
            return Ok(header);
        }
    }
    Err(refusal("its header was changed, or is over the limit of 2 MiB or 4,096 lines"))
}

fn header_failure(error: DecryptError) -> Error {
    match error {
        DecryptError::Io(error) => read_failure(error),
        DecryptError::NoMatchingKeys => {
            refusal("it was not encrypted to any key given, or its header was changed")
        }
        _ => refusal("its header was changed"),
    }
}

/// The plaintext of `file`. Each chunk is checked before it is given, and the end only when it is
/// reached. [`read_failure`] explains the reader's errors.
pub fn open(
    file: impl Read + Send + 'static,
    identities: &[Identity],
) -> Result<Box<dyn Read + Send>> {
    let mut source = without_armour(file)?;
    let header = read_header(&mut source)?;
    let decryptor =
        Decryptor::new_buffered(Cursor::new(header).chain(source)).map_err(header_failure)?;
    ensure!(
        !decryptor.is_scrypt(),
        "it is encrypted under a passphrase and not to a key; `age --decrypt` opens it"
    );
    let identities = identities.iter().map(|identity| identity as &dyn age::Identity);
    Ok(Box::new(decryptor.decrypt(identities).map_err(header_failure)?))
}
