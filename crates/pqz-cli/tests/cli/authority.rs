//! A small hierarchy that the program issues itself.

use crate::common::Folder;

/// The options that name each issuer.
pub const BY_ROOT: &str = "--issuer root.crt --issuer-key root.key";
pub const BY_CA: &str = "--issuer ca.crt --issuer-key ca.key";

impl Folder {
    /// Makes `NAME.key`, `NAME.pub` and `NAME.crt`.
    #[track_caller]
    pub fn certify(&self, name: &str, algorithm: &str, profile: &str, options: &str) {
        self.ok(&format!("keygen --alg {algorithm} --out {name} --force"));
        self.ok(&format!(
            "cert issue --profile {profile} --key {name}.key --name {name} {options} --out {name}.crt --force"
        ));
    }

    /// Adds `root`, and `ca` beneath it.
    pub fn with_authorities(self) -> Self {
        self.certify("root", "ML-DSA-87", "root", "");
        self.certify("ca", "ML-DSA-65", "intermediate", BY_ROOT);
        self
    }

    /// What OpenSSL prints, as text.
    #[track_caller]
    pub fn openssl_text(&self, arguments: &str) -> String {
        String::from_utf8(self.openssl(arguments)).unwrap()
    }
}
