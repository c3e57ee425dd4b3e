//! The tools that check the inventory's page.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::install;
use crate::shell::{Run, command, root};

pub fn folder() -> PathBuf {
    root().join("checks/page")
}

/// A script of that folder's `package.json`.
pub fn script(name: &str) -> Result<Command> {
    install::debian_packages(&[("npm", "npm")])?;
    command("npm install --silent --no-audit --no-fund --no-package-lock")
        .current_dir(folder())
        .run()?;
    let mut npm = command(&format!("npm run --silent {name}"));
    npm.current_dir(folder());
    Ok(npm)
}
