//! Joining saved reports.

use std::fmt;

use crate::collector::Collector;
use crate::policy::Policy;
use crate::report::Report;
use crate::saved::{Reader, ReportError};
use crate::scan::Scan;

/// Joins reports that were saved as [JSON](crate::Format::Json). Copies on any hosts become one finding.
///
/// ```
/// use pqz_inventory::{Fleet, Format, Scanner};
///
/// let key = pqz::PrivateKey::generate(pqz::Algorithm::MlDsa44)?;
/// let pem = key.public_key().encode(pqz::Encoding::Pem)?;
/// let mut fleet = Fleet::new();
/// for host in ["web1", "web2"] {
///     let mut json = Vec::new();
///     Scanner::new().host(host).run_on_bytes("key", &pem).write(Format::Json, &mut json)?;
///     fleet.add(host, str::from_utf8(&json)?)?;
/// }
/// assert_eq!(fleet.into_report().findings()[0].locations()[1].host(), "web2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Fleet {
    reader: Reader,
    found: Collector,
    scans: Vec<Scan>,
    policy: Policy,
}

impl Fleet {
    /// A fleet with no report yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a report of any version of pqz. If it names no host, as the first ones did not, that is `name`.
    /// After an error, nothing of it has been added.
    pub fn add(&mut self, name: &str, json: &str) -> Result<(), ReportError> {
        let saved = self.reader.read(name, json)?;
        for finding in saved.findings {
            self.found.add_finding(finding);
        }
        for skipped in saved.skipped {
            self.found.add_skipped(skipped.location, skipped.cause, skipped.is_unreached);
        }
        self.scans.extend(saved.scans);
        self.policy = self.policy.max(saved.policy);
        Ok(())
    }

    /// All of them as one, as of now, under the strictest of their policies.
    pub fn into_report(self) -> Report {
        drop(self.reader);
        self.found.into_report(self.scans, self.policy)
    }
}

impl fmt::Debug for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fleet").field("scans", &self.scans.len()).finish_non_exhaustive()
    }
}
