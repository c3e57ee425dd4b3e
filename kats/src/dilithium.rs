//! Dilithium's .rsp files. The digests are those of the reference implementation's output, and agree
//! with the ones that CIRCL, PQClean and liboqs publish.

use pqz_dilithium::{Backend, ParameterSet, SigningKey};
use pqz_testing::{Work, expected};
use rand_core::Rng;

use crate::rsp;

/// The set, whether signing is randomized, the number of records, and the SHA-256.
#[rustfmt::skip]
const DIGESTS: &[(&str, bool, usize, &str)] = &[
    ("Dilithium2", false, 100, "38ed991c5ca11e39ab23945ca37af89e059d16c5474bf8ba96b15cb4e948af2a"),
    ("Dilithium2", false, 10, "362efe4be145658d1278cf14b306b0eaee4371a62d147ac295c7e0f739f2e5d7"),
    ("Dilithium2", false, 1, "faa8998108fa541309c9df5044018c5d26cc23654594bef639dd64b838646cbd"),
    ("Dilithium2", true, 100, "a2dcf1b64b520892d27e7fa4b623eea54499053ed7dbe8c3937b4de0d807da1f"),
    ("Dilithium2", true, 1, "26ae9c1224171e957dbe38672942d31edb7dffbe700825e0cb52128cdb45280a"),
    ("Dilithium3", false, 100, "8196b32212753f525346201ffec1c7a0a852596fa0b57bd4e2746231dab44d55"),
    ("Dilithium3", false, 10, "36bd23076f08843bc59ba36128af2d3c7033e3df819579a90ab89bba8c5f905b"),
    ("Dilithium3", false, 1, "8439f580566c46b99449b2cbbd597ce59bcd5d184b90c1108b79a08f6bdbbcb1"),
    ("Dilithium3", true, 100, "329cfb5262fff9d025604084b644e0b29a843b8beaa5a56bc1b6f7ca9d98783c"),
    ("Dilithium3", true, 1, "eea584803c3d6991a4acbf9f117147bbdd246faf822cfb1a17effe20b2052ba9"),
    ("Dilithium5", false, 100, "7ded97a6e6c809b43b54c248171d7504fa6a0cab651bf288bb00034782667481"),
    ("Dilithium5", false, 10, "26f23417464916055ca955200a20baa5f67be184b93e8c4661f45f7478b5a975"),
    ("Dilithium5", false, 1, "984ea5f06b13778292f60ecc07301af76e375f1bb9f4a39d676513439e1e83a2"),
    ("Dilithium5", true, 100, "320d4b3bacb613f6e6ed5f05bb3b7bdf90d9499b6e253099157b3f5ece5d3542"),
    ("Dilithium5", true, 1, "3f6e58603a38be57cf08d79b01fcfd0ccc1129a09e14a6122c6fe22c906ddc3b"),
    ("Dilithium2-AES", false, 100, "b6673f8da5bba7dfae63adbbdf559f4fcfb715d1f91da98d4b52e26203d69196"),
    ("Dilithium2-AES", false, 10, "19abbeb0f81813a10142ae0e206a94c9947f0794ac74bdba343a576b96cc4917"),
    ("Dilithium2-AES", false, 1, "62569a8c8cf8781a60c88753dfa8806afac09e39f01df1bb6598ca29bac7f425"),
    ("Dilithium2-AES", true, 100, "90ed4cb111d5d8690ea01baaf8baee891b18b05ac22a343062e0a583a74f3b17"),
    ("Dilithium2-AES", true, 1, "b68911c8055f070b4e7c96bcfc0fbd504331064008bfced8ab253fb20e285087"),
    ("Dilithium3-AES", false, 100, "482f4d672a9f1dc38cc8bcf8b1731b03fe99fcb6f2b73aa4a376b99faf89ccbe"),
    ("Dilithium3-AES", false, 10, "edec5b0548d7e1932df9130517e89e3b14846540c94d96ba0dd435bb12cd36be"),
    ("Dilithium3-AES", false, 1, "199db029b177b368d71bac8689e16394621b84ddc5517e8476312165288e63d3"),
    ("Dilithium3-AES", true, 100, "b14e2385419c1d211448c1b2b44bdc44e59aacbdf9ac095ad2853411e5754204"),
    ("Dilithium3-AES", true, 1, "78ebbb3a17d53b219ee7e124892305467298dd87aa0397b31b4cc17dd6b16edf"),
    ("Dilithium5-AES", false, 100, "54dfa85013d1b3da4f1d7c6dd270bc91a083cfece3d320c97906da125fd2a48f"),
    ("Dilithium5-AES", false, 10, "5cfb57ef46d63f4d6b784520cb8f60242e354b67b447bac9b0352d04bc2b0b13"),
    ("Dilithium5-AES", false, 1, "5734f0f32acf7190130448bbc121994a29fa4355deeee167ef65dbed014f6ee0"),
    ("Dilithium5-AES", true, 100, "0a9b801b948daf6f4d0bd9b348b59444da180594f3b76197280236fc51a0588e"),
    ("Dilithium5-AES", true, 1, "6d5032d970450d9dc94a243fcf303ed84b5562618a228f31dd047d600cbcbf9e"),
    ("ML-DSA-44", false, 100, "14f92c48abc0d63ea263cce3c83183c8360c6ede7cbd5b65bd7c6f31e38f0ea5"),
    ("ML-DSA-65", false, 100, "595a8eff6988159c94eb5398294458c5d27d21c994fb64cadbee339173abcf63"),
    ("ML-DSA-87", false, 100, "35e2ce3d88b3311517bf8d41aa2cd24aa0fbda2bb8052ca8af4ad8d7c7344074"),
];

