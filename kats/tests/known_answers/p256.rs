//! NIST's ACVP and CAVP cases for P-256.

use pqz_kats::acvp::{Case, run};
use pqz_p256::{Backend, Error, PublicKey, SecretKey, internals};
use pqz_testing::{Work, backends_for, expected, json};
use serde_json::Value;

fn backends() -> impl Iterator<Item = Backend> {
    backends_for(Work::Points).into_iter().inspect(|&backend| {
        let engines = pqz_p256::Engines::of(backend);
        assert_eq!(
            (engines.generator, engines.points),
            (expected(backend, Work::Fields), expected(backend, Work::Points))
        );
    })
}

fn point(backend: Backend, x: &[u8], y: &[u8]) -> Result<PublicKey, Error> {
    PublicKey::from_sec1_on(backend, &[&[4], x, y].concat())
}

fn public(case: Case<'_>, backend: Backend) -> Result<PublicKey, Error> {
    point(backend, &case.bytes("qx"), &case.bytes("qy"))
}

fn der(case: Case<'_>) -> Vec<u8> {
    use der::{Encode, asn1::UintRef};
    let numbers = [case.bytes("r"), case.bytes("s")];
    numbers
        .each_ref()
        .map(|bytes| UintRef::new(bytes).unwrap())
        .encode_to_slice(&mut [0; 80])
        .unwrap()
        .into()
}

#[test]
fn keys() {
    for backend in backends() {
        run("ECDSA-KeyGen-FIPS186-5-P256", 6, |case| {
            assert_eq!(
                Ok(*SecretKey::from_bytes_on(backend, &case.array("d")).unwrap().public_key()),
                public(case, backend)
            );
        });
        run("ECDSA-KeyVer-FIPS186-5-P256", 3, |case| {
            assert_eq!(case.field("testPassed"), public(case, backend).is_ok())
        });
    }
}

#[test]
fn deterministic_signing() {
    /// pqz's own nonces come from SHA-256. For other hashes the `rfc6979` crate gives them.
    fn sign<D: sha2::Digest + sha2::digest::block_api::BlockSizeUser>(
        key: &SecretKey,
        message: &[u8],
    ) -> pqz_p256::Signature {
        let order = <p256::NistP256 as p256::elliptic_curve::Curve>::ORDER.get();
        internals::sign_with_nonces(key, &D::digest(message), |e| {
            let mut nonces = rfc6979::KGenerator::<D, _>::new(key.as_bytes(), e, &[], &order);
            move || {
                let mut k = [0; 32];
                nonces.fill_next_k(&mut k);
                k
            }
        })
    }
    for backend in backends() {
        run("DetECDSA-SigGen-FIPS186-5-P256", 110, |case| {
            let sign = match case.text("hashAlg") {
                "SHA2-224" => sign::<sha2::Sha224>,
                "SHA2-256" => SecretKey::sign_deterministic,
                "SHA2-384" => sign::<sha2::Sha384>,
                "SHA2-512" => sign::<sha2::Sha512>,
                "SHA2-512/224" => sign::<sha2::Sha512_224>,
                "SHA2-512/256" => sign::<sha2::Sha512_256>,
                "SHA3-224" => sign::<sha3::Sha3_224>,
                "SHA3-256" => sign::<sha3::Sha3_256>,
                "SHA3-384" => sign::<sha3::Sha3_384>,
                "SHA3-512" => sign::<sha3::Sha3_512>,
                other => panic!("unknown hash {other}"),
            };
            let key = SecretKey::from_bytes_on(backend, &case.array("d")).unwrap();
            assert_eq!(sign(&key, &case.bytes("message")).as_der(), der(case));
        });
    }
}

#[test]
fn verification() {
    for backend in backends() {
        for (revision, count) in [("FIPS186-5", 49), ("1.0", 70)] {
            run(&format!("ECDSA-SigVer-{revision}-P256"), count, |case| {
                let digest = crate::pre_hash::digest(case.text("hashAlg"), &case.bytes("message"));
                let verdict =
                    public(case, backend).and_then(|key| key.verify_digest(&digest, &der(case)));
                assert_eq!(case.field("testPassed"), verdict.is_ok());
            });
        }
    }
}

/// Whether a case's own key pair is one, and gives its secret with the peer's key.
fn agrees(case: &Value, backend: Backend, names: [&str; 6]) -> bool {
    let [d, x, y, peer_x, peer_y, secret] =
        names.map(|name| hex::decode(case[name].as_str().unwrap()).unwrap());
    let key = SecretKey::from_bytes_on(backend, &d.try_into().unwrap());
    match (key, point(backend, &x, &y), point(backend, &peer_x, &peer_y)) {
        (Ok(key), Ok(own), Ok(peer)) => {
            *key.public_key() == own && key.diffie_hellman(&peer).as_bytes() == secret
        }
        _ => false,
    }
}

#[test]
fn diffie_hellman() {
    for (file, counts, names) in [
        ("CDH", [25, 25], ["dIUT", "QIUTx", "QIUTy", "QCAVSx", "QCAVSy", "ZIUT"]),
        ("Validity", [60, 36], ["dsIUT", "QsIUTx", "QsIUTy", "QsCAVSx", "QsCAVSy", "Z"]),
    ] {
        let Some(file) = json(&format!("cavp/KAS-ECC-{file}-P256.json")) else { return };
        let cases = file["tests"].as_array().unwrap();
        let passes =
            |case: &Value| case["Result"].as_str().is_none_or(|result| result.starts_with('P'));
        assert_eq!([cases.len(), cases.iter().filter(|case| passes(case)).count()], counts);
        for backend in backends() {
            cases
                .iter()
                .for_each(|case| assert_eq!(agrees(case, backend, names), passes(case), "{case}"));
        }
    }
}
