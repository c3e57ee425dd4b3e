//! Certificates with quantum-safe keys: issuing them, checking a chain against a root, and CMS
//! signatures. `docs/certificates.md` gives the rules and the limits.
//!
//! ```
//! use pqz::{Algorithm, PrivateKey};
//! use pqz_pki::{Applicant, Issuer, Profile, Subject, Trust, Usage, cms};
//!
//! let now = std::time::UNIX_EPOCH.elapsed()?;
//! let root_key = PrivateKey::generate(Algorithm::MlDsa87)?;
//! let root = pqz_pki::root(&root_key, &Subject::new("Example Root"), None, now)?;
//!
//! let key = PrivateKey::generate(Algorithm::MlDsa65)?;
//! let applicant = Applicant::new(key.public_key(), &Subject::new("Releases"))?;
//! let issuer = Issuer::new(root_key, vec![root.clone()])?;
//! let chain = issuer.issue(&applicant, Profile::CodeSigning, None, now)?;
//!
//! let trust = Trust::new(vec![root], now);
//! trust.verify(&chain, Usage::Signing)?;
//!
//! let read = |take: &mut dyn FnMut(&[u8])| {
//!     take(b"firmware");
//!     Ok::<(), pqz::Error>(())
//! };
//! let signature = cms::sign(&key, &chain, now, read)?;
//! cms::SignedData::decode(&signature)?.verify(&trust, read)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Times are counted from 1970. Errors are `pqz`'s:
//!
//! | Kind | Means |
//! |---|---|
//! | `Untrusted`, `InvalidSignature` | it is not valid |
//! | `Unsupported` | it cannot be judged |
//! | the others | an input is at fault |
//!
//! Whoever made a certificate chose its names, which errors quote: escape them before showing them.
//! The default feature `classical` verifies RSA, ECDSA and Ed25519 too, and needs a C compiler.
#![forbid(unsafe_code)]

mod algorithms;
mod certificate;
mod chain;
pub mod cms;
mod crl;
mod files;
mod issuing;
mod store;
mod usage;
mod validating;

pub use certificate::Certificate;
pub use chain::Chain;
pub use crl::Crl;
pub use issuing::{Applicant, Issuer, Profile, Reason, Serial, Subject, request, root};
pub use store::open_store;
pub use usage::Usage;
pub use validating::Trust;
