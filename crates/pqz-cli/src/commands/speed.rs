//! Wall-clock measurements.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use pqz::{Algorithm, Backend, PrivateKey, Purpose};

use super::info::{backends, column, engines};
use crate::output::print;

/// Measure operations per second on this machine, for each backend
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pqz-cli speed --alg ML-DSA-65 --alg ML-KEM-768 --seconds 2")]
pub struct Speed {
    /// Measure only this algorithm; may be repeated [default: all]
    #[arg(long, value_parser = crate::key::algorithm)]
    alg: Vec<Algorithm>,
    /// How long to measure each operation
    #[arg(long, default_value = "0.3", value_parser = seconds)]
    seconds: Duration,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(seconds > 0.0 && seconds <= 3600.0, "it must be above 0 and at most 3600");
    Ok(Duration::from_secs_f64(seconds))
}

impl Speed {
    fn rate<T>(&self, operation: impl Fn() -> Result<T, pqz::Error>) -> Result<f64> {
        let (start, mut count) = (Instant::now(), 0_u32);
        while count == 0 || start.elapsed() < self.seconds {
            std::hint::black_box(operation()?);
            count += 1;
        }
        Ok(f64::from(count) / start.elapsed().as_secs_f64())
    }

    fn rates(&self, algorithm: Algorithm, backend: Backend) -> Result<[f64; 3]> {
        let key = PrivateKey::generate_on(backend, algorithm)?;
        let (public, message) = (key.public_key(), [0; 59]);
        let keygen = self.rate(|| PrivateKey::generate_on(backend, algorithm))?;
        if algorithm.purpose() == Purpose::Signature {
            let signature = key.sign(&message, b"")?;
            return Ok([
                keygen,
                self.rate(|| key.sign(&message, b""))?,
                self.rate(|| public.verify(&message, b"", &signature))?,
            ]);
        }
        let (ciphertext, _) = public.encapsulate()?;
        Ok([
            keygen,
            self.rate(|| public.encapsulate())?,
            self.rate(|| key.decapsulate(&ciphertext))?,
        ])
    }

    pub fn run(self) -> Result<()> {
        print(
            "Operations per second by the wall clock, on one thread, with the system's random numbers.\n",
        )?;
        print("Under an emulator these figures say nothing about real hardware.\n\n")?;
        print(format!(
            "{:28}{:>10}{:>14}{:>15}  Backend\n",
            "Algorithm", "keygen", "sign/encaps", "verify/decaps"
        ))?;
        for &algorithm in if self.alg.is_empty() { Algorithm::ALL } else { &self.alg } {
            for &backend in backends(algorithm) {
                let [keygen, make, take] = self.rates(algorithm, backend)?;
                print(format!(
                    "{}{keygen:10.1}{make:14.1}{take:15.1}  {}\n",
                    column(algorithm),
                    engines(algorithm, backend)
                ))?;
            }
        }
        Ok(())
    }
}
