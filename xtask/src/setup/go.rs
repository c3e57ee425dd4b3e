//! The Go programs that the tests exchange files and shake hands with.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{Run, command, is_installed, root, target_dir};

/// Builds `age`, `age-keygen` and the programs of `xtask/go`, and gives their folder.
/// Without Go the tests use `PQZ_GO_TOOLS`, and say so if it is not set.
pub fn tools() -> Result<Option<PathBuf>> {
    let is_chosen = std::env::var_os("PQZ_GO_TOOLS").is_some();
    if is_chosen || !is_installed("go") {
        return Ok(None);
    }
    let folder = target_dir().join("go");
    std::fs::create_dir_all(&folder)?;
    command("go build -buildvcs=false -o")
        .arg(&folder)
        .args(["tool", "./peer", "./tls"])
        .env("CGO_ENABLED", "0")
        .current_dir(root().join("xtask/go"))
        .run()
        .context("they need Go 1.26 or later, and its module proxy")?;
    Ok(Some(folder))
}
