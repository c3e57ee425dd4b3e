//! Go's `crypto/tls`, through `xtask/go/tls`.

use std::path::PathBuf;
use std::process::Command;

use rustls::NamedGroup;

use super::Peer;
use super::process::Process;
use crate::case::Case;

pub struct Go(PathBuf);

impl Go {
    pub fn find() -> Option<Self> {
        Some(Self(pqz_testing::go_tools()?.join("tls")))
    }

    fn command(&self, role: &str, case: &Case, groups: &[NamedGroup]) -> Command {
        let codes = Vec::from_iter(groups.iter().map(|&group| u16::from(group).to_string()));
        let mut command = Command::new(&self.0);
        command.arg(role).args([case.identity.file(), case.identity.root_file()]);
        command.arg(codes.join(":"));
        command
    }
}

impl Peer for Go {
    fn visit(&self, case: &Case, port: u16) {
        let mut command = self.command("visit", case, &case.client_groups());
        Process::start(command.arg(port.to_string())).finish();
    }

    fn serve<R>(&self, case: &Case, client: impl FnOnce(u16) -> R) -> R {
        Process::start(&mut self.command("serve", case, &[case.group])).serve(client)
    }
}
