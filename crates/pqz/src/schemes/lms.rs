//! HSS/LMS, which pqz only verifies.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use pqz_core::{Backend, Engine};
use pqz_lms::{PublicKey, made_up};
use pqz_symmetric::{Keccak, sha2_engine, sha2_lanes_engine};

use super::digest::{Digested, Hashing};
use super::held::Held;
use super::interface::{Reader, Verifier, VerifyingScheme};
use super::part::Part;
use crate::{Error, ErrorKind, error};

/// A tree and a width for each hash function and length of node.
const TRIED_SETS: [[u32; 2]; 4] = [[5, 3], [10, 6], [15, 9], [20, 15]];

pub struct Lms;

fn converted(error: pqz_lms::Error) -> Error {
    let kind = match error {
        pqz_lms::Error::Signature(_) => ErrorKind::InvalidSignature,
        pqz_lms::Error::UnknownSet { .. } => ErrorKind::Unsupported,
        _ => ErrorKind::Malformed,
    };
    Error::new(kind, error)
}

fn check_empty(context: &[u8]) -> Result<(), Error> {
    if context.is_empty() { Ok(()) } else { Err(error!(Unsupported, "LMS takes no context")) }
}

impl VerifyingScheme for Lms {
    fn public_lengths(&self) -> &'static [usize] {
        &PublicKey::LENGTHS
    }

    fn signature_lengths(&self) -> RangeInclusive<usize> {
        PublicKey::SIGNATURE_LENGTHS
    }

    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)> {
        vec![
            (Part::Sha2, sha2_engine(backend)),
            (Part::Sha2Lanes, sha2_lanes_engine(backend)),
            (Part::Hash, Keccak::engine(backend)),
        ]
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Verifier>, Error> {
        // Files from before RFC 9708 have an OCTET STRING around the key.
        let key = match bytes {
            [4, length @ (52 | 60), key @ ..] if key.len() == usize::from(*length) => key,
            key => key,
        };
        Ok(Arc::new(PublicKey::from_bytes_on(backend, key).map_err(converted)?))
    }

    fn trial(&self, backend: Backend, record: &mut dyn FnMut(&[u8])) -> bool {
        let room = &mut vec![0; made_up::ROOM];
        TRIED_SETS.into_iter().all(|types| {
            let (key, signature) = made_up::signed(backend, types, b"", room);
            record(key.as_bytes());
            key.verify(b"", signature).is_ok() && key.verify(b"other", signature).is_err()
        })
    }
}

impl Verifier for PublicKey {
    fn bytes(&self) -> &[u8] {
        self.as_bytes()
    }

    fn verify(&self, message: &[u8], context: &[u8], signature: &[u8]) -> Result<(), Error> {
        check_empty(context)?;
        self.verify(message, signature).map_err(converted)
    }

    fn hasher(&self, context: &[u8]) -> Result<Hashing, Error> {
        check_empty(context)?;
        Ok(Hashing::Held(Held::new(context)))
    }

    fn verify_digest(&self, digest: &Digested, signature: &[u8]) -> Result<(), Error> {
        let held = digest.held()?;
        Verifier::verify(self, held.message()?, &held.context, signature)
    }

    fn verify_streamed(
        &self,
        context: &[u8],
        read: Reader<'_>,
        signature: &[u8],
    ) -> Result<(), Error> {
        check_empty(context)?;
        let mut verifier = self.verifier(signature).map_err(converted)?;
        read(&mut |piece| verifier.update(piece))?;
        verifier.finish().map_err(converted)
    }
}
