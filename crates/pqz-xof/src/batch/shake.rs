//! SHAKE256 of padded rows. The digest is the start of the state, so nothing is squeezed.

use pqz_core::keccak::{Function, KeccakState};

use crate::keccak::Keccak;
use crate::software;

#[inline]
pub fn pad(row: &mut [u8], used: usize) -> usize {
    let mut end = Function::Shake256.rate();
    while end <= used {
        end += Function::Shake256.rate();
    }
    row[used] = 0x1f;
    row[end - 1] |= 0x80;
    end
}

#[inline]
pub fn hash<const N: usize, const S: usize>(
    keccak: Keccak,
    rows: &mut [[u8; S]],
    length: usize,
    at: usize,
) {
    match keccak {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        Keccak::X86(permutations) => {
            let mut digests = [[0; 32]; 4];
            for rows in rows.chunks_mut(4) {
                // A short group repeats its last row, since four take little longer than one.
                let messages = core::array::from_fn(|way| &rows[way.min(rows.len() - 1)][..length]);
                permutations.shake256(&mut digests, &messages);
                for (row, digest) in rows.iter_mut().zip(&digests) {
                    row[at..][..N].copy_from_slice(&digest[..N]);
                }
            }
        }
        Keccak::Portable if software::WAYS > 1 => {
            software::hash_rows(rows.as_flattened_mut(), S, length, at..at + N);
        }
        _ => {
            for row in rows {
                let mut state = KeccakState([0; 200]);
                keccak.absorb(Function::Shake256, &mut state, &row[..length]);
                row[at..][..N].copy_from_slice(&state.0[..N]);
            }
        }
    }
}
