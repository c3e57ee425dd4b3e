//! The names that this provider offers. Each is one row.

use std::ffi::CStr;

use pqz::Algorithm::{self, *};
use pqz::internals::tls::Exchange;
use pqz::{Backend, Engine, Part};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    MlDsa,
    MlKem,
    Hybrid,
}

pub struct Offer {
    /// OpenSSL's names for it, the usual one first.
    pub names: &'static CStr,
    pub kind: Kind,
    /// The algorithm, or a hybrid's lattice half.
    pub lattice: Algorithm,
    /// What OpenSSL calls the size of such a key.
    pub bits: usize,
    /// IANA's name and code for the group or the signature scheme.
    pub tls_name: &'static CStr,
    pub tls_code: u16,
}

const fn offer(
    kind: Kind,
    lattice: Algorithm,
    bits: usize,
    (tls_name, tls_code): (&'static CStr, u16),
    names: &'static CStr,
) -> Offer {
    Offer { names, kind, lattice, bits, tls_name, tls_code }
}

#[rustfmt::skip]
pub static OFFERS: [Offer; 9] = [
    offer(Kind::Hybrid, MlKem768, 768, (c"X25519MLKEM768", 0x11ec), c"X25519MLKEM768"),
    offer(Kind::Hybrid, MlKem768, 768, (c"SecP256r1MLKEM768", 0x11eb), c"SecP256r1MLKEM768"),
    offer(Kind::Hybrid, MlKem1024, 1024, (c"SecP384r1MLKEM1024", 0x11ed), c"SecP384r1MLKEM1024"),
    offer(Kind::MlKem, MlKem512, 512, (c"MLKEM512", 0x0200), c"ML-KEM-512:MLKEM512:id-alg-ml-kem-512:2.16.840.1.101.3.4.4.1"),
    offer(Kind::MlKem, MlKem768, 768, (c"MLKEM768", 0x0201), c"ML-KEM-768:MLKEM768:id-alg-ml-kem-768:2.16.840.1.101.3.4.4.2"),
    offer(Kind::MlKem, MlKem1024, 1024, (c"MLKEM1024", 0x0202), c"ML-KEM-1024:MLKEM1024:id-alg-ml-kem-1024:2.16.840.1.101.3.4.4.3"),
    offer(Kind::MlDsa, MlDsa44, 8 * 1312, (c"mldsa44", 0x0904), c"ML-DSA-44:MLDSA44:2.16.840.1.101.3.4.3.17:id-ml-dsa-44"),
    offer(Kind::MlDsa, MlDsa65, 8 * 1952, (c"mldsa65", 0x0905), c"ML-DSA-65:MLDSA65:2.16.840.1.101.3.4.3.18:id-ml-dsa-65"),
    offer(Kind::MlDsa, MlDsa87, 8 * 2592, (c"mldsa87", 0x0906), c"ML-DSA-87:MLDSA87:2.16.840.1.101.3.4.3.19:id-ml-dsa-87"),
];

/// The first OpenSSL that reads and writes the files of ML-DSA and ML-KEM.
const WITH_FILES: (u32, u32) = (3, 5);

impl Offer {
    /// Whether it is offered to this version of OpenSSL.
    pub fn suits(&self, version: (u32, u32)) -> bool {
        self.kind == Kind::Hybrid || version >= WITH_FILES
    }

    pub fn hybrid(&self) -> Option<Exchange> {
        Exchange::find(self.tls_code).filter(|_| self.kind == Kind::Hybrid)
    }

    pub fn name(&self) -> &'static str {
        self.hybrid().map_or(self.lattice.name(), |exchange| exchange.name)
    }

    /// NIST's category.
    pub fn category(&self) -> u8 {
        pqz::internals::facts(self.lattice).category.expect("a standard has one")
    }

    pub fn security_bits(&self) -> u16 {
        match self.category() {
            1 | 2 => 128,
            3 | 4 => 192,
            _ => 256,
        }
    }

    /// Bytes in a seed, if it has one.
    pub fn seed_len(&self) -> Option<usize> {
        match self.kind {
            Kind::MlDsa => Some(32),
            Kind::MlKem => Some(64),
            Kind::Hybrid => None,
        }
    }

    /// Bytes in a signature or a ciphertext.
    pub fn output_len(&self) -> usize {
        let point_len = self.hybrid().map_or(0, |exchange| exchange.halves().1.point_len);
        let signature_len = self.lattice.signature_len().map(|lengths| *lengths.end());
        signature_len.or(self.lattice.ciphertext_len()).expect("one of the two") + point_len
    }

    /// Bytes in a KEM's secret.
    pub fn secret_len(&self) -> usize {
        32 + self.hybrid().map_or(0, |exchange| exchange.halves().1.scalar_len)
    }

    /// Each part of the work, and the code that does it.
    pub fn parts(&self) -> Vec<(Part, Engine)> {
        self.hybrid().map_or_else(|| self.lattice.parts(Backend::Auto), |hybrid| hybrid.parts())
    }
}
