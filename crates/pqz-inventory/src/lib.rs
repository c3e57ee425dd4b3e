//! A cryptographic inventory: which certificates and keys are not quantum-safe, and by when they
//! must go. `docs/inventory.md` describes what is found, how it is judged, and the limits.
//!
//! ```
//! use pqz::{Algorithm, Encoding, PrivateKey};
//! use pqz_inventory::{Format, Scanner, Verdict};
//!
//! let folder = tempfile::tempdir()?;
//! let key = PrivateKey::generate(Algorithm::Dilithium3)?;
//! std::fs::write(folder.path().join("old"), key.public_key().encode(Encoding::Pem)?)?;
//!
//! let report = Scanner::new().path(folder.path()).run();
//! assert_eq!(report.findings()[0].verdict(), Verdict::PreStandard);
//! assert!(report.skipped().is_empty());
//! report.write(Format::Json, std::io::stdout())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Fleet`] joins the saved reports of many hosts. The `tls` feature adds `Scanner::endpoint`. It needs a C compiler for the target.
#![forbid(unsafe_code)]

mod advice;
mod asset;
mod baseline;
mod budget;
mod collector;
mod exclusions;
mod file;
mod finding;
mod fleet;
mod grade;
mod judgement;
mod known;
mod location;
mod order;
mod output;
mod policy;
mod primitive;
mod read;
mod report;
mod saved;
mod scan;
mod scanner;
mod server;
mod verdict;
mod walk;
mod watched;
mod wire;

pub use asset::Kind;
pub use exclusions::PatternError;
pub use finding::Finding;
pub use fleet::Fleet;
pub use location::Location;
pub use output::Format;
pub use policy::Policy;
pub use report::{Report, Skipped};
pub use saved::ReportError;
pub use scanner::Scanner;
pub use verdict::Verdict;
