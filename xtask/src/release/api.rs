//! A program that follows the last release's documentation still works.

use std::fs;
use std::process::Stdio;

use anyhow::{Result, ensure};

use crate::manual::blocks;
use crate::shell::{Run, cargo, command, root, target_dir};
use crate::workspace::{self, Package};

/// The commit of the last release.
const RELEASED: &str = "09be5ec";
/// The crates that users name, with the features that their examples need.
const PUBLIC: [(&str, &[&str]); 9] = [
    ("pqz", &["serde", "sike", "std"]),
    ("pqz-dilithium", &[]),
    ("pqz-field", &[]),
    ("pqz-inventory", &[]),
    ("pqz-mlkem", &[]),
    ("pqz-p256", &[]),
    ("pqz-rustls", &[]),
    ("pqz-sike", &[]),
    ("pqz-slhdsa", &[]),
];
/// Other crates that the examples use.
const OTHERS: &str = "rustls = { version = '0.23', default-features = false }\ntempfile = '3'\n";

fn git(arguments: &str) -> Result<String> {
    command(&format!("git {arguments}")).current_dir(root()).read()
}

/// The documentation comments of a source file, as Markdown.
fn documentation(source: &str) -> String {
    let comments = source.lines().map(str::trim_start);
    let lines = comments.filter_map(|line| line.strip_prefix("///").or(line.strip_prefix("//!")));
    lines.map(|line| format!("{}\n", line.strip_prefix(' ').unwrap_or(line))).collect()
}

/// The examples in Rust of the release's manual and of its public crates.
fn released_examples() -> Result<Vec<String>> {
    let is_public = |path: &str| {
        PUBLIC.iter().any(|(name, _)| path.starts_with(&format!("crates/{name}/src/")))
    };
    let mut examples = Vec::new();
    for path in git(&format!("ls-tree -r --name-only {RELEASED}"))?.lines() {
        let read = || git(&format!("show {RELEASED}:{path}"));
        if path.ends_with(".md") {
            examples.extend(blocks(&read()?, "rust").map(String::from));
        } else if is_public(path) {
            examples.extend(blocks(&documentation(&read()?), "").map(String::from));
        }
    }
    Ok(examples)
}

fn manifest(packages: &[Package]) -> String {
    let mut manifest =
        String::from("[workspace]\n[package]\nname = 'released'\nedition = '2024'\n");
    manifest += &format!("[dependencies]\n{OTHERS}");
    for Package { name, folder, .. } in packages {
        if let Some((_, features)) = PUBLIC.iter().find(|(public, _)| public == name) {
            manifest += &format!("{name} = {{ path = {folder:?}, features = {features:?} }}\n");
        }
    }
    manifest
}

pub fn run() -> Result<()> {
    let examples = released_examples()?;
    let mut library = String::from(include_str!("../../api/re_exports.rs"));
    for (n, example) in examples.iter().enumerate() {
        library +=
            &format!("#[doc = {:?}]\npub struct Example{n};\n", format!("```\n{example}```"));
    }
    let project = target_dir().join("released");
    fs::create_dir_all(project.join("src"))?;
    fs::write(project.join("Cargo.toml"), manifest(&workspace::published()?))?;
    fs::write(project.join("src/lib.rs"), library)?;
    fs::copy(root().join("Cargo.lock"), project.join("Cargo.lock"))?;

    let output = cargo("test --doc").current_dir(project).stderr(Stdio::inherit()).output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let passed = printed.lines().filter(|line| line.ends_with("... ok")).count();
    ensure!(passed == examples.len() && passed > 0, "{passed} examples ran:\n{printed}");
    println!("the {passed} examples of {RELEASED} still work");
    Ok(())
}
