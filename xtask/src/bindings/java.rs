//! Building, testing and measuring the provider for Java.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::emulator::machine::{Machine, Model};
use crate::emulator::{launch, probe};
use crate::setup::{self, install};
use crate::shell::{NATIVE, Run, TARGET, cargo, command, root, target_dir};
use crate::test::runner::Runner;
use crate::workspace::Built;

pub const LIBRARY: &str = "libpqz_java.so";
/// The system and the processor, as Java names them.
pub const ON_Z: &str = "Linux-s390x";
pub const ON_X86: &str = "Linux-amd64";
const HERE: &str = if NATIVE { ON_Z } else { ON_X86 };

const FOR_Z: &str = "openjdk-17-jre-headless libstdc++6 libgcc-s1 zlib1g";

fn project() -> PathBuf {
    root().join("bindings/java")
}

/// Debian's JDK 17, which compiles, and the program of a JDK 25, which has its own ML-DSA and ML-KEM.
pub fn jdks() -> Result<PathBuf> {
    ensure!(cfg!(all(target_os = "linux", target_arch = "x86_64")), "they need Linux on x86-64");
    install::debian_packages(&[("javac", "default-jdk-headless"), ("mvn", "maven")])?;
    let folder = target_dir().join("jdk-25");
    if !folder.join("bin/java").exists() {
        install::conda_package(&folder, "openjdk=25")?;
    }
    Ok(folder.join("bin/java"))
}

/// A folder in which Maven builds.
pub struct Build(PathBuf);

impl Build {
    /// `natives` are the systems that the jar is for, each with its library.
    pub fn new(name: &str, natives: &[(&str, &Path)]) -> Result<Self> {
        install::debian_packages(&[("javac", "default-jdk-headless"), ("mvn", "maven")])?;
        let folder = target_dir().join("java").join(name);
        for (system, library) in natives {
            let place = folder.join("native").join(system);
            fs::create_dir_all(&place)?;
            fs::copy(library, place.join(LIBRARY))?;
        }
        Ok(Self(folder))
    }

    /// Adds a file to the jar.
    pub fn add_file(&self, name: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.0.join("native").join(name), text)?)
    }

    fn maven(&self, arguments: &str) -> Command {
        let mut maven = command(&format!("mvn --batch-mode --quiet {arguments}"));
        maven.arg(format!("-Dpqz.build={}", self.0.display())).current_dir(project());
        // Each run is too short to repay the optimising compiler.
        maven.env("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        maven
    }

    /// Makes the jar, and compiles the tests.
    pub fn package(&self) -> Result<PathBuf> {
        self.maven("package dependency:build-classpath -DskipTests").run()?;
        let jar = self.jar();
        ensure!(jar.exists(), "pom.xml does not have the crates' version");
        Ok(jar)
    }

    fn jar(&self) -> PathBuf {
        self.0.join(concat!("pqz-", env!("CARGO_PKG_VERSION"), ".jar"))
    }

    fn class_path(&self) -> Result<OsString> {
        let others = fs::read_to_string(self.0.join("class-path"))?;
        let own = [self.jar(), self.0.join("test-classes")];
        Ok(std::env::join_paths(own.into_iter().chain(std::env::split_paths(&others)))?)
    }

    /// Makes `java` run the tests on the jar, with JUnit's `selection`.
    fn junit<'a>(&self, java: &'a mut Command, selection: &str) -> Result<&'a mut Command> {
        java.args(["-XX:TieredStopAtLevel=1", "--class-path"]).arg(self.class_path()?);
        java.args("org.junit.platform.console.ConsoleLauncher execute --disable-banner".split(' '));
        java.args(["--fail-if-no-tests", "--details=summary"]).args(selection.split(' '));
        Ok(java.current_dir(project()))
    }

    fn test(&self, runner: &Runner, jdk_25: &Path) -> Result<()> {
        let mut old = command("java -Xcheck:jni");
        let all = "--select-package pqz";
        runner.run_command(
            "host: Java 17",
            self.junit(&mut old, &format!("{all} --exclude-tag jdk25"))?,
            false,
        )?;
        let mut new = Command::new(jdk_25);
        new.arg("--enable-native-access=ALL-UNNAMED");
        runner.run_command("host: Java 25", self.junit(&mut new, all)?, false)
    }
}

pub fn lint() -> Result<()> {
    Build::new("lint", &[])?.maven("checkstyle:check").run()
}

