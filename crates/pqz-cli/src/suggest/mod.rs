//! Guessing which algorithm a wrong name means.
//!
//! People act on a suggestion, so it is never weaker than what was typed: it keeps a hybrid's
//! classical half, and its level is at least as high. Where that cannot be had there is none.

mod slh_dsa;

use pqz::Algorithm;
use strsim::{damerau_levenshtein, normalized_damerau_levenshtein};

/// The numbers in the names of parameter sets, and their NIST security levels.
type Levels = &'static [(&'static str, u8)];
const SIGNATURE_LEVELS: Levels = &[("44", 2), ("65", 3), ("87", 5)];
const KEM_LEVELS: Levels = &[("512", 1), ("768", 3), ("1024", 5)];

/// How a family may be spelt, its name in pqz, and its levels. SIKE is broken, so it is left out.
const FAMILIES: [(&str, &str, Levels); 4] = [
    ("mldsa", "ML-DSA", SIGNATURE_LEVELS),
    ("dilithium", "Dilithium", SIGNATURE_LEVELS),
    ("mlkem", "ML-KEM", KEM_LEVELS),
    ("kyber", "ML-KEM", KEM_LEVELS),
];

/// Letters, and the digits that follow them.
#[derive(Default)]
struct Part {
    word: String,
    number: String,
}

/// `X25519-ML-KEM-768` has the parts `x 25519` and `mlkem 768`.
fn parts(name: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut part = Part::default();
    for character in name.to_lowercase().replace("crystals", "").chars() {
        if character.is_ascii_digit() {
            part.number.push(character);
            continue;
        }
        if !part.number.is_empty() {
            parts.push(std::mem::take(&mut part));
        }
        if character.is_alphabetic() {
            part.word.push(character);
        }
    }
    if !part.word.is_empty() || !part.number.is_empty() {
        parts.push(part);
    }
    parts
}

impl Part {
    /// The family and level, if the word is a family's but for a slip or two.
    fn parameter_set(&self) -> Option<(&'static str, u8)> {
        let is_like = |spelling| normalized_damerau_levenshtein(&self.word, spelling) > 0.7;
        let (_, family, levels) = FAMILIES.into_iter().find(|(spelling, ..)| is_like(spelling))?;
        // A number with a slip in it counts as the highest that it could be.
        let highest_within = |slips| {
            let near = levels.iter().filter(|(n, _)| damerau_levenshtein(n, &self.number) <= slips);
            near.map(|&(_, level)| level).max()
        };
        let level = match self.number.len() {
            1 => self.number.parse().ok(),
            _ => highest_within(0).or_else(|| highest_within(1)),
        };
        Some((family, level?))
    }

    /// The bits of security that this part asks of a classical algorithm, unless it names a hash or
    /// AES. A part that is not understood counts as a classical algorithm.
    fn classical_bits(&self) -> Option<u16> {
        let is_hash = ["sha", "shake", "withsha"].contains(&self.word.as_str());
        if is_hash || damerau_levenshtein(&self.word, "aes") <= 1 {
            return None;
        }
        Some(match self.number.parse().unwrap_or(0_u64) {
            0..300 | 2048 | 3072 | 25519 => 128,
            384 | 448 | 4096 => 192,
            _ => 256,
        })
    }
}

/// What a name asks for.
struct Strength {
    family: &'static str,
    level: u8,
    /// Only a hybrid has these.
    classical_bits: Option<u16>,
    /// The number in the name of a hybrid's curve, such as 25519.
    curve: Option<String>,
}

impl Strength {
    fn of(name: &str) -> Option<Self> {
        let mut parts = parts(name);
        let at = parts.iter().position(|part| part.parameter_set().is_some())?;
        let (family, level) = parts.remove(at).parameter_set()?;
        let classical_bits = parts.iter().filter_map(Part::classical_bits).max();
        let classical = parts.into_iter().filter(|part| part.classical_bits().is_some());
        let curve = classical.map(|part| part.number).find(|number| !number.is_empty());
        Some(Self { family, level, classical_bits, curve })
    }

    fn satisfies(&self, wanted: &Self) -> bool {
        self.family == wanted.family
            && self.level >= wanted.level
            && self.classical_bits.is_some() == wanted.classical_bits.is_some()
            && self.classical_bits >= wanted.classical_bits
    }
}

