//! What the CLI's tests, which hold pqz against OpenSSL, do not reach.

use std::time::Duration;

use der::asn1::{Any, BitString, ObjectIdentifier};
use der::{Decode, Encode};
use pqz::{Algorithm, Backend, Error, ErrorKind, PrivateKey, PublicKey, Purpose};
use pqz_lms::made_up;
use pqz_pki::cms::{self, SignedData};
use pqz_pki::{Applicant, Certificate, Chain, Crl, Issuer, Profile, Subject, Trust, Usage};
use pqz_testing::{der, emulated};

/// In January 2027.
const NOW: Duration = Duration::from_secs(1_800_000_000);
const DAY: Duration = Duration::from_secs(86_400);

type Take<'a> = &'a mut dyn FnMut(&[u8]);

fn content(text: &'static str) -> impl FnOnce(Take<'_>) -> Result<(), Error> {
    move |take| {
        text.as_bytes().chunks(3).for_each(take);
        Ok(())
    }
}

fn authority(algorithm: Algorithm) -> (PrivateKey, Issuer, Trust) {
    let key = PrivateKey::generate(algorithm).unwrap();
    let roots = vec![pqz_pki::root(&key, &Subject::new("Root"), None, NOW).unwrap()];
    (key.clone(), Issuer::new(key, roots.clone()).unwrap(), Trust::new(roots, NOW))
}

fn issue(issuer: &Issuer, key: &PublicKey, profile: Profile) -> Chain {
    issuer.issue(&Applicant::new(key, &Subject::new("leaf")).unwrap(), profile, None, NOW).unwrap()
}

fn requests_issues_revokes_and_signs(algorithm: Algorithm) {
    let (key, issuer, trust) = authority(algorithm);
    let request = pqz_pki::request(&key, &Subject::new("Releases")).unwrap();
    let applicant = Applicant::from_request(request.as_bytes()).unwrap();
    let chain = issuer.issue(&applicant, Profile::CodeSigning, None, NOW).unwrap();
    let signed =
        SignedData::decode(&cms::sign(&key, &chain, NOW, content("firmware")).unwrap()).unwrap();
    assert_eq!(signed.verify(&trust, content("firmware")).unwrap()[0][0], *chain.leaf());
    assert_eq!(
        signed.verify(&trust, content("malware")).unwrap_err().kind(),
        ErrorKind::InvalidSignature
    );

    let serial = issuer.serial_of(chain.leaf()).unwrap();
    let crl = issuer.revoke(None, &[serial], None, None, NOW).unwrap();
    let error = signed.verify(&trust.with_crls(vec![crl]), content("firmware")).unwrap_err();
    assert!(error.to_string().contains("was revoked"), "{algorithm}: {error}");
}

/// Runs those of the signature algorithms with an OID that are quick, or the others.
fn for_each_signer(quick: bool) -> usize {
    let signers = Algorithm::ALL
        .iter()
        .filter(|each| each.purpose() == Purpose::Signature && each.oid().is_some());
    let chosen = signers.filter(|each| pqz_testing::signs_quickly(each.name()) == quick);
    chosen.map(|&algorithm| requests_issues_revokes_and_signs(algorithm)).count()
}

#[test]
fn every_quick_signature_algorithm_does_every_job() {
    assert_eq!(for_each_signer(true), if emulated() { 15 } else { 17 });
}

#[test]
#[ignore = "SLH-DSA signs slowly; `cargo xtask release-check certificates` runs it"]
fn so_do_the_slow_ones() {
    assert_eq!(for_each_signer(false), if emulated() { 12 } else { 10 });
}

#[test]
fn every_kem_gets_a_certificate() {
    let (_, issuer, trust) = authority(Algorithm::MlDsa44);
    let kems =
        Algorithm::ALL.iter().filter(|each| each.purpose() == Purpose::Kem && !each.is_broken());
    let certify = |&algorithm| {
        let key = PrivateKey::generate(algorithm).unwrap();
        let path = trust
            .verify(&issue(&issuer, key.public_key(), Profile::Kem), Usage::Encryption)
            .unwrap();
        assert_eq!(path[0].public_key().unwrap(), *key.public_key());
    };
    assert_eq!(kems.map(certify).count(), 6);
}

/// `certificate` with the fields at these places of its content replaced, and signed by `sign`.
fn rewritten(
    certificate: &Certificate,
    changes: &[(usize, &[u8])],
    sign: impl FnOnce(&[u8]) -> Vec<u8>,
) -> Certificate {
    let parts = Vec::<Any>::from_der(certificate.as_der()).unwrap();
    let mut fields = parts[0].decode_as::<Vec<Any>>().unwrap();
    for &(at, field) in changes {
        fields[at] = Any::from_der(field).unwrap();
    }
    let content = fields.to_der().unwrap();
    let signature = BitString::from_bytes(&sign(&content)).unwrap().to_der().unwrap();
    let whole = der(0x30, &[&content, &fields[2].to_der().unwrap(), &signature]);
    Certificate::decode_all(&whole).unwrap().remove(0)
}

