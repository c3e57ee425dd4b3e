//! The table of algorithms. Each is one row here, and is named nowhere else in this crate.
//!
//! A row's first number is its NIST category, and its last is its known answer.

use pqz_curves::{P256, P384, X25519};
use pqz_dilithium::{
    Dilithium2, Dilithium2Aes, Dilithium3, Dilithium3Aes, Dilithium5, Dilithium5Aes, MlDsa44,
    MlDsa65, MlDsa87,
};
use pqz_formats::catalogue::Cost;
use pqz_mlkem::{MlKem512, MlKem768, MlKem1024};
#[cfg(feature = "sike")]
use pqz_sike::{SikeP434, SikeP503, SikeP610, SikeP751};
use pqz_slhdsa::*;
use pqz_symmetric::Sha2;

use crate::row::*;
use crate::schemes::AnyScheme::{Kem, Signature, VerifyOnly};
use crate::schemes::{Composite, Dh, Dilithium, Ecdsa, Ed25519, Hybrid, Lms, MlKem};

macro_rules! algorithms {
    (
        rows of $row_type:ty;
        $($(#[cfg($condition:meta)])? #[doc = $doc:literal] $variant:ident => $row:expr;)*
        only verified {
            $(#[doc = $verified_doc:literal] $verified:ident => $verified_row:expr;)*
        }
    ) => {
        /// An algorithm with its parameter set. To record one, store its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[cfg($condition)])? #[doc = $doc] $variant,)*
            $(#[doc = $verified_doc] $verified,)*
        }

        impl Algorithm {
            /// Every algorithm in this build that pqz makes keys of.
            pub const ALL: &[Self] = &[$($(#[cfg($condition)])? Self::$variant,)*];
            /// The others, whose signatures it only verifies.
            pub const VERIFY_ONLY: &[Self] = &[$(Self::$verified,)*];

            pub(crate) fn row(self) -> &'static $row_type {
                match self {
                    $($(#[cfg($condition)])? Self::$variant => const { &$row },)*
                    $(Self::$verified => const { &$verified_row },)*
                }
            }
        }
    };
}

algorithms! {
    rows of Row;

    /// ML-DSA-44 signatures (FIPS 204).
    MlDsa44 => ml_dsa::<MlDsa44>(2, "2.16.840.1.101.3.4.3.17", 0x987a_3f12_05b4_00cf);
    /// ML-DSA-65 signatures (FIPS 204).
    MlDsa65 => ml_dsa::<MlDsa65>(3, "2.16.840.1.101.3.4.3.18", 0xe6f5_94a5_dcfe_c7e4);
    /// ML-DSA-87 signatures (FIPS 204).
    MlDsa87 => ml_dsa::<MlDsa87>(5, "2.16.840.1.101.3.4.3.19", 0xcb77_63bd_d5e0_414c);
    /// ML-KEM-512 key encapsulation (FIPS 203).
    MlKem512 => ml_kem::<MlKem512>(1, "2.16.840.1.101.3.4.4.1", 0x0040, 0x4900_c154_f34f_789f);
    /// ML-KEM-768 key encapsulation (FIPS 203).
    MlKem768 => ml_kem::<MlKem768>(3, "2.16.840.1.101.3.4.4.2", 0x0041, 0x824f_8b5a_a1af_fc20);
    /// ML-KEM-1024 key encapsulation (FIPS 203).
    MlKem1024 => ml_kem::<MlKem1024>(5, "2.16.840.1.101.3.4.4.3", 0x0042, 0x2881_be4f_3241_efa5);
    /// ML-KEM-768 with ECDH on P-256: HPKE's KEM 0x0050 (draft-ietf-hpke-pq-04).
    MlKem768P256 => Row {
        other_names: &["MLKEM768-ECDH-P256-SHA3-256"],
        files: Files::Hybrid { own: None, lamps: oid("1.3.6.1.5.5.7.6.59") },
        hpke: Some(0x0050),
        ..draft("MLKEM768-P256", 3, 0xc0c6_dd78_1262_6bdd, const { Kem(&Hybrid {
            lattice: &MlKem::<MlKem768>::SCHEME,
            curve: &Dh { group: &P256, candidates: 4 },
            label: b"MLKEM768-P256",
        }) })
    };
    /// ML-KEM-768 with X25519, also named X-Wing: HPKE's KEM 0x647a (draft-connolly-cfrg-xwing-kem-10).
    MlKem768X25519 => Row {
        other_names: &["X-Wing", "MLKEM768-X25519-SHA3-256"],
        files: Files::Hybrid { own: Some(oid("1.3.6.1.4.1.62253.25722")), lamps: oid("1.3.6.1.5.5.7.6.58") },
        hpke: Some(0x647a),
        ..draft("MLKEM768-X25519", 3, 0x46aa_89b0_3505_9872, const { Kem(&Hybrid {
            lattice: &MlKem::<MlKem768>::SCHEME,
            curve: &Dh { group: &X25519, candidates: 1 },
            label: br"\.//^\",
        }) })
    };
    /// ML-KEM-1024 with ECDH on P-384: HPKE's KEM 0x0051 (draft-ietf-hpke-pq-04).
    MlKem1024P384 => Row {
        other_names: &["MLKEM1024-ECDH-P384-SHA3-256"],
        files: Files::Hybrid { own: None, lamps: oid("1.3.6.1.5.5.7.6.63") },
        hpke: Some(0x0051),
        ..draft("MLKEM1024-P384", 5, 0x9654_5e85_ac91_07ce, const { Kem(&Hybrid {
            lattice: &MlKem::<MlKem1024>::SCHEME,
            curve: &Dh { group: &P384, candidates: 1 },
            label: b"MLKEM1024-P384",
        }) })
    };
    /// ML-DSA-44 with ECDSA on P-256, over SHA-256 (draft-ietf-lamps-pq-composite-sigs-19).
    MlDsa44EcdsaP256 => Row {
        files: Files::Bare(oid("1.3.6.1.5.5.7.6.40")),
        ..draft("MLDSA44-ECDSA-P256-SHA256", 2, 0xeec3_9a7e_ad43_c994, const { Signature(&Composite {
            lattice: &Dilithium::<MlDsa44>::SCHEME,
            curve: &Ecdsa(&P256),
            label: b"COMPSIG-MLDSA44-ECDSA-P256-SHA256",
            hash: Sha2::Sha256,
        }) })
    };
    /// ML-DSA-65 with ECDSA on P-256, over SHA-512 (draft-ietf-lamps-pq-composite-sigs-19).
    MlDsa65EcdsaP256 => Row {
        files: Files::Bare(oid("1.3.6.1.5.5.7.6.45")),
        ..draft("MLDSA65-ECDSA-P256-SHA512", 3, 0xcad4_bb2d_eb69_cffd, const { Signature(&Composite {
            lattice: &Dilithium::<MlDsa65>::SCHEME,
            curve: &Ecdsa(&P256),
            label: b"COMPSIG-MLDSA65-ECDSA-P256-SHA512",
            hash: Sha2::Sha512,
        }) })
    };
    /// ML-DSA-44 with Ed25519, over SHA-512 (draft-ietf-lamps-pq-composite-sigs-19).
    MlDsa44Ed25519 => Row {
        files: Files::Bare(oid("1.3.6.1.5.5.7.6.39")),
        ..draft("MLDSA44-Ed25519-SHA512", 2, 0xdbd2_6487_9d33_2fdd, const { Signature(&Composite {
            lattice: &Dilithium::<MlDsa44>::SCHEME,
            curve: &Ed25519,
            label: b"COMPSIG-MLDSA44-Ed25519-SHA512",
            hash: Sha2::Sha512,
        }) })
    };
    /// ML-DSA-65 with Ed25519, over SHA-512 (draft-ietf-lamps-pq-composite-sigs-19).
    MlDsa65Ed25519 => Row {
        files: Files::Bare(oid("1.3.6.1.5.5.7.6.48")),
        ..draft("MLDSA65-Ed25519-SHA512", 3, 0x0e0e_301b_2be5_452c, const { Signature(&Composite {
            lattice: &Dilithium::<MlDsa65>::SCHEME,
            curve: &Ed25519,
            label: b"COMPSIG-MLDSA65-Ed25519-SHA512",
            hash: Sha2::Sha512,
        }) })
    };
    /// ML-DSA-65 with ECDSA on P-384, over SHA-512 (draft-ietf-lamps-pq-composite-sigs-19).
    MlDsa65EcdsaP384 => Row {
        files: Files::Bare(oid("1.3.6.1.5.5.7.6.46")),
        ..draft("MLDSA65-ECDSA-P384-SHA512", 3, 0x904c_a044_6174_3e06, const { Signature(&Composite {
            lattice: &Dilithium::<MlDsa65>::SCHEME,
            curve: &Ecdsa(&P384),
            label: b"COMPSIG-MLDSA65-ECDSA-P384-SHA512",
            hash: Sha2::Sha512,
        }) })
    };
    /// ML-DSA-87 with ECDSA on P-384, over SHA-512 (draft-ietf-lamps-pq-composite-sigs-19).
    MlDsa87EcdsaP384 => Row {
        files: Files::Bare(oid("1.3.6.1.5.5.7.6.49")),
        ..draft("MLDSA87-ECDSA-P384-SHA512", 5, 0x7f80_5924_9745_a526, const { Signature(&Composite {
            lattice: &Dilithium::<MlDsa87>::SCHEME,
            curve: &Ecdsa(&P384),
            label: b"COMPSIG-MLDSA87-ECDSA-P384-SHA512",
            hash: Sha2::Sha512,
        }) })
    };
    /// Dilithium 3.1 signatures, level 2.
    Dilithium2 => dilithium::<Dilithium2>(2, "1.3.6.1.4.1.2.267.7.4.4", 0x1fdb_4510_443b_ca3d);
    /// Dilithium 3.1 signatures, level 3.
    Dilithium3 => dilithium::<Dilithium3>(3, "1.3.6.1.4.1.2.267.7.6.5", 0x724c_e871_e82d_e873);
    /// Dilithium 3.1 signatures, level 5.
    Dilithium5 => dilithium::<Dilithium5>(5, "1.3.6.1.4.1.2.267.7.8.7", 0xd46b_3728_da5b_3fe2);
    /// Dilithium 3.1 signatures with AES, level 2.
    Dilithium2Aes => dilithium::<Dilithium2Aes>(2, "1.3.6.1.4.1.2.267.11.4.4", 0xe2a5_1ece_699e_a6b3);
    /// Dilithium 3.1 signatures with AES, level 3.
    Dilithium3Aes => dilithium::<Dilithium3Aes>(3, "1.3.6.1.4.1.2.267.11.6.5", 0x1246_c7a1_0abc_5fc5);
    /// Dilithium 3.1 signatures with AES, level 5.
    Dilithium5Aes => dilithium::<Dilithium5Aes>(5, "1.3.6.1.4.1.2.267.11.8.7", 0xce13_cb27_c016_e958);
    /// SLH-DSA-SHA2-128s signatures (FIPS 205).
    SlhDsaSha2_128s => slh_dsa::<SlhDsaSha2_128s>(1, Cost::High, "2.16.840.1.101.3.4.3.20", 0x9ca6_dab7_b3a9_8faf);
    /// SLH-DSA-SHA2-128f signatures (FIPS 205).
    SlhDsaSha2_128f => slh_dsa::<SlhDsaSha2_128f>(1, Cost::Medium, "2.16.840.1.101.3.4.3.21", 0xc594_833e_bdec_5b0d);
    /// SLH-DSA-SHA2-192s signatures (FIPS 205).
    SlhDsaSha2_192s => slh_dsa::<SlhDsaSha2_192s>(3, Cost::High, "2.16.840.1.101.3.4.3.22", 0xf50d_fef6_0eee_9409);
    /// SLH-DSA-SHA2-192f signatures (FIPS 205).
    SlhDsaSha2_192f => slh_dsa::<SlhDsaSha2_192f>(3, Cost::Medium, "2.16.840.1.101.3.4.3.23", 0xac3a_400b_867f_16bb);
    /// SLH-DSA-SHA2-256s signatures (FIPS 205).
    SlhDsaSha2_256s => slh_dsa::<SlhDsaSha2_256s>(5, Cost::High, "2.16.840.1.101.3.4.3.24", 0x0db7_2659_8b3a_d711);
    /// SLH-DSA-SHA2-256f signatures (FIPS 205).
    SlhDsaSha2_256f => slh_dsa::<SlhDsaSha2_256f>(5, Cost::Medium, "2.16.840.1.101.3.4.3.25", 0x60c9_4300_73a7_0ae4);
    /// SLH-DSA-SHAKE-128s signatures (FIPS 205).
    SlhDsaShake128s => slh_dsa::<SlhDsaShake128s>(1, Cost::High, "2.16.840.1.101.3.4.3.26", 0x3efb_e4ee_4b95_2568);
    /// SLH-DSA-SHAKE-128f signatures (FIPS 205).
    SlhDsaShake128f => slh_dsa::<SlhDsaShake128f>(1, Cost::Medium, "2.16.840.1.101.3.4.3.27", 0x8558_9f3a_0be9_af49);
    /// SLH-DSA-SHAKE-192s signatures (FIPS 205).
    SlhDsaShake192s => slh_dsa::<SlhDsaShake192s>(3, Cost::High, "2.16.840.1.101.3.4.3.28", 0x8aca_4d17_f82f_a318);
    /// SLH-DSA-SHAKE-192f signatures (FIPS 205).
    SlhDsaShake192f => slh_dsa::<SlhDsaShake192f>(3, Cost::Medium, "2.16.840.1.101.3.4.3.29", 0x7796_9319_9a68_8b24);
    /// SLH-DSA-SHAKE-256s signatures (FIPS 205).
    SlhDsaShake256s => slh_dsa::<SlhDsaShake256s>(5, Cost::High, "2.16.840.1.101.3.4.3.30", 0x50ba_f6b6_fb92_eba0);
    /// SLH-DSA-SHAKE-256f signatures (FIPS 205).
    SlhDsaShake256f => slh_dsa::<SlhDsaShake256f>(5, Cost::Medium, "2.16.840.1.101.3.4.3.31", 0x31cd_abcf_e4fb_6209);
    #[cfg(feature = "sike")]
    /// SIKEp434 key encapsulation. **Broken: for research only.**
    SikeP434 => sike::<SikeP434>(1, 0x7c2b_faf0_2f57_9741);
    #[cfg(feature = "sike")]
    /// SIKEp503 key encapsulation. **Broken: for research only.**
    SikeP503 => sike::<SikeP503>(2, 0x91fb_5301_205e_da62);
    #[cfg(feature = "sike")]
    /// SIKEp610 key encapsulation. **Broken: for research only.**
    SikeP610 => sike::<SikeP610>(3, 0x1275_26a3_fae1_f655);
    #[cfg(feature = "sike")]
    /// SIKEp751 key encapsulation. **Broken: for research only.**
    SikeP751 => sike::<SikeP751>(5, 0xd5b2_70f6_191e_000d);

    only verified {
        /// HSS/LMS signatures (RFC 8554), with every set of SP 800-208. Signing belongs in an HSM.
        HssLms => Row {
            other_names: &["HSS/LMS", "LMS", "HSS", "HSS-LMS"],
            files: Files::Bare(oid("1.2.840.113549.1.9.16.3.17")),
            category: None,
            ..plain("LMS/HSS", 5, 0x55b9_1be0_2c48_ff4c, VerifyOnly(&Lms))
        };
    }
}
