//! Files of lines, as editors and shells save them.

use encoding_rs::{Encoding, UTF_8};
use zeroize::Zeroizing;

/// What follows a byte order mark, if there is one. UTF-16 becomes UTF-8.
pub fn without_byte_order_mark(bytes: &[u8]) -> Zeroizing<Vec<u8>> {
    Zeroizing::new(match Encoding::for_bom(bytes) {
        None => bytes.to_vec(),
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].to_vec(),
        Some((utf16, mark)) => {
            // An odd last byte, such as an appended line feed, is no part of the text.
            let units = bytes[mark..].as_chunks::<2>().0.as_flattened();
            utf16.decode_without_bom_handling(units).0.into_owned().into_bytes()
        }
    })
}
