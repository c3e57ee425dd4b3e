//! The published crates, and their use from outside the checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::emulator::Machine;
use crate::setup;
use crate::shell::{NATIVE, Run, TARGET, cargo, command, root, target_dir};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The version that a copy of the packages is given, to link beside them.
const OTHER: &str = "999.0.0";
const CRATES: [&str; 9] = [
    "pqz-zarch",
    "pqz-xof",
    "pqz-field",
    "pqz-dilithium",
    "pqz-mlkem",
    "pqz-p256",
    "pqz-sike",
    "pqz",
    "pqz-cli",
];

/// Signs by way of each named crate, and prints what did the work.
const PROGRAM: &str = r#"
macro_rules! sign {
    ($($pqz:ident),*) => {$({
        let algorithm = $pqz::Algorithm::MlDsa65EcdsaP256;
        let key = $pqz::PrivateKey::generate(algorithm).unwrap();
        key.public_key().verify(b"m", b"", &key.sign(b"m", b"").unwrap()).unwrap();
        println!("{:?}", &algorithm.engines($pqz::Backend::Auto)[..3]);
    })*};
}
"#;
const FASTEST: &str =
    "[(\"arithmetic\", Vector), (\"hash\", Cpacf), (\"P-256 generator\", Vector)]\n";

/// Cargo in a folder with no configuration. Only the cross linker is named, as it must be off IBM Z.
fn outside(folder: &Path, arguments: &str) -> Command {
    let mut cargo = cargo(arguments);
    cargo
        .current_dir(folder)
        .env_remove("RUSTFLAGS")
        .env("CARGO_TARGET_DIR", target_dir().join("outside"));
    cargo.envs(
        (!NATIVE).then_some(("CARGO_TARGET_S390X_UNKNOWN_LINUX_GNU_LINKER", "s390x-linux-gnu-gcc")),
    );
    cargo
}

