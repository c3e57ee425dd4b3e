//! Draws `docs/cycles.svg`.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::costs::{Costs, PEERS};
use crate::cycles;
use crate::shell::root;

const PANELS: [&str; 6] = [
    "ML-DSA-44/keygen",
    "ML-DSA-44/sign",
    "ML-DSA-44/verify",
    "ML-KEM-768/keygen",
    "ML-KEM-768/encaps",
    "ML-KEM-768/decaps",
];
/// pqz, the paper and four peers.
const MOST_BARS: usize = 6;
const PAPER: &str = "paper*";
const PANEL_WIDTH: usize = 270;
const BAR_SPACING: usize = 19;
const LONGEST_BAR: f64 = 130.0;

/// The bars of one panel. A peer's is its ratio times pqz's figure, which has the larger sample.
fn bars(costs: &Costs, operation: &str) -> Result<Vec<(&'static str, f64)>> {
    let (ours, anchor) = cycles::with_anchor(operation)?;
    let paper = anchor.filter(|_| operation.starts_with("ML-DSA")).map(|cycles| (PAPER, cycles));
    let peers =
        PEERS.into_iter().filter_map(|peer| Some((peer, ours * costs.ratio(operation, peer)?)));
    let bars: Vec<_> = [("pqz", ours)].into_iter().chain(paper).chain(peers).collect();
    bars.get(2).with_context(|| format!("the chart needs every peer's {operation}"))?;
    Ok(bars)
}

/// Draws the `n`th panel of a chart that is three panels wide, and whose panels have room for
/// `most_bars`. A star marks a published figure.
pub fn panel(
    svg: &mut String,
    n: usize,
    most_bars: usize,
    operation: &str,
    bars: &[(&str, f64)],
) -> std::fmt::Result {
    let x = 12 + n % 3 * PANEL_WIDTH;
    let y = 62 + n / 3 * (35 + BAR_SPACING * most_bars);
    let title = operation.replace('/', " ");
    writeln!(svg, r#"<g transform="translate({x} {y})"><text font-weight="bold">{title}</text>"#)?;
    let most = bars.iter().fold(0.0, |most, bar| bar.1.max(most));
    for (row, &(name, cycles)) in bars.iter().enumerate() {
        let y = 22 + BAR_SPACING * row;
        let width = LONGEST_BAR * cycles / most;
        let fill = match name {
            _ if PEERS.contains(&name) => "#9ca3af",
            _ if name.ends_with('*') => "#d97706",
            _ => "#0f62fe",
        };
        let top = y - 12;
        let end = 82.0 + width;
        let thousands = cycles / 1000.0;
        write!(svg, r#"<text x="72" y="{y}" text-anchor="end">{name}</text>"#)?;
        write!(svg, r#"<rect x="78" y="{top}" width="{width:.1}" height="15" fill="{fill}"/>"#)?;
        writeln!(svg, r#"<text x="{end:.1}" y="{y}">{thousands:.0}k</text>"#)?;
    }
    writeln!(svg, "</g>")
}

pub fn draw(costs: &Costs) -> Result<()> {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 352" font-family="sans-serif" font-size="12" fill="#111">
<rect width="820" height="352" fill="#fff"/>
<text x="12" y="22" font-size="16" font-weight="bold">Estimated z15 cycles (shorter is faster)</text>
<text x="12" y="39">From a model that is good to about 30 %, not measured on a mainframe. Each panel has its own scale.</text>
<text x="12" y="340">* Bradbury and Hess's Dilithium2, which they measured on a z15. A lead over it within the model's error is level.</text>
"##,
    );
    for (n, operation) in PANELS.into_iter().enumerate() {
        panel(&mut svg, n, MOST_BARS, operation, &bars(costs, operation)?)?;
    }
    Ok(std::fs::write(root().join("docs/cycles.svg"), svg + "</svg>\n")?)
}