#[test]
fn a_root_may_be_lms() {
    const ALGORITHM: usize = 2;
    const SERIAL: usize = 1;
    const KEY: usize = 6;
    let (key, issuer, trust) = authority(Algorithm::MlDsa44);
    let path =
        trust.verify(&issue(&issuer, key.public_key(), Profile::Client), Usage::Any).unwrap();
    let lms =
        der(0x30, &[&ObjectIdentifier::new_unwrap("1.2.840.113549.1.9.16.3.17").to_der().unwrap()]);

    let (mut spki, mut signature) = (Vec::new(), Vec::new());
    let leaf = rewritten(&path[0], &[(ALGORITHM, &lms)], |content| {
        let room = &mut [0; made_up::ROOM];
        let (key, signed) = made_up::signed(Backend::Auto, [6, 4], content, room);
        spki = der(0x30, &[&lms, &der(3, &[&[0], key.as_bytes()])]);
        signature = signed.to_vec();
        signature.clone()
    });
    let root = rewritten(&path[1], &[(ALGORITHM, &lms), (KEY, &spki)], |_| vec![0]);
    assert_eq!(root.public_key().unwrap().algorithm(), Algorithm::HssLms);
    let trust = Trust::new(vec![root], NOW);
    let verdict = |leaf| {
        trust
            .verify(&Chain::of(&[leaf]).unwrap(), Usage::Client)
            .map(drop)
            .map_err(|error| error.kind())
    };
    let forged = rewritten(&leaf, &[(SERIAL, &[2, 1, 7])], |_| signature);
    assert_eq!([verdict(leaf), verdict(forged)], [Ok(()), Err(ErrorKind::Untrusted)]);
}

#[test]
fn a_crl_goes_stale_after_its_days() {
    let (key, issuer, trust) = authority(Algorithm::MlDsa44);
    let chain = issue(&issuer, key.public_key(), Profile::Client);
    let roots = trust.verify(&chain, Usage::Client).unwrap().split_off(1);
    let crl = issuer.revoke(None, &[], None, Some(2), NOW).unwrap();
    let at = |time| {
        Trust::new(roots.clone(), time).with_crls(vec![crl.clone()]).verify(&chain, Usage::Client)
    };
    assert!(at(NOW + 2 * DAY - Duration::from_secs(1)).is_ok());
    assert!(at(NOW + 2 * DAY).unwrap_err().to_string().contains("is stale"));
}

#[test]
fn the_limits_are_named() {
    let (key, issuer, _) = authority(Algorithm::MlDsa44);
    let pem = issue(&issuer, key.public_key(), Profile::Client).to_pem();
    let says = |error: Error, words| assert!(error.to_string().contains(words), "{error}");
    assert!(Chain::decode(pem.repeat(32).as_bytes()).is_ok());
    says(Chain::decode(pem.repeat(33).as_bytes()).unwrap_err(), "at most 32");
    says(Chain::decode(&vec![0; (4 << 20) + 1]).unwrap_err(), "over 4 MiB");
    says(Crl::decode_all(&vec![0; Crl::LONGEST_FILE + 1]).unwrap_err(), "over 128 MiB");
    says(SignedData::decode(&vec![0; (1 << 20) + 1]).unwrap_err(), "over 1 MiB");
}

#[test]
fn the_messages_of_rfc_9882_verify() {
    let Some(folder) = pqz_testing::vectors("pkix") else { return };
    let read = |name: String| std::fs::read(folder.join(name)).unwrap();
    let texts = [
        (44, "ML-DSA-44 signed-data example with signed attributes"),
        (65, "ML-DSA-65 signed-data example with signed attributes"),
        (87, "ML-DSA-87 signed-data example with signed attributes"),
    ];
    let verify = |(set, text)| {
        let message =
            SignedData::decode(&read(format!("cms/ml-dsa/mldsa{set}-signed-attrs.pem"))).unwrap();
        let key = PublicKey::decode(&read(format!("ml-dsa/ML-DSA-{set}.crt"))).unwrap();
        message.verify_with_key(&key, content(text)).unwrap();
        message.verify_with_key(&key, content("")).unwrap_err().kind()
    };
    assert_eq!(texts.map(verify), [ErrorKind::InvalidSignature; 3]);
}

#[test]
fn a_message_carries_a_certificate_byte_for_byte() {
    const VALIDITY: usize = 4;
    let (key, issuer, trust) = authority(Algorithm::MlDsa44);
    let chain = issue(&issuer, key.public_key(), Profile::CodeSigning);
    // Before 2050 these should have the shorter form of a time.
    let validity = der(0x30, &[&der(24, &[b"20200101000000Z"]), &der(24, &[b"20400101000000Z"])]);
    let leaf = rewritten(chain.leaf(), &[(VALIDITY, &validity)], |content| {
        key.sign(content, b"").unwrap()
    });
    let signed = cms::sign(&key, &Chain::of(&[leaf]).unwrap(), NOW, content("firmware")).unwrap();
    SignedData::decode(&signed).unwrap().verify(&trust, content("firmware")).unwrap();
}
