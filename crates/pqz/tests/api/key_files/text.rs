//! `decode_text` on input that is longer than the pieces it works in.

use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use pqz::decode_text;

use super::{ebcdic, pem};

fn sample(length: usize) -> Vec<u8> {
    (0..length).map(|n| (n * n / 7 + n) as u8).collect()
}

fn in_lines(text: &str, width: usize, line_end: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.flat_map(|line| [line, line_end]).collect()
}

#[test]
fn long_text_is_read_wherever_its_pieces_end() {
    for length in (3066..3076).chain([2047, 2048, 20_000]) {
        let bytes = sample(length);
        let base64 = Base64::encode_string(&bytes);
        let texts = [
            format!("{base64}{}", " ".repeat(9000)),
            format!("{}0x{}", "\n".repeat(4095), hex::encode(&bytes)),
            Base64UrlUnpadded::encode_string(&bytes),
            in_lines(&hex::encode(&bytes), 2, ":"),
            // With lines this short, a line end of two bytes falls across every boundary in turn.
            in_lines(&base64, 1, "\\n"),
            in_lines(&base64, 5, "\u{85}"),
        ];
        let utf16 = base64.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let others = [utf16, ebcdic(&in_lines(&base64, 64, "\n"), &[0x15]), pem("DATA", &bytes)];
        for (n, text) in texts.map(Vec::from).iter().chain(&others).enumerate() {
            assert!(decode_text(text).as_deref() == Some(&bytes), "{length} bytes, layout {n}");
        }
    }
}

#[test]
fn a_fault_anywhere_in_long_text_gives_nothing() {
    let text = Base64::encode_string(&sample(9000)).into_bytes();
    for at in [0, 4091, 4095, 4096, 8191, text.len() - 3] {
        for fault in *b"=?\\_" {
            let mut faulty = text.clone();
            faulty.splice(at..at + 2, [fault, b'+']);
            assert!(decode_text(&faulty).is_none(), "{} at {at}", char::from(fault));
        }
    }
}

#[test]
fn pem_that_is_not_one_whole_block_gives_nothing() {
    // Both are also valid in the URL alphabet of base64, which has the hyphen.
    let block = "-----BEGIN AA-----\nAAAA\n-----END AA-----\n";
    assert_eq!(*decode_text(block.as_bytes()).unwrap(), [0; 3]);
    assert_eq!(decode_text(block.repeat(2).as_bytes()), None);
    assert_eq!(decode_text(b"-----BEGIN AA-----\nAAAAAAA"), None);
}

#[test]
fn a_block_must_begin_in_the_first_mebibyte() {
    let after = |preamble| decode_text(&[vec![b'#'; preamble], pem("DATA", b"pqz")].concat());
    assert_eq!(*after((1 << 20) - 16).unwrap(), *b"pqz");
    assert_eq!(after(1 << 20), None);
}
