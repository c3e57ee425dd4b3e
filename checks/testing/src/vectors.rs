//! What tests need from outside the project: published vectors, OpenSSL and programs in Go.

use std::path::PathBuf;
use std::process::Command;

/// A file or folder of published vectors: under `PQZ_VECTORS`, or `shared/vectors` beside the
/// checkout. Without it a test is skipped with a notice, or fails if `CI` is set.
pub fn vectors(name: &str) -> Option<PathBuf> {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors");
    let folder = std::env::var_os("PQZ_VECTORS").unwrap_or(beside.into());
    let path = PathBuf::from(folder).join(name);
    if path.exists() {
        return Some(path);
    }
    skip(&format!("no {name}; set PQZ_VECTORS to the folder that holds it"))
}

/// A JSON file among the published [`vectors`].
pub fn json(name: &str) -> Option<serde_json::Value> {
    Some(
        serde_json::from_slice(&std::fs::read(vectors(name)?).expect("a readable file"))
            .expect("JSON"),
    )
}

/// Skips a test with a notice, or fails it if `CI` is set.
pub fn skip<T>(why: &str) -> Option<T> {
    assert!(std::env::var_os("CI").is_none(), "CI may not skip this: {why}");
    // Past the test harness, which hides what a passing test prints.
    let notice = format!("SKIPPED: {why}\n");
    std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).ok();
    None
}

/// An OpenSSL with ML-DSA and ML-KEM: `PQZ_OPENSSL`, or the system's. Without one a test is skipped
/// with a notice, or fails if `CI` is set.
pub fn openssl() -> Option<PathBuf> {
    let program = PathBuf::from(std::env::var_os("PQZ_OPENSSL").unwrap_or("openssl".into()));
    let listed = Command::new(&program).args(["list", "-signature-algorithms"]).output();
    match listed.is_ok_and(|listed| String::from_utf8_lossy(&listed.stdout).contains("ML-DSA-44")) {
        true => Some(program),
        false => skip("no OpenSSL 3.5 or later; set PQZ_OPENSSL to one"),
    }
}

/// The folder of Go's `age` and `age-keygen` and of `xtask/go`'s programs: `PQZ_GO_TOOLS`, or `target/go`.
/// Without them a test is skipped with a notice, or fails if `CI` is set.
pub fn go_tools() -> Option<PathBuf> {
    let built = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/go");
    let folder = PathBuf::from(std::env::var_os("PQZ_GO_TOOLS").unwrap_or(built.into()));
    if folder.join("peer").with_extension(std::env::consts::EXE_EXTENSION).exists() {
        return Some(folder);
    }
    skip("no Go tools; `cargo xtask test` builds them if Go 1.26 or later is installed")
}
