//! Searching a file of any kind for PEM blocks and OpenSSH's lines, in each character set.

use std::sync::LazyLock;

use memchr::memmem::{self, Finder};
use pqz::internals::{BEGIN, Charset, EmbeddedBlock, with_plain_spaces};

use super::context::Context;
use super::{pem, ssh, unread};
use crate::fault::{Fault, Result};

const END: &str = "-----END ";
/// The base64 of every OpenSSH key starts so.
const SSH_DIGITS: &str = "AAAA";
/// The start of a public key as RFC 4716 has it.
const SSH2_BEGIN: &str = "---- BEGIN SSH2 PUBLIC KEY ----";
/// `BEGIN` in base64, as in a Kubernetes secret.
const BEGIN_IN_BASE64: &str = "LS0tLS1CRUdJTi";
/// The names of OpenSSH's key types hold one of these.
const SSH_FAMILIES: [&str; 3] = ["ssh-", "ecdsa-sha2-", "x509v3-"];

/// How many characters beside a BEGIN or END line are searched for base64.
const NEARBY: usize = 160;

/// Takes the text before a mark, and the text from that mark up to the next.
type Reader = fn(&mut Context<'_>, &[u8], &[u8]) -> Result<()>;

static READERS: LazyLock<[(Finder<'static>, Reader); 6]> = LazyLock::new(|| {
    let ssh_after = |space| Finder::new(&format!("{space}{SSH_DIGITS}")).into_owned();
    [
        (Finder::new(BEGIN), pem_block as Reader),
        (Finder::new(END), pem_end),
        (ssh_after(' '), ssh_line),
        (ssh_after('\t'), ssh_line),
        (Finder::new(SSH2_BEGIN), ssh2_block),
        (Finder::new(BEGIN_IN_BASE64), wrapped_pem),
    ]
});

/// What shows that a file is worth reading in another character set than ASCII.
static SIGNS: LazyLock<Vec<(Charset, Vec<Finder<'static>>)>> = LazyLock::new(|| {
    let signs = |charset: Charset| {
        let marks = [BEGIN, END, SSH2_BEGIN, &format!(" {SSH_DIGITS}"), BEGIN_IN_BASE64];
        let encoded = marks.into_iter().filter_map(|mark| charset.encode(mark));
        (charset, encoded.map(|mark| Finder::new(&mark).into_owned()).collect())
    };
    Charset::ALL.into_iter().filter(|&charset| charset != Charset::Ascii).map(signs).collect()
});

/// The marks with a no-break space, in Latin-1 or UTF-8, in place of their space.
static NO_BREAK: LazyLock<[Finder<'static>; 3]> =
    LazyLock::new(|| [&b"BEGIN\xa0"[..], b"BEGIN\xc2\xa0", b"\xa0AAAA"].map(Finder::new));

fn is_digit(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'=')
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| is_digit(byte)).count())
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
}

/// A carriage return ends a line too, unless a line feed follows it.
fn count_line_ends(text: &[u8]) -> usize {
    memchr::memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n")).count()
}

/// Whether `text` has a run of digits that is longer than words are.
fn has_base64(text: &[u8]) -> bool {
    text.split(|byte| !is_digit(byte)).any(|run| run.len() >= 24)
}

/// Programs and manuals quote BEGIN lines. A real one starts its line, or has base64 after it.
fn is_only_quoted(before: &[u8], piece: &[u8]) -> bool {
    let last = before.iter().rfind(|byte| !matches!(byte, b' ' | b'\t'));
    let starts_line = last.is_none_or(|byte| matches!(byte, b'\n' | b'\r'));
    !starts_line && !has_base64(&piece[..piece.len().min(NEARBY)])
}

fn pem_block(context: &mut Context<'_>, before: &[u8], piece: &[u8]) -> Result<()> {
    let no_label = || Fault::other("a PEM block's BEGIN line is truncated or damaged");
    let block = EmbeddedBlock::read(piece).ok_or_else(no_label);
    match block.and_then(|block| pem::read(context, &block)) {
        Err(_) if is_only_quoted(before, piece) => Ok(()),
        outcome => outcome,
    }
}

