//! Sealing and opening, both ways with the `hpke` crate.

use hpke::aead::AesGcm256;
use hpke::kdf::HkdfSha256;
use hpke::{Deserializable, Kem, OpModeR, OpModeS, Serializable};
use pqz::{Algorithm, PrivateKey, SealOptions};

fn exchange<K: Kem>(algorithm: Algorithm) {
    let key = PrivateKey::generate(algorithm).unwrap();
    let private = K::PrivateKey::from_bytes(key.seed().unwrap()).unwrap();
    let public = K::PublicKey::from_bytes(key.public_key().as_raw()).unwrap();
    for [plaintext, info, aad] in [[&b""[..]; 3], [&[7; 1000], b"backups", b"row 17"]] {
        let options = SealOptions::new().info(info).aad(aad);
        let sealed = key.public_key().seal_with(plaintext, &options).unwrap();
        let (encapsulated, rest) = sealed.split_at(algorithm.output_len());
        let encapsulated = K::EncappedKey::from_bytes(encapsulated).unwrap();
        let opened = hpke::single_shot_open::<AesGcm256, HkdfSha256, K>(
            &OpModeR::Base,
            &private,
            &encapsulated,
            info,
            rest,
            aad,
        );
        assert_eq!(opened.unwrap(), plaintext);

        let (encapsulated, rest) = hpke::single_shot_seal::<AesGcm256, HkdfSha256, K>(
            &OpModeS::Base,
            &public,
            info,
            plaintext,
            aad,
        )
        .unwrap();
        assert_eq!(
            *key.open_with(&[&encapsulated.to_bytes()[..], &rest].concat(), &options).unwrap(),
            *plaintext
        );
    }
}

#[test]
fn both_ways_with_the_hpke_crate() {
    exchange::<hpke::kem::MlKem768>(Algorithm::MlKem768);
    exchange::<hpke::kem::MlKem1024>(Algorithm::MlKem1024);
    exchange::<hpke::kem::MlKem768P256>(Algorithm::MlKem768P256);
}
