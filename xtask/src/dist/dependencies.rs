//! The crates in a release's programs: their bill of materials, and their licences.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::build::{VERSION, X86, Z};
use crate::shell::{Run, cargo};
use crate::workspace::{folder, text};

pub const LICENCES: &str = "THIRD-PARTY-LICENSES.txt";
const SHIPPED: [&str; 5] = ["pqz-cli", "pqz-ffi", "pqz-java", "pqz-openssl", "pqz-python"];

pub struct Dependencies {
    /// Those that each crate uses. All are named by their package URLs.
    uses: BTreeMap<String, BTreeSet<String>>,
    /// What Cargo says of each.
    about: BTreeMap<String, Value>,
}

fn url(name: &str, version: &str) -> String {
    format!("pkg:cargo/{name}@{}", version.replace('+', "%2B"))
}

fn used_crates() -> Result<BTreeMap<String, BTreeSet<String>>> {
    let mut tree = cargo("tree --locked --edges normal,no-proc-macro --prefix depth --format ;{p}");
    tree.args([X86, Z].map(|platform| format!("--target={}", platform.target)));
    let tree = tree.args(SHIPPED.map(|name| format!("--package={name}"))).read()?;
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    let mut path = Vec::<String>::new();
    for (depth, package) in tree.lines().filter_map(|line| line.split_once(';')) {
        let (name, rest) = package.split_once(" v").context("a name and a version")?;
        let url = url(name, rest.split(' ').next().unwrap_or(rest));
        path.truncate(depth.parse()?);
        if let Some(user) = path.last() {
            uses.entry(user.clone()).or_default().insert(url.clone());
        }
        uses.entry(url.clone()).or_default();
        path.push(url);
    }
    Ok(uses)
}

impl Dependencies {
    pub fn list() -> Result<Self> {
        let uses = used_crates()?;
        let metadata: Value =
            serde_json::from_str(&cargo("metadata --locked --format-version 1").read()?)?;
        let mut about = BTreeMap::new();
        for package in metadata["packages"].as_array().context("Cargo listed no packages")? {
            about.insert(
                url(&text(&package["name"])?, &text(&package["version"])?),
                package.clone(),
            );
        }
        about.retain(|url, _| uses.contains_key(url));
        Ok(Self { uses, about })
    }

    /// In CycloneDX 1.6.
    pub fn bill_of_materials(&self) -> Result<String> {
        let mut components = Vec::new();
        for (url, about) in &self.about {
            components.push(json!({
                "type": "library",
                "bom-ref": url,
                "purl": url,
                "name": about["name"],
                "version": about["version"],
                // Old crates write a slash for OR.
                "licenses": [{ "expression": text(&about["license"])?.replace('/', " OR ") }],
            }));
        }
        let whole = json!({ "ref": "pqz", "dependsOn": SHIPPED.map(|name| url(name, VERSION)) });
        let of_crates =
            self.uses.iter().map(|(url, used)| json!({ "ref": url, "dependsOn": used }));
        let bill = json!({
            "bomFormat": "CycloneDX",
            "specVersion": "1.6",
            "version": 1,
            "metadata": {
                "component": { "type": "application", "bom-ref": "pqz", "name": "pqz", "version": VERSION },
            },
            "components": components,
            "dependencies": Vec::from_iter([whole].into_iter().chain(of_crates)),
        });
        Ok(format!("{bill:#}\n"))
    }

    /// Each text once, after the crates that have it.
    pub fn licences(&self) -> Result<String> {
        let mut texts = BTreeMap::<String, BTreeSet<String>>::new();
        for about in self.about.values().filter(|about| !about["source"].is_null()) {
            let name = format!("{} {}", text(&about["name"])?, text(&about["version"])?);
            let mut own = Vec::new();
            for file in fs::read_dir(folder(about)?)? {
                let file = file?;
                let file_name = file.file_name().to_string_lossy().to_uppercase();
                let starts = ["LICEN", "COPY", "NOTICE", "UNLICENSE"];
                if starts.iter().any(|start| file_name.starts_with(start)) && file.path().is_file()
                {
                    own.push(fs::read_to_string(file.path())?);
                }
            }
            if own.is_empty() {
                own.push(format!(
                    "The crate has no text, and names its licence: {}",
                    text(&about["license"])?
                ));
            }
            for text in own {
                texts.entry(text.trim().into()).or_default().insert(name.clone());
            }
        }
        let start = "pqz's programs hold Rust's standard library (MIT OR Apache-2.0), LLVM's unwinder\n\
            (Apache-2.0 WITH LLVM-exception), and some of the crates below.\n";
        let sections = texts.into_iter().map(|(text, crates)| {
            format!("\n==== {}\n\n{text}\n", Vec::from_iter(crates).join(", "))
        });
        Ok(start.to_owned() + &String::from_iter(sections))
    }
}
