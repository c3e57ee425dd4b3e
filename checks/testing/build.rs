//! Tells the tests the opt-level, which they must not learn from the code under test.

fn main() {
    let level = std::env::var("OPT_LEVEL").expect("Cargo sets it");
    println!("cargo::rustc-env=OPT_LEVEL={level}");
    println!("cargo::rerun-if-changed=build.rs");
}