/// The algorithm that is nearest to `typed` and no weaker. At one level, the same curve is nearest.
pub fn nearest(typed: &str) -> Option<Algorithm> {
    // This name of MLKEM768-X25519 shows neither a family nor a level.
    if damerau_levenshtein(&typed.to_lowercase().replace('-', ""), "xwing") <= 1 {
        return Some(Algorithm::MlKem768X25519);
    }
    if let Some(set) = slh_dsa::nearest(typed) {
        return Some(set);
    }
    let wanted = Strength::of(typed)?;
    let ranked = Algorithm::ALL.iter().filter_map(|&algorithm| {
        let strength = Strength::of(algorithm.name()).filter(|own| own.satisfies(&wanted))?;
        let slips = damerau_levenshtein(&typed.to_lowercase(), &algorithm.name().to_lowercase());
        let is_other_curve = strength.curve != wanted.curve;
        Some(((strength.level, is_other_curve, slips), algorithm))
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, algorithm)| algorithm)
}

#[cfg(test)]
mod tests {
    use pqz::Algorithm;

    use super::nearest;

    #[test]
    fn each_sound_algorithm_is_nearest_to_its_own_name() {
        for &algorithm in Algorithm::ALL {
            assert_eq!(nearest(algorithm.name()), (!algorithm.is_broken()).then_some(algorithm));
        }
    }

    #[test]
    fn a_suggestion_is_never_weaker() {
        for (typed, meant) in [
            ("ML-DSA-56", Some("ML-DSA-65")),
            ("ML-DSA-45", Some("ML-DSA-65")),
            ("ML-DSA-5", Some("ML-DSA-87")),
            ("ML-KEM-786", Some("ML-KEM-768")),
            ("ML-KEM-102", Some("ML-KEM-1024")),
            ("CRYSTALS-Kyber-1024", Some("ML-KEM-1024")),
            ("Dilithium4", Some("Dilithium5")),
            ("dilithium87", Some("Dilithium5")),
            ("dilithium3-aez", Some("Dilithium3-AES")),
            ("X25519MLKEM768", Some("MLKEM768-X25519")),
            ("X25519Kyber768Draft00", Some("MLKEM768-X25519")),
            ("X-Wign", Some("MLKEM768-X25519")),
            ("SecP256r1MLKEM768", Some("MLKEM768-P256")),
            ("p256_mlkem512", Some("MLKEM768-P256")),
            ("MLKEM768-P265", Some("MLKEM768-P256")),
            ("MLDSA65-ECDSA-P256", Some("MLDSA65-ECDSA-P256-SHA512")),
            ("MLDSA44-Ed25519", Some("MLDSA44-Ed25519-SHA512")),
            ("Ed25519-MLDSA65", Some("MLDSA65-Ed25519-SHA512")),
            ("p384_mldsa65", Some("MLDSA65-ECDSA-P384-SHA512")),
            ("MLKEM768-P384", Some("MLKEM1024-P384")),
            ("MLKEM1024-P256", Some("MLKEM1024-P384")),
            ("SecP384r1MLKEM1024", Some("MLKEM1024-P384")),
            ("MLDSA87-ECDSA-P256-SHA512", Some("MLDSA87-ECDSA-P384-SHA512")),
            ("MLKEM1024-P521", None),
            ("MLDSA87-ECDSA-P521-SHA512", None),
            ("p384_dilithium3", None),
            ("ML-DSA", None),
            ("ML-KEM-4096", None),
            ("ECDSA-65", None),
            ("SLH-DSA-128s", Some("SLH-DSA-SHA2-128s")),
            ("SHL-DSA-SHAKE-192", Some("SLH-DSA-SHAKE-192s")),
            ("SLH-DSA-SHA2-129f", Some("SLH-DSA-SHA2-192f")),
            ("SLH-DSA-SHAKE256-128f", Some("SLH-DSA-SHAKE-128f")),
            ("SPHINCS+-SHA2-256f-simple", Some("SLH-DSA-SHA2-256f")),
            ("sphincsshake128ssimple", Some("SLH-DSA-SHAKE-128s")),
            ("p256_sphincssha2128fsimple", None),
            ("SLH-DSA-SHA2-128s-P256", None),
            ("SLH-DSA-SHA2-512s", None),
            ("SLH-DSA", None),
            ("SLH-DSA-éé", None),
            ("", None),
        ] {
            assert_eq!(nearest(typed).map(Algorithm::name), meant, "{typed}");
        }
    }
}
