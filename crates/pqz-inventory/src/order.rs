//! The order of findings.

use crate::finding::Finding;
use crate::verdict::Verdict;

/// The order, as every format states it.
pub const ORDER: &str = "broken first, then by due date, then what exposes recorded traffic";

/// The most urgent finding has the lowest value.
fn urgency(finding: &Finding) -> impl Ord + use<> {
    let asset = &finding.asset;
    let verdict = finding.verdict();
    let exposes = asset.exposes_recorded_traffic();
    let can_wait = match exposes {
        // A root's key may be allowed to decrypt, but seldom does.
        true => asset.is_self_signed,
        // A certificate that expires before its deadline is mended when it is renewed.
        false => finding.outlives_deadline() == Some(false),
    };
    (verdict != Verdict::Broken, finding.due(), !exposes, verdict, can_wait, asset.kind as u8)
}

pub fn sort(findings: &mut [Finding]) {
    // The place and the identity only make the order the same in every scan.
    findings.sort_unstable_by(|a, b| {
        (&a.locations[0], a.asset.identity).cmp(&(&b.locations[0], b.asset.identity))
    });
    findings.sort_by_cached_key(urgency);
}
