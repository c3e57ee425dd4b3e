//! What is known of an algorithm, whether pqz has it or not.

/// Where an algorithm stands, which decides what its user should do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It protects nothing.
    Broken,
    /// It is classical.
    QuantumVulnerable,
    /// It is a quantum-safe standard.
    QuantumSafe,
    /// It joins a quantum-safe standard to a classical algorithm.
    Hybrid,
    /// It exists only within a handshake.
    KeyExchange,
    /// It is a hybrid that follows no final standard.
    PreStandardHybrid,
    /// It follows no final standard.
    PreStandard,
}

/// What a key can be used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Signing,
    /// Decrypting, or agreeing on a secret.
    KeyEstablishment,
    Both,
    /// It may sign or establish keys, and nothing says which.
    Unstated,
}

/// The algorithms whose keys or signatures need a reader or words of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Rsa,
    RsaPss,
    Dsa,
    DiffieHellman,
    /// ECDSA and ECDH.
    Curve,
    Sm2,
    Ed25519,
    X25519,
    /// It is broken.
    Sike,
    Other,
}

impl Family {
    pub fn is_rsa(self) -> bool {
        matches!(self, Self::Rsa | Self::RsaPss)
    }
}

/// How long pqz takes to make a private key, as it does when it reads one, or to sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    Low,
    /// Milliseconds.
    Medium,
    /// Up to seconds.
    High,
}

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub name: &'static str,
    pub standing: Standing,
    pub role: Role,
    pub family: Family,
    /// NIST's security category, if the name fixes one.
    pub category: Option<u8>,
}
