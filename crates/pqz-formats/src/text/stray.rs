//! Keys in what surrounds a PEM block or follows DER, where `cat` puts them. A file that has one is
//! refused, since to pass over a recipient's key would lock its owner out.

use alloc::vec::Vec;

use super::charset::Text;
use super::decode::decode_text;
use super::pem::LONGEST_WORD;
use crate::SecretBytes;
use crate::catalogue::containers::{holds, marks_of_keys};
use crate::kind::{der_kind, foreign_der_kind};
use pqz_core::{Error, error};

/// The characters of age's shortest recipient.
const SHORTEST_RECIPIENT: usize = 62;
/// The base64 of a seed has this many digits.
const SEED_DIGITS: usize = 43;
/// The base64 of every KEM's public key has more digits, and a mail's DKIM signature has fewer.
const MOST_DIGITS: usize = 1000;
const BARE: &str = "bare base64 or hexadecimal";

fn is_digit(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() | matches!(byte, b'+' | b'/')
}

fn is_url_digit(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() | matches!(byte, b'-' | b'_')
}

fn is_hex_or_colon(byte: &u8) -> bool {
    byte.is_ascii_hexdigit() | (*byte == b':')
}

fn is_der_key(bytes: &[u8]) -> bool {
    der_kind(bytes).is_some() || foreign_der_kind(bytes).is_some()
}

fn holds_age_recipient(ascii: &[u8]) -> bool {
    let mut words = ascii.windows(SHORTEST_RECIPIENT);
    words.any(|word| word[..4].eq_ignore_ascii_case(b"age1") && word.iter().all(is_digit))
}

/// The digits of each run of long words that has room for a seed.
fn runs(ascii: &[u8], is_digit: fn(&u8) -> bool) -> Vec<SecretBytes> {
    let words = Vec::from_iter(ascii.split(|byte| !is_digit(byte)).filter(|word| !word.is_empty()));
    words
        .split_inclusive(|word| word.len() <= LONGEST_WORD)
        // The short word that ends a run may be its last line, or the text after it.
        .flat_map(|run| [run, &run[..run.len() - 1]])
        .filter(|run| run.iter().map(|word| word.len()).sum::<usize>() >= SEED_DIGITS)
        .map(|run| SecretBytes::new(run.concat()))
        .collect()
}

/// Whether some lines of base64 or hexadecimal are a key: by their content, by their length, or
/// because nothing else stands there.
fn holds_bare_key(ascii: &[u8]) -> bool {
    let is_key = |run: &SecretBytes| {
        run.len() > MOST_DIGITS || decode_text(run).is_some_and(|bytes| is_der_key(&bytes))
    };
    let whole = decode_text(ascii);
    let is_alone = |run: &SecretBytes| whole.is_some() && decode_text(run) == whole;
    // OpenSSL shows a block's own raw key and signature with colons.
    let is_key_file =
        |run: &SecretBytes| decode_text(run).is_some_and(|bytes| der_kind(&bytes).is_some());
    runs(ascii, is_digit).iter().any(|run| is_key(run) || is_alone(run))
        || runs(ascii, is_url_digit).iter().any(is_key)
        || runs(ascii, is_hex_or_colon).iter().any(is_key_file)
}

fn in_text(text: Text<'_>) -> Option<&'static str> {
    let ascii = text.to_ascii();
    let marked = marks_of_keys().find(|(mark, _)| holds(&ascii, mark));
    match marked {
        Some((_, name)) => Some(name),
        None if holds_age_recipient(&ascii) => Some("an age key"),
        None => holds_bare_key(&ascii).then_some(BARE),
    }
}

fn key_in(surroundings: Text<'_>) -> Option<&'static str> {
    let bytes = surroundings.bytes().trim_ascii_start();
    if bytes.is_empty() {
        None
    } else if let Some(name) = Text::readings(bytes).into_iter().find_map(in_text) {
        Some(name)
    } else if surroundings.is_binary() || is_der_key(bytes) {
        Some("binary data")
    } else {
        is_der_key(&decode_text(bytes)?).then_some(BARE)
    }
}

/// Refuses `surroundings` if they hold a key.
pub fn check(surroundings: Text<'_>) -> Result<(), Error> {
    match key_in(surroundings) {
        Some(name) => Err(error!(
            Malformed,
            "it holds more than one key: there is also {name} in it; give each key its own file"
        )),
        None => Ok(()),
    }
}
