//! Opening a PKCS#12 store.

use pqz::{Error, SecretBytes};
use pqz_core::error;
use pqz_formats::kind::{Foreign, foreign_der_kind};
use pqz_formats::scan::{self, Fault, Item, Visitor, pkcs12};
use pqz_formats::text::decode_text;

/// Rounds of key derivation for the whole store: a key and its certificates, each at the most that
/// a key file may have, and with the empty passphrase too.
const MOST_ROUNDS: u64 = 40_000_000;
const DEEPEST: usize = 8;

struct Opener {
    passphrases: Vec<SecretBytes>,
    rounds: u64,
    depth: usize,
    found: Vec<SecretBytes>,
    is_locked: bool,
    fault: Option<Fault>,
}

impl Visitor for Opener {
    fn passphrases(&self) -> &[SecretBytes] {
        &self.passphrases
    }

    fn spend(&mut self, rounds: u64) -> scan::Result<()> {
        self.rounds = self.rounds.saturating_add(rounds);
        match self.rounds <= MOST_ROUNDS {
            true => Ok(()),
            false => Err(Fault::other("it needs over 40,000,000 rounds of key derivation")),
        }
    }

    fn take(&mut self, item: Item<'_>) -> scan::Result<()> {
        match item {
            Item::Certificate(der) | Item::PrivateKey(der) => {
                self.found.push(SecretBytes::new(der))
            }
            Item::LockedKey(..) | Item::LockedStore(..) => self.is_locked = true,
            Item::Crl(_) => {}
        }
        Ok(())
    }

    fn skip_part(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    fn within<T>(
        &mut self,
        _: &str,
        read: impl FnOnce(&mut Self) -> scan::Result<T>,
    ) -> scan::Result<T> {
        if self.depth == DEEPEST {
            return Err(Fault::other("it is nested too deeply"));
        }
        self.depth += 1;
        let outcome = read(self);
        self.depth -= 1;
        outcome
    }
}

/// If `bytes` are a PKCS#12 store, its keys and certificates, one after another in DER.
/// `pqz::Decoder` and [`Chain::decode`](crate::Chain::decode) read that.
///
/// The store's MAC is not checked. A damaged key shows when it does not match its certificate.
pub fn open_store(bytes: &[u8], passphrase: Option<&[u8]>) -> Result<Option<SecretBytes>, Error> {
    let decoded = decode_text(bytes);
    let bytes = decoded.as_deref().unwrap_or(bytes);
    if foreign_der_kind(bytes) != Some(Foreign::Pkcs12) {
        return Ok(None);
    }
    let passphrases = Vec::from_iter(passphrase.map(SecretBytes::new));
    let mut opener = Opener {
        passphrases,
        rounds: 0,
        depth: 0,
        found: Vec::new(),
        is_locked: false,
        fault: None,
    };
    let outcome = pkcs12::read(&mut opener, bytes);
    if let Some(fault) = outcome.err().or(opener.fault) {
        return Err(error!(Malformed, "a part of the PKCS#12 store cannot be read: {fault}"));
    }
    match (opener.is_locked, passphrase) {
        (true, None) => Err(error!(PassphraseNeeded, "the PKCS#12 store needs its passphrase")),
        (true, Some(_)) => Err(error!(WrongPassphrase, "wrong passphrase")),
        _ if opener.found.is_empty() => Err(error!(Malformed, "the PKCS#12 store is empty")),
        _ => {
            let parts = Vec::from_iter(opener.found.iter().map(|part| &part[..]));
            Ok(Some(SecretBytes::new(parts.concat())))
        }
    }
}
