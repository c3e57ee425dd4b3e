//! The file formats that pqz lacks, and the labels and marks by which they are known.

use pqz_core::{Error, error};

/// A file format.
pub struct Container {
    /// With its article, to follow "it is".
    pub name: &'static str,
    /// What its owner can do.
    pub advice: &'static str,
    /// Whether it is a format for keys, and not a file given by mistake.
    is_for_keys: bool,
    /// Its PEM labels.
    labels: &'static [&'static str],
    /// Text that only it holds.
    marks: &'static [&'static str],
    /// The bytes with which it starts.
    magic: &'static [&'static [u8]],
}

const fn keys(name: &'static str, advice: &'static str) -> Container {
    Container { name, advice, is_for_keys: true, labels: &[], marks: &[], magic: &[] }
}

const fn other(name: &'static str, advice: &'static str) -> Container {
    Container { is_for_keys: false, ..keys(name, advice) }
}

const REPLACE: &str = "it is not quantum-safe, so make an ML-DSA or ML-KEM key";
const OWN_TOOL: &str = "use the tool that made it";

pub const CSR: Container = Container {
    labels: &["CERTIFICATE REQUEST", "NEW CERTIFICATE REQUEST"],
    ..other(
        "a certificate request (CSR)",
        "`pqz-cli cert issue --request` certifies its key, and `openssl req -in FILE -pubkey -noout` gives it",
    )
};
pub const CRL: Container = Container {
    labels: &["X509 CRL"],
    ..other(
        "a certificate revocation list (CRL)",
        "its issuer's key is in the issuer's certificate",
    )
};
pub const CMS: Container = Container {
    labels: &["CMS", "PKCS7", "PKCS #7 SIGNED DATA"],
    marks: &["application/pkcs7-", "application/x-pkcs7-"],
    ..other(
        "a CMS or PKCS#7 message",
        "`pqz-cli verify --sig` checks its signature, `openssl cms` decrypts it, and `openssl pkcs7 -print_certs` gives its certificates",
    )
};
pub const PKCS12: Container = Container {
    labels: &["PKCS12"],
    ..keys(
        "a PKCS#12 store",
        "`pqz-cli convert` or `openssl pkcs12 -in FILE -out NEW.pem` writes its key as PEM",
    )
};
/// Java's two formats of its own.
pub const JKS: Container = Container {
    magic: &[b"\xfe\xed\xfe\xed\0\0\0", b"\xce\xce\xce\xce\0\0\0"],
    ..keys(
        "a Java key store (JKS or JCEKS)",
        "`keytool -exportcert` gives a certificate, and `keytool -importkeystore` makes a PKCS#12 store, which `pqz-cli` reads",
    )
};
pub const PKCS1: Container = keys("an RSA key (PKCS#1)", REPLACE);
pub const SEC1: Container = keys("an elliptic-curve key (SEC 1)", REPLACE);
pub const DSA: Container = keys("a DSA key", REPLACE);
pub const DH_GROUP: Container = other("a Diffie-Hellman group", OWN_TOOL);
pub const ECDSA_SIGNATURE: Container = other("an ECDSA or DSA signature", OWN_TOOL);

/// Every format that has a label, a mark or magic bytes. Those in DER are also known by their fields.
const MARKED: &[Container] = &[
    CSR,
    CRL,
    CMS,
    PKCS12,
    JKS,
    Container {
        marks: &["\"kty\""],
        ..keys("a JSON Web Key (JWK)", "export the key as PEM or DER")
    },
    Container { marks: &["PuTTY-User-Key-File-"], ..keys("a PuTTY key", OWN_TOOL) },
    Container {
        labels: &["OPENSSH PRIVATE KEY"],
        marks: &[
            "ssh-rsa AAAA",
            "ssh-dss AAAA",
            "ssh-ed25519 AAAA",
            "ecdsa-sha2-nistp",
            "@openssh.com AAAA",
            "---- BEGIN SSH2 ",
        ],
        ..keys("an OpenSSH key", "it is for `ssh` and `ssh-keygen`, so make a separate key for pqz")
    },
    Container {
        labels: &["SSH SIGNATURE"],
        ..other("an OpenSSH signature", "`ssh-keygen -Y verify` checks it")
    },
    Container {
        labels: &["PGP PUBLIC KEY BLOCK", "PGP PRIVATE KEY BLOCK"],
        ..keys("an OpenPGP key", OWN_TOOL)
    },
    Container {
        labels: &["PGP SIGNATURE", "PGP MESSAGE"],
        marks: &["-----BEGIN PGP SIGNED MESSAGE"],
        ..other("an OpenPGP signature or message", "`gpg` verifies or decrypts it")
    },
    Container { marks: &["AGE-SECRET-KEY-", "AGE-PLUGIN-"], ..keys("an age identity", OWN_TOOL) },
    Container {
        labels: &["AGE ENCRYPTED FILE"],
        magic: &[b"age-encryption.org/"],
        ..other("a file encrypted by age", "`pqz-cli decrypt` or `age --decrypt` opens it")
    },
    Container {
        // The offset of the second line, as xxd, `hexdump -C`, hexdump and od write it.
        marks: &["\n00000010: ", "\n00000010  ", "\n0000010 ", "\n0000020 "],
        ..other(
            "a dump with offsets, as from xxd, hexdump or od",
            "use the file itself, which `xxd -r` recovers from xxd's dump",
        )
    },
];

/// The format that a PEM label names.
pub fn by_label(label: &str) -> Option<&'static Container> {
    MARKED.iter().find(|container| container.labels.contains(&label.trim()))
}

/// Each mark of a format for keys, with the name of that format.
pub fn marks_of_keys() -> impl Iterator<Item = (&'static str, &'static str)> {
    let for_keys = MARKED.iter().filter(|container| container.is_for_keys);
    for_keys.flat_map(|container| container.marks.iter().map(|&mark| (mark, container.name)))
}

/// Whether `mark` is in `file`. That may be a private key, and `str::contains` indexes by what it searches.
pub fn holds(file: &[u8], mark: &str) -> bool {
    file.windows(mark.len()).any(|window| window == mark.as_bytes())
}

/// The format whose magic bytes or text a file holds.
pub fn by_mark(file: &[u8]) -> Option<&'static Container> {
    // `str::from_utf8` indexes by its input, which may be a raw private key, so it comes last.
    // It takes no byte from 0xF5 up. A seed has far fewer of those than this, and a long key far more.
    let is_binary = file.iter().filter(|&&byte| byte >= 0xf5).count() > 24;
    let has_mark = |mark: &&str| !is_binary && holds(file, mark) && str::from_utf8(file).is_ok();
    MARKED
        .iter()
        .find(|container| container.has_magic_of(file) || container.marks.iter().any(has_mark))
}

impl Container {
    /// Whether `file` starts with this format's magic bytes.
    pub fn has_magic_of(&self, file: &[u8]) -> bool {
        self.magic.iter().any(|magic| file.starts_with(magic))
    }

    /// Whether a key can be in it. A request has one, and a CMS message can have certificates.
    pub fn may_hold_a_key(&self) -> bool {
        self.is_for_keys || [CSR.name, CMS.name].contains(&self.name)
    }

    /// The error for a file of this format where a key is wanted.
    pub fn not_a_key(&self) -> Error {
        let Self { name, advice, .. } = self;
        match self.is_for_keys {
            true => error!(Unsupported, "it is {name}, which pqz does not read; {advice}"),
            false => error!(Malformed, "it is {name}, not a key; {advice}"),
        }
    }
}
