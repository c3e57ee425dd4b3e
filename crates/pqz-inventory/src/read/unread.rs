//! Formats that may hold keys and are not read. They are listed, so that a clean report hides nothing.

use memchr::memmem;
use pqz_formats::scan::Fault;

/// Each format's name, and its magic bytes with their offset.
const MAGIC: &[(&str, usize, &[u8])] = &[
    ("an RPM package", 0, b"\xed\xab\xee\xdb"),
    ("a 7-Zip archive", 0, b"7z\xbc\xaf\x27\x1c"),
    ("a RAR archive", 0, b"Rar!\x1a\x07"),
    ("a cabinet archive", 0, b"MSCF\0\0\0\0"),
    ("a pack of Git's objects", 0, b"PACK\0\0\0\x02"),
    ("compressed by lz4", 0, b"\x04\x22\x4d\x18"),
    ("compressed by lz4", 0, b"\x02\x21\x4c\x18"),
    ("compressed by lzip", 0, b"LZIP\x01"),
    ("compressed by Unix's compress", 0, b"\x1f\x9d\x90"),
    ("a GSKit key database (.kdb)", 8, b"X509KEY\0"),
    ("an OpenPGP key box", 8, b"KBXf"),
    ("a key of gpg-agent", 0, b"(11:private-key"),
    ("a key of gpg-agent", 0, b"(21:protected-private-key"),
    ("a Microsoft PVK key", 0, b"\x1e\xf1\xb5\xb0"),
    ("a Microsoft key blob", 1, b"\x02\0\0\0\xa4\0\0RSA"),
    ("a Microsoft key blob", 1, b"\x02\0\0\0\x24\0\0RSA"),
    ("an SSH-1 private key", 0, b"SSH PRIVATE KEY FILE FORMAT"),
    ("a DNSSEC private key", 0, b"Private-key-format: v1"),
];

pub fn fault(name: &str) -> Fault {
    Fault::other(format!("it is {name}, which a scan does not read"))
}

/// NSS keeps keys in SQLite, and once kept them in Berkeley DB.
fn is_of_nss(bytes: &[u8]) -> bool {
    let holds = |mark: &[u8]| memmem::find(&bytes[..bytes.len().min(1 << 20)], mark).is_some();
    match bytes {
        [0x00, 0x06, 0x15, 0x61, ..] => holds(b"global-salt") || holds(b"Version\0"),
        _ if bytes.starts_with(b"SQLite format 3\0") => holds(b"nssPublic") || holds(b"nssPrivate"),
        _ => false,
    }
}

/// Bouncy Castle's stores start with a version, a salt of 20 bytes, and a count of rounds.
fn is_bks(bytes: &[u8]) -> bool {
    let [0, 0, 0, 1 | 2, 0, 0, 0, 20, rest @ ..] = bytes else { return false };
    let Some((salt, [0, 0, 1..=0xff, ..])) = rest.split_at_checked(20) else { return false };
    salt.iter().filter(|&&byte| byte == 0).count() < 5
}

/// A cpio header is all digits, and then has a name that ends in a zero byte.
fn is_cpio(bytes: &[u8]) -> bool {
    let Some((header, rest)) = bytes.split_at_checked(76) else { return false };
    header.starts_with(b"07070")
        && header.iter().all(u8::is_ascii_hexdigit)
        && rest.iter().take(512).any(|&byte| byte == 0)
}

/// Its binary form has either byte order, and states the length of that name.
fn is_binary_cpio(bytes: &[u8]) -> bool {
    let Some((header, rest)) = bytes.split_first_chunk::<26>() else { return false };
    let length = match header {
        [0xc7, 0x71, ..] => u16::from_le_bytes([header[20], header[21]]),
        [0x71, 0xc7, ..] => u16::from_be_bytes([header[20], header[21]]),
        _ => return false,
    };
    matches!(rest.get(..length.into()), Some([name @ .., 0]) if !name.is_empty() && !name.contains(&0))
}

/// The cause for not reading the format with which `bytes` start.
pub fn by_magic(bytes: &[u8]) -> Option<Fault> {
    let has = |offset: usize, magic: &[u8]| {
        bytes.get(offset..).is_some_and(|rest| rest.starts_with(magic))
    };
    let listed = MAGIC.iter().find(|&&(_, offset, magic)| has(offset, magic));
    let name = match listed {
        Some(&(name, ..)) => name,
        None if is_of_nss(bytes) => "an NSS database",
        None if is_bks(bytes) => "a Bouncy Castle store (BKS)",
        None if is_cpio(bytes) || is_binary_cpio(bytes) => "a cpio archive",
        None if bytes.starts_with(b"hsqs") && has(28, b"\x04\0") => "a SquashFS image",
        None if matches!(bytes, [0x5d, 0, 0, _, 0..=8, ..])
            && (has(10, b"\0\0\0\0") || has(10, b"\xff\xff\xff\0")) =>
        {
            "compressed by lzma"
        }
        None => return None,
    };
    Some(fault(name))
}
