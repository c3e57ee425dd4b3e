//! Planted faults, each of which the prover must refuse, and for the right reason.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use pqz_core::mlkem::Q;

use crate::assembly::{Assembly, DATA, Instruction};
use crate::claim::Claim;

type Plant = fn(&mut Assembly, &str) -> Result<()>;

const DOUBLED_FACTOR: &str = "vl %v0, 0(%r4)\nvaq %v0, %v0, %v0\nvmslg %v0, %v0, %v0, %v0, 0";

/// A claim, a fault, and words from its refusal.
const FAULTS: [(&str, Plant, &str); 10] = [
    (
        "dilithium inverse_ntt",
        |code, function| wrong_register(code, function, "vmalf"),
        "not congruent",
    ),
    (
        "mlkem dot_terms of 2",
        |code, function| wrong_register(code, function, "vmaoh"),
        "not congruent",
    ),
    (
        "field p751_fp_mul",
        |code, function| wrong_register(code, function, "vmslg"),
        "not congruent",
    ),
    ("p256 square_and_multiply, the square", lost_carry, "not congruent"),
    ("mlkem inverse_ntt", truncated_table, "beyond its bound"),
    (
        "field p434_fp_mul",
        |code, function| overwrite(code, function, "vmslg", DOUBLED_FACTOR),
        "may reach 2^56",
    ),
    (
        "mlkem ntt",
        |code, function| overwrite(code, function, "vl", "lg %r1, 0(%r3)\nvl %v0, 0(%r1)"),
        "depends on data",
    ),
    (
        "mlkem ntt",
        |code, function| overwrite(code, function, "vl", "vst %v0, 512(%r2)"),
        "stores outside",
    ),
    (
        "mlkem ntt",
        |code, function| overwrite(code, function, "vl", "lay %r1, -16(%r15)\nvst %v0, 0(%r1)"),
        "beneath its stack pointer",
    ),
    (
        "dilithium ntt",
        |code, function| overwrite(code, function, "vl", "vavgf %v0, %v0, %v0"),
        "is unknown",
    ),
];

/// The place of the function's first instruction that has this name.
fn first(code: &Assembly, function: &str, name: &str) -> Result<usize> {
    let start = code.place(function)? as usize;
    Ok(start
        + code.instructions[start..]
            .iter()
            .position(|each| each.name == name)
            .context("it has none")?)
}

/// The second factor becomes the first.
fn wrong_register(code: &mut Assembly, function: &str, name: &str) -> Result<()> {
    let place = first(code, function, name)?;
    let operands = &mut code.instructions[place].operands;
    operands[2] = operands[1].clone();
    Ok(())
}

fn lost_carry(code: &mut Assembly, function: &str) -> Result<()> {
    let place = first(code, function, "vaq")?;
    let sum = &mut code.instructions[place];
    sum.name = "vlr".into();
    sum.operands.pop();
    Ok(())
}

/// Rounds down the quotients of the last product. Every result stays congruent, but some grow.
fn truncated_table(code: &mut Assembly, _: &str) -> Result<()> {
    let (_, start) =
        code.labels.iter().find(|(label, _)| label.ends_with("TWIST")).context("no table")?;
    let table = code.data[(start - DATA) as usize..]
        .split_mut(Option::is_none)
        .next()
        .context("no table")?;
    for entry in table.chunks_exact_mut(32) {
        let (factors, quotients) = entry.split_at_mut(16);
        for (factor, quotient) in factors.chunks(2).zip(quotients.chunks_mut(2)) {
            let factor =
                i32::from(i16::from_be_bytes([0, 1].map(|at| factor[at].unwrap_or_default())));
            let rounded_down = (factor << 16).div_euclid(Q.into()) as i16;
            quotient.copy_from_slice(&rounded_down.to_be_bytes().map(Some));
        }
    }
    Ok(())
}

/// Puts `lines` in the place of the instructions from the first that is called `name`.
fn overwrite(code: &mut Assembly, function: &str, name: &str, lines: &str) -> Result<()> {
    for (place, line) in (first(code, function, name)?..).zip(lines.lines()) {
        code.instructions[place] = Instruction::parse(line)?;
    }
    Ok(())
}

/// Gives their number.
pub fn are_refused(claims: &[Claim], files: &BTreeMap<&str, Assembly>) -> Result<usize> {
    for (name, plant, words) in FAULTS {
        let claim = claims.iter().find(|claim| claim.to_string() == name).context(name)?;
        let mut code = files[claim.file].clone();
        plant(&mut code, &claim.function())?;
        let refusal =
            claim.prove(&code).err().with_context(|| format!("a fault in {name} passed"))?;
        ensure!(
            format!("{refusal:#}").contains(words),
            "a fault in {name} was refused otherwise: {refusal:#}"
        );
    }
    Ok(FAULTS.len())
}