/// Unpacks the packages as `version`, and gives the lines that patch them in.
fn unpack(into: &Path, version: &str) -> Result<String> {
    let mut patches = String::new();
    for name in CRATES {
        let folder = into.join(format!("{name}-{version}"));
        fs::create_dir(&folder)?;
        let package = target_dir().join(format!("package/{name}-{VERSION}.crate"));
        command("tar --strip-components=1 -xzf").arg(package).current_dir(&folder).run()?;
        // The kernels' names change with the version, as `cargo xtask kernels` would change them.
        let assembly = fs::read_dir(folder.join("asm"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path());
        for file in assembly.chain([folder.join("Cargo.toml")]) {
            let forms = |version: &str| {
                [
                    format!("\nversion = \"{version}\""),
                    format!("\"={version}\""),
                    format!("pqz_{}_", version.replace('.', "_")),
                ]
            };
            let (text, [own, pinned, prefix], new) =
                (fs::read_to_string(&file)?, forms(VERSION), forms(version));
            fs::write(
                &file,
                text.replacen(&own, &new[0], 1).replace(&pinned, &new[1]).replace(&prefix, &new[2]),
            )?;
        }
        let key = format!("{name}-{}", version.replace('.', "-"));
        patches += &format!("{key} = {{ package = \"{name}\", path = {folder:?} }}\n");
    }
    Ok(patches)
}

fn install(folder: &Path, source: &[String]) -> Result<()> {
    outside(folder, "install --quiet --force --root installed").args(source).run()?;
    fs::write(folder.join("message"), "message")?;
    for arguments in [
        "keygen --force --alg ML-DSA-65 --out k",
        "sign --key k.key message",
        "verify --key k.pub message",
    ] {
        Command::new(folder.join("installed/bin/pqz-cli"))
            .args(arguments.split(' '))
            .current_dir(folder)
            .run()?;
    }
    Ok(())
}

/// A new project that adds each dependency, under the name that it is given.
fn project(
    folder: &Path,
    name: &str,
    patches: &str,
    dependencies: &[(&str, String)],
) -> Result<PathBuf> {
    outside(folder, "new --quiet --vcs none").arg(name).run()?;
    let project = folder.join(name);
    let manifest = fs::read_to_string(project.join("Cargo.toml"))?;
    let profile = "[profile.release]\nlto = \"fat\"";
    fs::write(
        project.join("Cargo.toml"),
        format!("{manifest}\n{profile}\n[patch.crates-io]\n{patches}"),
    )?;
    for (_, arguments) in dependencies {
        outside(&project, &format!("add --quiet {arguments}")).run()?;
    }
    let names = dependencies.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    fs::write(project.join("src/main.rs"), format!("{PROGRAM}fn main() {{ sign!({names}); }}\n"))?;
    Ok(project)
}

fn signs_on_z(project: &Path, profile: &str, versions: usize) -> Result<()> {
    let (name, flag) = (
        project.file_name().unwrap_or_default(),
        if profile == "release" { "--release" } else { "" },
    );
    outside(project, &format!("build --quiet --target {TARGET} {flag}")).run()?;
    let program = target_dir().join("outside").join(TARGET).join(profile).join(name);
    let printed = Machine::default().command(&program)?.read()?;
    ensure!(printed == FASTEST.repeat(versions), "{} ran on {printed}", name.display());
    println!("{}, {profile}: signs on the vector and CPACF backends", name.display());
    Ok(())
}

/// The CLI, and so every crate, with the oldest Rust that is promised.
fn oldest_rust() -> Result<()> {
    const OLDEST: &str = concat!(env!("CARGO_PKG_RUST_VERSION"), ".0");
    eprintln!("Installing with rustup, if it is missing: Rust {OLDEST}");
    command(&format!(
        "rustup -q toolchain install {OLDEST} --no-self-update --profile minimal --target {TARGET}"
    ))
    .run()?;
    let folder = target_dir().join("oldest");
    for task in ["check".to_owned(), format!("build --target {TARGET}")] {
        let mut cargo = command(&format!(
            "rustup run {OLDEST} cargo {task} --quiet --locked --package pqz-cli"
        ));
        cargo.current_dir(root()).env("CARGO_TARGET_DIR", &folder).env_remove("CARGO").run()?;
    }
    Machine::default().command(&folder.join(TARGET).join("debug/pqz-cli"))?.arg("info").run()?;
    println!("Rust {OLDEST} builds it");
    Ok(())
}

pub fn run(brief: bool) -> Result<()> {
    cargo("package --quiet --locked --allow-dirty")
        .args(CRATES.map(|name| format!("--package={name}")))
        .args(brief.then_some("--no-verify"))
        .run()?;
    println!("{} crates are packaged", CRATES.len());
    if brief {
        return Ok(());
    }
    setup::emulator()?;
    oldest_rust()?;
    let folder = tempfile::tempdir()?;
    let (folder, url) = (folder.path(), format!("file://{}", root().display()));
    let patches = unpack(folder, VERSION)?;
    fs::write(folder.join("patches.toml"), format!("[patch.crates-io]\n{patches}"))?;
    install(folder, &["--config=patches.toml".to_owned(), format!("--path=pqz-cli-{VERSION}")])?;
    install(folder, &[format!("--git={url}"), "pqz-cli".to_owned()])?;
    println!("pqz-cli installs and works, from its package and from git");

    // `cargo add` looks a name up in the registry whatever is patched, so it is given the path.
    let packaged = ("pqz", format!("pqz --path ../pqz-{VERSION}"));
    let from_packages =
        project(folder, "from-packages", &patches, std::slice::from_ref(&packaged))?;
    let from_git = project(folder, "from-git", "", &[("pqz", format!("pqz --git {url}"))])?;
    for project in [from_packages, from_git] {
        ["debug", "release"]
            .into_iter()
            .try_for_each(|profile| signs_on_z(&project, profile, 1))?;
    }
    let both = [packaged, ("other", format!("pqz --path ../pqz-{OTHER} --rename other"))];
    signs_on_z(
        &project(folder, "two-versions", &(patches + &unpack(folder, OTHER)?), &both)?,
        "release",
        2,
    )
}
