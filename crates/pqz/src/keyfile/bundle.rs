//! Choosing the one key of a file that has several entries, and checking the others against it.

use alloc::vec::Vec;

use super::body::Reader;
use super::entry::Entry;
use super::file::KeyFile;
use super::kind::Kind;
use crate::error::error;
use crate::{Error, PublicKey};

/// Each private key can cost a decryption, so their number is limited.
const MOST_PRIVATE_KEYS: usize = 3;

/// The key that the caller needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Private,
    Public,
}

/// A key, and the position of its entry in the file.
type Found = (usize, KeyFile);

struct Bundle<'a> {
    entries: &'a [Entry],
    reader: Reader<'a>,
}

impl Bundle<'_> {
    fn count(&self, kinds: &[Kind]) -> usize {
        self.entries.iter().filter(|entry| kinds.contains(&entry.kind)).count()
    }

    fn read(&self, kinds: &[Kind]) -> impl Iterator<Item = Result<Found, Error>> {
        let entries = self.entries.iter().enumerate();
        entries.filter(|(_, entry)| kinds.contains(&entry.kind)).map(|(position, entry)| {
            let bytes = entry.bytes.as_deref().map_err(Error::clone)?;
            Ok((position, self.reader.read(entry.kind, entry.named, bytes)?))
        })
    }

    /// The certificate of `key`. Failing that it is the first, which in a chain is the subject's.
    fn certificate(&self, key: Option<&PublicKey>) -> Option<Result<Found, Error>> {
        let certificates = || self.read(&[Kind::Certificate]).enumerate();
        let matching = key.and_then(|key| {
            certificates()
                .find(|(_, found)| found.as_ref().is_ok_and(|(_, file)| file.public == *key))
        });
        let (index, mut found) = matching.or_else(|| certificates().next())?;
        if let Ok((_, KeyFile { certificate: Some(info), .. })) = &mut found {
            info.index = index;
            info.count = self.count(&[Kind::Certificate]);
        }
        Some(found)
    }
}

fn ambiguous() -> Error {
    error!(Malformed, "it holds more than one key; keep the one that is meant")
}

/// The key of a file that has at least one entry.
pub fn read(entries: &[Entry], reader: Reader<'_>, wanted: Wanted) -> Result<KeyFile, Error> {
    let bundle = Bundle { entries, reader };
    let encrypted = bundle.count(&[Kind::Encrypted]);
    let decrypts = wanted == Wanted::Private || encrypted == entries.len();
    let private: &[Kind] =
        if decrypts { &[Kind::Private, Kind::Encrypted] } else { &[Kind::Private] };
    if bundle.count(private) > MOST_PRIVATE_KEYS {
        return Err(ambiguous());
    }
    let mut keys = bundle.read(private).collect::<Result<Vec<_>, _>>()?;
    let gives_private = wanted == Wanted::Private && !keys.is_empty();

    // An entry that cannot be read cannot be mistaken for the private key, so it does not stop that.
    let matters = |found: &Result<Found, Error>| found.is_ok() || !gives_private;
    for found in bundle.read(&[Kind::Public]).filter(matters) {
        keys.push(found?);
    }
    let key = keys.first().map(|(_, file)| &file.public);
    if let Some(found) = bundle.certificate(key).filter(matters) {
        keys.push(found?);
    }
    if keys.windows(2).any(|pair| pair[0].1.public != pair[1].1.public) {
        return Err(ambiguous());
    }

    if !gives_private {
        keys.sort_by_key(|&(position, _)| position);
    }
    let (_, file) = keys.into_iter().next().expect("the file has an entry");
    Ok(KeyFile { unchecked_private: encrypted > 0 && !decrypts, ..file })
}
