//! Servers on the loopback interface, which end with the test that starts them.

use std::fs::{self, File};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::setup::install;
use crate::shell::{Run, command, is_installed};

const PATIENCE: Duration = Duration::from_secs(60);

/// Makes `$as` run a program as a user other than root, who owns the current folder.
pub const NOT_AS_ROOT: &str = r#"as=
if [ "$(id -u)" = 0 ]; then chown -R nobody .; as="setpriv --reuid nobody --regid nogroup --clear-groups"; fi
"#;

/// Installs Debian's servers, unless that would start them.
pub fn install(packages: &[(&str, &str)]) -> Result<()> {
    // Debian starts a server when it installs one, unless this file forbids that, as in a container.
    let has_all = packages.iter().all(|(file, _)| is_installed(file));
    let names = Vec::from_iter(packages.iter().map(|&(_, name)| name)).join(", ");
    ensure!(
        has_all || is_installed("/usr/sbin/policy-rc.d"),
        "run this in a container, or install these yourself: {names}"
    );
    install::debian_packages(packages)
}

pub struct Server {
    pub port: u16,
    process: Child,
    log: PathBuf,
    _log_folder: tempfile::TempDir,
}

impl Server {
    /// Starts what `command` gives for a free port, and waits until it listens.
    pub fn start(command: impl FnOnce(u16) -> Result<Command>) -> Result<Self> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let folder = tempfile::tempdir()?;
        let log = folder.path().join("log");
        let file = File::options().create(true).append(true).open(&log)?;
        let mut command = command(port)?;
        let process =
            command.stdin(Stdio::piped()).stdout(file.try_clone()?).stderr(file).spawn()?;
        let mut server = Self { port, process, log, _log_folder: folder };
        server.wait_for("start", |_| TcpStream::connect(("127.0.0.1", port)).is_ok())?;
        Ok(server)
    }

    /// All that it has printed.
    pub fn log(&self) -> Result<String> {
        Ok(fs::read_to_string(&self.log)?)
    }

    /// Waits until `is_done` accepts the log.
    pub fn wait_for(&mut self, what: &str, is_done: impl Fn(&str) -> bool) -> Result<()> {
        let start = Instant::now();
        while !is_done(&self.log()?) {
            let has_hope = self.process.try_wait()?.is_none() && start.elapsed() < PATIENCE;
            ensure!(has_hope, "the server did not {what}:\n{}", self.log()?);
            std::thread::sleep(Duration::from_millis(10));
        }
        Ok(())
    }

    pub fn signal(&self, name: &str) -> Result<()> {
        command("sh -c").arg(format!("kill -{name} {}", self.process.id())).run()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            // This signal lets a server end its children too.
            let _ = self.signal("TERM");
            let _ = self.process.wait();
        }
    }
}
