//! Reading and writing key files: our own, the published ones, and the ones that people really have.

mod bundles;
mod certificates;
mod foreign;
mod ibm;
mod slack;
mod slh_dsa;
mod text;

use pqz::*;
use pqz_testing::{der, emulated, vectors};

const PASSPHRASE: &[u8] = b"golden";

fn golden(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/golden/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A file that another tool wrote.
fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn pem(label: &str, body: &[u8]) -> Vec<u8> {
    use pkcs8::der::pem::{LineEnding, encode_string};
    let block = encode_string("LABEL", LineEnding::LF, body).unwrap();
    block.replace("LABEL-----", &format!("{label}-----")).into()
}

#[track_caller]
fn assert_refused(bytes: &[u8], kind: ErrorKind, cause: &str) {
    let error = Decoder::new().decode(bytes).unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(cause), "{cause}: {error:?}");
}

fn rewrite(file: &KeyFile) -> Vec<u8> {
    match file.form() {
        Some(form) => file.private_key().unwrap().encode(file.encoding(), form).unwrap().to_vec(),
        None => file.public_key().encode(file.encoding()).unwrap(),
    }
}

/// One file of each format that pqz has written. They must never change: users have files like them.
#[test]
fn golden_files_open_and_are_written_back() {
    let mut checked = 0;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let (set, kind) = name.split_once('.').unwrap();
        if (set.starts_with("SIKE") && !cfg!(feature = "sike"))
            || (emulated() && kind.starts_with("encrypted"))
        {
            checked += 1;
            continue;
        }
        let bytes = golden(&name);
        let decoder = Decoder::new().algorithm(set.parse().unwrap()).passphrase(PASSPHRASE);
        let public = PublicKey::decode(&golden(&format!("{set}.public.pem"))).unwrap();
        let form = if public.algorithm().is_broken() { "expanded" } else { "seed" };
        let private = || PrivateKey::decode(&golden(&format!("{set}.{form}.pem"))).unwrap();
        match kind {
            "sig" => public.verify(b"golden", b"", &bytes).unwrap(),
            "ciphertext" => assert_eq!(
                *private().decapsulate(&bytes).unwrap(),
                golden(&format!("{set}.secret"))
            ),
            "sealed" => assert_eq!(*private().open(&bytes, b"").unwrap(), *b"golden"),
            "sealed-sha384" | "sealed-sha512" => {
                let kdf = if kind.ends_with("384") { Kdf::HkdfSha384 } else { Kdf::HkdfSha512 };
                let options = SealOptions::new().kdf(kdf).aad(b"row 17");
                assert_eq!(*private().open_with(&bytes, &options).unwrap(), *b"golden");
            }
            "secret" => assert!([16, 32].contains(&bytes.len())),
            _ => {
                let decode =
                    if kind == "public.raw" { Decoder::decode_public } else { Decoder::decode };
                let file = decode(&decoder, &bytes).unwrap();
                assert_eq!(
                    (file.public_key(), file.was_encrypted()),
                    (&public, kind.starts_with("encrypted")),
                    "{name}"
                );
                assert!(file.was_encrypted() || rewrite(&file) == bytes, "{name}");
            }
        }
        checked += 1;
    }
    assert_eq!(checked, 101);
}

