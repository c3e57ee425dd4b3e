//! A patched library may trap in its constructor, so this library's must run before all others.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|processor| processor == "s390x") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,initfirst");
    }
}
