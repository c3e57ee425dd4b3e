//! The vector instructions that compute, as the z/Architecture Principles of Operation defines them.

use anyhow::{Result, bail, ensure};

use crate::bytes::{Byte, lane, lanes, number, of_form, of_lanes};
use crate::form::{Form, power_of_two};
use crate::unknowns::Unknowns;

/// Above this many bits in a factor, VMSL's time depends on the data.
const VMSL_BITS: u32 = 56;

fn multiply_sum(
    unknowns: &mut Unknowns,
    [a, b, addend]: [&[Byte]; 3],
    shifts: i64,
) -> Result<Vec<Byte>> {
    let mut sum = vec![lane(unknowns, addend)?];
    for (half, flag) in [(0..8, 8), (8..16, 4)] {
        let mut factor = |bytes: &[Byte]| {
            let any = lane(unknowns, &bytes[half.clone()])?;
            let unsigned = unknowns.remainder(&any, 64);
            ensure!(
                unknowns.range(&unsigned)[1] < power_of_two(VMSL_BITS),
                "a factor of VMSL may reach 2^56"
            );
            Ok(unsigned)
        };
        sum.push(&factor(a)?.times(&factor(b)?)? * if shifts & flag == 0 { 1 } else { 2 });
    }
    Ok(of_form(Form::sum(sum), 16))
}

/// Which part of a product an instruction keeps.
#[derive(Clone, Copy, PartialEq)]
enum Keeps {
    Low,
    High,
    /// All of it, from every second lane, starting with this one.
    Whole(usize),
}

fn multiply(
    unknowns: &mut Unknowns,
    keeps: Keeps,
    size: usize,
    inputs: &[&[Byte]],
) -> Result<Vec<Byte>> {
    let bits = 8 * size as u32;
    let (first, step) = if let Keeps::Whole(first) = keeps { (first, 2) } else { (0, 1) };
    let mut result = Vec::new();
    for at in (first..16 / size).step_by(step) {
        let a = lane(unknowns, &inputs[0][at * size..][..size])?;
        let b = lane(unknowns, &inputs[1][at * size..][..size])?;
        let addend =
            inputs.get(2).map(|bytes| lane(unknowns, &bytes[(at - first) * size..][..step * size]));
        let addend = addend.transpose()?.unwrap_or_default();
        let product = match keeps {
            Keeps::Low => a.times(&b)?,
            _ => unknowns.signed(&a, bits).times(&unknowns.signed(&b, bits))?,
        };
        result.push(match keeps {
            Keeps::High => {
                let sum = product + unknowns.signed(&addend, bits);
                unknowns.quotient(&sum, bits)
            }
            _ => product + addend,
        });
    }
    Ok(of_lanes(result, step * size))
}

fn add(
    unknowns: &mut Unknowns,
    [a, b]: [&[Byte]; 2],
    size: usize,
    join: fn(Form, Form) -> Form,
) -> Result<Vec<Byte>> {
    let pairs = lanes(unknowns, a, size)?.into_iter().zip(lanes(unknowns, b, size)?);
    Ok(of_lanes(pairs.map(|(a, b)| join(a, b)), size))
}

fn repeated(value: i64, size: usize) -> Vec<Byte> {
    of_lanes(vec![Form::constant(value); 16 / size], size)
}

/// The result of an instruction, from the registers and the numbers among its other operands.
pub fn compute(
    unknowns: &mut Unknowns,
    name: &str,
    inputs: &[&[Byte]],
    numbers: &[i64],
) -> Result<Vec<Byte>> {
    use Keeps::*;
    let size = if name.ends_with('f') { 4 } else { 2 };
    Ok(match (name, inputs, numbers) {
        ("vlr", [a], []) => a.to_vec(),
        ("vrepih" | "vrepif", [], &[value]) => repeated((value as i16).into(), size),
        ("vgbm", [], &[mask]) => {
            (0..16).rev().map(|bit| Byte::Known(0xff * (mask >> bit & 1) as u8)).collect()
        }
        ("vgmf", [], &[first, last]) => {
            let count = (last - first).rem_euclid(32) + 1;
            repeated((first..first + count).map(|bit| 1 << (31 - bit % 32)).sum(), 4)
        }
        ("vmrhg", [a, b], []) => [&a[..8], &b[..8]].concat(),
        ("vmrlg", [a, b], []) => [&a[8..], &b[8..]].concat(),
        ("vpdi", [a, b], &[choice]) => {
            [&a[2 * (choice & 4) as usize..][..8], &b[8 * (choice & 1) as usize..][..8]].concat()
        }
        ("vsldb", [a, b], &[count]) => [*a, *b].concat()[(count & 15) as usize..][..16].to_vec(),
        ("verllf", [a], [16]) => (0..16).map(|at| a[at ^ 2].clone()).collect(),
        ("vperm", [a, b, selectors], []) => {
            let both = [*a, *b].concat();
            selectors
                .chunks(1)
                .map(|at| Ok(both[number(at)? as usize % 32].clone()))
                .collect::<Result<_>>()?
        }
        ("vn", [a, mask], []) => {
            let keep = |(byte, mask): (&Byte, &[Byte])| match number(mask)? {
                0 => Ok(Byte::Known(0)),
                0xff => Ok(byte.clone()),
                _ => bail!("only whole bytes can be masked"),
            };
            a.iter().zip(mask.chunks(1)).map(keep).collect::<Result<_>>()?
        }
        ("vah" | "vaf", &[a, b], []) => add(unknowns, [a, b], size, |a, b| a + b)?,
        ("vsh" | "vsf", &[a, b], []) => add(unknowns, [a, b], size, |a, b| a - b)?,
        ("vaq", &[a, b], []) => add(unknowns, [a, b], 16, |a, b| a + b)?,
        ("vmlhw" | "vmlf", [_, _], []) | ("vmalhw" | "vmalf", [_, _, _], []) => {
            multiply(unknowns, Low, size, inputs)?
        }
        ("vmhh" | "vmhf", [_, _], []) | ("vmahh" | "vmahf", [_, _, _], []) => {
            multiply(unknowns, High, size, inputs)?
        }
        ("vmeh" | "vmef", [_, _], []) | ("vmaeh" | "vmaef", [_, _, _], []) => {
            multiply(unknowns, Whole(0), size, inputs)?
        }
        ("vmoh" | "vmof", [_, _], []) | ("vmaoh" | "vmaof", [_, _, _], []) => {
            multiply(unknowns, Whole(1), size, inputs)?
        }
        ("vmslg", &[a, b, addend], &[shifts]) => multiply_sum(unknowns, [a, b, addend], shifts)?,
        _ => bail!("the instruction is unknown"),
    })
}
