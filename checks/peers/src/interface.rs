//! The interface of bytes that every implementation is given.

/// How a key is held between operations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    /// Each operation expands the matrix. Those on a public key or a KEM's key also read it, with
    /// the standard's checks.
    Encoded,
    /// All that depends on the key alone is done beforehand.
    Prepared,
}

/// A public key and an expanded private key.
pub type Pair = [Vec<u8>; 2];
/// Signs a message under a context, with these random bytes. Dilithium 3.1 ignores the last two.
pub type Signer = Box<dyn Fn(&[u8], &[u8], &[u8; 32]) -> Vec<u8>>;
/// Checks a message, a context and a signature.
pub type Verifier = Box<dyn Fn(&[u8], &[u8], &[u8]) -> bool>;
/// Gives the ciphertext and secret for these random bytes, or nothing if the key is refused.
pub type Encapsulator = Box<dyn Fn(&[u8; 32]) -> Option<(Vec<u8>, [u8; 32])>>;
/// Gives the secret in a ciphertext.
pub type Decapsulator = Box<dyn Fn(&[u8]) -> [u8; 32]>;

/// One parameter set of one implementation, with seeds of `SEED` bytes.
pub struct Implementation<const SEED: usize, Public, Private> {
    /// Who made it.
    pub name: &'static str,
    /// The parameter set.
    pub set: &'static str,
    /// The reference C ignores the seed.
    pub keygen: fn(&[u8; SEED]) -> Pair,
    /// Loads a public key, unless the implementation cannot hold it so.
    pub public: fn(Vec<u8>, Held) -> Option<Public>,
    /// The same for an expanded private key.
    pub private: fn(Vec<u8>, Held) -> Option<Private>,
}

/// A signature scheme.
pub type Dsa = Implementation<32, Verifier, Signer>;
/// SLH-DSA. It takes as much of the seed as the set needs, and signs with no random bytes.
pub type HashBased = Implementation<96, Verifier, Signer>;
/// A KEM.
pub type Kem = Implementation<64, Encapsulator, Decapsulator>;

/// Copies bytes into an array, or any other type of that fixed length.
pub fn array<'a, T: TryFrom<&'a [u8]>>(bytes: &'a [u8]) -> T {
    bytes.try_into().ok().expect("the set's length")
}
