//! What Linux says of this machine.

use std::fs;

use serde_json::{Value, json};

/// Each generation of IBM Z, with the types of its large and small machines.
const GENERATIONS: [(&str, [u32; 2]); 6] = [
    ("zEC12", [2827, 2828]),
    ("z13", [2964, 2965]),
    ("z14", [3906, 3907]),
    ("z15", [8561, 8562]),
    ("z16", [3931, 3932]),
    ("z17", [9175, 9176]),
];

pub struct Machine {
    /// Such as `z15, type 8561, capacity 712`. It has no serial number, so that a result can be shared.
    pub model: Option<String>,
    pub mhz: Option<u32>,
    pub is_emulated: bool,
}

/// The first word of the first line with this name.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    fields.find(|field| field.0.trim() == name)?.1.split_whitespace().next()
}

fn model(sysinfo: &str) -> Option<String> {
    let kind = field(sysinfo, "Type")?.parse().ok()?;
    let generation = GENERATIONS.iter().find(|(_, kinds)| kinds.contains(&kind));
    let name = generation.map_or("IBM Z", |(name, _)| name);
    // Most capacities run a processor at less than its full speed.
    let capacity = field(sysinfo, "Model Capacity").unwrap_or("unknown");
    Some(format!("{name}, type {kind}, capacity {capacity}"))
}

fn mhz(cpuinfo: &str) -> Option<u32> {
    field(cpuinfo, "cpu MHz dynamic")?.parse().ok().filter(|&mhz| mhz > 0)
}

impl Machine {
    pub fn at_hand(given_mhz: Option<u32>) -> Self {
        let read = |path| fs::read_to_string(path).unwrap_or_default();
        Self {
            model: model(&read("/proc/sysinfo")),
            mhz: given_mhz.or_else(|| mhz(&read("/proc/cpuinfo"))),
            is_emulated: pqz::internals::is_under_qemu(),
        }
    }

    pub fn cycles(&self, seconds: f64) -> Option<f64> {
        Some((f64::from(self.mhz?) * 1e6 * seconds).round())
    }

    pub fn to_json(&self) -> Value {
        let features = pqz::facilities().filter(|&(_, is_found)| is_found).map(|(name, _)| name);
        json!({
            "architecture": std::env::consts::ARCH,
            "model": self.model,
            "mhz": self.mhz,
            "emulated": self.is_emulated,
            "features": Vec::from_iter(features),
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_mainframe_is_named_without_its_serial_number() {
        let sysinfo = "Manufacturer:         IBM\nType:                 8561\n\
            Model:                712              T01\nSequence Code:        00000000000ABCDE\n\
            Model Capacity:       712              00002006\n";
        assert_eq!(super::model(sysinfo).unwrap(), "z15, type 8561, capacity 712");
        let cpuinfo = "cpu number      : 0\ncpu MHz dynamic : 5200\ncpu MHz static  : 5200\n";
        assert_eq!(super::mhz(cpuinfo), Some(5200));
        assert_eq!((super::model(""), super::mhz("cpu MHz\t\t: 2600.0\n")), (None, None));
    }
}
