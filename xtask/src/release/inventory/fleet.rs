//! The playbook on two hosts, and a join of a thousand reports.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::scan::{self, fixtures, list};
use crate::release::cost::Cost;
use crate::setup::python;
use crate::shell::{Run, root};

const HOSTS: usize = 1000;
const FINDINGS: usize = 1000;

/// Both hosts are this machine, which Ansible reaches with no network.
fn playbook_fetches_each_report(program: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let paths = [fixtures().join("p256.crt"), folder.path().join("absent")];
    let variables = json!({ "program": program, "scan_paths": paths, "report_folder": folder.path(), "ansible_python_interpreter": "{{ ansible_playbook_python }}" });
    python::ansible("ansible-playbook")?
        .args([
            "--inventory",
            "first,second",
            "--connection",
            "local",
            "--extra-vars",
            &variables.to_string(),
        ])
        .arg(root().join("crates/pqz-inventory/examples/fleet.yml"))
        .read()?;
    let mut join = Command::new(program);
    join.args(["report", "first.json", "second.json", "--format", "json"]).current_dir(&folder);
    let report: Value = serde_json::from_str(&join.read()?)?;
    let hosts =
        list(&report["findings"][0], "locations").iter().map(|place| place["host"].as_str());
    ensure!(
        hosts.eq([Some("first"), Some("second")]) && list(&report, "skipped").len() == 2,
        "{report:#}"
    );
    println!("the playbook fetches the reports of two hosts");
    Ok(())
}

/// No two findings are alike, which takes the most memory.
fn write_reports(program: &Path, folder: &Path) -> Result<()> {
    let certificate = fixtures().join("server.crt");
    let mut report = scan::json(program, &[certificate.to_str().context("a path in UTF-8")?])?;
    let mut finding = report["findings"][0].take();
    finding["subject"] = "CN=service-@N@.bank.example,OU=Payments,O=Example Bank,C=DE".into();
    finding["fingerprint"] = format!("SHA256:{}@N@", "0".repeat(57)).into();
    finding["serial"] = format!("{}@N@", "4".repeat(25)).into();
    finding["alternative_names"] = json!(["DNS:service-@N@.bank.example"]);
    finding["locations"] = json!([{ "host": "@HOST@", "path": "/opt/service-@N@/conf/tls/server.pem", "line": 1, "within": null }]);
    report["scans"][0]["host"] = "@HOST@".into();
    report["findings"] = json!(["@FINDINGS@"]);
    let [report, finding] = [format!("{report:#}"), format!("{finding:#}").replace('\n', "\n    ")];
    for host in 0..HOSTS {
        let findings =
            (0..FINDINGS).map(|n| finding.replace("@N@", &format!("{:07}", host * FINDINGS + n)));
        let text = report.replace("\"@FINDINGS@\"", &Vec::from_iter(findings).join(","));
        fs::write(
            folder.join(format!("{host}.json")),
            text.replace("@HOST@", &format!("host{host}")),
        )?;
    }
    Ok(())
}

fn join(program: &Path, folder: &Path, hosts: usize, format: &str) -> Result<Cost> {
    let mut join = Command::new(program);
    join.args(["report", "--force", "--out", format, "--format", format]);
    let cost =
        Cost::of(join.args((0..hosts).map(|host| format!("{host}.json"))).current_dir(folder))?;
    println!(
        "{hosts} reports as {format}: {:.1} s of processor time, {:.0} MiB",
        cost.processor_seconds, cost.mib
    );
    Ok(cost)
}

pub fn run(program: &Path) -> Result<()> {
    playbook_fetches_each_report(program)?;
    let folder = tempfile::tempdir()?;
    write_reports(program, folder.path())?;
    let quarter = join(program, folder.path(), HOSTS / 4, "summary")?;
    let whole = join(program, folder.path(), HOSTS, "summary")?;
    let summary = fs::read_to_string(folder.path().join("summary"))?;
    ensure!(summary.contains(&format!(" {} findings", HOSTS * FINDINGS)), "{summary}");
    ensure!(
        whole.processor_seconds < 8.0 * quarter.processor_seconds,
        "the time does not grow linearly"
    );
    for cost in [whole, join(program, folder.path(), HOSTS, "json")?] {
        ensure!(cost.processor_seconds < 30.0 && cost.mib < 1024.0, "that is over 30 s or 1 GiB");
    }
    Ok(())
}
