//! Guessing a set of SLH-DSA, whose names have a hash, a size, and `s` for small or `f` for fast.

use pqz::Algorithm;
use strsim::damerau_levenshtein;

/// How a name may start. SPHINCS+ is the scheme from which SLH-DSA was made.
const FAMILIES: [&str; 3] = ["slhdsa", "sphincsplus", "sphincs"];

/// How the hash may be spelt, and its name in FIPS 205.
const HASHES: [(&str, &str); 7] = [
    ("", "SHA2"),
    ("sha", "SHA2"),
    ("sha2", "SHA2"),
    ("sha256", "SHA2"),
    ("sha3", "SHAKE"),
    ("shake", "SHAKE"),
    ("shake256", "SHAKE"),
];

/// The highest comes first.
const SIZES: [&str; 3] = ["256", "192", "128"];

/// What follows the family in `name`, if that is spelt with at most one slip.
fn after_family(name: &str) -> Option<&str> {
    FAMILIES.into_iter().find_map(|family| {
        let (start, rest) = name.split_at_checked(family.len())?;
        (damerau_levenshtein(start, family) <= 1).then_some(rest)
    })
}

/// A number with a slip in it counts as the highest size that it could be.
fn size(number: &str) -> Option<&'static str> {
    let within = |slips| SIZES.into_iter().find(|size| damerau_levenshtein(size, number) <= slips);
    within(0).or_else(|| within(1))
}

/// The set that `typed` means. A name with any further part, such as a curve, means none.
pub fn nearest(typed: &str) -> Option<Algorithm> {
    let name = typed.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "");
    let rest = after_family(&name)?;
    // SLH-DSA is the variant that SPHINCS+ calls simple.
    let rest = rest.trim_end_matches("simple");
    let variant = if rest.ends_with('f') { 'f' } else { 's' };
    let rest = rest.strip_suffix(variant).unwrap_or(rest);
    let (spelling, number) = rest.split_at_checked(rest.len().checked_sub(3)?)?;
    let (_, hash) = HASHES.into_iter().find(|&(known, _)| known == spelling)?;
    format!("SLH-DSA-{hash}-{}{variant}", size(number)?).parse().ok()
}
