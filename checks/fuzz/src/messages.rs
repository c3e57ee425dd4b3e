//! Signatures, ciphertexts and sealed data: only the one genuine message of each key is accepted.

use std::sync::LazyLock;

use pqz::{Algorithm, ErrorKind, PrivateKey, Purpose, SecretBytes};

const TEXT: &[u8] = b"the one genuine message";

/// A key with what was made for it. All are new in each process, but an input that is not genuine
/// takes the same path under any key.
struct Genuine {
    key: PrivateKey,
    /// A signature or a ciphertext.
    output: Vec<u8>,
    secret: Option<SecretBytes>,
    sealed: Option<Vec<u8>>,
}

/// The other sets of SLH-DSA and of the broken SIKE share their code, and would take most of the time.
fn is_wanted(algorithm: Algorithm) -> bool {
    let is_slow = algorithm.is_broken() || algorithm.reads_message_twice();
    !is_slow || [Algorithm::SikeP434, Algorithm::SlhDsaSha2_128f].contains(&algorithm)
}

static GENUINE: LazyLock<Vec<Genuine>> = LazyLock::new(|| {
    let wanted = Algorithm::ALL.iter().filter(|&&algorithm| is_wanted(algorithm));
    let make = |&algorithm| {
        let key = PrivateKey::generate(algorithm).expect("random numbers");
        let (output, secret) = match key.public_key().encapsulate() {
            Ok((ciphertext, secret)) => (ciphertext, Some(secret)),
            Err(_) => (key.sign(TEXT, b"").expect("it signs"), None),
        };
        Genuine { sealed: key.public_key().seal(TEXT, b"").ok(), key, output, secret }
    };
    wanted.map(make).collect()
});

pub fn key_of(algorithm: Algorithm) -> &'static PrivateKey {
    GENUINE
        .iter()
        .map(|genuine| &genuine.key)
        .find(|key| key.algorithm() == algorithm)
        .expect("made")
}

/// The first byte of an input names an algorithm.
pub fn tagged(algorithm: Algorithm, bytes: &[u8]) -> Vec<u8> {
    let index = Algorithm::ALL.iter().position(|&known| known == algorithm);
    [&[index.expect("all are listed") as u8], bytes].concat()
}

fn seeds(bytes: impl Fn(&Genuine) -> Option<&Vec<u8>>) -> Vec<Vec<u8>> {
    GENUINE
        .iter()
        .filter_map(|genuine| Some(tagged(genuine.key.algorithm(), bytes(genuine)?)))
        .collect()
}

pub fn signatures() -> Vec<Vec<u8>> {
    seeds(|genuine| genuine.secret.is_none().then_some(&genuine.output))
}

pub fn ciphertexts() -> Vec<Vec<u8>> {
    seeds(|genuine| genuine.secret.is_some().then_some(&genuine.output))
}

pub fn sealed() -> Vec<Vec<u8>> {
    seeds(|genuine| genuine.sealed.as_ref())
}

fn split(input: &[u8]) -> Option<(&'static Genuine, &[u8])> {
    let (&index, bytes) = input.split_first()?;
    let algorithm = *Algorithm::ALL.get(usize::from(index))?;
    Some((GENUINE.iter().find(|genuine| genuine.key.algorithm() == algorithm)?, bytes))
}

/// So a signature has one encoding.
pub fn verify(input: &[u8]) -> bool {
    let Some((genuine, bytes)) = split(input) else { return false };
    let verdict = genuine.key.public_key().verify(TEXT, b"", bytes).map_err(|error| error.kind());
    let wanted = match genuine.key.algorithm().purpose() {
        Purpose::Signature if bytes == genuine.output => Ok(()),
        Purpose::Signature => Err(ErrorKind::InvalidSignature),
        _ => Err(ErrorKind::Unsupported),
    };
    assert_eq!(verdict, wanted);
    verdict.is_ok()
}

/// A forged ciphertext gives an error or another secret, and the same one each time.
pub fn decapsulate(input: &[u8]) -> bool {
    let Some((genuine, bytes)) = split(input) else { return false };
    let secret = genuine.key.decapsulate(bytes).ok();
    let accepted = secret.is_some() && secret == genuine.secret;
    assert_eq!(accepted, genuine.secret.is_some() && bytes == genuine.output);
    assert!(genuine.key.algorithm().is_broken() || genuine.key.decapsulate(bytes).ok() == secret);
    accepted
}

pub fn open(input: &[u8]) -> bool {
    let Some((genuine, bytes)) = split(input) else { return false };
    let opened = genuine.key.open(bytes, b"").ok();
    assert_eq!(opened.as_deref(), (genuine.sealed.as_deref() == Some(bytes)).then_some(TEXT));
    opened.is_some()
}
