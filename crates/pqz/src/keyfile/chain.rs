//! Finding the leaf among a file's certificates, by their names and key identifiers.

use alloc::string::String;
use alloc::vec::Vec;

use der::Encode;
use der::asn1::AnyRef;

use super::certificate::damaged;
use super::entry::Entry;
use super::public;
use crate::{Backend, Error, error};
use pqz_formats::asn1::{fields, split_first, string};
use pqz_formats::x509::{CertificateFields, name_as_text};

/// Each certificate is compared with every other, so their number is limited.
const MOST_CERTIFICATES: usize = 32;

/// What ties a certificate to its neighbours in a chain.
struct Link<'a> {
    /// Its place among the file's certificates.
    index: usize,
    value: AnyRef<'a>,
    spki: AnyRef<'a>,
    subject: String,
    issuer: String,
    subject_key: Option<&'a [u8]>,
    issuer_key: Option<&'a [u8]>,
    may_issue: bool,
}

impl<'a> Link<'a> {
    fn read(index: usize, bytes: &'a [u8]) -> der::Result<Self> {
        let (value, _) = split_first(bytes)?;
        let fields = CertificateFields::of(value)?;
        let subject = name_as_text(fields.subject)?.to_lowercase();
        let issuer = name_as_text(fields.issuer)?.to_lowercase();
        let is_root_of_version_1 = fields.optional.is_empty() && subject == issuer;
        Ok(Self {
            index,
            value,
            spki: fields.spki,
            subject,
            issuer,
            subject_key: fields.subject_key_identifier(),
            issuer_key: fields.authority_key_identifier(),
            may_issue: fields.is_authority() || is_root_of_version_1,
        })
    }

    /// Whether this certificate says that the subject of `other` signed it.
    fn names_as_issuer(&self, other: &Self) -> bool {
        let keys = self.issuer_key.zip(other.subject_key);
        self.issuer == other.subject && keys.is_none_or(|(named, found)| named == found)
    }

    /// Whether the signature is by the key of `other`, or pqz lacks that key's algorithm. So no
    /// certificate can take the place of one whose key pqz would use, only by naming it as issuer.
    fn may_be_signed_by(&self, other: &Self) -> bool {
        let Ok(issuer) = public::spki(Backend::Auto, other.spki) else { return true };
        let Ok(&[content, _, signature]) = fields(self.value).as_deref() else { return false };
        let content = content.to_der().unwrap_or_default();
        issuer.public.verify(&content, b"", string(signature).unwrap_or_default()).is_ok()
    }

    fn is_issued_by(&self, other: &Self) -> bool {
        let is_root = self.names_as_issuer(self);
        !is_root && other.may_issue && self.names_as_issuer(other) && self.may_be_signed_by(other)
    }
}

/// Whether the way up from `leaf` never forks, and passes every link. `issued_by[a][b]` says
/// whether link `b` has issued link `a`.
fn is_one_chain(leaf: usize, issued_by: &[Vec<bool>]) -> bool {
    let mut others = Vec::from_iter((0..issued_by.len()).filter(|&link| link != leaf));
    let mut last = leaf;
    while !others.is_empty() {
        let issuers = Vec::from_iter(others.extract_if(.., |other| issued_by[last][*other]));
        let [issuer] = issuers[..] else { return false };
        last = issuer;
    }
    true
}

/// The index of the certificate that the others lead to, in whatever order they stand. Copies of
/// one certificate count as one.
pub fn leaf(certificates: &[&Entry]) -> Result<usize, Error> {
    let count = certificates.len();
    let ambiguous = || {
        error!(
            Malformed,
            "it is ambiguous: its {count} certificates are not one chain of up to \
             {MOST_CERTIFICATES}; keep the one that is meant"
        )
    };
    if count > MOST_CERTIFICATES {
        return Err(ambiguous());
    }
    let mut links: Vec<Link<'_>> = Vec::new();
    for (index, entry) in certificates.iter().enumerate() {
        let link = Link::read(index, entry.bytes()?).map_err(damaged)?;
        if links.iter().all(|earlier| earlier.value != link.value) {
            links.push(link);
        }
    }
    // Each pair may take a verification, and so is judged once.
    let issuers = |link: &Link<'_>| links.iter().map(|other| link.is_issued_by(other)).collect();
    let issued_by = Vec::from_iter(links.iter().map(issuers));
    match Vec::from_iter((0..links.len()).filter(|&link| is_one_chain(link, &issued_by)))[..] {
        [leaf] => Ok(links[leaf].index),
        _ => Err(ambiguous()),
    }
}
