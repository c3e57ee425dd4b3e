//! The files in a package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::build::{self, Platform, Programs, Z};
use super::dependencies::LICENCES;
use crate::install;
use crate::prefix::Options;
use crate::shell::{Run, command, root};

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/pqz-cli"),
    ("zsh", "zsh/site-functions/_pqz-cli"),
    ("fish", "fish/vendor_completions.d/pqz-cli.fish"),
];
const DOCUMENTS: &str = "README.md SECURITY.md CHANGELOG.md LICENSE-MIT LICENSE-APACHE docs";

/// Writes the page of the command that `words` name, and those of its subcommands.
fn man_pages(cli: &Path, words: &[&str], folder: &Path) -> Result<()> {
    let name = [&["pqz-cli"], words].concat().join("-");
    let page = Command::new(cli).arg("manual").args(words).read()?;
    fs::write(folder.join(format!("{name}.1")), &page)?;
    for line in page.replace("\\-", "-").lines() {
        if let Some(word) =
            line.strip_prefix(&format!("{name}-")).and_then(|rest| rest.strip_suffix("(1)"))
        {
            man_pages(cli, &[words, &[word]].concat(), folder)?;
        }
    }
    Ok(())
}

/// Makes a `share` folder in `scratch`, with the manual, completions and licences.
pub fn for_every_platform(scratch: &Path, cli: &Path, licences: &str) -> Result<PathBuf> {
    let share = scratch.join("share");
    let [pages, documents] = ["man/man1", "doc/pqz"].map(|name| share.join(name));
    fs::create_dir_all(&pages)?;
    fs::create_dir_all(&documents)?;
    man_pages(cli, &[], &pages)?;
    command("gzip --best --no-name --recursive").arg(pages).run()?;
    for (shell, file) in COMPLETIONS {
        fs::create_dir_all(share.join(file).with_file_name(""))?;
        fs::write(share.join(file), Command::new(cli).args(["completions", shell]).read()?)?;
    }
    command(&format!("cp --recursive {DOCUMENTS}")).arg(&documents).current_dir(root()).run()?;
    fs::write(documents.join(LICENCES), licences)?;
    Ok(share)
}

pub fn options(platform: &Platform, prefix: &str, libdir: &str, destdir: &Path) -> Options {
    let s390x = platform.name == Z.name;
    Options { prefix: prefix.into(), libdir: libdir.into(), destdir: Some(destdir.into()), s390x }
}

/// Puts all of a package where `options` say.
pub fn lay_out(programs: &Programs, share: &Path, options: &Options) -> Result<()> {
    install::put_in_place(options, &programs.libraries)?;
    build::check(&options.written_at(options.libdir.join("libpqz.a"))?)?;
    options.copy(programs.cli()?, "bin/pqz-cli", "755")?;
    command("cp --recursive").args([share, &options.written_at("")?]).run()
}

/// Gives every file the time of the release, and permissions that owe nothing to the umask.
pub fn normalise(folder: &Path) -> Result<()> {
    command("chmod --recursive u=rwX,go=rX").arg(folder).run()?;
    let touch = format!("-exec touch --no-dereference --date=@{} {{}} +", build::epoch()?);
    command("find").arg(folder).args(touch.split(' ')).run()
}
