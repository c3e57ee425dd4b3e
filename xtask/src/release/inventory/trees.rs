//! Trees of very many small files.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::scan::{self, fixtures};
use crate::release::cost::Cost;
use crate::shell::{root, target_dir};

const FILES: usize = 100_000;
const MOST_SECONDS: f64 = 10.0;
const MOST_MIB: f64 = 200.0;
/// How much more than ten times the processor time that ten times the files may take, for noise.
const SLACK: f64 = 1.5;
const CERTIFICATES: [&str; 4] = ["server.crt", "ecdh.crt", "rsa3072.crt", "mldsa-by-rsa.crt"];

/// One file in ten is a certificate, each one different. The others have 1 to 8 KiB of this
/// project's manual or of the program itself. Beyond the first `FILES` those are hard links, which
/// are read like any file, so that both trees fit the page cache and the disk is not what is timed.
fn plant(tree: &Path, numbers: std::ops::Range<usize>, program: &Path) -> Result<()> {
    let read = |name| fs::read_to_string(fixtures().join(name));
    let certificates = CERTIFICATES.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let fillers = [fs::read(root().join("docs/testing.md"))?, fs::read(program)?];
    let path_of = |number| tree.join(format!("{}/{}/{number}", number / 10_000, number / 100));
    for number in numbers {
        let path = path_of(number);
        fs::create_dir_all(path.with_file_name(""))?;
        if number >= FILES && number % 10 != 0 {
            fs::hard_link(path_of(number % FILES), path)?;
            continue;
        }
        let content = if number % 10 == 0 {
            let mut pem = certificates[number / 10 % certificates.len()].clone();
            // The number goes into the signature, on the last full line.
            let lines = Vec::from_iter(pem.rmatch_indices('\n').map(|(at, _)| at));
            let at = lines[3] + 1;
            pem.replace_range(at..at + 8, &format!("{number:08}"));
            pem.into_bytes()
        } else {
            let filler = &fillers[number % 2];
            let length = 1024 * (1 + number / 2 % 8);
            filler[number * 997 % (filler.len() - length)..][..length].to_vec()
        };
        fs::write(path, content)?;
    }
    Ok(())
}

fn measure(program: &Path, tree: &Path, format: &str, files: usize) -> Result<Cost> {
    let (cost, report) = scan::measure(program, tree, format)?;
    let Cost { wall_seconds, processor_seconds, mib } = cost;
    println!(
        "{files} files as {format}: {wall_seconds:.1} s, {processor_seconds:.1} s of processor time, {mib:.0} MiB"
    );
    if format == "summary" {
        let totals = format!("{files} files read: {} findings", files / 10);
        ensure!(fs::read_to_string(report)?.starts_with(&totals), "the summary lacks `{totals}`");
    }
    Ok(cost)
}

pub fn are_fast_and_linear(program: &Path) -> Result<()> {
    let scratch = tempfile::tempdir_in(target_dir())?;
    let tree = scratch.path().join("tree");
    let formats = ["summary", "json", "cbom", "csv", "html"];
    plant(&tree, 0..FILES, program)?;
    let mut costs = Vec::new();
    for format in formats {
        let cost = measure(program, &tree, format, FILES)?;
        ensure!(cost.wall_seconds < MOST_SECONDS && cost.mib < MOST_MIB, "that is over the target");
        costs.push(cost);
    }
    plant(&tree, FILES..10 * FILES, program)?;
    for (format, small) in formats.into_iter().zip(costs) {
        let large = measure(program, &tree, format, 10 * FILES)?;
        let is_linear = large.processor_seconds <= 10.0 * SLACK * small.processor_seconds
            && large.mib <= 10.0 * small.mib;
        ensure!(is_linear, "that grows faster than the number of files");
    }
    Ok(())
}
