//! Telling what a PEM block, a DER value or a raw key holds.

use alloc::vec::Vec;

use pkcs8::der::asn1::AnyRef;
use pkcs8::der::{self, Decode, Tag, Tagged};

use crate::error::error;
use crate::{Algorithm, Error};

/// What a PEM block or a DER value holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Private,
    Encrypted,
    Public,
    Certificate,
}

/// What a DER file holds, by the types of its fields.
pub fn der_kind(der: &[u8]) -> der::Result<Option<Kind>> {
    let tags: Vec<Tag> = Vec::<AnyRef<'_>>::from_der(der)?.iter().map(Tagged::tag).collect();
    Ok(match tags[..] {
        [Tag::Integer, Tag::Sequence, Tag::OctetString, ..] => Some(Kind::Private),
        [Tag::Sequence, Tag::OctetString] => Some(Kind::Encrypted),
        [Tag::Sequence, Tag::BitString] => Some(Kind::Public),
        [Tag::Sequence, Tag::Sequence, Tag::BitString] => Some(Kind::Certificate),
        _ => None,
    })
}

/// What a PEM label says a block holds, and the algorithm that it names, if any.
pub fn label_kind(label: &str) -> Option<(Kind, &str)> {
    let (kind, name) = match label.trim() {
        "CERTIFICATE" | "X509 CERTIFICATE" => (Kind::Certificate, ""),
        label => match label.strip_suffix("PRIVATE KEY") {
            Some(name) => name
                .strip_prefix("ENCRYPTED")
                .map_or((Kind::Private, name), |name| (Kind::Encrypted, name)),
            None => (Kind::Public, label.strip_suffix("PUBLIC KEY")?),
        },
    };
    Some((kind, name.trim()))
}

/// What a raw key of `length` bytes is, if `algorithm` has a key of that length.
pub fn raw_kind(algorithm: Algorithm, length: usize) -> Result<Option<Kind>, Error> {
    let fits_public = length == algorithm.public_key_len();
    let fits_private = algorithm.scheme().sizes().is_private(length);
    only_fit(fits_public, fits_private)
}

/// A private key that was taken for a public one could be published, so a tie is refused.
fn only_fit(fits_public: bool, fits_private: bool) -> Result<Option<Kind>, Error> {
    match (fits_public, fits_private) {
        (true, true) => Err(error!(
            Malformed,
            "the raw key is ambiguous: its length fits a public and a private key; use PEM or DER"
        )),
        (true, false) => Ok(Some(Kind::Public)),
        (false, true) => Ok(Some(Kind::Private)),
        (false, false) => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::{Kind, only_fit};

    /// No algorithm has such a length yet, so no file can show this.
    #[test]
    fn a_length_that_fits_both_keys_is_refused() {
        assert!(only_fit(true, true).unwrap_err().to_string().contains("ambiguous"));
        assert_eq!(only_fit(true, false), Ok(Some(Kind::Public)));
        assert_eq!(only_fit(false, true), Ok(Some(Kind::Private)));
    }
}
