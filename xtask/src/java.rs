//! Builds and starts the programs in `xtask/java`, which are command lines for Bouncy Castle.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::setup::install;
use crate::shell::{Run, command, root, target_dir};

const VERSION: &str = "1.87";
/// Bouncy Castle's jars, with the SHA-256 of each.
const LIBRARIES: [(&str, &str); 3] = [
    ("bcprov-jdk18on", "12d2d3dd82a9ec15e92ec7c7943ee64f6097c6dc12c07e984f1693b77565b9aa"),
    ("bcpkix-jdk18on", "a44be2660d72ed88673372b8cc2d53a25a5aaf27122fb803ed93f07147536aa1"),
    ("bcutil-jdk18on", "af46dd381553fdc466cd0c18f8bf2144c7dbcb7337eee3e16cab15e96613ddf0"),
];
const MAVEN_COPY: &str = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy";

/// Gives one of them in `folder`. Maven downloads it if it is absent.
fn fetch_jar(folder: &Path, (library, sha256): (&str, &str)) -> Result<PathBuf> {
    let jar = folder.join(format!("{library}-{VERSION}.jar"));
    if !jar.exists() {
        install::debian_packages(&[("mvn", "maven")])?;
        eprintln!("Downloading with Maven into {}: {library} {VERSION}", folder.display());
        command(&format!("mvn --batch-mode --quiet {MAVEN_COPY} -DoutputDirectory=."))
            .arg(format!("-Dartifact=org.bouncycastle:{library}:{VERSION}"))
            .current_dir(folder)
            .run()?;
    }
    let digest = command("sha256sum").arg(&jar).read()?;
    ensure!(
        digest.starts_with(sha256),
        "the SHA-256 of {} is not {sha256}; delete that file to download it again",
        jar.display()
    );
    Ok(jar)
}

/// The compiled programs.
pub struct Peer {
    class_path: OsString,
}

impl Peer {
    /// Compiles them. Any warning is an error.
    pub fn build() -> Result<Self> {
        install::debian_packages(&[("javac", "default-jdk-headless")])?;
        let folder = target_dir().join("bouncy-castle");
        fs::create_dir_all(&folder)?;
        let jars = LIBRARIES.into_iter().map(|library| fetch_jar(&folder, library));
        let class_path =
            std::env::join_paths(jars.chain([Ok(folder.clone())]).collect::<Result<Vec<_>>>()?)?;
        command("javac -Xlint:all -Werror --class-path")
            .arg(&class_path)
            .arg("-d")
            .arg(&folder)
            .args(
                ["Peer.java", "Certificates.java"].map(|file| root().join("xtask/java").join(file)),
            )
            .run()?;
        Ok(Self { class_path })
    }

    /// One of the programs, to which the caller adds the arguments.
    pub fn class(&self, name: &str) -> Command {
        // Each run is too short to repay the optimising compiler.
        let mut java = command("java -XX:TieredStopAtLevel=1 --class-path");
        java.arg(&self.class_path).arg(name);
        java
    }
}
