//! The one way in: any bytes are offered to every recogniser.
//!
//! A recogniser that unwraps a layer gives the content back to its `Context`, which comes here again.

use std::io::Read;

use pqz_formats::catalogue::containers::JKS;
use pqz_formats::scan::{Fault, Result, Visitor, jks};
use rawzip::{RangeReader, ReaderAt};

use super::buffer::Buffer;
use super::context::Context;
use super::packed::{Packing, script_length, zip};
use super::text::Search;
use super::{binary, openpgp, ssh, unread};

/// Anything longer is searched as text, in windows of this size.
const WINDOW: usize = 32 << 20;
/// A ZIP archive is read from its end, so within a stream it must be whole in memory.
const LARGEST_INNER_ZIP: usize = 160 << 20;
/// A longer file is asked whether it is a ZIP archive before it is read.
const SMALL: u64 = 1 << 20;

/// Reads the binary format with which `bytes` start, and gives what is left of them.
fn read_binary<'a>(context: &mut Context<'_>, bytes: &'a [u8]) -> &'a [u8] {
    if JKS.has_magic_of(bytes) {
        jks::read(context, bytes);
    } else if openpgp::starts(bytes) {
        let outcome = openpgp::read(context, bytes);
        context.check("OpenPGP key", outcome);
    } else if let Some(fault) = unread::by_magic(&bytes[script_length(bytes)..]) {
        context.skip(fault);
        return bytes;
    } else if let Some(outcome) = ssh::bare(bytes) {
        let outcome = outcome.map(|asset| context.add(asset));
        context.check("OpenSSH key", outcome);
    } else {
        // An editor or `echo` may have put something before DER.
        let trimmed = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start();
        return binary::read_leading(
            context,
            if binary::is_known(trimmed) { trimmed } else { bytes },
        );
    }
    &[]
}

fn search_whole(context: &mut Context<'_>, text: &[u8]) {
    Search::default().window(context, text, true);
}

/// Reads bytes that are whole in memory.
pub fn bytes(context: &mut Context<'_>, bytes: &[u8]) -> Result<()> {
    if let Some((packing, script)) = Packing::find(bytes) {
        search_whole(context, &bytes[..script]);
        return packing.read(context, &mut &bytes[script..]);
    }
    if zip::may_end(bytes) && zip::read(context, &bytes, bytes.len() as u64)? {
        return Ok(());
    }
    // A Java module has four bytes of its own in front.
    let payload = &bytes[script_length(bytes)..];
    if zip::starts(payload.strip_prefix(b"JM\x01\0").unwrap_or(payload)) {
        context.skip("the ZIP archive is truncated or damaged");
    }
    let rest = read_binary(context, bytes);
    // Files that were joined may be of different formats.
    if (1..bytes.len()).contains(&rest.len()) {
        return context.enter("after DER", |context| self::bytes(context, rest));
    }
    search_whole(context, rest);
    Ok(())
}

/// What is too long to be whole in memory can be only text, or something that holds text.
fn in_windows(context: &mut Context<'_>, buffer: &mut Buffer<'_>) {
    if JKS.has_magic_of(buffer) || openpgp::starts(buffer) || binary::is_surely_der(buffer) {
        context.skip(format!("it is over the limit of {} MiB for DER or a store", WINDOW >> 20));
    } else if let Some(fault) = unread::by_magic(&buffer[script_length(buffer)..]) {
        context.skip(fault);
    }
    let is_zip = zip::starts(buffer);
    let mut search = Search::default();
    while buffer.ending.is_none() {
        let searched = search.window(context, buffer, false);
        buffer.advance(searched);
        buffer.fill(WINDOW);
    }
    search.window(context, buffer, true);
    if is_zip || zip::ends(buffer) {
        context
            .skip("it is a ZIP archive that is truncated, or over the limit within another layer");
    }
}

/// Reads a stream, which may state its length.
pub fn stream(context: &mut Context<'_>, source: &mut dyn Read, length: Option<u64>) -> Result<()> {
    let mut buffer = Buffer::new(context.budget, source, length);
    // An installer's script may hold a long licence.
    if buffer.starts_with(b"#!") {
        buffer.fill(WINDOW);
    }
    let outcome = if let Some((packing, script)) = Packing::find(&buffer) {
        search_whole(context, &buffer[..script]);
        buffer.advance(script);
        packing.read(context, &mut buffer.reader())
    } else {
        let may_fit = length.is_none_or(|length| length < LARGEST_INNER_ZIP as u64);
        buffer.fill(if may_fit && zip::may_start(&buffer) { LARGEST_INNER_ZIP } else { WINDOW });
        match buffer.ending {
            Some(_) => bytes(context, &buffer),
            None => {
                in_windows(context, &mut buffer);
                Ok(())
            }
        }
    };
    // A fault of the stream is the cause of whatever went wrong within it.
    buffer.ending.unwrap_or(Ok(())).and(outcome)
}

/// Reads a file, in which a ZIP archive of any size can be read from its end.
pub fn file(context: &mut Context<'_>, file: &dyn ReaderAt, length: u64) -> Result<()> {
    if length > SMALL {
        let mut head = [0; 512];
        file.read_exact_at(&mut head, 0).map_err(Fault::other)?;
        if Packing::of(&head).is_none() && zip::read(context, file, length)? {
            return Ok(());
        }
    }
    stream(context, &mut RangeReader::new(file, 0..length), Some(length))
}
