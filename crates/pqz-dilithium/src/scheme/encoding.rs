//! The layout of keys and signatures (Algorithms 20 to 27).

use pqz_core::dilithium::Hints;

use crate::params::{Shape, T1_BYTES};

/// The seed of the matrix.
pub type Rho = [u8; 32];

/// The fields of a public key: rho and t1.
pub fn public_key(bytes: &[u8]) -> (&Rho, &[[u8; T1_BYTES]]) {
    let (rho, t1) = bytes.split_first_chunk().expect("a whole key");
    (rho, t1.as_chunks().0)
}

/// The fields of an expanded private key.
pub struct ExpandedKey<B> {
    pub rho: B,
    pub key: B,
    pub tr: B,
    /// s1, then s2.
    pub s: B,
    pub t0: B,
}

impl<B> ExpandedKey<B> {
    #[inline(always)]
    fn split<P: Shape>(bytes: B, split_at: impl Fn(B, usize) -> (B, B)) -> Self {
        let p = &P::PARAMS;
        let (rho, rest) = split_at(bytes, 32);
        let (key, rest) = split_at(rest, 32);
        let (tr, rest) = split_at(rest, p.tr_bytes);
        let (s, t0) = split_at(rest, (p.l + p.k) * p.eta.bytes());
        Self { rho, key, tr, s, t0 }
    }
}

impl<'a> ExpandedKey<&'a [u8]> {
    #[inline]
    pub fn of<P: Shape>(key: &'a P::ExpandedKey) -> Self {
        Self::split::<P>(key.as_ref(), <[u8]>::split_at)
    }
}

impl<'a> ExpandedKey<&'a mut [u8]> {
    #[inline]
    pub fn of_mut<P: Shape>(key: &'a mut P::ExpandedKey) -> Self {
        Self::split::<P>(key.as_mut(), <[u8]>::split_at_mut)
    }
}

/// HintBitPack (Algorithm 20). `bytes` must be zero. There are at most omega hints, and they are public.
pub fn pack_hints(bytes: &mut [u8], h: &[Hints]) {
    let (positions, ends) = bytes.split_at_mut(bytes.len() - h.len());
    let mut count = 0;
    for (h, end) in h.iter().zip(ends) {
        for (part, mut word) in h.0.into_iter().enumerate() {
            while word != 0 {
                let bit = word.leading_zeros() as usize;
                positions[count] = (64 * part + bit) as u8;
                word ^= 1 << (63 - bit);
                count += 1;
            }
        }
        *end = count as u8;
    }
}

/// HintBitUnpack (Algorithm 21): the positions of each row's hints. Only the one encoding that
/// [`pack_hints`] gives is accepted, or a signature could be changed and stay valid.
pub fn unpack_hints(bytes: &[u8], k: usize) -> Option<[&[u8]; 8]> {
    let (positions, ends) = bytes.split_at(bytes.len() - k);
    let mut rows = [&[][..]; 8];
    let mut start = 0;
    for (row, &end) in rows.iter_mut().zip(ends) {
        *row = positions.get(start..usize::from(end))?;
        if !row.is_sorted_by(|a, b| a < b) {
            return None;
        }
        start = end.into();
    }
    positions[start..].iter().all(|&padding| padding == 0).then_some(rows)
}

#[cfg(test)]
mod tests {
    use super::unpack_hints;

    /// Four positions, then where each of two rows ends.
    #[test]
    fn only_the_one_encoding_of_hints_is_read() {
        assert_eq!(unpack_hints(&[5, 9, 5, 0, 2, 3], 2).unwrap()[..2], [&[5, 9][..], &[5]]);
        for (bytes, fault) in [
            ([5, 5, 5, 0, 2, 3], "repeated"),
            ([9, 5, 5, 0, 2, 3], "unordered"),
            ([5, 9, 5, 1, 2, 3], "padding"),
            ([5, 9, 0, 0, 2, 1], "ends out of order"),
            ([1, 2, 3, 4, 2, 5], "surplus"),
        ] {
            assert_eq!(unpack_hints(&bytes, 2), None, "{fault}");
        }
    }
}
