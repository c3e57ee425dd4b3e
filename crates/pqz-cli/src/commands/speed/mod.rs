//! Wall-clock measurements, beside the model's estimates on IBM Z.

mod estimates;
mod machine;
mod operations;
mod prices;
mod table;
mod timer;

use std::time::Duration;

use anyhow::{Result, ensure};
use pqz::{Algorithm, Purpose};
use pqz_formats::catalogue::Cost;
use serde_json::json;

use super::info::backends;
use crate::terminal::print;
use machine::Machine;
use operations::Row;
use timer::Timer;

const NOT_SPEED: &str = "This is qemu, so these times are not speed.";

/// Measure operations per second on this machine, for each backend
#[derive(clap::Args)]
#[command(after_help = "On IBM Z it also gives cycles beside the estimates for a z15, and what \
CPACF's instructions cost.

Examples:
  pqz-cli speed --alg ML-DSA-65 --alg ML-KEM-768 --seconds 2 --threads 4
  pqz-cli speed --json > speed.json")]
pub struct Speed {
    /// Measure only this algorithm; may be repeated [default: all but SLH-DSA's small sets]
    #[arg(long, value_parser = crate::key::algorithm)]
    alg: Vec<Algorithm>,
    /// How long to measure each operation
    #[arg(long, default_value = "0.2", value_parser = seconds)]
    seconds: Duration,
    /// Run each operation on this many threads at once, and add up their rates
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// The processor's clock rate, for counting cycles [default: what Linux on IBM Z reports]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    mhz: Option<u32>,
    /// Write one JSON object, at the end
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(seconds > 0.0 && seconds <= 3600.0, "it must be above 0 and at most 3600");
    Ok(Duration::from_secs_f64(seconds))
}

/// Whether it is one of SLH-DSA's small sets, which can take seconds for one signature.
fn signs_slowly(algorithm: Algorithm) -> bool {
    algorithm.purpose() == Purpose::Signature && pqz::internals::cost(algorithm) == Cost::High
}

fn usual_algorithms() -> Vec<Algorithm> {
    Algorithm::ALL.iter().copied().filter(|&algorithm| !signs_slowly(algorithm)).collect()
}

impl Speed {
    /// Each is measured when it is asked for.
    fn rows(&self) -> impl Iterator<Item = Result<Row>> {
        let timer = Timer { least: self.seconds, threads: self.threads };
        let algorithms = if self.alg.is_empty() { usual_algorithms() } else { self.alg.clone() };
        algorithms.into_iter().flat_map(move |algorithm| {
            backends(algorithm).iter().map(move |&backend| Row::measure(timer, algorithm, backend))
        })
    }

    fn as_json(&self, machine: &Machine) -> Result<()> {
        let mut operations = Vec::new();
        for row in self.rows() {
            operations.extend(row?.to_json(machine));
        }
        let prices = prices::measure(self.seconds)?;
        let object = json!({
            "version": env!("CARGO_PKG_VERSION"),
            "warning": machine.is_emulated.then_some(NOT_SPEED),
            "machine": machine.to_json(),
            "threads": self.threads,
            "seconds": self.seconds.as_secs_f64(),
            "operations": operations,
            "prices": Vec::from_iter(prices.iter().map(|price| price.to_json(machine))),
        });
        print(format!("{object:#}\n"))
    }

    fn as_text(&self, machine: &Machine) -> Result<()> {
        let warning = if machine.is_emulated { format!("{NOT_SPEED}\n") } else { String::new() };
        print(format!("{warning}{}", table::heading(machine, self.threads, self.alg.is_empty())))?;
        for row in self.rows() {
            print(table::row(&row?, machine))?;
        }
        print(table::prices(&prices::measure(self.seconds)?, machine) + &warning)
    }

    pub fn run(self) -> Result<()> {
        let machine = Machine::at_hand(self.mhz);
        if self.json { self.as_json(&machine) } else { self.as_text(&machine) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_but_the_small_sets_are_measured_and_have_estimates() {
        let usual = usual_algorithms();
        assert!(!usual.contains(&"SLH-DSA-SHAKE-256s".parse().unwrap()));
        assert_eq!(usual.len(), Algorithm::ALL.len() - 6);
        for algorithm in usual {
            for operation in operations::names(algorithm) {
                assert!(estimates::of_operation(algorithm, operation).is_some(), "{algorithm}");
            }
        }
    }
}
