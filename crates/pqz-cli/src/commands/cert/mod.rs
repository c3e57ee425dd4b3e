//! The commands for certificates.

mod issue;
mod names;
mod revoke;
mod signing_key;
mod verify;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Cert {
    Request(issue::Request),
    Issue(issue::Issue),
    Revoke(revoke::Revoke),
    Verify(verify::Verify),
}

impl Cert {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Request(command) => command.run(),
            Self::Issue(command) => command.run(),
            Self::Revoke(command) => command.run(),
            Self::Verify(command) => command.run(),
        }
    }
}
