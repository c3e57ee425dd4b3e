//! The hash functions of the signature schemes' pre-hash modes, by ACVP's names.

use sha2::Digest;
use shake::{ExtendableOutput, Shake128, Shake256};

pub fn xof<H: ExtendableOutput + Default, const N: usize>(input: &[u8]) -> [u8; N] {
    let mut output = [0; N];
    H::digest_xof(input, &mut output);
    output
}

pub fn digest(name: &str, m: &[u8]) -> Vec<u8> {
    match name {
        "SHA2-224" => sha2::Sha224::digest(m).to_vec(),
        "SHA2-256" => sha2::Sha256::digest(m).to_vec(),
        "SHA2-384" => sha2::Sha384::digest(m).to_vec(),
        "SHA2-512" => sha2::Sha512::digest(m).to_vec(),
        "SHA2-512/224" => sha2::Sha512_224::digest(m).to_vec(),
        "SHA2-512/256" => sha2::Sha512_256::digest(m).to_vec(),
        "SHA3-224" => sha3::Sha3_224::digest(m).to_vec(),
        "SHA3-256" => sha3::Sha3_256::digest(m).to_vec(),
        "SHA3-384" => sha3::Sha3_384::digest(m).to_vec(),
        "SHA3-512" => sha3::Sha3_512::digest(m).to_vec(),
        "SHAKE-128" => xof::<Shake128, 32>(m).to_vec(),
        "SHAKE-256" => xof::<Shake256, 64>(m).to_vec(),
        other => panic!("unknown hash {other}"),
    }
}

/// The variant with this name, of the `PreHash` that the caller has imported.
macro_rules! function {
    ($name:expr) => {
        match $name {
            "SHA2-224" => PreHash::Sha224,
            "SHA2-256" => PreHash::Sha256,
            "SHA2-384" => PreHash::Sha384,
            "SHA2-512" => PreHash::Sha512,
            "SHA2-512/224" => PreHash::Sha512_224,
            "SHA2-512/256" => PreHash::Sha512_256,
            "SHA3-224" => PreHash::Sha3_224,
            "SHA3-256" => PreHash::Sha3_256,
            "SHA3-384" => PreHash::Sha3_384,
            "SHA3-512" => PreHash::Sha3_512,
            "SHAKE-128" => PreHash::Shake128,
            "SHAKE-256" => PreHash::Shake256,
            other => panic!("unknown hash {other}"),
        }
    };
}
pub(crate) use function;
