//! What each executed instruction is charged: a weight on RV64, and cycles on RV32.

mod instruction;
mod pipeline;
mod weights;

use anyhow::Result;

use super::machine::Base;
use crate::emulator::trace::Trace;
use instruction::{Model, Word};
use pipeline::Pipeline;
use weights::Weights;

/// What one block has cost in all.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub instructions: u64,
    /// Weighted instructions on RV64, and cycles on RV32.
    pub charged: u64,
}

/// For each region of `trace`, the cost of each of its blocks.
pub fn costs(base: Base, trace: &Trace) -> Result<Vec<Vec<Cost>>> {
    let words = |code: &[String]| code.iter().map(|bytes| Word::parse(bytes)).collect();
    let code: Vec<Vec<_>> = trace.blocks.iter().map(|b| words(&b.code)).collect::<Result<_>>()?;
    let mut model: Box<dyn Model> = match base {
        Base::Rv64 => Box::new(Weights::default()),
        _ => Box::new(Pipeline::default()),
    };
    let mut regions = Vec::new();
    for region in &trace.regions {
        let mut costs = vec![Cost::default(); code.len()];
        for block in region.path.iter().map(|&step| step as usize) {
            let mut address = trace.blocks[block].offset;
            for &word in &code[block] {
                costs[block].instructions += 1;
                costs[block].charged += model.charge(address, word);
                address += word.size();
            }
        }
        regions.push(costs);
    }
    Ok(regions)
}