#[test]
fn published_keys_are_written_back_byte_for_byte() {
    let Some(folder) = vectors("pkix") else { return };
    let mut checked = 0;
    for algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.name().starts_with("ML-")) {
        let read = |suffix: &str| {
            std::fs::read(
                folder
                    .join(algorithm.name()[..6].to_lowercase())
                    .join(format!("{algorithm}{suffix}")),
            )
            .unwrap()
        };
        let public = PublicKey::decode(&read(".pub")).unwrap();
        for suffix in ["-seed.priv", "-expanded.priv", "-both.priv", ".pub", ".crt"] {
            let file = Decoder::new().decode(&read(suffix)).unwrap();
            assert_eq!((file.public_key(), public.algorithm()), (&public, *algorithm));
            assert_eq!(file.certificate().is_some(), suffix == ".crt");
            assert_eq!(
                rewrite(&file),
                read(if suffix == ".crt" { ".pub" } else { suffix }),
                "{algorithm}{suffix}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 30);
}

#[test]
fn published_inconsistent_keys_are_refused_with_the_reason() {
    let Some(folder) = vectors("pkix") else { return };
    for (name, reason) in [
        ("ml-dsa/bad-ML-DSA-44-1", "seed does not give"),
        ("ml-dsa/bad-ML-DSA-44-2", "tr is not"),
        ("ml-dsa/bad-ML-DSA-44-3", "t0 does not"),
        ("ml-kem/bad-ML-KEM-512-1", "seed does not give"),
        ("ml-kem/bad-ML-KEM-512-2", "pairwise"),
        ("ml-kem/bad-ML-KEM-512-3", "hash check"),
        ("ml-kem/bad-ML-KEM-512-4", "seed does not give"),
    ] {
        let error =
            PrivateKey::decode(&std::fs::read(folder.join(format!("{name}.priv"))).unwrap())
                .unwrap_err();
        assert!(
            error.kind() == ErrorKind::InconsistentKey && error.to_string().contains(reason),
            "{name}: {error}"
        );
    }
}

/// Code pages 037 and 1047, for what PEM holds.
fn ebcdic(text: &str, line_end: &[u8]) -> Vec<u8> {
    let letters = |c: u8| [0xc1, 0xd1 - 9, 0xe2 - 18][usize::from(c / 9).min(2)] + c;
    let one = |c: u8| match c {
        b'A'..=b'Z' => vec![letters(c - b'A')],
        b'a'..=b'z' => vec![letters(c - b'a') - 0x40],
        b'0'..=b'9' => vec![0xf0 + (c - b'0')],
        b'\n' => line_end.to_vec(),
        _ => vec![
            b"\x40\x4e\x61\x7e\x60\x6e"[b" +/=->".iter().position(|&known| known == c).unwrap()],
        ],
    };
    text.bytes().flat_map(one).collect()
}

#[test]
fn files_as_people_have_them_give_the_same_key() {
    assert_eq!(ebcdic("-AJSz9\n", &[0x15]), [0x60, 0xc1, 0xd1, 0xe2, 0xa9, 0xf9, 0x15]);
    for name in ["ML-DSA-44.seed", "ML-DSA-44.public", "ML-KEM-512.both"] {
        let clean = String::from_utf8(golden(&format!("{name}.pem"))).unwrap();
        let der = rewrite_as_der(name);
        let lines: Vec<_> = clean.lines().collect();
        let [begin, body @ .., end] = &lines[..] else { panic!("{name} is not PEM") };
        let body = body.concat();
        let wrapped: Vec<_> =
            body.as_bytes().chunks(37).map(|line| str::from_utf8(line).unwrap()).collect();
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " "),
            clean.replace('\n', "\\n"),
            clean.replace('\n', "\\n").replace('/', "\\/"),
            clean.replace('\n', "\u{85}"),
            clean.replace('\n', "  \n\n\t  "),
            clean.replace('\n', "\n> "),
            clean.trim_end().to_owned(),
            format!("\u{feff}{clean}\x1a"),
            format!("{begin}\n{}\n{end}", wrapped.join("\n")),
            format!("Bag Attributes\n    friendlyName: Zoë\n{clean}-- \nRegards"),
            format!(
                "-----BEGIN EC PARAMETERS-----\nBggq\n-----END EC PARAMETERS-----\n{clean}{clean}"
            ),
            body,
            hex::encode(&der),
        ];
        let utf16 = |mark, order: fn(u16) -> [u8; 2]| {
            format!("{mark}{}", texts[0]).encode_utf16().flat_map(order).collect()
        };
        let binary = [
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            ebcdic(&clean, &[0x15]),
            ebcdic(&clean, &[0x0d, 0x25]),
            ebcdic(&clean, &[0x40; 16]),
            ebcdic(&clean.replace('\n', "\n> "), &[0x15]),
        ];
        for (n, bytes) in
            texts.iter().map(String::as_bytes).chain(binary.iter().map(Vec::as_slice)).enumerate()
        {
            let file = Decoder::new()
                .decode(bytes)
                .unwrap_or_else(|error| panic!("{name}, variant {n}: {error}"));
            assert!([clean.as_bytes(), &der].contains(&&rewrite(&file)[..]), "{name}, variant {n}");
        }
    }
}

fn rewrite_as_der(name: &str) -> Vec<u8> {
    decode_text(&golden(&format!("{name}.pem"))).unwrap().to_vec()
}

#[test]
fn legacy_forms_are_told_by_length_not_by_their_first_byte() {
    for first in [0x04, 0x30, 0x80] {
        // A bare seed that looks like a tag and a length.
        let seed = [&[first, 30][..], &[7; 30]].concat();
        let der =
            [&hex::decode("3032020100300b06096086480165030403110420").unwrap()[..], &seed].concat();
        assert_eq!(PrivateKey::decode(&der).unwrap().seed(), Some(&seed[..]));
    }
    let key = PrivateKey::decode(&golden("ML-DSA-44.seed.pem")).unwrap();
    let mut pair = [key.expanded().unwrap(), key.public_key().as_raw()].concat();
    assert_eq!(
        PrivateKey::from_raw(Algorithm::MlDsa44, &pair).unwrap().public_key(),
        key.public_key()
    );
    pair[3000] ^= 1;
    assert_eq!(
        PrivateKey::from_raw(Algorithm::MlDsa44, &pair).unwrap_err().kind(),
        ErrorKind::InconsistentKey
    );
}

