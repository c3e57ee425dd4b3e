//! The five operations of an algorithm.

use anyhow::Result;
use pqz::{Algorithm, Backend, PrivateKey, Purpose};
use pqz_core::processor::IS_Z;
use serde_json::{Value, json};

use super::estimates;
use super::machine::Machine;
use super::timer::Timer;
use crate::commands::info::{backends, engines};

pub fn names(algorithm: Algorithm) -> [&'static str; 5] {
    match algorithm.purpose() {
        Purpose::Signature => ["keygen", "sign", "verify", "sign-prepared", "verify-prepared"],
        _ => ["keygen", "encaps", "decaps", "encaps-prepared", "decaps-prepared"],
    }
}

/// The rates of signing and verifying with `key`, or of encapsulating and decapsulating.
fn rates_with(timer: Timer, key: &PrivateKey) -> Result<[f64; 2]> {
    let public = key.public_key();
    if key.algorithm().purpose() == Purpose::Signature {
        let message = [0; 59];
        let signature = key.sign(&message, b"")?;
        let sign = timer.rate(|| key.sign(&message, b""))?;
        let verify = timer.rate(|| public.verify(&message, b"", &signature))?;
        return Ok([sign, verify]);
    }
    let (ciphertext, _) = public.encapsulate()?;
    let encaps = timer.rate(|| public.encapsulate())?;
    let decaps = timer.rate(|| key.decapsulate(&ciphertext))?;
    Ok([encaps, decaps])
}

/// One algorithm on one backend. Its figures are in the order of [`names`].
pub struct Row {
    pub algorithm: Algorithm,
    pub backend: Backend,
    threads: u16,
    pub rates: [f64; 5],
}

impl Row {
    pub fn measure(timer: Timer, algorithm: Algorithm, backend: Backend) -> Result<Self> {
        let key = PrivateKey::generate_on(backend, algorithm)?;
        let keygen = timer.rate(|| PrivateKey::generate_on(backend, algorithm))?;
        let plain = rates_with(timer, &key)?;
        let prepared = rates_with(timer, &key.prepare())?;
        let rates = [keygen, plain[0], plain[1], prepared[0], prepared[1]];
        Ok(Self { algorithm, backend, threads: timer.threads, rates })
    }

    /// The cycles of one operation on its thread.
    pub fn cycles(&self, machine: &Machine) -> [Option<f64>; 5] {
        self.rates.map(|rate| machine.cycles(f64::from(self.threads) / rate))
    }

    /// They are for the backend that a key has by default.
    pub fn estimates(&self) -> [Option<f64>; 5] {
        let apply = IS_Z && self.backend == backends(self.algorithm)[0];
        names(self.algorithm)
            .map(|name| estimates::of_operation(self.algorithm, name).filter(|_| apply))
    }

    pub fn to_json(&self, machine: &Machine) -> [Value; 5] {
        std::array::from_fn(|i| {
            json!({
                "algorithm": self.algorithm.name(),
                "broken": self.algorithm.is_broken(),
                "backend": engines(self.algorithm, self.backend),
                "operation": names(self.algorithm)[i],
                "per_second": self.rates[i],
                "cycles": self.cycles(machine)[i],
                "estimated_z15_cycles": self.estimates()[i],
            })
        })
    }
}
