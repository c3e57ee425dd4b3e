//! Puts the module under a prefix, with a piece of `openssl.cnf` for old OpenSSLs and one for new.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::prefix::Options;
use crate::shell::root;
use crate::workspace::Built;

/// Its path within the libraries' folder.
pub const MODULE: &str = "ossl-modules/pqz.so";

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

pub fn put_in_place(options: &Options, built: &Built) -> Result<()> {
    let module = options.libdir.join(MODULE);
    let providers = fs::read_to_string(source("config/providers.cnf"))?;
    let providers = providers.replace("@MODULE@", &quoted(&options.found_at(&module)?)?);
    options.copy(built.file("libpqz_openssl.so")?, module, "755")?;
    for (version, rest) in [("3.0", "config/groups.cnf"), ("3.5", "config/preference.cnf")] {
        let piece = providers.clone() + &fs::read_to_string(source(rest))?;
        options.write(&piece, format!("share/pqz/openssl-{version}.cnf"))?;
    }
    Ok(())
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
