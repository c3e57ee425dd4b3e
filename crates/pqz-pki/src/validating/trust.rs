//! The roots, the CRLs and the time, and asking webpki for a path.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::time::Duration;

use pqz::Error;
use rustls_pki_types::{CertificateDer, UnixTime};
use webpki::{
    EndEntityCert, ExpirationPolicy, ExtendedKeyUsageValidator, KeyPurposeIdIter,
    RevocationOptionsBuilder, VerifiedPath,
};

use super::blame::{self, Case};
use super::omitted;
use crate::algorithms;
use crate::certificate::Certificate;
use crate::chain::Chain;
use crate::crl::Crl;
use crate::usage::Usage;

/// The extended key usage is checked with the whole path, whose root webpki would leave out.
struct AnyPurpose;

impl ExtendedKeyUsageValidator for AnyPurpose {
    fn validate(&self, _: KeyPurposeIdIter<'_, '_>) -> Result<(), webpki::Error> {
        Ok(())
    }
}

fn der(certificate: &Certificate) -> CertificateDer<'_> {
    certificate.as_der().into()
}

/// What chains are checked against.
#[derive(Clone, Debug)]
pub struct Trust {
    roots: Vec<Certificate>,
    /// Those that came with the roots, and that one of them issued.
    intermediates: Vec<Certificate>,
    crls: Vec<Crl>,
    time: Duration,
}

impl Trust {
    /// Trusts `authorities`, whether or not they signed themselves, and judges dates as of `time`.
    /// One whose issuer is among them is only an intermediate, so that it can be revoked.
    pub fn new(authorities: Vec<Certificate>, time: Duration) -> Self {
        let is_root = |each: &Certificate| {
            each.is_self_issued() || !authorities.iter().any(|other| each.names_as_issuer(other))
        };
        let (roots, intermediates) = authorities.iter().cloned().partition(is_root);
        Self { roots, intermediates, crls: Vec::new(), time }
    }

    /// Also checks revocation. Once there is any CRL, every issuer in a chain needs a fresh one.
    #[must_use]
    pub fn with_crls(mut self, crls: Vec<Crl>) -> Self {
        self.crls.extend(crls);
        self
    }

    /// Whether it has any CRL.
    pub fn checks_revocation(&self) -> bool {
        !self.crls.is_empty()
    }

    /// The CRLs that exist by now. webpki takes the first that has an issuer's name, so those of the
    /// chain's own keys come first, and the newest of them.
    fn crls_for(&self, chain: &Chain) -> Vec<&Crl> {
        let issued =
            chain.certificates().filter(|each| **each == chain.leaf || !each.is_self_issued());
        let keys = Vec::from_iter(issued.map(|each| each.fields().authority_key_identifier()));
        let mut crls = Vec::from_iter(self.crls.iter().filter(|crl| crl.this_update <= self.time));
        crls.sort_by_key(|crl| {
            let is_anothers = crl.issuer_key.is_some()
                && !keys.contains(&crl.issuer_key.as_deref())
                && !keys.contains(&None);
            (is_anothers, Reverse((crl.this_update, crl.number.len(), crl.number.clone())))
        });
        crls
    }

    /// The path from the chain's leaf to a root, both included.
    ///
    /// # Errors
    /// `Untrusted` if it is not valid, and `Unsupported` if it cannot be judged. Either names the
    /// certificate and the cause.
    pub fn verify(&self, chain: &Chain, usage: Usage) -> Result<Vec<Certificate>, Error> {
        let others = [&chain.others[..], &self.intermediates].concat();
        let chain = &Chain { leaf: chain.leaf.clone(), others };
        let crls = self.crls_for(chain);
        let case = Case { chain, roots: &self.roots, crls: &crls, time: self.time };
        if self.checks_revocation() && crls.is_empty() {
            return Err(blame::explain(&case, &webpki::Error::UnknownRevocationStatus));
        }
        let lists = Vec::from_iter(crls.iter().map(|crl| crl.for_webpki()));
        let lists = Vec::from_iter(&lists);
        let revocation = RevocationOptionsBuilder::new(&lists).ok();
        let revocation = revocation
            .map(|options| options.with_expiration_policy(ExpirationPolicy::Enforce).build());

        let root_ders = Vec::from_iter(self.roots.iter().map(der));
        let anchor_of = |(root, der)| Some((root, webpki::anchor_from_trusted_cert(der).ok()?));
        let (roots, anchors): (Vec<_>, Vec<_>) =
            self.roots.iter().zip(&root_ders).filter_map(anchor_of).unzip();

        // The verdict of our own checks on the last path that passed webpki's.
        let verdict = RefCell::new(None);
        let check_the_rest = |found: &VerifiedPath<'_>| {
            let own =
                |der: CertificateDer<'_>| chain.others.iter().find(|other| other.as_der() == &*der);
            let root = anchors.iter().position(|anchor| std::ptr::eq(anchor, found.anchor()));
            let mut path = vec![&chain.leaf];
            path.extend(
                found
                    .intermediate_certificates()
                    .map(|each| own(each.der()).expect("it was given")),
            );
            path.push(roots[root.expect("it was given")]);
            path.dedup();
            let checked = omitted::check(&path, usage, self.time, self.checks_revocation());
            let is_accepted = checked.is_ok();
            verdict.replace(Some(checked.map(|()| path.into_iter().cloned().collect())));
            if is_accepted { Ok(()) } else { Err(webpki::Error::UnknownIssuer) }
        };

        let leaf = der(&chain.leaf);
        let others = Vec::from_iter(chain.others.iter().map(der));
        let time = UnixTime::since_unix_epoch(self.time);
        let outcome = EndEntityCert::try_from(&leaf).and_then(|leaf| {
            let all = algorithms::all();
            leaf.verify_for_usage(
                &all,
                &anchors,
                &others,
                time,
                AnyPurpose,
                revocation,
                Some(&check_the_rest),
            )
            .map(drop)
        });
        match (outcome, verdict.into_inner()) {
            (Ok(()), verdict) => verdict.expect("webpki offers each path before it accepts it"),
            (Err(_), Some(Err(error))) => Err(error),
            (Err(error), _) => Err(blame::explain(&case, &error)),
        }
    }
}
