//! Archives and compressed data, within each other and within text.

use std::io::Write;

use base64ct::{Base64, Encoding};
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder, ZlibEncoder};
use pqz_inventory::Scanner;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::common::{Json, der, fingerprint, fixture, scan, shown};

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn tar(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for &(name, bytes) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, name, bytes).unwrap();
    }
    builder.into_inner().unwrap()
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for &(name, bytes) in entries {
        let file = archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

/// The layers around each copy of `p256.crt`.
#[track_caller]
fn layers(report: &Json) -> Vec<String> {
    assert!(report.skipped.is_empty(), "{:?}", report.skipped);
    let wanted = fingerprint("p256.crt");
    let finding = report.findings.iter().find(|finding| finding["fingerprint"] == wanted).unwrap();
    finding["locations"].as_array().unwrap().iter().map(|place| shown(place, "within")).collect()
}

#[test]
fn each_format_is_opened_and_named() {
    for (name, within) in [
        ("p256.crt.gz", "gzip"),
        ("p256.crt.bz2", "bzip2"),
        ("p256.crt.xz", "xz"),
        ("p256.crt.zst", "zstd"),
        ("old.tar", "tar entry p256.crt"),
        ("inner.jar", "ZIP entry p256.crt"),
        ("package.deb", "ar entry data.tar.xz, xz, tar entry ./etc/p256.crt"),
    ] {
        let file = fixture(name);
        assert_eq!(layers(&scan(&file)), [within]);
        let streamed = Scanner::new().run_on_reader("-", &file[..]);
        assert_eq!(layers(&Json::of(&streamed)), [within]);
        let text = format!("data:\n  file: {}\n", Base64::encode_string(&file));
        assert_eq!(layers(&scan(text)), [format!("base64, {within}")]);
    }
}

#[test]
fn a_zip_entry_may_be_stored_or_compressed_by_bzip2() {
    let expected = ["ZIP entry copy.crt, bzip2", "ZIP entry inner.jar, ZIP entry p256.crt"];
    assert_eq!(layers(&scan(fixture("outer.war"))), expected);
}

#[test]
fn layers_of_every_kind_lie_within_each_other() {
    let certificate = der("p256.crt");
    let long_name = "folder/".repeat(30) + "app.jar";
    let jar = zip(&[("empty", b""), ("a.der", &certificate)]);
    let image = tar(&[("blobs/1", &gzip(&tar(&[(&long_name, &jar)])))]);
    let within = format!("tar entry blobs/1, gzip, tar entry {long_name}, ZIP entry a.der");
    assert_eq!(layers(&scan(image)), [within]);

    // Helm keeps a release so.
    let encoded = |bytes: &[u8]| Base64::encode_string(bytes);
    let manifest =
        format!(r#"{{"manifest": "data:\n  tls.crt: {}\n"}}"#, encoded(&fixture("p256.crt")));
    let release = format!("release: {}", encoded(encoded(&gzip(manifest.as_bytes())).as_bytes()));
    assert_eq!(layers(&scan(release)), ["base64, base64, gzip, base64"]);
    assert_eq!(layers(&scan(hex::encode(zlib(&certificate)))), ["hexadecimal, zlib"]);
}

#[test]
fn nothing_before_or_after_an_archive_is_lost() {
    let [pem, jar] = ["p256.crt", "inner.jar"].map(fixture);
    let launcher = [&b"#!/bin/sh\n"[..], &pem, &jar, &pem].concat();
    let expected = ["after ZIP", "before ZIP", "ZIP entry p256.crt"];
    let mut found = layers(&scan(&launcher));
    found.sort_by_key(|within| within.to_lowercase());
    assert_eq!(found, expected);

    let mut ran = 0;
    for name in ["p256.crt.gz", "p256.crt.bz2", "p256.crt.xz", "p256.crt.zst"] {
        assert_eq!(layers(&scan(fixture(name).repeat(2))).len(), 2, "{name}");
        ran += 1;
    }
    assert_eq!(ran, 4);
    assert_eq!(layers(&scan([tar(&[("a", &pem)]), tar(&[("b", &pem)])].concat())).len(), 2);
    assert_eq!(layers(&scan([zlib(b"text").repeat(30), zlib(&pem)].concat())), ["zlib"]);
    assert_eq!(layers(&scan([gzip(&pem), vec![0; 9000]].concat())), ["gzip"]);
    assert_eq!(layers(&scan([&b"#!/bin/sh\nexit\n"[..], &gzip(&pem)].concat())), ["gzip"]);
    assert_eq!(layers(&scan([&b"\n"[..], &der("p256.crt")].concat())), [""]);
    assert_eq!(layers(&scan([der("server.crt"), gzip(&pem)].concat())), ["after DER, gzip"]);
}

#[test]
fn an_installers_payload_is_found_wherever_its_script_ends() {
    let script = b"#!/bin/sh\nexit\n";
    let package = scan([&script[..], &fixture("package.deb")].concat());
    assert_eq!(layers(&package), ["ar entry data.tar.xz, xz, tar entry ./etc/p256.crt"]);

    // A byte of bzip2's checksum may be a line end.
    let mut bzip2 = fixture("p256.crt.bz2");
    bzip2[10] = b'\n';
    scan([&script[..], &bzip2].concat()).assert_skipped("the bzip2 data");
}

#[test]
#[cfg_attr(target_arch = "s390x", ignore = "33 MiB are slow when emulated")]
fn a_long_script_does_not_hide_a_large_payload() {
    let script = format!("#!/bin/sh\n{}", "# The licence.\n".repeat(5000));
    let payload = tar(&[("key", &der("p256.crt")), ("filler", &vec![0; 33 << 20])]);
    let installer = [script.into_bytes(), payload].concat();
    let report = Scanner::new().run_on_reader("-", &installer[..]);
    assert_eq!(layers(&Json::of(&report)), ["tar entry key"]);
}

#[test]
fn zlib_may_have_a_small_window() {
    let mut stream = zlib(&der("p256.crt"));
    stream[..2].copy_from_slice(&[0x48, 0x89]);
    assert_eq!(layers(&scan(stream)), ["zlib"]);
}

#[test]
fn an_archive_that_is_cut_or_changed_is_never_clean() {
    let mut ran = 0;
    for name in
        ["p256.crt.gz", "p256.crt.bz2", "p256.crt.xz", "p256.crt.zst", "inner.jar", "package.deb"]
    {
        let whole = fixture(name);
        for length in (12..whole.len()).step_by(23) {
            assert!(!scan(&whole[..length]).skipped.is_empty(), "{name} {length}");
            ran += 1;
        }
        let mut changed = whole;
        changed[200] ^= 1;
        assert!(!scan(changed).skipped.is_empty(), "{name}");
    }
    assert!(ran > 80, "{ran}");
    // Its name is in a table that the archive lacks.
    let entry = format!("!<arch>\n{:48}{:10}`\nab", "/18", "2");
    assert!(scan(&entry).skipped.is_empty());
    scan(&entry[..69]).assert_skipped("the ar data is truncated");
    scan(tar(&[("GNUSparseFile.0/key", b"1\n")])).assert_skipped("a sparse file");
    scan(fixture("locked.zip")).assert_skipped("an encrypted entry");

    // One bad entry hides no other.
    let report = scan(tar(&[("bad", &fixture("p256.crt.gz")[..20]), ("good", &der("p256.crt"))]));
    report.assert_skipped("the gzip data is truncated");
    assert_eq!(shown(&report.skipped[0], "within"), "tar entry bad");
    assert_eq!(report.findings.len(), 1);
}

#[test]
fn entries_are_excluded_and_their_names_stay_text() {
    let pem = fixture("p256.crt");
    let archive = tar(&[("a/tests/x", &pem), ("b.rpm", b"\xed\xab\xee\xdb"), ("c\x1b[2J", &pem)]);
    let scanner = Scanner::new().exclude("tests/").unwrap().exclude("*.rpm").unwrap();
    let report = Json::of(&scanner.run_on_bytes("file", &archive));
    assert_eq!(layers(&report), [r"tar entry c\u{1b}[2J"]);
}
