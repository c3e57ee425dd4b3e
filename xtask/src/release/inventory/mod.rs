//! `pqz-cli scan` on large trees and files, on real servers, and its page in a browser.

mod files;
pub mod fleet;
mod scan;
pub mod servers;
mod trees;

use anyhow::Result;

use super::builds;
use crate::setup::{self, install};
use crate::shell::{Run, cargo, target_dir};

/// Runs `checks/page`.
pub fn page_works_in_a_browser() -> Result<()> {
    install::debian_packages(&[("chromium", "chromium")])?;
    let pictures = target_dir().join("page");
    std::fs::create_dir_all(&pictures)?;
    let mut tests = setup::node::script("test")?;
    tests.env("PQZ_CLI", builds::installed_cli()?).env("PQZ_PICTURES", &pictures);
    tests.env("PQZ_OPENSSL", setup::openssl_4()?.join("bin/openssl")).run()?;
    println!("{} has pictures of the page", pictures.display());
    Ok(())
}

pub fn run() -> Result<()> {
    cargo("check --locked --package pqz-cli --no-default-features").run()?;
    let program = builds::installed_cli()?;
    files::installations_have_no_false_findings(&program)?;
    files::stay_within_the_limits(&program)?;
    files::text_is_fast_and_linear(&program)?;
    trees::are_fast_and_linear(&program)
}
