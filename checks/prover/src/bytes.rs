//! What registers and memory hold. The most significant byte comes first.

use std::rc::Rc;

use anyhow::{Result, bail};
use num_bigint::BigInt;

use crate::form::{Form, low_bits, power_of_two};
use crate::unknowns::Unknowns;

#[derive(Clone, Default)]
pub enum Byte {
    /// It can be moved, but nothing may depend on it.
    #[default]
    Unset,
    Known(u8),
    /// One byte of a form, counted from the least significant.
    Part(Rc<Form>, u32),
}

pub fn byte_of(value: &BigInt, place: u32) -> u8 {
    low_bits(&(value >> (8 * place)), 8).try_into().expect("eight bits")
}

pub fn of_form(form: Form, size: usize) -> Vec<Byte> {
    let places = (0..size as u32).rev();
    match (form.as_constant(), Rc::new(form)) {
        (Some(value), _) => places.map(|place| Byte::Known(byte_of(&value, place))).collect(),
        (None, form) => places.map(|place| Byte::Part(form.clone(), place)).collect(),
    }
}

pub fn of_lanes(forms: impl IntoIterator<Item = Form>, size: usize) -> Vec<Byte> {
    forms.into_iter().flat_map(|form| of_form(form, size)).collect()
}

pub fn of_number(number: u64) -> Vec<Byte> {
    number.to_be_bytes().map(Byte::Known).into()
}

/// This is the only way from bytes to a branch, an address or a selector.
pub fn number(bytes: &[Byte]) -> Result<u64> {
    bytes.iter().try_fold(0, |number, byte| match byte {
        Byte::Known(byte) => Ok(number << 8 | u64::from(*byte)),
        Byte::Part(..) => bail!("a branch, an address or a selector depends on data"),
        Byte::Unset => bail!("a number was never set"),
    })
}

/// A form whose low bytes are these.
pub fn lane(unknowns: &mut Unknowns, bytes: &[Byte]) -> Result<Form> {
    let known = |byte: &Byte| if let Byte::Known(byte) = byte { Some(*byte) } else { None };
    if let Some(all) = bytes.iter().map(known).collect::<Option<Vec<_>>>() {
        return Ok(Form::constant(BigInt::from_signed_bytes_be(&all)));
    }
    let are_neighbours = |high: &Byte, low: &Byte| match (high, low) {
        (Byte::Part(a, above), Byte::Part(b, below)) => Rc::ptr_eq(a, b) && *above == below + 1,
        _ => false,
    };
    let mut parts = Vec::new();
    let mut below = bytes.len();
    for run in bytes.chunk_by(are_neighbours) {
        let is_top = below == bytes.len();
        below -= run.len();
        let part = match &run[run.len() - 1] {
            Byte::Unset => bail!("arithmetic takes bytes that were never set"),
            Byte::Known(byte) => Form::constant(*byte),
            Byte::Part(form, place) if is_top => unknowns.quotient(form, 8 * place),
            Byte::Part(form, place) => {
                let upper = unknowns.quotient(form, 8 * place);
                unknowns.remainder(&upper, 8 * run.len() as u32)
            }
        };
        parts.push(if below == 0 { part } else { &part * power_of_two(8 * below as u32) });
    }
    Ok(Form::sum(parts))
}

pub fn lanes(unknowns: &mut Unknowns, bytes: &[Byte], size: usize) -> Result<Vec<Form>> {
    bytes.chunks(size).map(|bytes| lane(unknowns, bytes)).collect()
}
