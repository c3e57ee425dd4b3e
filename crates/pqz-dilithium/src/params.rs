//! The parameters of the nine sets (FIPS 204, Tables 1 and 2).
#![allow(clippy::integer_division_remainder_used, reason = "constants only")]

use pqz_core::dilithium::Q;
use pqz_core::memory::{Array, Plain};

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
    pub const fn new(level: usize, version: Version) -> Self {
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

    pub const fn public_key_len(&self) -> usize {
        32 + self.k * T1_BYTES
    }

    pub const fn expanded_key_len(&self) -> usize {
        64 + self.tr_bytes + (self.l + self.k) * self.eta.bytes() + self.k * T0_BYTES
    }

    pub const fn signature_len(&self) -> usize {
        self.c_tilde_bytes + self.l * self.gamma1.bytes() + self.omega + self.k
    }
}

/// A set's parameters, and the arrays whose lengths they fix.
pub(crate) trait Shape: Copy + Send + Sync + 'static {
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
