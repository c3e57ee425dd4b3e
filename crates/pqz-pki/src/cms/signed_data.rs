//! Reading and verifying a SignedData.

use const_oid::db::rfc5911::{ID_DATA, ID_SIGNED_DATA};
use der::Tag;
use der::asn1::AnyRef;
use pqz::{Encoding, Error, ErrorKind, PublicKey, SecretBytes};
use pqz_core::error;
use pqz_formats::asn1::{first_fields, members, split_first};
use pqz_formats::catalogue::containers;
use pqz_formats::kind::{Foreign, foreign_der_kind};
use pqz_formats::scan::Fault;
use pqz_formats::scan::values::{Identifier, explicit_octets, first};
use pqz_formats::text::pem::blocks;

use super::signer::{Claim, Signer, not_valid};
use crate::certificate::Certificate;
use crate::chain::Chain;
use crate::files::{self, damaged};
use crate::usage::Usage;
use crate::validating::Trust;

const WHAT: &str = "CMS signature";
const LONGEST_FILE: usize = 1 << 20;
const MOST_SIGNERS: usize = 8;
const OTHER_CONTENT: &str =
    "it is for other content, or for other line ends, as when `openssl cms -sign` lacks -binary";

fn unreadable(fault: Fault) -> Error {
    Error::new(ErrorKind::Malformed, fault.of(WHAT))
}

fn is_cms(value: &SecretBytes) -> bool {
    foreign_der_kind(value) == Some(Foreign::Cms)
}

fn is_mail(bytes: &[u8]) -> bool {
    containers::by_mark(bytes).is_some_and(|container| container.name == containers::CMS.name)
}

/// A CMS signature that has not been verified. The certificates within it prove nothing by themselves.
#[derive(Clone, Debug)]
pub struct SignedData {
    signers: Vec<Signer>,
    certificates: Vec<Certificate>,
    /// The content, if the message carries that too.
    content: Option<Vec<u8>>,
}

impl SignedData {
    /// Whether a file is a CMS message, by its content.
    pub fn is_in(bytes: &[u8]) -> bool {
        /// The start of every OID of PKCS#7's types, with its tag and length.
        const PKCS7: &[u8] = b"\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07";
        // A truncated message counts too.
        let starts_so = |der: &[u8]| {
            der.starts_with(&[0x30])
                && (2..=6).any(|at| der.get(at..).is_some_and(|rest| rest.starts_with(PKCS7)))
        };
        let mut bodies =
            blocks(bytes).flatten().flat_map(|block| block.body()).chain(pqz::decode_text(bytes));
        starts_so(bytes) || bodies.any(|der| starts_so(&der)) || is_mail(bytes)
    }

