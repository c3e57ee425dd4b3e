//! A leaf, and the certificates that came with it.

use pqz::{Error, PublicKey};
use pqz_core::error;

use crate::certificate::Certificate;

/// Each is compared with every other, so their number is limited.
const MOST_CERTIFICATES: usize = 32;

/// A certificate, and others that may lead from it to a root. It is not validated.
#[derive(Clone, Debug)]
pub struct Chain {
    pub(crate) leaf: Certificate,
    pub(crate) others: Vec<Certificate>,
}

fn check_count(count: usize) -> Result<(), Error> {
    match count <= MOST_CERTIFICATES {
        true => Ok(()),
        false => Err(error!(
            Malformed,
            "it has {count} certificates, and a chain has at most {MOST_CERTIFICATES}"
        )),
    }
}

impl Chain {
    pub(crate) fn new(leaf: Certificate, all: &[Certificate]) -> Result<Self, Error> {
        check_count(all.len())?;
        let mut others = Vec::new();
        for certificate in all {
            if *certificate != leaf && !others.contains(certificate) {
                others.push(certificate.clone());
            }
        }
        Ok(Self { leaf, others })
    }

    /// Reads a file as [`Certificate::decode_all`] does, and finds its leaf as [`of`](Self::of) does.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Self::of(&Certificate::decode_all(bytes)?)
    }

    /// Takes up to 32 certificates in any order. The leaf is the one that is no authority's, or else
    /// the one that has issued none of the others.
    pub fn of(all: &[Certificate]) -> Result<Self, Error> {
        check_count(all.len())?;
        let mut leaves = Vec::from_iter(all.iter().filter(|each| !each.is_authority()));
        if leaves.is_empty() {
            leaves.extend(all);
        }
        if leaves.len() > 1 {
            leaves.retain(|&each| {
                !all.iter().any(|other| other != each && other.names_as_issuer(each))
            });
            leaves.dedup();
        }
        match leaves[..] {
            [leaf] => Self::new(leaf.clone(), all),
            _ => Err(error!(
                Malformed,
                "it is ambiguous: its {} certificates do not have one leaf; keep the one that is meant, with its issuers",
                all.len()
            )),
        }
    }

    /// The same with the certificate of `key` as the leaf, or of several the one that lasts longest.
    pub fn of_key(key: &PublicKey, all: &[Certificate]) -> Result<Self, Error> {
        let own = all.iter().filter(|each| each.public_key().is_ok_and(|own| own == *key));
        let own = own.max_by_key(|own| own.valid_until());
        Self::new(
            own.ok_or_else(|| error!(InconsistentKey, "no certificate given is for it"))?.clone(),
            all,
        )
    }

    /// The certificate that the others are for.
    pub fn leaf(&self) -> &Certificate {
        &self.leaf
    }

    /// The leaf and then the others, as a TLS server's file has them.
    pub fn to_pem(&self) -> String {
        self.certificates().map(Certificate::to_pem).collect()
    }

    pub(crate) fn certificates(&self) -> impl Iterator<Item = &Certificate> {
        [&self.leaf].into_iter().chain(&self.others)
    }

    /// The way up from the leaf that the names suggest, and whether it ends at one of `roots`. It
    /// checks nothing, and so serves only to say where a fault is.
    pub(crate) fn way_up<'a>(&'a self, roots: &'a [Certificate]) -> (Vec<&'a Certificate>, bool) {
        let mut unused = Vec::from_iter(&self.others);
        let mut way = vec![&self.leaf];
        let mut longest = way.clone();
        while let Some(&last) = way.last() {
            if let Some(root) = roots.iter().find(|root| last.names_as_issuer(root)) {
                way.push(root);
                return (way, true);
            }
            match unused.iter().position(|other| last.names_as_issuer(other)) {
                Some(at) => way.push(unused.remove(at)),
                None => _ = way.pop(),
            }
            if way.len() > longest.len() {
                longest.clone_from(&way);
            }
        }
        (longest, false)
    }
}
