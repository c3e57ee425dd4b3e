//! A table of what pqz and its peers spend on each operation.

use std::collections::HashMap;

use crate::peers::Flags;

pub const PEERS: [&str; 7] =
    ["pqz-AVX2", "aws-lc-rs", "OpenSSL", "libcrux", "RustCrypto", "hbs-lms", "reference"];

/// What each implementation spends on each operation.
#[derive(Default)]
pub struct Costs {
    operations: Vec<String>,
    costs: HashMap<String, f64>,
}

impl Costs {
    /// pqz counts as users build it, and a peer by the better of its builds.
    pub fn add(&mut self, flags: Flags, name: &str, cost: f64) {
        if name.contains("@pqz") && flags == Flags::Best {
            return;
        }
        if let Some(operation) = name.strip_suffix("@pqz") {
            self.operations.push(operation.to_owned());
        }
        let best = self.costs.entry(name.to_owned()).or_insert(cost);
        *best = best.min(cost);
    }

    /// How many times as long as pqz the peer takes.
    pub fn ratio(&self, operation: &str, peer: &str) -> Option<f64> {
        let cost = |who| self.costs.get(&format!("{operation}@{who}"));
        Some(cost(peer)? / cost("pqz")?)
    }

    pub fn is_empty(&self) -> bool {
        self.operations.is_empty()
    }

    pub fn print(&self, unit: &str) {
        let cells =
            |cells: [String; PEERS.len()]| cells.map(|cell| format!(" {cell:>10}")).concat();
        println!("{:28} {unit:>10}{}", "operation", cells(PEERS.map(str::to_owned)));
        for operation in &self.operations {
            let ratios = PEERS.map(|peer| self.ratio(operation, peer));
            if ratios.iter().any(Option::is_some) {
                let ratios = cells(ratios.map(|r| r.map_or("-".to_owned(), |r| format!("{r:.2}"))));
                println!("{operation:28} {:10.0}{ratios}", self.costs[&format!("{operation}@pqz")]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_peers_gain_from_better_flags() {
        let mut costs = Costs::default();
        for (flags, pqz, peer) in [(Flags::Default, 10.0, 40.0), (Flags::Best, 5.0, 30.0)] {
            costs.add(flags, "sign@pqz", pqz);
            costs.add(flags, "sign@libcrux", peer);
        }
        assert_eq!(
            [costs.ratio("sign", "libcrux"), costs.ratio("sign", "OpenSSL")],
            [Some(3.0), None]
        );
    }
}
