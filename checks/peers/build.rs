//! Builds OpenSSL, with the flags that `cargo xtask compare` puts in `CFLAGS`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "c")]
    openssl_src::Build::new().build().print_cargo_metadata();
}
