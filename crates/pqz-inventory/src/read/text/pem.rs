//! Finding the lines of a PEM block, and telling them from a program or a manual that quotes them.

use memchr::memmem;
use pqz_formats::scan::{Fault, Result, Visitor};

use super::digits::{
    after_control_codes, character, end_of, gap, has_base64, leads_to_base64, start_of,
};
use super::taken::Taken;
use super::{pem_body, pem_content, runs};
use crate::read::context::Context;

pub const BEGIN: &[u8] = b"-----BEGIN";
pub const END: &[u8] = b"-----END";
const DASHES: &[u8] = b"-----";
/// A label that is folded has its next line's indentation in it.
const LONGEST_LABEL: usize = 160;
/// How many bytes beside a BEGIN or END line are searched for base64.
const NEARBY: usize = 160;

/// Blocks that hold no key and no certificate.
const NOT_KEYS: &[&str] = &[
    "EC PARAMETERS",
    "DSA PARAMETERS",
    "SM2 PARAMETERS",
    "PGP SIGNATURE",
    "PGP SIGNED MESSAGE",
    "PGP MESSAGE",
    "SSH SIGNATURE",
    "AGE ENCRYPTED FILE",
];

/// The label in `text`, with one space for each gap, and the length up to the end of its dashes.
fn label(text: &[u8]) -> Option<(String, usize)> {
    let length = memmem::find(start_of(text, LONGEST_LABEL), DASHES)?;
    let text = &text[..length];
    // It goes into messages, and if its dashes are lost it runs on into the key.
    if has_base64(text) {
        return None;
    }
    let mut label = String::new();
    let mut at = gap(text, 0).end;
    while at < length {
        let end_of_gap = gap(text, at).end;
        let (next, width) =
            if end_of_gap > at { (b' ', end_of_gap - at) } else { character(&text[at..]) };
        label.push(matches!(next, b' '..=b'~').then_some(char::from(next))?);
        at += width;
    }
    Some((label.trim_end().into(), length + DASHES.len()))
}

/// The position of the END line, unless a BEGIN line comes first.
fn end_line(text: &[u8]) -> Option<usize> {
    let mut from = 0;
    loop {
        let dashes = from + memmem::find(&text[from..], DASHES)?;
        match &text[dashes..] {
            rest if rest.starts_with(END) => return Some(dashes),
            rest if rest.starts_with(BEGIN) => return None,
            _ => from = dashes + 1,
        }
    }
}

fn read_each_reading(context: &mut Context<'_>, label: &str, text: &[u8]) -> Result<()> {
    let readings = pem_body::readings(text);
    if readings.is_empty() {
        return pem_content::read(context, label, text);
    }
    let mut filled = readings.iter().filter(|reading| !reading.trim_ascii().is_empty());
    filled.try_for_each(|reading| pem_content::read(context, label, reading))
}

/// A block that has no END line. A real one has base64, or is where its file was cut.
fn truncated(context: &mut Context<'_>, before: &[u8], rest: &[u8]) -> Taken {
    let last = before.iter().rfind(|byte| !matches!(byte, b' ' | b'\t'));
    let starts_line = last.is_none_or(|byte| matches!(byte, b'\n' | b'\r'));
    let is_cut = starts_line && rest.len() < NEARBY && memmem::find(rest, END).is_none();
    let starts = BEGIN.len()..rest.len().min(NEARBY);
    let near = start_of(rest, 2 * NEARBY);
    let has_digits = leads_to_base64(near) && runs::find(near, starts.clone()).is_some();
    if !is_cut && !has_digits {
        return Taken::NOTHING;
    }
    // Without its END line, what passes for the label may be a part of a key.
    context.skip(Fault::other("a PEM block is truncated: it has no END line"));
    runs::find(rest, starts).map_or(Taken::NOTHING, |run| Taken::up_to(run.range.end))
}

pub fn block(context: &mut Context<'_>, before: &[u8], rest: &[u8]) -> Taken {
    // Percent-encoding is a layer of its own, and has its own mark.
    if matches!(rest.get(BEGIN.len()), Some(b'%' | b'+')) {
        return Taken::NOTHING;
    }
    let Some((label, length)) = label(&rest[BEGIN.len()..]) else {
        return truncated(context, before, rest);
    };
    if NOT_KEYS.contains(&label.as_str()) {
        return Taken::NOTHING;
    }
    let start = BEGIN.len() + length;
    let Some(length) = end_line(&rest[start..]) else { return truncated(context, before, rest) };
    let text = &rest[start..start + length];
    let outcome = read_each_reading(context, &label, text);
    // A program builds a block from parts, and a manual shortens its examples. Their digits are
    // still read as runs.
    let has_digits = leads_to_base64(start_of(text, 2 * NEARBY));
    if outcome.is_err() && (!has_digits || memmem::find(text, b"...").is_some()) {
        return Taken::NOTHING;
    }
    context.check("key", outcome);
    Taken::up_to(start + length + END.len())
}

/// An END line after base64 needs a BEGIN line.
pub fn end(context: &mut Context<'_>, before: &[u8], _: &[u8]) -> Taken {
    let last_lines = after_control_codes(end_of(before, NEARBY));
    if !has_base64(last_lines) || memmem::find(last_lines, END).is_some() {
        return Taken::NOTHING;
    }
    let since_last_end = &before[memmem::rfind(before, END).unwrap_or(0)..];
    if memmem::find(since_last_end, BEGIN).is_none() {
        context.skip(Fault::other("a PEM block is damaged: it has no BEGIN line"));
    }
    Taken::NOTHING
}
