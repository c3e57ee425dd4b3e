//! OpenSSL's `s_client` and `s_server`.

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use rustls::NamedGroup;

use super::Peer;
use super::process::Process;
use crate::case::Case;
use crate::conversation::{lines, read_line, reversed};

pub struct OpenSsl(PathBuf);

impl OpenSsl {
    pub fn find() -> Option<Self> {
        pqz_testing::openssl().map(Self)
    }

    fn command(&self, tool: &str, case: &Case, groups: &[NamedGroup]) -> Command {
        let groups = Vec::from_iter(groups.iter().map(|group| format!("{group:?}")));
        let mut command = Command::new(&self.0);
        command.args([tool, "-verify_return_error", "-groups", &groups.join(":")]);
        command.arg("-cert").arg(case.identity.file());
        command.arg("-verifyCAfile").arg(case.identity.root_file());
        command
    }
}

impl Peer for OpenSsl {
    fn visit(&self, case: &Case, port: u16) {
        let folder = tempfile::tempdir().unwrap();
        for session in ["-sess_out", "-sess_in"] {
            let mut command = self.command("s_client", case, &case.client_groups());
            command.args([
                "-connect",
                &format!("127.0.0.1:{port}"),
                "-verify_hostname",
                "localhost",
            ]);
            command.args(["-brief", "-nocommands", session]).arg(folder.path().join("session"));
            let mut client = Process::start(&mut command);
            for line in lines(super::LONG) {
                writeln!(client.input, "{line}").unwrap();
                assert_eq!(read_line(&mut client.output), reversed(&line));
            }
            client.finish();
        }
    }

    fn serve<R>(&self, case: &Case, client: impl FnOnce(u16) -> R) -> R {
        let mut command = self.command("s_server", case, &[case.group]);
        command.args(["-accept", "127.0.0.1:0", "-naccept", "2", "-rev", "-Verify", "1"]);
        Process::start(&mut command).serve(client)
    }

    fn longest_line(&self) -> usize {
        4000
    }
}
