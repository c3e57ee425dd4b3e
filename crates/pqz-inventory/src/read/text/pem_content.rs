//! What one PEM block holds. Its content counts for more than its label.

use memchr::memmem;
use pqz::SecretBytes;
use pqz_formats::catalogue::Family;
use pqz_formats::kind::{Kind as Form, label_kind};
use pqz_formats::scan::values::{first, split_encoding};
use pqz_formats::scan::{Encryption, Fault, Lock, Result, Tries, Visitor, is_pkcs8, open_key};

use super::{digits, pem_body};
use crate::asset::{Asset, Kind};
use crate::known::Known;
use crate::primitive::Primitive;
use crate::read::context::Context;
use crate::read::{binary, keys, openpgp, ssh};

const DEK_INFO: &[u8] = b"DEK-Info:";

fn decode(label: &str, text: &[u8]) -> Result<SecretBytes> {
    let not_base64 = || Fault::other(format!("the {label} block is damaged: it is not base64"));
    pem_body::decode(text).ok_or_else(not_base64)
}

/// What a label says that its block holds, and the algorithm, if it names a known one.
fn named_by(label: &str) -> Option<(Form, Known)> {
    let (form, name) = label_kind(label)?;
    Some((form, Known::by_name(name?)?))
}

/// A key that stays locked shows no more than its label does.
fn locked(label: &str, ciphertext: &[u8], lock: Lock) -> Asset {
    let key = named_by(label).map(|(_, known)| Primitive::known(known));
    Asset {
        key: key.map(Into::into),
        ..Asset::of_bytes(Kind::PrivateKey, ciphertext).with_lock(lock)
    }
}

fn split_while(text: &[u8], belongs: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| belongs(byte)).count())
}

/// A key that is encrypted in OpenSSL's old way. `text` follows `DEK-Info:`.
fn read_with_header(context: &mut Context<'_>, label: &str, text: &[u8]) -> Result<()> {
    let is_of_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
    let (cipher, rest) = split_while(&text[digits::gap(text, 0).end..], is_of_name);
    let after_comma = rest.get(1..).ok_or(Fault::Truncated)?;
    let (iv, rest) = split_while(after_comma, u8::is_ascii_hexdigit);
    let iv = hex::decode(iv).map_err(|_| Fault::Damaged)?;
    let ciphertext = decode(label, rest)?;
    let encryption = Encryption::of_pem(cipher, &iv);
    match encryption.open(context, &ciphertext, binary::is_known, Tries::Given) {
        Ok(plaintext) => drop(binary::read_leading(context, &plaintext)),
        Err(lock) => context.add(locked(label, &ciphertext, lock)),
    }
    Ok(())
}

/// An encrypted key whose label names its algorithm, so that the plaintext may be a raw key.
fn encrypted_raw(
    context: &mut Context<'_>,
    label: &str,
    known: Known,
    body: &[u8],
) -> Result<Asset> {
    context.spend(keys::work_to_read(Form::Private, known))?;
    let read_raw = |plaintext: &[u8]| keys::labelled(Form::Private, known, plaintext);
    let is_key = |plaintext: &[u8]| is_pkcs8(plaintext) || read_raw(plaintext).is_ok();
    match open_key(context, body, is_key, Tries::Given)? {
        Ok(plaintext) if is_pkcs8(&plaintext) => keys::pkcs8(context, &plaintext),
        Ok(plaintext) => read_raw(&plaintext),
        Err(lock) => Ok(locked(label, body, lock)),
    }
}

fn read_as_any_bytes(context: &mut Context<'_>, label: &str, body: &[u8]) -> Result<()> {
    let before = context.count();
    context.offer_decoded("PEM", body)?;
    match context.count() > before {
        true => Ok(()),
        false => Err(Fault::other(format!("the {label} block holds nothing that pqz knows"))),
    }
}

fn read_body(context: &mut Context<'_>, label: &str, body: &[u8]) -> Result<()> {
    let is_der = binary::is_known(body);
    let asset = match named_by(label) {
        _ if label.starts_with("PGP ") => return openpgp::read(context, body),
        _ if label == "OPENSSH PRIVATE KEY" => ssh::bare(body).ok_or(Fault::Damaged)??,
        _ if label.ends_with("DH PARAMETERS") => keys::dh_parameters(first(body)?)?,
        Some((Form::Encrypted, known)) => encrypted_raw(context, label, known, body)?,
        // An RSA key can be too short to be known by its fields.
        Some((Form::Public, known)) if !is_der && known.facts.family.is_rsa() => {
            keys::pkcs1(first(body)?)?
        }
        Some((form, known)) if !is_der && has_raw_form(known) => {
            context.spend(keys::work_to_read(form, known))?;
            keys::labelled(form, known, body)?
        }
        // OpenSSL's settings for trust follow the certificate.
        _ if is_der && label == "TRUSTED CERTIFICATE" => {
            binary::read_leading(context, split_encoding(body)?.0);
            return Ok(());
        }
        _ if is_der || binary::starts_like_der(body) => {
            let rest = context.guessing(false, |context| binary::read_leading(context, body));
            // If nothing was read, the cause is listed already.
            let has_excess = !rest.is_empty() && rest.len() < body.len();
            return if has_excess { Err(Fault::Damaged) } else { Ok(()) };
        }
        _ => return read_as_any_bytes(context, label, body),
    };
    context.add(asset);
    Ok(())
}

/// pqz writes raw keys for its own algorithms, and for SIKE, which is broken.
fn has_raw_form(known: Known) -> bool {
    known.own.is_some() || known.facts.family == Family::Sike
}

/// OpenPGP's armour may end in a checksum: an equals sign and four digits.
fn without_checksum(text: &[u8]) -> &[u8] {
    let last = memchr::memrchr(b'=', text).filter(|&at| digits::piece(text, at + 1).digits == 4);
    &text[..last.unwrap_or(text.len())]
}

/// Reads the text between a BEGIN line and its END line.
pub fn read(context: &mut Context<'_>, label: &str, text: &[u8]) -> Result<()> {
    let _held = context.budget.hold(2 * text.len())?;
    let outcome = if let Some(at) = memmem::find(text, DEK_INFO) {
        read_with_header(context, label, &text[at + DEK_INFO.len()..])
    } else {
        let text = pem_body::after_headers(text);
        let text = if label.starts_with("PGP ") { without_checksum(text) } else { text };
        read_body(context, label, &decode(label, text)?)
    };
    outcome.map_err(|fault| fault.of(&format!("{label} block")))
}
