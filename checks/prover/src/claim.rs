//! What is claimed of one kernel, and checking that.

use std::fmt;

use anyhow::{Result, ensure};
use num_bigint::BigInt;

use crate::assembly::Assembly;
use crate::bytes::lanes;
use crate::form::{Form, power_of_two};
use crate::machine::{self, Argument, Run};
use crate::unknowns::Unknowns;

/// How a kernel writes its results.
#[derive(Clone, Copy)]
pub enum Layout {
    /// One in each signed lane of this many bytes.
    Signed(usize),
    /// One in all, as this many limbs of this many bits, each in 8 bytes.
    Limbs(usize, u32),
}

pub struct Contract {
    pub arguments: Vec<Argument>,
    pub layout: Layout,
    /// What each result must be congruent to. It comes from the standard, and from no table of the kernels.
    pub wanted: Vec<Form>,
    pub modulus: BigInt,
    /// The greatest size of a result.
    pub bound: BigInt,
}

pub struct Claim {
    pub file: &'static str,
    pub kernel: String,
    /// What tells it from other claims of the same kernel.
    pub case: String,
    pub contract: Box<dyn Fn(&mut Unknowns) -> Contract>,
}

pub fn value_of_limbs(limbs: &[Form], bits: u32) -> Form {
    Form::sum((0..).zip(limbs).map(|(place, limb)| limb * power_of_two(bits * place)))
}

fn results(run: &mut Run, layout: Layout) -> Result<Vec<Form>> {
    match layout {
        // A lane has its form's low bits. The bound then shows that it has all of it.
        Layout::Signed(size) => lanes(&mut run.unknowns, &run.output, size),
        Layout::Limbs(_, bits) => {
            let limbs = lanes(&mut run.unknowns, &run.output, 8)?;
            let limbs = Vec::from_iter(limbs.iter().map(|limb| run.unknowns.remainder(limb, 64)));
            ensure!(
                limbs.iter().all(|limb| run.unknowns.range(limb)[1] < power_of_two(bits)),
                "a limb may not be carried"
            );
            Ok(vec![value_of_limbs(&limbs, bits)])
        }
    }
}

impl Claim {
    pub fn new(
        file: &'static str,
        kernel: &str,
        case: &str,
        contract: impl Fn(&mut Unknowns) -> Contract + 'static,
    ) -> Self {
        Self { file, kernel: kernel.into(), case: case.into(), contract: Box::new(contract) }
    }

    pub fn function(&self) -> String {
        format!("pqz_{}_{}_{}", env!("CARGO_PKG_VERSION").replace('.', "_"), self.file, self.kernel)
    }

    /// Gives the bound that it has proved.
    pub fn prove(&self, assembly: &Assembly) -> Result<(String, Run)> {
        let mut unknowns = Unknowns::new();
        let Contract { arguments, layout, wanted, modulus, bound } = (self.contract)(&mut unknowns);
        let length = match layout {
            Layout::Signed(size) => size * wanted.len(),
            Layout::Limbs(count, _) => 8 * count,
        };
        let mut run = machine::call(assembly, &self.function(), unknowns, arguments, length)?;
        let mut largest = BigInt::ZERO;
        for (place, (result, wanted)) in
            results(&mut run, layout)?.into_iter().zip(wanted).enumerate()
        {
            let [low, high] = run.unknowns.range(&result);
            largest = largest.max(-low).max(high);
            ensure!(
                (result - wanted).is_multiple_of(&modulus),
                "result {place} is not congruent to the standard's"
            );
        }
        let thousandths = u64::try_from(&largest * 1000 / &modulus + 1).unwrap_or(u64::MAX);
        let size = format!("{}.{:03} times the modulus", thousandths / 1000, thousandths % 1000);
        ensure!(largest <= bound, "a result may reach {size}, which is beyond its bound");
        Ok((format!("below {size}"), run))
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.file, self.kernel, self.case)
    }
}
