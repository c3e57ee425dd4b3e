//! Turns the Rust in `crates/pqz-kernels` into the assembly that `pqz-zarch` ships.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::setup::{install, standard_library};
use crate::shell::{Run, TARGET, command, root};

/// Each is a feature of the kernel crate and becomes one file, compiled with these further flags.
const FAMILIES: [(&str, &str); 6] = [
    ("memory", ""),
    ("dilithium", ""),
    ("mlkem", ""),
    ("field", STRAIGHT_LINE),
    ("p256", STRAIGHT_LINE),
    ("sha256", ""),
];
/// Unrolls every loop, so that limbs stay in registers and zero terms vanish. It also keeps the
/// instructions in the source's order.
const STRAIGHT_LINE: &str =
    "-C llvm-args=-unroll-threshold=1000000 -C llvm-args=-unroll-full-max-count=32
    -C llvm-args=-enable-misched=false -C llvm-args=-inline-threshold=1000000";
const FLAGS: &str = "--edition 2024 --crate-type lib --crate-name pqz_kernels --emit asm -o -
    -C opt-level=3 -C codegen-units=1 -C panic=abort -C target-cpu=z14 -Z tune-cpu=z15
    -Z merge-functions=disabled -C no-vectorize-loops -C no-vectorize-slp";
/// Directives that belong to a whole object file, not to a piece included in one.
const DROPPED: [&str; 3] = [".file", ".ident", ".section\t\".note.GNU-stack\""];

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_.$".contains(c)
}

/// Puts `prefix` into every name that `assembly` defines, and hides the exports, so that two
/// releases can link into one program.
fn make_includable(assembly: &str, prefix: &str) -> Result<String> {
    let labels: HashSet<_> = assembly.lines().filter_map(|line| line.strip_suffix(':')).collect();
    let rename = |word: &str| match word.strip_prefix(".L") {
        Some(local) => format!(".L{prefix}_{local}"),
        None if labels.contains(word) => format!("{prefix}_{word}"),
        None => word.to_owned(),
    };
    let mut text = String::new();
    for line in assembly.lines() {
        let statement = line.trim();
        let mnemonic = statement.split('\t').next().unwrap_or_default();
        if statement.is_empty()
            || statement.starts_with('#')
            || DROPPED.iter().any(|d| statement.starts_with(d))
        {
            continue;
        }
        ensure!(
            !["brasl", "basr", "bras"].contains(&mnemonic) && !statement.ends_with("@PLT"),
            "a kernel must be a leaf that cannot panic, but one has `{statement}`"
        );
        let renamed = if mnemonic == ".section" {
            // One section for each function, so that the linker can drop unused ones.
            let line = line.replace(".text.", &format!(".text.{prefix}_"));
            line.replace(".rodata..L", &format!(".rodata.{prefix}_"))
        } else if [".ascii", ".asciz"].contains(&mnemonic) {
            // `global_asm!` takes this file raw, so braces need no escape.
            line.to_owned()
        } else {
            let pieces = line.split_inclusive(|c| !is_name(c)).map(|piece| {
                let word = piece.trim_end_matches(|c| !is_name(c));
                rename(word) + &piece[word.len()..]
            });
            pieces.collect()
        };
        text += &format!("{renamed}\n");
        if mnemonic == ".globl" {
            text += &format!("{}\n", renamed.replace(".globl", ".hidden"));
        }
    }
    Ok(text)
}

/// A file's first line is this, and then what `rustc --version` prints.
const HEADER: &str = "# Generated from pqz-kernels by `cargo xtask kernels` with ";

struct Compiler {
    /// What `rustc --version` prints.
    version: String,
    /// The rustup toolchain to use in place of the current one.
    toolchain: Option<String>,
}

impl Compiler {
    fn current() -> Result<Self> {
        Ok(Self { version: command("rustc --version").read()?.trim().to_owned(), toolchain: None })
    }

