//! Builds and starts `xtask/java/Peer.java`, a command line for Bouncy Castle.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::setup::install;
use crate::shell::{Run, command, root, target_dir};

const LIBRARY: &str = "bcprov-jdk18on";
const VERSION: &str = "1.87";
const JAR_SHA256: &str = "12d2d3dd82a9ec15e92ec7c7943ee64f6097c6dc12c07e984f1693b77565b9aa";
const MAVEN_COPY: &str = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy";

/// Gives Bouncy Castle's jar in `folder`. Maven downloads it if it is absent.
fn fetch_jar(folder: &Path) -> Result<PathBuf> {
    let jar = folder.join(format!("{LIBRARY}-{VERSION}.jar"));
    if !jar.exists() {
        install::debian_packages(&[("mvn", "maven")])?;
        eprintln!("Downloading with Maven into {}: {LIBRARY} {VERSION}", folder.display());
        command(&format!("mvn --batch-mode --quiet {MAVEN_COPY} -DoutputDirectory=."))
            .arg(format!("-Dartifact=org.bouncycastle:{LIBRARY}:{VERSION}"))
            .current_dir(folder)
            .run()?;
    }
    let digest = command("sha256sum").arg(&jar).read()?;
    ensure!(
        digest.starts_with(JAR_SHA256),
        "the SHA-256 of {} is not {JAR_SHA256}; delete that file to download it again",
        jar.display()
    );
    Ok(jar)
}

/// The compiled program.
pub struct Peer {
    class_path: OsString,
}

impl Peer {
    /// Compiles the program. Any warning is an error.
    pub fn build() -> Result<Self> {
        install::debian_packages(&[("javac", "default-jdk-headless")])?;
        let folder = target_dir().join("bouncy-castle");
        fs::create_dir_all(&folder)?;
        let jar = fetch_jar(&folder)?;
        command("javac -Xlint:all -Werror --class-path")
            .arg(&jar)
            .arg("-d")
            .arg(&folder)
            .arg(root().join("xtask/java/Peer.java"))
            .run()?;
        Ok(Self { class_path: std::env::join_paths([jar, folder])? })
    }

    /// One of the program's commands, to which the caller adds the files.
    pub fn command(&self, action: &str, algorithm: &str) -> Command {
        // Each run is too short to repay the optimising compiler.
        let mut java = command("java -XX:TieredStopAtLevel=1 --class-path");
        java.arg(&self.class_path).args(["Peer", action, algorithm]);
        java
    }
}
