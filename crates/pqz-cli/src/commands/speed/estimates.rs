//! The model's cycles for a z15. `cargo xtask cycles --write` writes their table.

use pqz::Algorithm;

pub fn named(name: &str) -> Option<f64> {
    let mut rows = include_str!("estimates.tsv").lines().filter_map(|line| line.split_once('\t'));
    rows.find(|row| row.0 == name)?.1.parse().ok()
}

pub fn of_operation(algorithm: Algorithm, operation: &str) -> Option<f64> {
    named(&format!("pqz/{algorithm}/{operation}"))
}
