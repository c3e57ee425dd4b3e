//! Choosing the one key of a file that has several PEM blocks.

use alloc::vec::Vec;

use super::body;
use super::file::KeyFile;
use super::kind::{Kind, label_kind};
use super::pem::Block;
use crate::Error;
use crate::error::error;

pub fn read(
    blocks: &[Block<'_>],
    prefer_private: bool,
    passphrase: Option<&[u8]>,
) -> Result<KeyFile, Error> {
    use Kind::*;
    let mut keys: Vec<_> =
        blocks.iter().filter_map(|block| Some((label_kind(&block.label)?, block))).collect();
    // Of a chain of certificates, the first is the subject's.
    let mut certificates = 0;
    keys.retain(|((kind, _), _)| {
        *kind != Certificate || core::mem::replace(&mut certificates, 1) == 0
    });
    let preferred: &[Kind] =
        if prefer_private { &[Private, Encrypted] } else { &[Public, Certificate, Private] };
    if keys.iter().any(|((kind, _), _)| preferred.contains(kind)) {
        keys.retain(|((kind, _), _)| preferred.contains(kind));
    }
    let ambiguous = || error!(Malformed, "it holds more than one key; keep the one that is meant");
    // Each key can cost a decryption, so their number is limited.
    if keys.len() > 3 {
        return Err(ambiguous());
    }
    let mut files = keys.into_iter().map(|((kind, name), block)| {
        let named = (!name.is_empty()).then(|| name.parse()).transpose();
        let named = named.map_err(|why| {
            error!(Unsupported, "pqz cannot read a block labelled {}: {why}", block.label)
        })?;
        body::read(kind, named, &block.body()?, passphrase)
    });
    let first = files
        .next()
        .unwrap_or_else(|| Err(error!(Malformed, "it holds a {}, not a key", blocks[0].label)))?;
    for other in files {
        if other?.public != first.public {
            return Err(ambiguous());
        }
    }
    Ok(first)
}
