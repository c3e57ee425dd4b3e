//! The DER values in a file, and PEM for writing one.

use der::pem::{self, LineEnding};
use pqz::{Error, SecretBytes};
use pqz_core::error;
use pqz_formats::asn1::split_first;
use pqz_formats::kind::{Kind, der_kind, foreign_der_kind, foreign_kind};
use pqz_formats::text::pem::{BEGIN, Block, blocks};
use pqz_formats::text::{Text, decode_text};

/// What fills up a record or ends a file: zeros, white space, DOS's end of file, and EBCDIC's space.
const PADDING: &[u8] = b"\0\t\n\r \x1a\x40";

pub fn damaged(what: &str) -> impl Fn(der::Error) -> Error {
    move |why| match why.kind() {
        der::ErrorKind::Incomplete { .. } => error!(Malformed, "the {what} is truncated"),
        _ => error!(Malformed, "the {what} is damaged: {why}"),
    }
}

fn is_known(der: &[u8]) -> bool {
    der_kind(der).is_some() || foreign_der_kind(der).is_some()
}

fn of_der(mut bytes: &[u8], what: &str) -> Result<Vec<SecretBytes>, Error> {
    let mut values = Vec::new();
    while !bytes.iter().all(|byte| PADDING.contains(byte)) {
        let (_, rest) = split_first(bytes).map_err(damaged(what))?;
        if !is_known(bytes) {
            return Err(error!(
                Malformed,
                "it holds something that is no {what}, or a damaged one"
            ));
        }
        values.push(SecretBytes::new(&bytes[..bytes.len() - rest.len()]));
        bytes = rest;
    }
    Ok(values)
}

/// Whether what surrounds a block has something that was joined to the file, and would be passed over.
fn hides_something(text: Text<'_>) -> bool {
    let bytes = text.bytes().trim_ascii_start();
    let has_pem = Text::readings(bytes).iter().any(|reading| reading.split_once(BEGIN).is_some());
    has_pem
        || text.is_binary()
        || is_known(bytes)
        || decode_text(bytes).is_some_and(|der| is_known(&der))
}

fn of_block(block: &Block<'_>, what: &str) -> Result<Vec<SecretBytes>, Error> {
    if hides_something(block.before) || hides_something(block.after) {
        return Err(error!(
            Malformed,
            "it mixes PEM with DER or another encoding; give each its own file"
        ));
    }
    let label = block.label.trim();
    if label.ends_with(" KEY") || label.ends_with(" PARAMETERS") {
        return Ok(Vec::new());
    }
    let body = block.body()?;
    let (_, after) = split_first(&body).map_err(damaged(what))?;
    // Such settings can say that a root is not to be trusted.
    if label == "TRUSTED CERTIFICATE" && !after.is_empty() {
        return Err(error!(
            Unsupported,
            "a certificate in it has OpenSSL's trust settings, which pqz does not apply; \
             `openssl x509` writes it without them"
        ));
    }
    of_der(&body, what)
}

/// The values in DER, PEM, base64 or hexadecimal. `what` is the thing that is looked for.
pub fn values(bytes: &[u8], what: &str) -> Result<Vec<SecretBytes>, Error> {
    // A message in DER may carry PEM, so DER is tried first.
    if is_known(bytes) {
        return of_der(bytes, what);
    }
    let mut blocks = blocks(bytes).peekable();
    if blocks.peek().is_some() {
        let each = blocks.map(|block| of_block(&block?, what));
        return Ok(each.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect());
    }
    match decode_text(bytes) {
        Some(decoded) if decoded.starts_with(&[0x30]) => of_der(&decoded, what),
        None if matches!(bytes, [0x30, 0x80..=0x84, ..]) => of_der(bytes, what),
        _ => Ok(Vec::new()),
    }
}

/// Says what a file is, which has no `what` among its `values`.
pub fn lacks(what: &str, file: &[u8], values: &[SecretBytes]) -> Error {
    let first = values.first().map_or(file, |value| value);
    match (foreign_kind(first), der_kind(first)) {
        _ if file.is_empty() => error!(Malformed, "the file is empty"),
        (Some(container), _) => error!(Malformed, "it is {}, not a {what}", container.name),
        (_, Some(Kind::Certificate)) => error!(Malformed, "it is a certificate, not a {what}"),
        _ => error!(Malformed, "it holds no {what}"),
    }
}

pub fn to_pem(label: &str, der: &[u8]) -> String {
    pem::encode_string(label, LineEnding::LF, der).expect("it is below the limits of PEM")
}
