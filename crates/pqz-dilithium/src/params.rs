//! The nine parameter sets (FIPS 204, Tables 1 and 2).
#![allow(clippy::integer_division_remainder_used, reason = "constants only")]

use core::fmt::Debug;
use core::hash::Hash;

use pqz_zarch::dilithium::Q;
use pqz_zarch::memory::{Array, Plain};

/// Bytes of one packed polynomial of t1, and of t0.
pub const T1_BYTES: usize = 320;
pub const T0_BYTES: usize = 416;

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Fips204,
    Round3,
    /// Round 3 with AES-256-CTR in place of SHAKE in ExpandA, ExpandS and ExpandMask.
    Round3Aes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eta {
    Two = 2,
    Four = 4,
}

impl Eta {
    /// Bytes of one packed polynomial of s1 or s2.
    #[inline]
    pub const fn bytes(self) -> usize {
        match self {
            Self::Two => 96,
            Self::Four => 128,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Gamma1 {
    Pow17 = 1 << 17,
    Pow19 = 1 << 19,
}

impl Gamma1 {
    /// Bytes of one packed polynomial of y or z.
    #[inline]
    pub const fn bytes(self) -> usize {
        32 * (1 + (self as u32).ilog2() as usize)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Gamma2 {
    Over88 = (Q as isize - 1) / 88,
    Over32 = (Q as isize - 1) / 32,
}

impl Gamma2 {
    /// How many values a high part can take.
    #[inline]
    pub const fn steps(self) -> i8 {
        match self {
            Self::Over88 => 44,
            Self::Over32 => 16,
        }
    }

    /// Bytes of one packed polynomial of w1.
    #[inline]
    pub const fn bytes(self) -> usize {
        match self {
            Self::Over88 => 192,
            Self::Over32 => 128,
        }
    }
}

pub struct Params {
    pub version: Version,
    pub k: usize,
    pub l: usize,
    pub eta: Eta,
    pub tau: usize,
    pub gamma1: Gamma1,
    pub gamma2: Gamma2,
    pub omega: usize,
    pub beta: i32,
    pub tr_bytes: usize,
    pub c_tilde_bytes: usize,
    /// Bytes drawn for a randomized signature.
    #[cfg_attr(not(any(feature = "getrandom", feature = "rand-core-010")), allow(dead_code))]
    pub random_bytes: usize,
}

impl Params {
    const fn new(level: usize, version: Version) -> Self {
        let (k, l, eta, tau, gamma1, gamma2, omega, lambda) = match level {
            2 => (4, 4, Eta::Two, 39, Gamma1::Pow17, Gamma2::Over88, 80, 128),
            3 => (6, 5, Eta::Four, 49, Gamma1::Pow19, Gamma2::Over32, 55, 192),
            _ => (8, 7, Eta::Two, 60, Gamma1::Pow19, Gamma2::Over32, 75, 256),
        };
        let (tr_bytes, c_tilde_bytes, random_bytes) = match version {
            Version::Fips204 => (64, lambda / 4, 32),
            _ => (32, 32, 64),
        };
        let beta = tau as i32 * eta as i32;
        Self {
            version,
            k,
            l,
            eta,
            tau,
            gamma1,
            gamma2,
            omega,
            beta,
            tr_bytes,
            c_tilde_bytes,
            random_bytes,
        }
    }

    const fn public_key_len(&self) -> usize {
        32 + self.k * T1_BYTES
    }

    const fn expanded_key_len(&self) -> usize {
        64 + self.tr_bytes + (self.l + self.k) * self.eta.bytes() + self.k * T0_BYTES
    }

    const fn signature_len(&self) -> usize {
        self.c_tilde_bytes + self.l * self.gamma1.bytes() + self.omega + self.k
    }
}

/// The part of [`ParameterSet`] that is not public.
pub(crate) trait Sealed {
    const PARAMS: Params;
    /// `[T; k]`
    type PerRow<T: Plain + Copy>: Array<T>;
    /// `[T; l]`
    type PerColumn<T: Plain + Copy>: Array<T>;
    /// `[T; l + 1]`
    type Augmented<T: Plain + Copy>: Array<T>;
    type PublicKey: Array<u8>;
    type ExpandedKey: Array<u8>;
    type Signature: Array<u8>;
}

/// One of the nine parameter sets. Other crates cannot implement it.
#[allow(private_bounds, reason = "that seals it, and hides the rest")]
pub trait ParameterSet: Sealed + Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The set's usual name, for example `ML-DSA-65`.
    const NAME: &'static str;
    /// Bytes in a public key.
    const PUBLIC_KEY_LEN: usize = Self::PARAMS.public_key_len();
    /// Bytes in an expanded private key.
    const EXPANDED_KEY_LEN: usize = Self::PARAMS.expanded_key_len();
    /// Bytes in a signature.
    const SIGNATURE_LEN: usize = Self::PARAMS.signature_len();
}

macro_rules! sets {
    ($($(#[$doc:meta])* $set:ident $name:literal $level:literal $version:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set;

        impl Sealed for $set {
            const PARAMS: Params = Params::new($level, Version::$version);
            type PerRow<T: Plain + Copy> = [T; Self::PARAMS.k];
            type PerColumn<T: Plain + Copy> = [T; Self::PARAMS.l];
            type Augmented<T: Plain + Copy> = [T; Self::PARAMS.l + 1];
            type PublicKey = [u8; Self::PUBLIC_KEY_LEN];
            type ExpandedKey = [u8; Self::EXPANDED_KEY_LEN];
            type Signature = [u8; Self::SIGNATURE_LEN];
        }

        impl ParameterSet for $set {
            const NAME: &'static str = $name;
        }
    )*};
}

sets! {
    /// ML-DSA-44: security category 2.
    MlDsa44 "ML-DSA-44" 2 Fips204;
    /// ML-DSA-65: security category 3.
    MlDsa65 "ML-DSA-65" 3 Fips204;
    /// ML-DSA-87: security category 5.
    MlDsa87 "ML-DSA-87" 5 Fips204;
    /// Dilithium 3.1 at level 2.
    Dilithium2 "Dilithium2" 2 Round3;
    /// Dilithium 3.1 at level 3.
    Dilithium3 "Dilithium3" 3 Round3;
    /// Dilithium 3.1 at level 5.
    Dilithium5 "Dilithium5" 5 Round3;
    /// Dilithium 3.1 at level 2, expanding seeds with AES.
    Dilithium2Aes "Dilithium2-AES" 2 Round3Aes;
    /// Dilithium 3.1 at level 3, expanding seeds with AES.
    Dilithium3Aes "Dilithium3-AES" 3 Round3Aes;
    /// Dilithium 3.1 at level 5, expanding seeds with AES.
    Dilithium5Aes "Dilithium5-AES" 5 Round3Aes;
}
