//! Finding PEM blocks, wherever they stand in a file and however they are laid out.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter;

use super::charset::Text;
use super::digits;
use crate::SecretBytes;
use crate::kind::{Kind, label_kind};
use pqz_core::{Error, error};

/// What stands before the label of a block.
pub const BEGIN: &str = "-----BEGIN ";
/// What stands after its body.
pub const END: &str = "-----END ";
/// The first block must begin within this many characters, so a large file of another kind is not
/// searched to its end.
const LONGEST_PREAMBLE: usize = 1 << 20;
pub const LONGEST_LABEL: usize = 64;
/// Base64 is folded into lines longer than this, and few words are so long.
pub(super) const LONGEST_WORD: usize = 20;

/// One PEM block.
pub struct Block<'a> {
    /// Short and printable, since it goes into messages.
    pub label: String,
    text: Text<'a>,
    /// What stands between the END line before it, or the file's start, and its BEGIN line.
    pub before: Text<'a>,
    /// What stands between its END line and the next block, or the file's end.
    pub after: Text<'a>,
}

impl Block<'_> {
    pub fn body(&self) -> Result<SecretBytes, Error> {
        let is_public =
            matches!(label_kind(&self.label), Some((Kind::Public | Kind::Certificate, _)));
        let decode = if is_public { digits::base64_vartime } else { digits::base64 };
        decode(self.text).ok_or_else(|| match self.text.split_once("Proc-Type:") {
            Some(_) => error!(
                Unsupported,
                "it is encrypted in OpenSSL's old way; `openssl pkcs8 -topk8` converts it"
            ),
            None => error!(
                Malformed,
                "the {} block is truncated or damaged: it is not base64", self.label
            ),
        })
    }
}

fn printable(label: Text<'_>) -> String {
    let mut ascii = Vec::new();
    label.take(LONGEST_LABEL).append_to(&mut ascii);
    ascii.iter().map(|&byte| if byte.is_ascii_graphic() { char::from(byte) } else { ' ' }).collect()
}

/// The block whose label starts `text`, and what follows it.
fn block<'a>(before: Text<'a>, text: Text<'a>) -> Result<(Block<'a>, Text<'a>), Error> {
    let truncated = || error!(Malformed, "the file is truncated: a PEM block has no END line");
    let (label, rest) = text.split_once("-----").ok_or_else(truncated)?;
    let (text, end) = rest.split_once(END).ok_or_else(truncated)?;
    if text.split_once(BEGIN).is_some() {
        return Err(truncated());
    }
    let label = printable(label);
    // What passes for the label may be a part of a key.
    if label.split([' ', '-']).any(|word| word.len() > LONGEST_WORD) {
        return Err(error!(Malformed, "a PEM block is damaged: its BEGIN line is not closed"));
    }
    let up_to_next = end.split_once(BEGIN).map_or(end, |(up_to_next, _)| up_to_next);
    // The END line may lack its closing hyphens.
    let end_label = up_to_next.take(LONGEST_LABEL).split_once("-----");
    let end_length = end_label.map_or(0, |(label, _)| label.len() + "-----".len());
    let (_, after) = up_to_next.split_at(end_length);
    let (_, rest) = end.split_at(end_length);
    Ok((Block { label, text, before, after }, rest))
}

/// The PEM blocks of a file, up to the first that is damaged. A file that is not PEM has none.
pub fn blocks(file: &[u8]) -> impl Iterator<Item = Result<Block<'_>, Error>> {
    let is_pem = |text: &Text<'_>| text.take(LONGEST_PREAMBLE).split_once(BEGIN).is_some();
    let mut rest = Text::readings(file).into_iter().find(is_pem);
    iter::from_fn(move || {
        let (before, text) = rest.take()?.split_once(BEGIN)?;
        Some(block(before, text).map(|(block, after)| {
            rest = Some(after);
            block
        }))
    })
}