/// Tests a library that shares its build with the test suite.
pub fn test(runner: &Runner, built: &Built, jdk_25: &Path) -> Result<()> {
    let build = Build::new("test", &[(HERE, built.file(LIBRARY)?)])?;
    build.package()?;
    build.test(runner, jdk_25)
}

fn library(target: Option<&str>) -> Result<PathBuf> {
    let mut build = cargo("build --locked --release --package pqz-java");
    build.args(target.map(|target| format!("--target={target}")));
    Ok(Built::by(&mut build)?.file(LIBRARY)?.into())
}

/// The jar as users get it. On IBM Z it has the code for that alone.
fn released() -> Result<Build> {
    ensure!(
        NATIVE || cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "the jar is built on Linux, on x86-64 or s390x"
    );
    setup::emulator()?;
    let for_z = library((!NATIVE).then_some(TARGET))?;
    let build = Build::new("release", &[(HERE, &library(None)?), (ON_Z, &for_z)])?;
    build.package()?;
    Ok(build)
}

pub fn jar() -> Result<()> {
    println!("Built {}", released()?.jar().display());
    Ok(())
}

/// Debian's JVM for s390x on an emulated z15, on which `library` is patched.
pub fn on_z15(library: &Path) -> Result<Command> {
    probe::can_run(Model::Z15)?;
    let folder = target_dir().join("debian-java-s390x");
    let home = folder.join("usr/lib/jvm/java-17-openjdk-s390x");
    if !folder.exists() {
        install::debian_packages_for_z(&folder, FOR_Z)?;
        // Its settings are links to where they would be installed.
        let relink = r#"for link in $(find "$0" -type l -lname '/etc/*'); do ln -sfn "$0$(readlink "$link")" "$link"; done"#;
        command("sh -c").arg(relink).arg(&folder).run()?;
    }
    let mut java =
        launch::with_libraries(Machine::default(), &home.join("bin/java"), &[library.into()])?;
    let places = [
        home.join("lib/server"),
        home.join("lib"),
        folder.join("usr/lib/s390x-linux-gnu"),
        folder.join("lib/s390x-linux-gnu"),
    ];
    java.env(
        "QEMU_SET_ENV",
        format!("LD_LIBRARY_PATH={}", std::env::join_paths(places)?.display()),
    );
    Ok(java)
}

pub fn release_check() -> Result<()> {
    test_everywhere(&released()?)
}

/// All the tests on the host, and those that start no program on an emulated z15.
pub fn test_everywhere(build: &Build) -> Result<()> {
    let runner = Runner::default();
    build.test(&runner, &jdks()?)?;
    let mut java = on_z15(&build.0.join("native").join(ON_Z).join(LIBRARY))?;
    let classes = ["PqzBehaviourTest", "ExtrasTest", "SafetyTest"]
        .map(|name| format!("--select-class=pqz.{name}"));
    runner.run_command("z15: Java 17", build.junit(&mut java, &classes.join(" "))?, false)?;
    runner.finish()
}

/// Prints JMH's times on JDK 25, whose own provider is one of the three.
pub fn compare() -> Result<()> {
    let build = Build::new("speed", &[(HERE, &library(None)?)])?;
    build
        .maven("package dependency:build-classpath -DskipTests -Dmaven.compiler.proc=full")
        .run()?;
    let file = build.0.join("times.json");
    let mut jmh = Command::new(jdks()?);
    jmh.args([
        "--enable-native-access=ALL-UNNAMED",
        "--sun-misc-unsafe-memory-access=allow",
        "--class-path",
    ])
    .arg(build.class_path()?);
    jmh.args("org.openjdk.jmh.Main -foe true -rf json -rff".split(' ')).arg(&file).read()?;

    let results: Vec<Value> = serde_json::from_str(&fs::read_to_string(file)?)?;
    println!(
        "\n{:30}{:>8}{:>8}{:>15}{:>7}",
        "Microseconds on this machine", "pqz", "JDK", "Bouncy Castle", "ratio"
    );
    for three in results.chunks(3) {
        let median = |at: usize| {
            three[at]["primaryMetric"]["scorePercentiles"]["50.0"].as_f64().context("no time")
        };
        let [own, jdk, other] = [median(0)?, median(1)?, median(2)?];
        let name =
            three[0]["benchmark"].as_str().context("no name")?.trim_start_matches("pqz.Speed.");
        println!("{name:30}{own:8.1}{jdk:8.1}{other:15.1}{:7.2}", jdk.min(other) / own);
    }
    Ok(())
}
