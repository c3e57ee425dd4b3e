//! Messages that the caller reads in pieces.

use pqz::{Algorithm, Error, ErrorKind, PrivateKey};
use pqz_testing::Replay;

type Take<'a> = &'a mut dyn FnMut(&[u8]);

const RANDOM: &[u8] = &[7; 64];
const ALGORITHMS: [Algorithm; 3] =
    [Algorithm::MlDsa44, Algorithm::MlDsa44EcdsaP256, Algorithm::SlhDsaSha2_128f];

#[derive(Debug, PartialEq)]
enum Failure {
    Disk,
    Pqz(ErrorKind),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Pqz(error.kind())
    }
}

fn in_pieces(take: Take<'_>) -> Result<(), Failure> {
    b"a message".chunks(2).for_each(take);
    Ok(())
}

#[test]
fn pieces_give_the_signature_of_the_whole_after_the_stated_readings() {
    for algorithm in ALGORITHMS {
        let key = PrivateKey::generate(algorithm).unwrap();
        let public = key.public_key();
        let mut readings = 0;
        let counted = |take: Take<'_>| {
            readings += 1;
            in_pieces(take)
        };
        let signature =
            key.sign_streamed_with_rng(counted, b"context", &mut Replay(RANDOM)).unwrap();
        assert_eq!(readings, if algorithm.reads_message_twice() { 2 } else { 1 });

        let whole = key.sign_with_rng(b"a message", b"context", &mut Replay(RANDOM));
        assert_eq!(whole.unwrap(), signature);
        assert_eq!(public.verify_streamed(in_pieces, b"context", &signature), Ok(()));
        let other = public.verify_streamed(in_pieces, b"other", &signature);
        assert_eq!(other, Err(Failure::Pqz(ErrorKind::InvalidSignature)));
    }
}

#[test]
fn a_message_that_changes_between_the_readings_is_not_signed() {
    for algorithm in [Algorithm::SlhDsaSha2_128f, Algorithm::SlhDsaShake128f] {
        let key = PrivateKey::generate(algorithm).unwrap();
        for second in ["a massage", "a message, and more", ""] {
            let mut versions = ["a message", second].into_iter();
            let read = |take: Take<'_>| {
                take(versions.next().unwrap().as_bytes());
                Ok(())
            };
            assert_eq!(key.sign_streamed(read, b""), Err(Failure::Pqz(ErrorKind::MessageChanged)));
        }
    }
}

#[test]
fn the_readers_own_error_is_the_result() {
    for algorithm in ALGORITHMS {
        let key = PrivateKey::generate(algorithm).unwrap();
        let failing = |_: Take<'_>| Err(Failure::Disk);
        let signature = vec![0; *algorithm.signature_len().unwrap().end()];
        assert_eq!(key.sign_streamed(failing, b""), Err(Failure::Disk));
        assert_eq!(key.public_key().verify_streamed(failing, b"", &signature), Err(Failure::Disk));
    }
}
