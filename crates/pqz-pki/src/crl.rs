//! A certificate revocation list, as it is read.

use std::fmt;
use std::time::Duration;

use const_oid::ObjectIdentifier;
use const_oid::db::rfc5280::{ID_CE_AUTHORITY_KEY_IDENTIFIER, ID_CE_CRL_NUMBER};
use der::asn1::AnyRef;
use der::{Tag, Tagged};
use pqz::Error;
use pqz_core::error;
use pqz_formats::asn1::{fields, first_fields, split_first, tagged};
use pqz_formats::kind::{Foreign, foreign_der_kind};
use pqz_formats::text::pem::blocks;
use pqz_formats::x509::{extensions, name_as_text, since_1970};
use webpki::{BorrowedCertRevocationList, CertRevocationList};

use crate::certificate::Certificate;
use crate::files::{self, damaged};

/// A CRL of version 2. Its signature is checked when it is used. It displays as its issuer, in quotes.
#[derive(Clone)]
pub struct Crl {
    der: Vec<u8>,
    pub(crate) issuer: String,
    pub(crate) this_update: Duration,
    pub(crate) next_update: Duration,
    /// The content of its INTEGER, or nothing.
    pub(crate) number: Vec<u8>,
    pub(crate) issuer_key: Option<Vec<u8>>,
}

impl Crl {
    /// The longest file that is read or written: 128 MiB, which holds two million entries or so.
    pub const LONGEST_FILE: usize = 128 << 20;

    fn read(der: &[u8], content: &[AnyRef<'_>]) -> der::Result<Self> {
        let [_version, _algorithm, issuer, this_update, next_update, ref optional @ ..] = *content
        else {
            return Err(Tag::Sequence.value_error().into());
        };
        let all = extensions(optional, 0)?;
        let extension = |id: ObjectIdentifier| {
            let found = all.iter().find(|extension| extension.id == id.as_bytes())?;
            Some(split_first(found.value).ok()?.0)
        };
        let key_of = |authority| Some(tagged(&fields(authority).ok()?, 0)?.value().to_vec());
        Ok(Self {
            der: der.into(),
            issuer: name_as_text(issuer)?,
            this_update: since_1970(this_update)?,
            next_update: since_1970(next_update)?,
            number: extension(ID_CE_CRL_NUMBER).map(AnyRef::value).unwrap_or_default().into(),
            issuer_key: extension(ID_CE_AUTHORITY_KEY_IDENTIFIER).and_then(key_of),
        })
    }

    pub(crate) fn from_der(der: &[u8]) -> Result<Self, Error> {
        let content =
            first_fields(der).and_then(|parts| fields(parts[0])).map_err(damaged("CRL"))?;
        let is_time =
            |field: &AnyRef<'_>| matches!(field.tag(), Tag::UtcTime | Tag::GeneralizedTime);
        let cause = match BorrowedCertRevocationList::from_der(der).map(CertRevocationList::from) {
            // webpki would take it for the whole list.
            Ok(list) if list.issuing_distribution_point().is_some() => {
                "it names a distribution point, and so may cover only some certificates".into()
            }
            Ok(_) => return Self::read(der, &content).map_err(damaged("CRL")),
            Err(_) if tagged(&content, 0).is_none() => {
                "it is of version 1 or has no extensions; `openssl ca` needs a `crlnumber` file"
                    .into()
            }
            Err(_) if !content.get(4).is_some_and(is_time) => {
                "it does not say when it goes stale".into()
            }
            Err(webpki::Error::UnsupportedDeltaCrl) => "it is a delta CRL".into(),
            Err(webpki::Error::UnsupportedIndirectCrl) => "it is an indirect CRL".into(),
            Err(other) => format!("webpki gives {other}"),
        };
        Err(error!(Unsupported, "the CRL is unsupported: {cause}"))
    }

    /// All in a file: PEM, DER or base64. There is at least one.
    pub fn decode_all(bytes: &[u8]) -> Result<Vec<Self>, Error> {
        if bytes.len() > Self::LONGEST_FILE {
            return Err(error!(Malformed, "it is over 128 MiB, the limit for CRLs"));
        }
        let values = files::values(bytes, "CRL")?;
        let lists = values.iter().filter(|value| foreign_der_kind(value) == Some(Foreign::Crl));
        let all = lists.map(|der| Self::from_der(der)).collect::<Result<Vec<_>, _>>()?;
        if all.is_empty() { Err(files::lacks("CRL", bytes, &values)) } else { Ok(all) }
    }

    /// The CRL in a file that has nothing else, and so can be replaced by the next one.
    pub fn decode_alone(bytes: &[u8]) -> Result<Self, Error> {
        let mut all = Self::decode_all(bytes)?;
        let values = match bytes.starts_with(all[0].as_der()) {
            true => files::values(bytes, "CRL")?.len(),
            false => blocks(bytes).count(),
        };
        match all.len().max(values) {
            1 => Ok(all.remove(0)),
            _ => Err(error!(
                Malformed,
                "it holds more than one CRL, or other things too; give this CRL its own file"
            )),
        }
    }

    /// The CRL itself.
    pub fn as_der(&self) -> &[u8] {
        &self.der
    }

    /// The same as PEM.
    pub fn to_pem(&self) -> String {
        files::to_pem("X509 CRL", &self.der)
    }

    /// When it goes stale.
    pub fn next_update(&self) -> Duration {
        self.next_update
    }

    /// How many certificates it revokes.
    pub fn count(&self) -> usize {
        self.borrowed().into_iter().take_while(Result::is_ok).count()
    }

    fn borrowed(&self) -> BorrowedCertRevocationList<'_> {
        BorrowedCertRevocationList::from_der(&self.der).expect("it has been read before")
    }

    pub(crate) fn for_webpki(&self) -> CertRevocationList<'_> {
        self.borrowed().into()
    }

    /// Whether it has the name of the issuer of `certificate`.
    pub(crate) fn is_about(&self, certificate: &Certificate) -> bool {
        self.for_webpki().issuer() == certificate.fields().issuer.value()
    }
}

impl fmt::Display for Crl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.issuer)
    }
}

impl fmt::Debug for Crl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Crl({:?})", self.issuer)
    }
}
