//! Staging a file that takes long to write, so that a signal ends the program and leaves nothing.

use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result};

use super::files::{self, Destination, Draft};
use super::staged::Staged;
use super::write_behind;

/// Puts what `fill` writes at `destination`, or leaves every file as it was.
pub fn write(
    destination: &Destination,
    fill: impl FnOnce(&mut dyn Write) -> Result<()> + Send,
) -> Result<()> {
    let cannot = || destination.cannot_write();
    let fill_and_sync = |file: &File| write_behind::write(file, fill, cannot);
    match Staged::unnamed(destination.folder(), destination.secret, &[]).with_context(cannot)? {
        Some(staged) => {
            fill_and_sync(staged.file())?;
            files::commit(vec![Draft::staged(destination, staged)])
        }
        None => write_named(destination, fill_and_sync),
    }
}

/// Stages under a temporary name, which is removed before a signal takes effect.
#[cfg(unix)]
fn write_named(
    destination: &Destination,
    fill: impl FnOnce(&File) -> Result<()> + Send,
) -> Result<()> {
    use std::io::Seek;

    use nix::sys::signal::Signal;

    let cannot = || destination.cannot_write();
    let held = crate::signals::hold()?;
    let mut staged =
        Staged::named(destination.folder(), destination.secret, &[]).with_context(cannot)?;
    let on_signal = |signal| {
        if let Some(name) = staged.name().filter(|_| signal != Signal::SIGTSTP) {
            let _ = std::fs::remove_file(name);
        }
        held.deliver(signal, || {});
    };
    held.watch(|| fill(staged.file()), on_signal)??;
    // The signal was one that the program ignores, as under `nohup`. The open file still has the data.
    if staged.name().is_none() {
        staged.file().rewind().with_context(cannot)?;
        staged = Staged::copy_of(staged.file(), destination.folder()).with_context(cannot)?;
    }
    files::commit(vec![Draft::staged(destination, staged)])
}

#[cfg(not(unix))]
fn write_named(destination: &Destination, fill: impl FnOnce(&File) -> Result<()>) -> Result<()> {
    let staged = Staged::named(destination.folder(), destination.secret, &[])
        .with_context(|| destination.cannot_write())?;
    fill(staged.file())?;
    files::commit(vec![Draft::staged(destination, staged)])
}

/// The other tests seldom meet a file system on which files must be staged under a name.
#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::io::Write;

    use anyhow::bail;

    use super::{Destination, write_named};

    #[test]
    fn a_named_file_is_put_in_place_whole_or_removed() {
        let folder = tempfile::tempdir().unwrap();
        let names = || fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let path = folder.path().join("out");
        let destination = Destination { path: path.clone(), secret: true, replace: false };

        let failed = write_named(&destination, |mut file| {
            file.write_all(b"half")?;
            bail!("cut short")
        });
        assert_eq!(failed.unwrap_err().to_string(), "cut short");
        assert_eq!(names().count(), 0);

        // The temporary name goes midway, as after a signal that is ignored.
        let written = write_named(&destination, |mut file| {
            file.write_all(b"first, ")?;
            fs::remove_file(names().next().unwrap())?;
            Ok(file.write_all(b"second")?)
        });
        written.unwrap();
        assert_eq!(names().count(), 1);
        assert_eq!(fs::read(&path).unwrap(), b"first, second");
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);
    }
}
