//! The measurements as text.

use pqz_core::processor::IS_Z;

use super::machine::Machine;
use super::operations::Row;
use super::prices::Price;
use crate::commands::info::{column, engines};

const HEADINGS: [&str; 5] =
    ["keygen", "sign/encaps", "verify/decaps", "prepared s/e", "prepared v/d"];
const WIDTH: usize = 15;

pub fn heading(machine: &Machine, threads: u16, are_small_sets_left_out: bool) -> String {
    let model = machine.model.as_deref().unwrap_or(std::env::consts::ARCH);
    let mut text = format!("pqz {} on {model}", env!("CARGO_PKG_VERSION"));
    text += &match machine.mhz {
        Some(mhz) => format!(", at {mhz} MHz.\n"),
        None if IS_Z => ". Its clock rate is not known; --mhz gives cycles.\n".into(),
        None => ".\n".into(),
    };
    let threads = if threads == 1 { "one thread".into() } else { format!("{threads} threads") };
    text += &format!(
        "Operations per second by the wall clock, on {threads}, with the system's random numbers.\n"
    );
    text += "The last two columns repeat the two before them with a prepared key.\n";
    if are_small_sets_left_out {
        text += "SLH-DSA's small sets, such as SLH-DSA-SHA2-128s, are slow; --alg measures them.\n";
    }
    let headings = HEADINGS.map(|heading| format!("{heading:>WIDTH$}")).concat();
    format!("{text}\n{:28}{headings}  Backend\n", "Algorithm")
}

fn line(name: &str, figures: &[Option<f64>]) -> String {
    let cell = |figure: &Option<f64>| match figure {
        Some(figure) => format!("{figure:WIDTH$.0}"),
        None => format!("{:>WIDTH$}", "-"),
    };
    format!("{name:28}{}\n", String::from_iter(figures.iter().map(cell)))
}

pub fn row(row: &Row, machine: &Machine) -> String {
    let Row { algorithm, backend, .. } = *row;
    let rates = row.rates.map(|rate| format!("{rate:WIDTH$.1}")).concat();
    let mut text = format!("{}{rates}  {}\n", column(algorithm), engines(algorithm, backend));
    for (name, figures) in
        [("  cycles", row.cycles(machine)), ("  estimated for a z15", row.estimates())]
    {
        if figures.iter().any(Option::is_some) {
            text += &line(name, &figures);
        }
    }
    text
}

pub fn prices(prices: &[Price], machine: &Machine) -> String {
    if prices.is_empty() {
        return String::new();
    }
    let headings =
        ["nanoseconds", "cycles", "z15's estimate"].map(|each| format!("{each:>WIDTH$}"));
    let lines = prices.iter().map(|Price { name, seconds, estimate }| {
        line(name, &[Some(seconds * 1e9), machine.cycles(*seconds), *estimate])
    });
    format!("\n{:28}{}\n{}", "Price, on one thread", headings.concat(), String::from_iter(lines))
}
