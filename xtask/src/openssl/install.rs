//! Puts the module under a prefix, with a piece of `openssl.cnf` for each range of versions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::prefix::Options;
use crate::shell::root;
use crate::workspace::Built;

/// Its path within the libraries' folder.
pub const MODULE: &str = "ossl-modules/pqz.so";
pub const HYBRIDS: [&str; 3] = ["X25519MLKEM768", "SecP256r1MLKEM768", "SecP384r1MLKEM1024"];

/// A file of the provider's crate.
pub fn source(name: &str) -> PathBuf {
    root().join("crates/pqz-openssl").join(name)
}

/// A path as one value in OpenSSL's configuration.
fn quoted(path: &Path) -> Result<String> {
    let text = path.to_str().filter(|text| !text.contains(char::is_control));
    let text = text.context("openssl.cnf cannot name a path that is not one line of UTF-8")?;
    Ok(format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")))
}

/// A piece of `openssl.cnf`. Each loads the module.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    /// Nothing more. These versions would choose a listed hybrid for TLS 1.2, and then fail.
    Module,
    Groups,
    /// The groups are marked as optional, or a missing module would end all TLS.
    OptionalGroups,
    Preference,
}

impl Piece {
    /// It is named after the first version that it is for.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Module => "openssl-3.0.0.cnf",
            Self::Groups => "openssl-3.0.10.cnf",
            Self::OptionalGroups => "openssl-3.3.cnf",
            Self::Preference => "openssl-3.5.cnf",
        }
    }

    fn text(self, module: &Path) -> Result<String> {
        let read = |name| fs::read_to_string(source("config").join(name));
        let groups = |mark| HYBRIDS.map(|name| format!("{mark}{name}")).join(":");
        let rest = match self {
            Self::Module => String::new(),
            Self::Groups => read("groups.cnf")?.replace("@GROUPS@", &groups("")),
            Self::OptionalGroups => read("groups.cnf")?.replace("@GROUPS@", &groups("?")),
            Self::Preference => read("preference.cnf")?,
        };
        Ok(read("providers.cnf")?.replace("@MODULE@", &quoted(module)?) + &rest)
    }
}

pub fn put_in_place(options: &Options, built: &Built) -> Result<()> {
    let module = options.libdir.join(MODULE);
    for piece in [Piece::Module, Piece::Groups, Piece::OptionalGroups, Piece::Preference] {
        let text = piece.text(&options.found_at(&module)?)?;
        options.write(&text, Path::new("share/pqz").join(piece.file_name()))?;
    }
    options.copy(built.file("libpqz_openssl.so")?, module, "755")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_one_value() {
        assert_eq!(quoted(Path::new(r#"/a $b#"c\d"#)).unwrap(), r#""/a $b#\"c\\d""#);
        assert!(quoted(Path::new("/a\nb")).is_err());
    }
}