#[test]
fn ambiguous_and_damaged_files_are_named() {
    let text = golden("ML-DSA-44.seed.pem");
    let der = golden("ML-DSA-44.seed.der");
    let lamps = hex::decode("3031020100300a06082b0601050507063a0420").unwrap();
    let seed_as_lamps = [lamps, vec![7; 32]].concat();
    for (bytes, cause) in [
        (vec![], "empty"),
        ([&text[..], &golden("ML-KEM-512.seed.pem")].concat(), "more than one key"),
        (text[..80].to_vec(), "truncated"),
        ([&text[..28], &text[32..]].concat(), "damaged"),
        (der[..40].to_vec(), "truncated"),
        (seed_as_lamps, "LAMPS composite's OID, but holds a seed"),
        (pem("RECEIPT", b"paid"), "RECEIPT, not a key"),
        (pem("NOVEL PRIVATE KEY", b"key"), "labelled NOVEL PRIVATE KEY"),
        (golden("ML-DSA-44.encrypted.pem"), "needs its passphrase"),
    ] {
        let error = PrivateKey::decode(&bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let as_raw_seed =
        Decoder::new().algorithm(Algorithm::MlDsa44).decode(b"this is not a key, just a note!\n");
    assert!(as_raw_seed.unwrap_err().to_string().contains("it is text"));
}

#[test]
fn raw_bytes_are_read_only_as_the_half_that_is_asked_for() {
    let seed = golden("ML-DSA-44.seed.raw");
    let public = golden("SLH-DSA-SHA2-128f.public.raw");
    let mut tried = 0;
    for &algorithm in Algorithm::ALL {
        let decoder = Decoder::new().algorithm(algorithm);
        for bytes in [&seed, &public, &hex::encode(&seed).into()] {
            assert!(decoder.decode(bytes).into_iter().all(|file| file.form().is_some()));
            assert!(decoder.decode_public(bytes).into_iter().all(|file| file.form().is_none()));
            tried += 1;
        }
    }
    assert_eq!(tried, 3 * Algorithm::ALL.len());
    let error = Decoder::new().algorithm(Algorithm::MlKem768X25519).decode_public(&public);
    assert!(error.unwrap_err().to_string().contains("no raw MLKEM768-X25519 public key has 32"));
    let error = Decoder::new().algorithm(Algorithm::SlhDsaSha2_128s).decode(&seed);
    assert!(error.unwrap_err().to_string().contains("no raw SLH-DSA-SHA2-128s private key has 32"));
}

#[test]
fn work_beyond_the_limit_is_refused_before_the_passphrase_is_asked_for() {
    use pkcs8::der::{Decode, Encode};
    use pkcs8::pkcs5::{EncryptionScheme, pbes2};

    let der = rewrite_as_der("ML-DSA-44.encrypted");
    let outcome = |kdf: pbes2::Kdf| {
        let mut info = pkcs8::EncryptedPrivateKeyInfoRef::from_der(&der).unwrap();
        let encryption = info.encryption_algorithm.pbes2().unwrap().encryption;
        info.encryption_algorithm = EncryptionScheme::Pbes2(pbes2::Parameters { kdf, encryption });
        PrivateKey::decode(&info.to_der().unwrap()).unwrap_err().kind()
    };
    let pbkdf2 = |rounds| pbes2::Pbkdf2Params::hmac_sha256(rounds, b"salt").unwrap();
    let scrypt = |cost_parameter, parallelization| {
        pbes2::ScryptParams {
            salt: pbkdf2(1).salt,
            cost_parameter,
            block_size: 8,
            parallelization,
            key_length: None,
        }
        .into()
    };
    assert_eq!(
        [pbkdf2(10_000_000).into(), scrypt(1 << 18, 1)].map(outcome),
        [ErrorKind::PassphraseNeeded; 2]
    );
    let refused = [
        pbkdf2(10_000_001).into(),
        scrypt(1 << 18, 2),
        scrypt(1 << 63, 4),
        scrypt(0, 1),
        scrypt(3, 1),
        scrypt(2, 4096),
    ];
    assert_eq!(refused.map(outcome), [ErrorKind::Unsupported; 6]);
    assert_eq!(outcome(pbkdf2(0).into()), ErrorKind::Malformed);
}

#[test]
fn names_and_oids_find_their_algorithm() {
    for &algorithm in Algorithm::ALL {
        let name = algorithm.name();
        for spelling in [name.to_lowercase(), name.to_uppercase().replace('-', "")]
            .into_iter()
            .chain(algorithm.oid())
        {
            assert_eq!(spelling.parse(), Ok(algorithm));
        }
    }
    assert_eq!(Algorithm::Dilithium3Aes.oid().unwrap(), "1.3.6.1.4.1.2.267.11.6.5");
}

#[test]
fn keys_loaded_for_a_backend_give_the_same_results() {
    let portable = Decoder::new().backend(Backend::Portable);
    assert!(format!("{portable:?}").contains("Portable"));
    for name in ["seed.pem", "expanded.pem", "both.pem"] {
        let file = portable.decode(&golden(&format!("ML-KEM-512.{name}"))).unwrap();
        let secret = file.private_key().unwrap().decapsulate(&golden("ML-KEM-512.ciphertext"));
        assert_eq!(*secret.unwrap(), golden("ML-KEM-512.secret"));
    }
    let file = portable.decode(&golden("ML-DSA-44.public.der")).unwrap();
    assert_eq!(file.public_key().verify(b"golden", b"", &golden("ML-DSA-44.sig")), Ok(()));
}
