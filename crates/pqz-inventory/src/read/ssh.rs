//! OpenSSH's keys and certificates. Their comments are never shown, since a secret may follow one.

use std::time::Duration;

use der::DateTime;
use pqz_formats::catalogue::Role;
use pqz_formats::catalogue::signatures::{SHA_1, SHA_256, SHA_512};
use pqz_formats::escaped;
use pqz_formats::scan::values::bit_length;
use pqz_formats::scan::{Fault, Lock, Result};

use super::unread;
use crate::asset::{Asset, Kind, Marks};
use crate::grade::Grade;
use crate::primitive::Primitive;
use crate::wire::Wire;

/// A private key in this format starts with these bytes.
const PRIVATE_KEY_MAGIC: &[u8] = b"openssh-key-v1\0";
/// The names of key types start with one of these, or with `sk-` and one of these.
pub const FAMILIES: [&str; 3] = ["ssh-", "ecdsa-sha2-", "x509v3-"];
const CERTIFICATE: &str = "-cert-v01";
const HYBRID_KEY_LENGTH: usize = 1312 + 32;

/// A name without what marks a certificate, a security key or a vendor.
fn plain(name: &str) -> &str {
    let name = name.trim_end_matches("@openssh.com").trim_end_matches(CERTIFICATE);
    name.trim_start_matches("webauthn-").trim_start_matches("sk-")
}

/// The algorithm of a type of key, without a size that only the key shows.
fn of_type(name: &str) -> Primitive {
    let on_curve = |name, bits| Primitive::by_name("elliptic-curve").with_curve(name, bits);
    let algorithm = match plain(name) {
        "ssh-rsa" | "rsa-sha2-256" | "rsa-sha2-512" => Primitive::by_name("RSA"),
        "ssh-dss" => Primitive::by_name("DSA"),
        "ecdsa-sha2-nistp256" => on_curve("P-256", 256),
        "ecdsa-sha2-nistp384" => on_curve("P-384", 384),
        "ecdsa-sha2-nistp521" => on_curve("P-521", 521),
        "ssh-ed25519" => Primitive::by_name("Ed25519"),
        "ssh-ed448" => Primitive::by_name("Ed448"),
        "ssh-mldsa44-ed25519" => Primitive::by_name("MLDSA44-Ed25519-SHA512"),
        _ => Primitive::new(escaped(name.as_bytes()), Role::Signing, Grade::Unknown),
    };
    algorithm.with_role(Role::Signing)
}

/// `key`, with the hash of the signature algorithm called `name`.
fn signing_as(key: Primitive, name: &str) -> Primitive {
    match plain(name) {
        "ssh-rsa" | "ssh-dss" => key.with_hash(SHA_1),
        "rsa-sha2-256" => key.with_hash(SHA_256),
        "rsa-sha2-512" => key.with_hash(SHA_512),
        _ => key,
    }
}

/// A host key algorithm that a server names.
pub fn signature_algorithm(name: &str) -> Primitive {
    signing_as(of_type(name), name)
}

fn name<'a>(wire: &mut Wire<'a>) -> Result<&'a str> {
    let name = wire.string()?;
    let is_name = (1..=64).contains(&name.len()) && name.iter().all(u8::is_ascii_graphic);
    str::from_utf8(name).ok().filter(|_| is_name).ok_or(Fault::Damaged)
}

/// Reads the fields of a key of the type `name`. Those of an unknown type are left unread.
fn fields(wire: &mut Wire<'_>, name: &str) -> Result<Primitive> {
    let key = of_type(name);
    let mut bits = || wire.string().map(bit_length);
    let length = match plain(name) {
        _ if key.grade == Grade::Unknown => return Ok(key),
        "ssh-rsa" => {
            let [_exponent, modulus] = [bits()?, bits()?];
            return Ok(key.with_modulus(modulus));
        }
        "ssh-dss" => {
            let [p, q, _g, _y] = [bits()?, bits()?, bits()?, bits()?];
            return Ok(key.with_modulus(p).at_best(Grade::of_group(q)));
        }
        "ssh-ed25519" => 32,
        "ssh-ed448" => 57,
        "ssh-mldsa44-ed25519" => HYBRID_KEY_LENGTH,
        _ => {
            let _curve = wire.string()?;
            1 + 2 * key.bits.ok_or(Fault::Damaged)?.div_ceil(8)
        }
    };
    if wire.string()?.len() != length {
        return Err(Fault::Damaged);
    }
    if name.starts_with("sk-") {
        let _application = wire.string()?;
    }
    Ok(key)
}

