//! SLH-DSA's files (RFC 9909), which hold the standard's private key and nothing else.

use pqz::*;
use pqz_testing::vectors;

use super::{assert_refused, golden, rewrite};

#[test]
fn the_rfcs_files_are_written_back_byte_for_byte() {
    let Some(folder) = vectors("pkix/slh-dsa") else { return };
    let read = |suffix| std::fs::read(folder.join(format!("SLH-DSA-SHA2-128s.{suffix}"))).unwrap();
    for (suffix, written) in [("priv", "priv"), ("pub", "pub"), ("crt", "pub")] {
        let file = Decoder::new().decode(&read(suffix)).unwrap();
        assert_eq!(file.public_key().algorithm(), Algorithm::SlhDsaSha2_128s);
        assert_eq!(rewrite(&file), read(written), "{suffix}");
    }
}

#[test]
fn the_only_form_is_the_expanded_one() {
    let key = PrivateKey::decode(&golden("SLH-DSA-SHA2-128f.expanded.pem")).unwrap();
    assert_eq!((key.seed(), key.default_form()), (None, KeyForm::Expanded));
    for form in [KeyForm::Seed, KeyForm::Both] {
        assert_eq!(key.encode(Encoding::Pem, form).unwrap_err().kind(), ErrorKind::Unsupported);
    }
    let seeds = &key.expanded().unwrap()[..48];
    assert_eq!(
        PrivateKey::from_raw(key.algorithm(), seeds).unwrap_err().kind(),
        ErrorKind::Malformed
    );
}

#[test]
fn a_key_whose_root_is_wrong_is_refused() {
    let mut der = golden("SLH-DSA-SHA2-128f.expanded.der");
    *der.last_mut().unwrap() ^= 1;
    assert_refused(&der, ErrorKind::InconsistentKey, "do not give its root");
}