    /// Reads a file of up to 1 MiB: DER, BER, PEM or base64, with up to eight signers.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > LONGEST_FILE {
            return Err(error!(Malformed, "it is over 1 MiB, the limit for a CMS signature"));
        }
        if is_mail(bytes) {
            return Err(error!(
                Unsupported,
                "it is S/MIME; sign with `openssl cms -sign -binary -outform DER`"
            ));
        }
        let values = files::values(bytes, WHAT)?;
        let message = match Vec::from_iter(values.iter().filter(|value| is_cms(value)))[..] {
            [] => return Err(files::lacks(WHAT, bytes, &values)),
            [message] => first(message).and_then(Identifier::of).map_err(unreadable)?,
            _ => {
                return Err(error!(
                    Malformed,
                    "it holds several CMS messages; give each its own file"
                ));
            }
        };
        if message.oid != ID_SIGNED_DATA {
            return Err(error!(
                Unsupported,
                "the CMS message is encrypted, or otherwise no signature"
            ));
        }
        let fields =
            first_fields(message.required().map_err(unreadable)?.value()).map_err(damaged(WHAT))?;
        let [_version, _digests, content, ref optional @ .., signers] = fields[..] else {
            return Err(damaged(WHAT)(Tag::Sequence.value_error().into()));
        };
        let content = Identifier::of(content).map_err(unreadable)?;
        if content.oid != ID_DATA {
            return Err(error!(
                Unsupported,
                "the CMS signature is not on plain data, but on {}", content.oid
            ));
        }
        let content = content.parameters.map(explicit_octets).transpose().map_err(unreadable)?;

        let signers = members(signers).map_err(damaged(WHAT))?;
        if !(1..=MOST_SIGNERS).contains(&signers.len()) {
            return Err(error!(
                Malformed,
                "the CMS message has {} signers, not 1 to {MOST_SIGNERS}",
                signers.len()
            ));
        }
        Ok(Self {
            signers: signers
                .into_iter()
                .map(Signer::read)
                .collect::<Result<_, _>>()
                .map_err(damaged(WHAT))?,
            certificates: Certificate::of_signed_data(optional)?,
            content: content.map(|content| content.to_vec()),
        })
    }

    /// Checks that the content which `read` gives is what each of `claims` is about, and so is any
    /// that the message carries.
    fn check_content<E: From<Error>>(
        &self,
        claims: &[Claim],
        read: impl FnOnce(&mut dyn FnMut(&[u8])) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut hashings = Vec::from_iter(claims.iter().map(|claim| claim.digest.start()));
        read(&mut |piece| hashings.iter_mut().for_each(|hashing| hashing.update(piece)))?;
        for (claim, hashing) in claims.iter().zip(hashings) {
            if hashing.finish() != claim.value {
                return Err(not_valid(OTHER_CONTENT).into());
            }
            if let Some(content) = &self.content {
                let mut hashing = claim.digest.start();
                hashing.update(content);
                if hashing.finish() != claim.value {
                    return Err(not_valid("the content within it was changed").into());
                }
            }
        }
        Ok(())
    }

    /// Checks that every signer signed the content, and has a chain to a root that allows signing.
    /// Gives each one's path, from its certificate to that root.
    pub fn verify<E: From<Error>>(
        &self,
        trust: &Trust,
        read: impl FnOnce(&mut dyn FnMut(&[u8])) -> Result<(), E>,
    ) -> Result<Vec<Vec<Certificate>>, E> {
        let mut paths = Vec::new();
        let mut claims = Vec::new();
        for signer in &self.signers {
            let named = self.certificates.iter().filter(|certificate| signer.names(certificate));
            let own = named.max_by_key(|certificate| certificate.valid_until());
            let own = own.ok_or_else(|| {
                error!(
                    Malformed,
                    "the CMS signature lacks its signer's certificate, so that must be given"
                )
            })?;
            paths
                .push(trust.verify(&Chain::new(own.clone(), &self.certificates)?, Usage::Signing)?);
            claims.push(signer.verify(own.fields().spki)?);
        }
        self.check_content(&claims, read)?;
        Ok(paths)
    }

    /// Checks that `key` signed the content. Any other signers, and all certificates, are ignored.
    pub fn verify_with_key<E: From<Error>>(
        &self,
        key: &PublicKey,
        read: impl FnOnce(&mut dyn FnMut(&[u8])) -> Result<(), E>,
    ) -> Result<(), E> {
        let der = key.encode(Encoding::Der)?;
        self.verify_by(split_first(&der).map_err(damaged("public key"))?.0, read)
    }

    /// Checks that the leaf of `chain` signed the content, and has a path to a root that allows signing.
    /// The message's certificates may complete that path, which is the result.
    pub fn verify_with_chain<E: From<Error>>(
        &self,
        chain: &Chain,
        trust: &Trust,
        read: impl FnOnce(&mut dyn FnMut(&[u8])) -> Result<(), E>,
    ) -> Result<Vec<Certificate>, E> {
        let pooled =
            Chain::new(chain.leaf.clone(), &[&chain.others[..], &self.certificates].concat())?;
        let path = trust.verify(&pooled, Usage::Signing)?;
        self.verify_by(chain.leaf.fields().spki, read)?;
        Ok(path)
    }

    fn verify_by<E: From<Error>>(
        &self,
        spki: AnyRef<'_>,
        read: impl FnOnce(&mut dyn FnMut(&[u8])) -> Result<(), E>,
    ) -> Result<(), E> {
        let verdicts = Vec::from_iter(self.signers.iter().map(|signer| signer.verify(spki)));
        // A signer that cannot be judged may be this key, so that verdict comes before a refusal.
        let rank = |verdict: &Result<Claim, Error>| {
            verdict.as_ref().err().map(|error| error.kind() == ErrorKind::InvalidSignature)
        };
        let claim = verdicts.into_iter().min_by_key(rank).expect("there is a signer")?;
        self.check_content(&[claim], read)
    }
}
