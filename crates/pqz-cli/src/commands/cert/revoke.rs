//! Extending a CRL.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use der::DateTime;
use pqz_pki::{Crl, Serial};

use super::signing_key::SigningKey;
use crate::certificate::now;
use crate::input;
use crate::key::Reading;
use crate::output::{Content, Output};
use crate::place::is_standard;
use crate::trust::crl_file;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Reason {
    KeyCompromise,
    CaCompromise,
    Superseded,
    CessationOfOperation,
}

impl From<Reason> for pqz_pki::Reason {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::KeyCompromise => Self::KeyCompromise,
            Reason::CaCompromise => Self::CaCompromise,
            Reason::Superseded => Self::Superseded,
            Reason::CessationOfOperation => Self::CessationOfOperation,
        }
    }
}

/// Add certificates to their issuer's CRL, or with none only renew it
#[derive(clap::Args)]
#[command(after_help = "The new CRL replaces the old in one step, and keeps all its entries.

Examples:
  pqz-cli cert revoke --issuer root.crt --issuer-key root.key --crl root.crl --new
  pqz-cli cert revoke --issuer root.crt --issuer-key root.key --crl root.crl server.crt")]
pub struct Revoke {
    /// The certificates. Of a chain, it is the leaf
    #[arg(value_name = "CERTIFICATE")]
    certificates: Vec<PathBuf>,
    /// The serial number of another, in hexadecimal; it can be repeated
    #[arg(long, value_name = "HEX")]
    serial: Vec<Serial>,
    /// Why they are revoked
    #[arg(long, value_enum, ignore_case = true)]
    reason: Option<Reason>,
    #[command(flatten)]
    issuer: SigningKey,
    #[command(flatten)]
    reading: Reading,
    /// The issuer's CRL, which is read and then replaced
    #[arg(long, value_name = "FILE")]
    crl: PathBuf,
    /// Start the issuer's first CRL
    #[arg(long)]
    new: bool,
    /// How long the new CRL is fresh [default: 30]
    #[arg(long)]
    days: Option<u32>,
}

impl Revoke {
    pub fn run(self) -> Result<()> {
        let name = input::name(&self.crl);
        // A mistyped name must not start a list that lacks the earlier entries.
        match (self.new, self.crl.exists()) {
            _ if is_standard(&self.crl) => {
                bail!("--crl names a file, since it is read and replaced")
            }
            (true, true) => bail!("{name} exists; without --new it is extended"),
            (false, false) => bail!("there is no {name}; if the issuer has no CRL yet, add --new"),
            (false, true) => ensure!(self.crl.is_file(), "{name} is not a file"),
            (true, false) => {}
        }
        let certificates = self.certificates.iter().map(PathBuf::as_path);
        let mut uses = self.reading.uses(self.issuer.files(), certificates)?;
        let output = Output::new(&self.crl, Content::Public, !self.new, &mut uses)?;

        let issuer = self.issuer.read(&self.reading)?;
        let mut serials = self.serial.clone();
        for path in &self.certificates {
            let chain = self.reading.chain(path)?;
            serials.push(issuer.serial_of(chain.leaf()).with_context(|| input::name(path))?);
        }

        // Of two commands at once, each would otherwise drop the other's entries.
        #[cfg(unix)]
        let _lock = output.lock();
        let (previous, is_der) = self.previous()?;
        let reason = self.reason.map(Into::into);
        let crl =
            issuer.revoke(previous.as_ref(), &serials, reason, self.days, now()).context(name)?;
        if is_der {
            output.write(crl.as_der())?
        } else {
            output.write(crl.to_pem().as_bytes())?
        }
        let due = DateTime::from_unix_duration(crl.next_update())?;
        output.report(format_args!(
            "CRL of {crl}, with {} revoked; renew it before {due}",
            crl.count()
        ));
        Ok(())
    }

    /// The CRL so far, and whether its file is DER.
    fn previous(&self) -> Result<(Option<Crl>, bool)> {
        if self.new {
            return Ok((None, false));
        }
        let bytes = crl_file(&self.crl)?;
        let crl = Crl::decode_alone(&bytes).with_context(|| input::name(&self.crl))?;
        let is_der = bytes.starts_with(crl.as_der());
        Ok((Some(crl), is_der))
    }
}
