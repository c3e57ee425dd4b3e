//! The way in: what to scan, and running the scan on several threads.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fmt, thread};

use pqz::SecretBytes;
use pqz_formats::escaped;

use crate::collector::Collector;
use crate::exclusions::PatternError;
use crate::location::Location;
use crate::policy::Policy;
use crate::read::Settings;
use crate::report::Report;
use crate::scan::{Scan, now};
use crate::server::Endpoint;
use crate::walk::{self, Entry};
use crate::{file, read, server};

/// Each thread has the memory for one file, so their number is limited.
const MOST_THREADS: usize = 8;

/// Finds certificates and keys by their content. It changes no file, and never prompts.
#[derive(Clone, Default)]
pub struct Scanner {
    paths: Vec<PathBuf>,
    endpoints: Vec<Endpoint>,
    settings: Settings,
    may_cross: bool,
    allows_skipped: bool,
    host: Option<String>,
}

enum Task<'a> {
    Endpoint(&'a Endpoint),
    Entry(Entry),
}

impl Scanner {
    /// A scanner with nothing to scan yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or a folder with all that is in it.
    #[must_use]
    pub fn path(mut self, path: impl Into<PathBuf>) -> Self {
        self.paths.push(path.into());
        self
    }

    /// Adds a TLS server as `HOST:PORT`. One that starts TLS within another protocol has
    /// `postgres://`, `smtp://`, `ldap://` or `ftp://` before that. The scan connects to nothing else.
    #[cfg(feature = "tls")]
    #[must_use]
    pub fn endpoint(mut self, host_and_port: impl Into<String>) -> Self {
        self.endpoints.push(Endpoint::new("tls", &host_and_port.into()));
        self
    }

    /// Adds an SSH server as `HOST:PORT`.
    #[must_use]
    pub fn ssh_endpoint(mut self, host_and_port: impl Into<String>) -> Self {
        self.endpoints.push(Endpoint::new("ssh", &host_and_port.into()));
        self
    }

    /// Leaves out each file, folder and entry of an archive whose path is or ends in `pattern`, such
    /// as `*.rpm` or `vendor/**/tests`. The report records the pattern.
    pub fn exclude(mut self, pattern: &str) -> Result<Self, PatternError> {
        self.settings.exclusions.add(pattern)?;
        Ok(self)
    }

    /// Records in the report that its user accepts what is skipped. It is still listed.
    #[must_use]
    pub fn allow_skipped(self, allows_skipped: bool) -> Self {
        Self { allows_skipped, ..self }
    }

    /// Names this machine in the report. The default is the name that it has itself.
    #[must_use]
    pub fn host(self, name: impl Into<String>) -> Self {
        Self { host: Some(name.into()), ..self }
    }

    /// Adds a passphrase to try on every locked store and key.
    #[must_use]
    pub fn passphrase(mut self, passphrase: &[u8]) -> Self {
        self.settings.passphrases.push(SecretBytes::new(passphrase));
        self
    }

    /// Whether to go on into other file systems than that of each path. The default is not to.
    #[must_use]
    pub fn cross_file_systems(self, may_cross: bool) -> Self {
        Self { may_cross, ..self }
    }

    /// Scans the paths and endpoints. What cannot be read is listed in the report.
    pub fn run(&self) -> Report {
        self.run_with_progress(|| ())
    }

    /// Scans as [`run`](Self::run) does, and calls `step` after each file and endpoint.
    ///
    /// **Internal to pqz**, for the progress bar of `pqz-cli`. It may change in any release.
    #[doc(hidden)]
    pub fn run_with_progress(&self, step: impl Fn() + Sync) -> Report {
        let tasks = Mutex::new(self.tasks().fuse());
        let next_task = || tasks.lock().expect("no thread panics").next();
        let all = Mutex::new(Collector::default());
        let work = || {
            while let Some(task) = next_task() {
                let found = self.perform(task);
                all.lock().expect("no thread panics").merge(found);
                step();
            }
        };
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system gives no thread, this one does its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let paths = self.paths.iter().map(|path| Location::of_file(path).escaped_path());
        self.report(all.into_inner().expect("no thread panics"), paths.collect(), &self.endpoints)
    }

    /// How many steps a scan would take now. This lists the folders, and opens no file.
    ///
    /// **Internal to pqz**, for the progress bar of `pqz-cli`. It may change in any release.
    #[doc(hidden)]
    pub fn count_steps(&self) -> u64 {
        self.tasks().count() as u64
    }

    /// Scans `bytes` alone, as if they were the file `path`. The passphrases are tried, but the
    /// paths and endpoints that were added are not scanned.
    pub fn run_on_bytes(&self, path: impl AsRef<Path>, bytes: &[u8]) -> Report {
        let location = Location::new(path.as_ref());
        let named = vec![location.escaped_path()];
        self.report(read::bytes(location, &self.settings, bytes), named, &[])
    }

    /// Scans what `source` gives as [`run_on_bytes`](Self::run_on_bytes) does, without holding all of it.
    pub fn run_on_reader(&self, path: impl AsRef<Path>, source: impl Read) -> Report {
        let location = Location::new(path.as_ref());
        let named = vec![location.escaped_path()];
        let outcome = read::stream(location.clone(), &self.settings, source);
        self.report(
            outcome.unwrap_or_else(|cause| Collector::unreached(location, cause)),
            named,
            &[],
        )
    }

    fn report(&self, mut found: Collector, paths: Vec<String>, endpoints: &[Endpoint]) -> Report {
        let host = self.host.clone().map_or_else(gethostname::gethostname, Into::into);
        let scan = Scan {
            host: escaped(host.as_encoded_bytes()).into(),
            time: now(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
            paths,
            endpoints: endpoints.iter().map(Endpoint::shown).collect(),
            exclude: self.settings.exclusions.patterns(),
            excluded: found.excluded,
            allows_skipped: self.allows_skipped,
            files_read: found.files_read,
        };
        found.set_host(&scan.host);
        found.into_report(vec![scan], Policy::default())
    }

    fn tasks(&self) -> impl Iterator<Item = Task<'_>> + Send {
        let entries = walk::entries(&self.paths, self.may_cross, &self.settings.exclusions);
        self.endpoints.iter().map(Task::Endpoint).chain(entries.map(Task::Entry))
    }

    fn read_file(&self, path: &Path) -> std::io::Result<Collector> {
        let (file, length) = file::open(path)?;
        read::file(Location::of_file(path), &self.settings, file, length)
    }

    fn perform(&self, task: Task<'_>) -> Collector {
        let mut found = Collector::default();
        match task {
            Task::Endpoint(endpoint) => return server::probe(endpoint),
            Task::Entry(Entry::File(path)) => match self.read_file(&path) {
                Ok(found) => return found,
                Err(cause) if self.paths.contains(&path) => {
                    return Collector::unreached(Location::of_file(&path), cause);
                }
                Err(cause) => found.skip(Location::of_file(&path), cause),
            },
            Task::Entry(Entry::Skipped(path, cause)) => found.skip(Location::of_file(&path), cause),
            Task::Entry(Entry::Excluded) => found.excluded = 1,
            Task::Entry(Entry::Unreached(path, cause)) => {
                return Collector::unreached(Location::of_file(&path), cause);
            }
        }
        found
    }
}

impl fmt::Debug for Scanner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scanner")
            .field("paths", &self.paths)
            .field("endpoints", &self.endpoints)
            .finish_non_exhaustive()
    }
}