/// An END line after base64 needs a BEGIN line.
fn pem_end(_: &mut Context<'_>, before: &[u8], _: &[u8]) -> Result<()> {
    let has_begun = memmem::rfind(before, BEGIN.as_bytes()).is_some();
    if has_begun || !has_base64(&before[before.len().saturating_sub(NEARBY)..]) {
        return Ok(());
    }
    Err(Fault::other("a PEM block is damaged: it has no BEGIN line"))
}

/// A key as `authorized_keys`, `known_hosts` and `.pub` files have it: its type, and then base64.
fn ssh_line(context: &mut Context<'_>, before: &[u8], piece: &[u8]) -> Result<()> {
    let word = before.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    let word = String::from_utf8_lossy(&word[word.len().saturating_sub(64)..]);
    if !SSH_FAMILIES.iter().any(|family| word.contains(family)) {
        return Ok(());
    }
    // JSON may have escapes within the digits, but one for a line end comes after them.
    let text = &piece[1..];
    let is_end = |at: &usize| match text[*at..] {
        [b'\\', next, ..] => !matches!(next, b'/' | b'u'),
        _ => !is_digit(&text[*at]),
    };
    let (digits, rest) = text.split_at((0..text.len()).find(is_end).unwrap_or(text.len()));
    // A manual shortens its examples.
    if rest.starts_with(b"...") {
        return Ok(());
    }
    ssh_key(context, digits)
}

fn ssh_key(context: &mut Context<'_>, digits: &[u8]) -> Result<()> {
    let blob = EmbeddedBlock::decode(digits).ok_or(Fault::Damaged);
    let asset = blob.and_then(|blob| ssh::public(&blob));
    context.add(asset.map_err(|fault| fault.of("OpenSSH key"))?);
    Ok(())
}

/// Headers stand before the base64, which is known by its start.
fn ssh2_block(context: &mut Context<'_>, before: &[u8], piece: &[u8]) -> Result<()> {
    let body = lines(piece).map(<[u8]>::trim_ascii);
    let body = body.skip_while(|line| !line.starts_with(SSH_DIGITS.as_bytes()));
    let digits = Vec::from_iter(body.take_while(|line| line.iter().all(is_digit))).concat();
    if digits.is_empty() && is_only_quoted(before, piece) {
        return Ok(());
    }
    ssh_key(context, &digits)
}

/// PEM that was put into base64 again, on one line or on several.
fn wrapped_pem(context: &mut Context<'_>, _before: &[u8], text: &[u8]) -> Result<()> {
    let (first_line, rest) = split_digits(text);
    let mut length = first_line.len();
    if matches!(length, 60 | 64 | 76) {
        let is_body = |line: &&[u8]| line.trim_ascii().iter().all(is_digit);
        length += lines(rest).take_while(is_body).map(<[u8]>::len).sum::<usize>();
    }
    // No whole block is this short, so it is only quoted.
    if length < 60 {
        return Ok(());
    }
    let damaged = || Fault::other("a PEM block that was put into base64 again is damaged");
    let inner = EmbeddedBlock::decode(&text[..length]).ok_or_else(damaged)?;
    context.within("base64", |context| {
        search_ascii(context, &inner);
        Ok(())
    })
}

fn search_ascii(context: &mut Context<'_>, text: &[u8]) {
    let has_no_break = NO_BREAK.iter().any(|mark| mark.find(text).is_some());
    let plain = has_no_break.then(|| with_plain_spaces(text));
    let text = plain.as_deref().unwrap_or(text);
    for (mark, read) in READERS.iter() {
        let mut starts = mark.find_iter(text).peekable();
        let mut previous = 0;
        let mut line = 1;
        while let Some(start) = starts.next() {
            let before = &text[previous..start];
            let piece = &text[start..starts.peek().copied().unwrap_or(text.len())];
            line += count_line_ends(before);
            context.on_line(line, |context| {
                let outcome = read(context, before, piece);
                context.check("key", outcome);
            });
            previous = start;
        }
    }
    unread::note_by_marks(context, text);
}

pub fn search(context: &mut Context<'_>, bytes: &[u8]) {
    search_ascii(context, bytes);
    for (charset, signs) in SIGNS.iter() {
        if signs.iter().any(|sign| sign.find(bytes).is_some()) {
            search_ascii(context, &charset.to_ascii(bytes));
        }
    }
}
