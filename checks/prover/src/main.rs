//! Runs the committed assembly with concrete addresses and symbolic lanes, and checks each kernel's
//! contract for all its inputs at once. `SECURITY.md` says what that proves, and what it trusts.

mod assembly;
mod bytes;
mod claim;
mod faults;
mod fields;
mod form;
mod lattices;
mod machine;
mod unknowns;
mod vector;
mod witness;

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};

use assembly::Assembly;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/pqz-zarch/asm");

fn main() -> Result<()> {
    let claims = Vec::from_iter(lattices::claims().into_iter().chain(fields::claims()));
    let mut files = BTreeMap::new();
    let mut source = String::new();
    for name in ["dilithium", "field", "mlkem", "p256"] {
        let text = fs::read_to_string(format!("{FOLDER}/{name}.s"))?;
        files.insert(name, Assembly::parse(&text).context(name)?);
        source += &text;
    }

    let mut witnesses = witness::Witnesses::default();
    for claim in &claims {
        let (result, run) = claim.prove(&files[claim.file]).with_context(|| claim.to_string())?;
        println!("proved {claim}: {result}");
        witnesses.add(&claim.function(), &run)?;
    }
    let instructions = witnesses.add_instructions()?;
    let calls = witnesses.compare(&source)?;
    println!(
        "those kernels and {instructions} forms of vector instruction agree with qemu in {calls} calls"
    );
    println!("{} planted faults are refused", faults::are_refused(&claims, &files)?);
    Ok(())
}
