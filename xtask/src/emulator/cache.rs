//! Files that are made once and kept under `target/`.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;

use crate::shell::{Run, command, target_dir};

/// Patched programs are large and go stale with every build.
const KEEP: Duration = Duration::from_secs(3600);

/// The file that `make` writes, made once for each `key`.
pub fn file(key: impl Hash, make: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    let folder = target_dir().join("emulator/cache");
    let file = folder.join(format!("{:016x}", hasher.finish()));
    if let Ok(found) = fs::File::open(&file) {
        found.set_modified(SystemTime::now())?;
        return Ok(file);
    }
    fs::create_dir_all(&folder)?;
    for old in fs::read_dir(&folder)?.flatten() {
        let modified = old.metadata().and_then(|about| about.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > KEEP)) {
            // Another run may have removed it first.
            let _ = fs::remove_file(old.path());
        }
    }
    let fresh = tempfile::NamedTempFile::new_in(&folder)?.into_temp_path();
    make(&fresh)?;
    fresh.persist(&file)?;
    Ok(file)
}

/// A shared library compiled from C.
pub fn c_library(compiler: &str, source: &str) -> Result<PathBuf> {
    let flags = "-O2 -shared -fPIC -Wall -Wextra -Werror -Wno-unused-parameter -x c -";
    file((compiler, flags, source), |to| {
        command(&format!("{compiler} {flags} -o")).arg(to).filter(source)?;
        Ok(())
    })
}