/// A certificate without an end gets the last time that X.509 has.
fn time(wire: &mut Wire<'_>) -> Result<DateTime> {
    let seconds = u64::from_be_bytes(wire.take(8)?.try_into().expect("eight bytes"));
    Ok(DateTime::from_unix_duration(Duration::from_secs(seconds)).unwrap_or(DateTime::INFINITY))
}

/// Reads what follows the key in a certificate.
fn certificate(wire: &mut Wire<'_>, asset: Asset) -> Result<Asset> {
    let serial = hex::encode_upper(wire.take(8)?).into();
    let _type = wire.take(4)?;
    let [key_id, principals] = [wire.string()?, wire.string()?];
    let [not_before, not_after] = [Some(time(wire)?), Some(time(wire)?)];
    let _options_extensions_and_reserved = [wire.string()?, wire.string()?, wire.string()?];
    let signer = key(Kind::SshPublicKey, wire.string()?)?;
    let issuer = signer.fingerprint().map(Into::into);
    let signed_as = name(&mut Wire(wire.string()?))?;
    let signature = signer.key.map(|key| signing_as(Primitive::clone(&key), signed_as).into());
    let subject = Some(escaped(key_id));
    let mut principals = Wire(principals);
    let alternative_names = std::iter::from_fn(|| principals.string().ok().map(escaped)).collect();
    let marks = Some(Marks { serial, alternative_names, sha1: None }.into());
    Ok(Asset { signature, subject, issuer, not_before, not_after, marks, ..asset })
}

/// A public key, as the finding of `kind` that has it.
pub fn key(kind: Kind, blob: &[u8]) -> Result<Asset> {
    let mut wire = Wire(blob);
    let name = name(&mut wire)?;
    let key = fields(&mut wire, name)?;
    if key.grade != Grade::Unknown && !wire.0.is_empty() {
        return Err(Fault::Damaged);
    }
    Ok(Asset::of_bytes(kind, blob).with_key(key))
}

/// A public key or certificate, as its line has it in base64.
pub fn public(blob: &[u8]) -> Result<Asset> {
    let mut wire = Wire(blob);
    let name = name(&mut wire)?;
    if !name.contains("-cert-") {
        return key(Kind::SshPublicKey, blob);
    }
    let _nonce = wire.string()?;
    let key = fields(&mut wire, name)?;
    let is_unknown = key.grade == Grade::Unknown;
    let asset = Asset::of_bytes(Kind::SshCertificate, blob).with_key(key);
    if is_unknown { Ok(asset) } else { certificate(&mut wire, asset) }
}

/// A private key, which `cipher` protects unless that is `none`. No passphrase is tried.
pub fn private(public: &[u8], scheme: &str, cipher: &str) -> Result<Asset> {
    let lock = (cipher != "none").then(|| Lock {
        protection: format!("{scheme}'s scheme with {cipher}"),
        cause: "its public key shows all the same".into(),
    });
    Ok(Asset { lock: lock.map(Box::new), ..key(Kind::SshPrivateKey, public)? })
}

/// Reads what follows the magic bytes.
fn openssh_private(mut wire: Wire<'_>) -> Result<Asset> {
    let cipher = name(&mut wire)?;
    let _derivation = [wire.string()?, wire.string()?];
    if wire.number(4)? != 1 {
        return Err(Fault::Damaged);
    }
    let [public, _private] = [wire.string()?, wire.string()?];
    private(public, "OpenSSH", cipher)
}

pub fn starts(bytes: &[u8]) -> bool {
    let [0, 0, 0, 7..=64, name @ ..] = bytes else { return bytes.starts_with(PRIVATE_KEY_MAGIC) };
    let name = name.strip_prefix(b"sk-").unwrap_or(name);
    FAMILIES.iter().any(|family| name.starts_with(family.as_bytes()))
}

/// The key that `bytes` are, if they start as one.
pub fn bare(bytes: &[u8]) -> Option<Result<Asset>> {
    if let Some(rest) = bytes.strip_prefix(PRIVATE_KEY_MAGIC) {
        return Some(openssh_private(Wire(rest)));
    }
    let mut wire = Wire(bytes);
    let name = name(&mut wire).ok().filter(|_| starts(bytes))?;
    let first_length = { wire }.number(4).ok()?;
    Some(match (plain(name), first_length) {
        _ if name.contains("-cert-") => public(bytes),
        // Dropbear's Ed25519 key has both halves in one string. A signature looks the same.
        ("ssh-ed25519", 64) => Err(unread::fault("a Dropbear key or an SSH signature")),
        _ if fields(&mut wire, name).ok()?.grade != Grade::Unknown && !wire.0.is_empty() => {
            Err(unread::fault("a Dropbear key"))
        }
        _ => public(bytes),
    })
}
