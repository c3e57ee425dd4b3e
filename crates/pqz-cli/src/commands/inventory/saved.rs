//! Reading saved reports.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pqz_inventory::{Fleet, Report};

use crate::input;

const LONGEST_FILE: usize = 2 << 30;

fn add(fleet: &mut Fleet, path: &Path) -> Result<()> {
    ensure!(
        !path.is_dir(),
        "{} is a folder; name the reports in it, as with *.json",
        input::name(path)
    );
    let bytes = input::whole(path, LONGEST_FILE, "the limit for one report")?;
    let (json, ..) = encoding_rs::UTF_8.decode(&bytes);
    let name = input::name(path);
    fleet.add(name.trim_end_matches(".json"), &json).context(name)
}

pub fn join(paths: &[PathBuf]) -> Result<Report> {
    let mut fleet = Fleet::new();
    paths.iter().try_for_each(|path| add(&mut fleet, path))?;
    Ok(fleet.into_report())
}

/// A file that is too long to be read twice for so little is not tried.
pub fn is_report(path: &Path) -> bool {
    let is_short_file =
        path.metadata().is_ok_and(|about| about.is_file() && about.len() < 64 << 20);
    is_short_file && add(&mut Fleet::new(), path).is_ok()
}