    /// The compiler that made `assembly`, which is `current` if the versions agree.
    fn recorded_in(assembly: &str, current: &Self) -> Result<Self> {
        let version = assembly.lines().next().and_then(|line| line.strip_prefix(HEADER));
        let version = version.context("its first line names no compiler")?.to_owned();
        let release = version.split(' ').nth(1).context("its first line names no release")?;
        let toolchain = (version != current.version).then(|| release.to_owned());
        Ok(Self { version, toolchain })
    }

    fn rustc(&self) -> Command {
        match &self.toolchain {
            Some(toolchain) => install::from_toolchain(toolchain, "rustc"),
            None => command("rustc"),
        }
    }

    fn install(&self) -> Result<()> {
        let Some(toolchain) = &self.toolchain else {
            return standard_library::install();
        };
        install::toolchain(toolchain)?;
        let found = self.rustc().arg("--version").read()?;
        ensure!(found.trim() == self.version, "rustup gave {}, not {}", found.trim(), self.version);
        Ok(())
    }
}

fn generate(compiler: &Compiler, family: &str, flags: &str) -> Result<String> {
    compiler.install()?;
    let assembly = compiler
        .rustc()
        .args(["--target", TARGET, "--cfg", &format!("feature=\"{family}\"")])
        .args(FLAGS.split_whitespace().chain(flags.split_whitespace()))
        .arg("crates/pqz-kernels/src/lib.rs")
        .current_dir(root())
        .env("RUSTC_BOOTSTRAP", "1")
        .read()?;
    let prefix = format!("pqz_{}_{family}", env!("CARGO_PKG_VERSION").replace(['.', '-'], "_"));
    let body = make_includable(&assembly, &prefix)?;
    let header = format!("{HEADER}{}", compiler.version);
    Ok(format!("{header}\n\t.machine push\n\t.machine z14\n{body}\t.text\n\t.machine pop\n"))
}

pub fn run(check: bool, only: Option<&str>) -> Result<()> {
    let current = Compiler::current()?;
    let families: Vec<_> =
        FAMILIES.into_iter().filter(|f| only.is_none_or(|only| only == f.0)).collect();
    ensure!(!families.is_empty(), "the families are {}", FAMILIES.map(|f| f.0).join(", "));
    for (family, flags) in families {
        let file = root().join(format!("crates/pqz-zarch/asm/{family}.s"));
        if !check {
            fs::write(&file, generate(&current, family, flags)?)?;
            continue;
        }
        let committed = fs::read_to_string(&file)?;
        let generated = Compiler::recorded_in(&committed, &current)
            .and_then(|compiler| generate(&compiler, family, flags))
            .with_context(|| format!("cannot compare {family}.s with its source"))?;
        ensure!(committed == generated, "{family}.s is stale: run `cargo xtask kernels`");
        println!("{family}.s is up to date");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_uses_the_recorded_compiler() {
        let current = Compiler { version: "rustc 1.96.0 (b)".to_owned(), toolchain: None };
        let toolchain_for = |version: &str| {
            Compiler::recorded_in(&format!("{HEADER}{version}\n"), &current).unwrap().toolchain
        };
        assert_eq!(toolchain_for("rustc 1.96.0 (b)"), None);
        assert_eq!(toolchain_for("rustc 1.95.0 (a)").as_deref(), Some("1.95.0"));
        assert!(Compiler::recorded_in("\t.text\n", &current).is_err());
    }

    #[test]
    fn names_get_the_prefix_and_exports_are_hidden() {
        let assembly = "\t.file\t\"x\"\n\t.globl\tntt\nntt:\n\tlarl\t%r1, .LCPI0_0\n";
        let expected = "\t.globl\tp_ntt\n\t.hidden\tp_ntt\np_ntt:\n\tlarl\t%r1, .Lp_CPI0_0\n";
        assert_eq!(make_includable(assembly, "p").unwrap(), expected);
    }

    #[test]
    fn calls_are_refused() {
        assert!(make_includable("\tbrasl\t%r14, memcpy@PLT\n", "p").is_err());
        assert!(make_includable("\tjg\tmemset@PLT\n", "p").is_err());
    }
}
