//! Which function of a program holds an address.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;

use crate::shell::{Run, command};

struct Function {
    start: u64,
    end: u64,
    name: String,
}

/// A program's functions, in address order.
pub struct Symbols(Vec<Function>);

impl Symbols {
    pub fn read(program: &Path) -> Result<Self> {
        Self::read_by("s390x-linux-gnu-nm", program)
    }

    /// The same for another architecture's `nm`.
    pub fn read_by(nm: &str, program: &Path) -> Result<Self> {
        let mut nm = command(&format!("{nm} --numeric-sort --print-size --demangle"));
        let table = nm.arg(program).read()?;
        let function = |line: &str| {
            let [start, size, "t" | "T", name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            let start = u64::from_str_radix(start, 16).ok()?;
            let size = u64::from_str_radix(size, 16).ok()?;
            Some(Function { start, end: start + size, name: name.to_owned() })
        };
        Ok(Self(table.lines().filter_map(function).collect()))
    }

    /// The addresses of each function whose name contains `piece`.
    pub fn ranges(&self, piece: &str) -> impl Iterator<Item = Range<usize>> {
        let found = self.0.iter().filter(move |function| function.name.contains(piece));
        found.map(|function| function.start as usize..function.end as usize)
    }

    pub fn function_at(&self, offset: u64) -> &str {
        let found = self.0.get(self.0.partition_point(|function| function.end <= offset));
        found.filter(|function| function.start <= offset).map_or("C library", |f| &f.name)
    }
}
