//! The kinds of result, and which existing files each may replace without `--force`.

use std::path::Path;

use pqz::Algorithm;

use crate::input;

/// What a file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// Readable by its owner alone, and replaced only with `--force`.
    Secret,
    /// Replaced only with `--force`.
    Kept,
    /// It can be made again, so it replaces an older signature.
    Signature,
    /// It can be made again, so it replaces an older mu.
    Mu,
}

impl Content {
    /// Whether the file at `path` is an older result of this kind, or an empty file in its place.
    pub fn replaces_unasked(self, path: &Path) -> bool {
        let is_older_result = match self {
            Self::Secret | Self::Kept => return false,
            Self::Signature => is_signature_file,
            Self::Mu => is_mu_file,
        };
        input::small(path).is_ok_and(|bytes| bytes.is_empty() || is_older_result(path, &bytes))
    }
}

/// Any 64 bytes can be a mu, so the file's name has to say that they are one.
fn is_mu_file(path: &Path, bytes: &[u8]) -> bool {
    path.extension().is_some_and(|extension| extension == "mu")
        && bytes.len() == 64
        && str::from_utf8(bytes).is_err()
}

fn is_signature_file(path: &Path, bytes: &[u8]) -> bool {
    let decoded = pqz::decode_text(bytes);
    let bytes = decoded.as_deref().unwrap_or(bytes);
    LAYOUTS.iter().any(|layout| layout.matches(bytes)) || is_slh_dsa_file(path, bytes)
}

/// An SLH-DSA signature is all hashes, so any bytes of its length can be one. The file's name has to
/// say that they are.
fn is_slh_dsa_file(path: &Path, bytes: &[u8]) -> bool {
    let mut sets = Algorithm::ALL.iter().filter(|set| set.name().starts_with("SLH-DSA"));
    path.extension().is_some_and(|extension| extension == "sig")
        && sets.any(|set| set.output_len() == bytes.len())
        && str::from_utf8(bytes).is_err()
}

/// The shape of a lattice signature, which ends in `omega` positions of hints and `k` running counts.
struct Layout {
    length: usize,
    omega: usize,
    k: usize,
}

/// ML-DSA-44 and Dilithium2; ML-DSA-65; Dilithium3; ML-DSA-87; Dilithium5.
const LAYOUTS: [Layout; 5] = [
    Layout { length: 2420, omega: 80, k: 4 },
    Layout { length: 3309, omega: 55, k: 6 },
    Layout { length: 3293, omega: 55, k: 6 },
    Layout { length: 4627, omega: 75, k: 8 },
    Layout { length: 4595, omega: 75, k: 8 },
];

impl Layout {
    /// Whether `bytes` are such a signature, alone or as the first half of a composite one.
    fn matches(&self, bytes: &[u8]) -> bool {
        let Some((lattice, rest)) = bytes.split_at_checked(self.length) else { return false };
        let hints = &lattice[self.length - self.omega - self.k..];
        let (positions, counts) = hints.split_at(self.omega);
        are_hints(positions, counts) && (rest.is_empty() || is_classical_half(rest))
    }
}

/// The checks of HintBitUnpack (FIPS 204, Algorithm 21). There must also be a hint: real signatures
/// have dozens, and a file that merely ends in zeros has none.
fn are_hints(positions: &[u8], counts: &[u8]) -> bool {
    let mut start = 0;
    for end in counts.iter().copied().map(usize::from) {
        if !positions.get(start..end).is_some_and(|row| row.is_sorted_by(|a, b| a < b)) {
            return false;
        }
        start = end;
    }
    start > 0 && positions[start..].iter().all(|&unused| unused == 0)
}

/// Whether `bytes` can be the second half of a composite signature. Ed25519's is any 64 bytes.
fn is_classical_half(bytes: &[u8]) -> bool {
    bytes.len() == 64 || starts_like_ecdsa(bytes)
}

/// Whether `bytes` are one short DER SEQUENCE that starts with an INTEGER.
fn starts_like_ecdsa(bytes: &[u8]) -> bool {
    matches!(bytes, [0x30, length, 0x02, ..] if usize::from(*length) + 2 == bytes.len())
}
