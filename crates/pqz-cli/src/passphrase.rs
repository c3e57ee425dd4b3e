//! Passphrases come from a prompt, a file or the environment. An argument would show in `ps`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, ensure};
use zeroize::Zeroizing;

use crate::input;

pub type Passphrase = Zeroizing<Vec<u8>>;

#[derive(clap::Args, Default)]
pub struct Source {
    /// Take the key's passphrase from the first line of this file
    #[arg(long, value_name = "FILE", conflicts_with = "passphrase_env")]
    pub passphrase_file: Option<PathBuf>,
    /// Take the key's passphrase from this environment variable
    #[arg(long, value_name = "NAME")]
    pub passphrase_env: Option<String>,
}

/// The first line, without its line end or a byte order mark, and from UTF-16 as UTF-8.
fn first_line(path: &Path) -> Result<Passphrase> {
    let bytes = input::small(path)?;
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units =
            Zeroizing::new(rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>());
        Zeroizing::new(String::from_utf16_lossy(&units).into_bytes())
    };
    let text = match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Zeroizing::new(rest.to_vec()),
    };
    let line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    Ok(Zeroizing::new(line.strip_suffix(b"\r").unwrap_or(line).to_vec()))
}

fn unanswered(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::UnexpectedEof | io::ErrorKind::Interrupted => anyhow!("no passphrase was typed"),
        _ => Error::new(error).context(
            "cannot read a passphrase from the terminal; see --passphrase-file and --passphrase-env",
        ),
    }
}

fn ask(prompt: &str) -> Result<Passphrase> {
    Ok(Zeroizing::new(rpassword::prompt_password(prompt).map_err(unanswered)?.into_bytes()))
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.passphrase_file.is_some() || self.passphrase_env.is_some()
    }

    fn given(&self) -> Option<Result<Passphrase>> {
        let variable = |name: &String| {
            let value = std::env::var_os(name)
                .with_context(|| format!("the environment variable {name} is not set"))?;
            Ok(Zeroizing::new(value.into_encoded_bytes()))
        };
        self.passphrase_file
            .as_deref()
            .map(first_line)
            .or(self.passphrase_env.as_ref().map(variable))
    }

    /// The passphrase of an existing key.
    pub fn existing(&self, key: &Path) -> Result<Passphrase> {
        self.given().unwrap_or_else(|| ask(&format!("Passphrase for {}: ", input::name(key))))
    }

    /// A passphrase to encrypt with. A typed one is asked for twice.
    pub fn fresh(&self) -> Result<Passphrase> {
        self.given().unwrap_or_else(|| {
            let first = ask("New passphrase: ")?;
            ensure!(first == ask("The same again: ")?, "the two passphrases differ");
            Ok(first)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    #[test]
    fn giving_up_is_not_blamed_on_the_terminal() {
        let said = |kind: ErrorKind| super::unanswered(kind.into()).to_string();
        assert_eq!(said(ErrorKind::UnexpectedEof), "no passphrase was typed");
        assert!(said(ErrorKind::NotFound).contains("terminal; see --passphrase-file"));
    }
}
