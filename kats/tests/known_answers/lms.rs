//! HSS/LMS against NIST's cases, which have every set, and the two of RFC 8554.

use pqz::lms::made_up;
use pqz::{Algorithm, Backend, ErrorKind, Part, PrivateKey, PublicKey};
use pqz_kats::acvp;
use pqz_testing::{Work, backends, expected};

fn key(backend: Backend, bytes: &[u8]) -> PublicKey {
    PublicKey::from_raw_on(backend, Algorithm::HssLms, bytes).unwrap()
}

fn verdict(key: &PublicKey, message: &[u8], signature: &[u8]) -> Result<(), ErrorKind> {
    key.verify(message, b"", signature).map_err(|error| error.kind())
}

#[test]
fn nist_cases_on_every_backend() {
    for backend in backends() {
        let parts = Algorithm::HssLms.parts(backend);
        for (part, work) in
            [(Part::Sha2, Work::Sha2), (Part::Sha2Lanes, Work::Sha2Lanes), (Part::Hash, Work::Sha3)]
        {
            assert!(parts.contains(&(part, expected(backend, work))), "{backend:?}: {parts:?}");
        }
        acvp::run("LMS-sigVer-1.0", 320, |case| {
            // Emulated, the longest chains take minutes. Their sets differ only in a number.
            let is_slow =
                case.text("lmOtsMode").ends_with("W8") && !case.text("lmsMode").ends_with("H5");
            if is_slow && pqz_testing::emulated() {
                return;
            }
            let is_valid = case.field("testPassed") == true;
            let wanted = if is_valid { Ok(()) } else { Err(ErrorKind::InvalidSignature) };
            let bare = key(backend, &case.bytes("publicKey"));
            let [message, signature] = ["message", "signature"].map(|name| case.bytes(name));
            assert_eq!(verdict(&bare, &message, &signature), wanted);
            if is_valid && backend == Backend::Auto {
                // As HSS, the key takes only a signature that counts its levels.
                let hss = key(backend, bare.as_raw());
                assert_eq!(verdict(&hss, &message, &[&[0; 4], &signature[..]].concat()), Ok(()));
                assert_eq!(verdict(&hss, &message, &signature), Err(ErrorKind::InvalidSignature));
            }
        });
    }
}

#[test]
fn the_rfcs_cases_of_two_levels_whole_and_in_pieces() {
    let Some(cases) = pqz_testing::json("pkix/lms/rfc8554-hss.json") else { return };
    let cases = cases.as_array().unwrap();
    assert_eq!(cases.len(), 2);
    for case in cases {
        let [raw, message, signature] = ["public_key", "message", "signature"]
            .map(|name| hex::decode(case[name].as_str().unwrap()).unwrap());
        let key = key(Backend::Auto, &raw);
        let read = |take: &mut dyn FnMut(&[u8])| {
            message.chunks(7).for_each(take);
            Ok::<(), pqz::Error>(())
        };
        key.verify_streamed(read, b"", &signature).unwrap();
        let mut hasher = key.hasher(b"").unwrap();
        hasher.update(&message);
        key.verify_digest(&hasher.finish(), &signature).unwrap();

        let refused = Err(ErrorKind::InvalidSignature);
        let step = if pqz_testing::emulated() { 499 } else { 13 };
        for at in (0..signature.len()).step_by(step) {
            let mut changed = signature.clone();
            changed[at] ^= 1;
            assert_eq!(verdict(&key, &message, &changed), refused, "{at}");
            assert_eq!(verdict(&key, &message, &signature[..at]), refused, "{at}");
        }
        assert_eq!(verdict(&key, &message, &[&signature[..], &[0]].concat()), refused);
    }
}

#[test]
fn keys_are_checked_and_none_signs() {
    let room = &mut [0; made_up::ROOM];
    let (made, signature) = made_up::signed(Backend::Auto, [9, 1], b"firmware", room);
    let raw = made.as_bytes();
    let wrapped = key(Backend::Auto, &[&[4, 60], raw].concat());
    let read_again = PublicKey::decode(&wrapped.encode(pqz::Encoding::Pem).unwrap()).unwrap();
    assert_eq!((read_again.as_raw(), verdict(&read_again, b"firmware", signature)), (raw, Ok(())));
    assert_eq!(
        wrapped.verify(b"firmware", b"x", signature).unwrap_err().kind(),
        ErrorKind::Unsupported
    );

    for (at, byte, cause) in
        [(3, 0, "levels"), (3, 9, "levels"), (7, 25, "no set"), (11, 5, "no set")]
    {
        let mut changed = raw.to_vec();
        changed[at] = byte;
        let error = PublicKey::from_raw(Algorithm::HssLms, &changed).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    for length in (0..60).filter(|&length| length != 56) {
        assert!(PublicKey::from_raw(Algorithm::HssLms, &raw[..length]).is_err(), "{length}");
    }
    for refusal in
        [PrivateKey::generate(Algorithm::HssLms), PrivateKey::from_raw(Algorithm::HssLms, &[])]
    {
        assert!(refusal.unwrap_err().to_string().contains("hardware security module"));
    }
}
