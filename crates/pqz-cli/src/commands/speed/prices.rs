//! What CPACF's instructions cost, which the model can only guess.

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use pqz::{Backend, Engine, PrivateKey};
use pqz_core::keccak::{Function, KeccakState};
use pqz_curves::{P256, P384, SecretKey, X25519};
use pqz_zarch::cpacf::{AesCtr, CounterBlock, Sha2, Sha3};
use serde_json::{Value, json};

use super::estimates;
use super::machine::Machine;
use super::timer::seconds_each;

/// The blocks of a long call. `AesCtr::key_stream` would take two instructions for more.
const BLOCKS: usize = 64;

pub struct Price {
    pub name: String,
    pub seconds: f64,
    pub estimate: Option<f64>,
}

impl Price {
    /// `row` is its name in the table of estimates.
    fn new(name: impl Into<String>, row: &str, seconds: f64) -> Self {
        Self { name: name.into(), seconds, estimate: estimates::named(row) }
    }

    pub fn to_json(&self, machine: &Machine) -> Value {
        json!({
            "name": self.name,
            "nanoseconds": self.seconds * 1e9,
            "cycles": machine.cycles(self.seconds),
            "estimated_z15_cycles": self.estimate,
        })
    }
}

/// The seconds of a call without its blocks, and of a block, from calls with one block and with many.
fn call_and_block(least: Duration, mut call: impl FnMut(usize)) -> Result<[f64; 2]> {
    let mut time = |blocks| {
        seconds_each(least, || {
            call(black_box(blocks));
            Ok(())
        })
    };
    let short = time(1)?;
    let block = (time(BLOCKS)? - short) / (BLOCKS - 1) as f64;
    Ok([short - block, block])
}

fn of_sha3(least: Duration, unit: Sha3) -> Result<[Price; 4]> {
    let function = Function::Shake128;
    let state = &mut KeccakState([0; 200]);
    let mut bytes = vec![0; BLOCKS * function.rate()];
    let [call, absorbed] = call_and_block(least, |blocks| {
        unit.absorb(function, state, &bytes[..blocks * function.rate()])
    })?;
    let [last_call, squeezed] = call_and_block(least, |blocks| {
        unit.squeeze(function, state, &mut bytes[..blocks * function.rate()])
    })?;
    Ok([
        Price::new("KIMD call, SHAKE128", "hash-calls", call),
        Price::new("SHAKE128 block, absorbed", "absorbed", absorbed),
        Price::new("KLMD call, SHAKE128", "hash-calls", last_call),
        Price::new("SHAKE128 block, squeezed", "squeezed", squeezed),
    ])
}

fn of_sha2(least: Duration, unit: Sha2) -> Result<[Price; 3]> {
    let state = &mut [0; 8];
    let input = vec![[0; 64]; BLOCKS];
    let [call, block] = call_and_block(least, |blocks| unit.compress256(state, &input[..blocks]))?;
    let state = &mut [0; 8];
    let input = vec![[0; 128]; BLOCKS];
    let [_, wide] = call_and_block(least, |blocks| unit.compress512(state, &input[..blocks]))?;
    Ok([
        Price::new("KIMD call, SHA-256", "hash-calls", call),
        Price::new("SHA-256 block", "sha256", block),
        Price::new("SHA-512 block", "sha512", wide),
    ])
}

fn of_aes(least: Duration, unit: AesCtr) -> Result<[Price; 2]> {
    let parameters = &mut CounterBlock::new(&[0; 32]);
    let mut output = vec![[0; 16]; BLOCKS];
    let [call, block] =
        call_and_block(least, |blocks| unit.key_stream(parameters, &mut output[..blocks]))?;
    Ok([
        Price::new("KMA call", "aes-calls", call),
        Price::new("AES-256 block", "aes-blocks", block),
    ])
}

fn of_pcc(least: Duration) -> Result<Vec<Price>> {
    let mut prices = Vec::new();
    for (group, row) in [(&X25519, "x25519"), (&P256, "p256"), (&P384, "p384")] {
        if group.engines(Backend::Auto).points != Engine::Cpacf {
            continue;
        }
        let mut secret = vec![0x5a; group.scalar_len];
        let key = SecretKey::new(group, Backend::Auto, &secret).context("no key")?;
        let seconds = seconds_each(least, || {
            ensure!(key.agree(key.public_key(), &mut secret), "the point has small order");
            Ok(())
        })?;
        prices.push(Price::new(format!("PCC, {}", group.name), row, seconds));
    }
    Ok(prices)
}

/// A signature of SLH-DSA is almost nothing but SHA-256 of single blocks.
fn of_lanes(least: Duration) -> Result<[Price; 2]> {
    let sign = |backend| {
        let key = PrivateKey::generate_on(backend, "SLH-DSA-SHA2-128f".parse()?)?;
        seconds_each(least, || Ok(key.sign(b"", b"").map(drop)?))
    };
    Ok([
        Price::new("SLH-DSA, SHA-256 in lanes", "SLH-DSA-SHA2-128f/sign", sign(Backend::Auto)?),
        Price::new(
            "SLH-DSA, SHA-256 by KIMD",
            "SLH-DSA-SHA2-128f/sign-kimd",
            sign(Backend::OnlyCpacf)?,
        ),
    ])
}

/// Those of the units that this machine has, on one thread. Only IBM Z has any.
pub fn measure(least: Duration) -> Result<Vec<Price>> {
    let mut prices = Vec::new();
    if let Some(unit) = Sha3::detect() {
        prices.extend(of_sha3(least, unit)?);
    }
    if let Some(unit) = Sha2::detect() {
        prices.extend(of_sha2(least, unit)?);
    }
    if let Some(unit) = AesCtr::detect() {
        prices.extend(of_aes(least, unit)?);
    }
    prices.extend(of_pcc(least)?);
    if Sha2::detect().is_some() && pqz_zarch::Vx::detect().is_some() {
        prices.extend(of_lanes(least)?);
    }
    Ok(prices)
}