/// A key that is shown to run where it should.
pub fn checked<P: ParameterSet>(key: SigningKey<P>, backend: Backend) -> SigningKey<P> {
    assert_eq!(key.engines().arithmetic, expected(backend, Work::Arithmetic));
    assert_eq!(key.engines().hash, expected(backend, Work::Sha3));
    assert_eq!(key.engines().aes, P::NAME.ends_with("AES").then(|| expected(backend, Work::Aes)));
    key
}

/// Regenerates each of the set's files that has at most `most` records, and says how many it has.
pub fn check_rsp<P: ParameterSet>(backend: Backend, most: usize) -> usize {
    // ML-DSA's files kept the old names.
    let header = P::NAME
        .replace("ML-DSA-44", "Dilithium2")
        .replace("ML-DSA-65", "Dilithium3")
        .replace("ML-DSA-87", "Dilithium5");
    let files = DIGESTS.iter().filter(|file| file.0 == P::NAME && file.2 <= most);
    for &(name, randomized, records, wanted) in files.clone() {
        let found = rsp::digest(&header, records, |record| {
            let mut message = vec![0; 33 * (record.count + 1)];
            record.outer.fill_bytes(&mut message);
            let key = checked(SigningKey::<P>::from_seed_on(backend, &record.rng.bytes()), backend);
            let mut hasher = key.hasher(b"").expect("no context");
            hasher.update(&message);
            let signature = match randomized {
                true => {
                    key.sign_mu_with_rng(&hasher.finish(), &mut record.rng).expect("it cannot fail")
                }
                false => key.sign_mu_deterministic(&hasher.finish()),
            };
            assert_eq!(
                key.verifying_key().verify_message(&message, b"", signature.as_bytes()),
                Ok(())
            );
            record.number("mlen", message.len());
            record.bytes("msg", &message);
            record.bytes("pk", key.verifying_key().as_bytes());
            record.bytes("sk", key.expanded());
            record.number("smlen", P::SIGNATURE_LEN + message.len());
            record.bytes("sm", &[signature.as_bytes(), &message].concat());
        });
        assert_eq!(found, wanted, "{name}, {records} records, randomized: {randomized}");
    }
    files.count()
}

/// C2SP/CCTV's accumulated test of ML-DSA, for 100 or 10,000 iterations.
pub fn check_accumulated<P: ParameterSet>(backend: Backend, iterations: usize) {
    let wanted = crate::digests::ml_dsa(P::NAME, iterations);
    let found = crate::accumulate(iterations, |draw, absorb| {
        let mut seed = [0; 32];
        draw(&mut seed);
        let key = checked(SigningKey::<P>::from_seed_on(backend, &seed), backend);
        let signature = key.sign_deterministic(b"", b"").expect("no context");
        assert_eq!(key.verifying_key().verify_message(b"", b"", signature.as_bytes()), Ok(()));
        absorb(key.verifying_key().as_bytes());
        absorb(signature.as_bytes());
    });
    assert_eq!(found, wanted, "{}", P::NAME);
}
