//! Signing a message that is read twice, in pieces.

use pqz_core::memory::declassified;
use subtle::ConstantTimeEq;

use crate::scheme::{Fill, PrivateKey};
use crate::{Error, Input};

/// Gives all of a message, piece by piece, to the function that it is called with.
pub type Reader<'a, E> = &'a mut dyn FnMut(&mut dyn FnMut(&[u8])) -> Result<(), E>;

/// Signs what `read` gives, and tells whether it did. It does not if the two readings differ.
///
/// The first reading gives R, and the second the digest. R must depend on the message that is
/// signed, or whoever knew R could search for a message that reveals the FORS leaves they want. So
/// the second reading computes R again.
pub fn sign_streamed<E: From<Error>>(
    key: &PrivateKey,
    context: &[u8],
    fill: Option<Fill<'_>>,
    read: Reader<'_, E>,
    signature: &mut [u8],
) -> Result<bool, E> {
    let params = key.public().params;
    Error::check_length("signature", params.signature_len(), signature)?;
    let input = &Input::new(&[], context)?;
    // The outer scrub covers these variables. `read` may call back from any depth, and may save
    // registers there, so each step on a secret is scrubbed by itself too.
    let readings = key.scrubbed(|| -> Result<_, E> {
        let mut first = key.scrubbed(|| key.randomizer(input, fill))?;
        let mut second = key.scrubbed(|| first.clone());
        read(&mut |piece| key.scrubbed(|| first.update(piece)))?;
        // R starts the signature.
        let r = declassified(key.scrubbed(|| first.finish(params.n)));

        let mut hasher = key.public().hasher(&r, input);
        read(&mut |piece| {
            key.scrubbed(|| second.update(piece));
            hasher.update(piece);
        })?;
        // The caller is told whether the message changed.
        let is_unchanged = declassified(second.finish(params.n).ct_eq(&r).unwrap_u8()) == 1;
        Ok(is_unchanged.then(|| (r, hasher.finish(params))))
    })?;
    let Some((r, digest)) = readings else {
        return Ok(false);
    };
    key.finish(&r, &digest, signature);
    Ok(true)
}
