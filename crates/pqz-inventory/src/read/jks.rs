//! Java's JKS and JCEKS stores. Only their private keys are encrypted.
//!
//! The hash at a store's end is not checked, since nothing in the store is trusted.

use super::asn1::split_encoding;
use super::context::Context;
use super::encryption::Tries;
use super::locked_key::{self, is_pkcs8};
use super::{keys, x509};
use crate::asset::{Asset, Kind, Lock};
use crate::fault::{Fault, Result};

const PRIVATE_KEY: usize = 1;
const TRUSTED_CERTIFICATE: usize = 2;
const SECRET_KEY: usize = 3;

/// Every location within an entry repeats its alias, so that is cut to this many bytes.
const LONGEST_ALIAS: usize = 128;

struct Store<'a> {
    rest: &'a [u8],
    version: usize,
    locks: Vec<Lock>,
}

impl<'a> Store<'a> {
    fn bytes(&mut self, length: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..length).ok_or(Fault::Truncated)
    }

    /// A big-endian number of `width` bytes.
    fn number(&mut self, width: usize) -> Result<usize> {
        Ok(self.bytes(width)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Bytes that follow their length.
    fn counted(&mut self, width: usize) -> Result<&'a [u8]> {
        let length = self.number(width)?;
        self.bytes(length)
    }

    /// Reads one certificate, and gives its bytes.
    fn certificate(&mut self, context: &mut Context<'_>) -> Result<&'a [u8]> {
        if self.version == 2 {
            let _type = self.counted(2)?;
        }
        let bytes = self.counted(4)?;
        let read = split_encoding(bytes).and_then(|(value, _)| x509::certificate(value));
        let outcome = read.map(|asset| context.add(asset));
        context.check("certificate", outcome);
        Ok(bytes)
    }

    /// A key that stays locked is described by the first certificate of its chain.
    fn private_key(&mut self, context: &mut Context<'_>, key: &[u8], leaf: &[u8]) -> Result<()> {
        match locked_key::open(context, key, is_pkcs8, Tries::GivenAndEmpty)? {
            Ok(plaintext) => {
                let key = keys::pkcs8(context, &plaintext)?;
                context.add(key);
            }
            Err(lock) => {
                self.locks.push(lock.clone());
                if let Ok(public) = x509::certified_key(leaf) {
                    context.add(Asset { kind: Kind::PrivateKey, ..public.with_lock(lock) });
                }
            }
        }
        Ok(())
    }

    fn key_and_chain(&mut self, context: &mut Context<'_>) -> Result<()> {
        let key = self.counted(4)?;
        let mut leaf = None;
        for _ in 0..self.number(4)? {
            leaf.get_or_insert(self.certificate(context)?);
        }
        let outcome = self.private_key(context, key, leaf.unwrap_or_default());
        context.check("private key", outcome);
        Ok(())
    }

    fn entries(&mut self, context: &mut Context<'_>) -> Result<()> {
        let _magic = self.bytes(4)?;
        self.version = self.number(4)?;
        if !matches!(self.version, 1 | 2) {
            return Err(Fault::Damaged);
        }
        for _ in 0..self.number(4)? {
            let tag = self.number(4)?;
            let alias = self.counted(2)?;
            let alias = String::from_utf8_lossy(&alias[..alias.len().min(LONGEST_ALIAS)]);
            let _date = self.bytes(8)?;
            context.within(&format!("alias {alias}"), |context| match tag {
                PRIVATE_KEY => self.key_and_chain(context),
                TRUSTED_CERTIFICATE => self.certificate(context).map(drop),
                // It is a serialised Java object, which does not state its length.
                SECRET_KEY => Err(Fault::other("a symmetric key hides the rest of the store")),
                _ => Err(Fault::Damaged),
            })?;
        }
        let _hash = self.bytes(20)?;
        // A wrong count of entries would hide the others. Records of fixed length add only padding,
        // of which 0x40 is EBCDIC's space.
        match self.rest.iter().all(|byte| matches!(byte, 0 | b'\n' | b'\r' | b' ' | 0x40)) {
            true => Ok(()),
            false => Err(Fault::other("there is more after the store's end")),
        }
    }
}

pub fn read(context: &mut Context<'_>, bytes: &[u8]) {
    let outcome = context.within("Java store", |context| {
        let mut store = Store { rest: bytes, version: 0, locks: Vec::new() };
        let outcome = store.entries(context);
        if let Some(lock) = Lock::of_all(store.locks) {
            context.add(Asset::of_bytes(Kind::KeyStore, bytes).with_lock(lock));
        }
        outcome
    });
    context.check("Java key store", outcome);
}
