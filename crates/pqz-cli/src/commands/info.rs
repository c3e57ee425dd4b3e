//! What this machine and this build offer.

use anyhow::Result;
use pqz::{Algorithm, Backend};

use crate::output::print;

pub fn info() -> Result<()> {
    let mut text = format!(
        "pqz {} on {}\n\nIBM Z facilities:\n",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::ARCH
    );
    for (name, found) in pqz::facilities() {
        text += &format!("  {name:26}{}\n", if found { "yes" } else { "no" });
    }
    text += "\nBackends:\n";
    for algorithm in Algorithm::ALL {
        let engines = algorithm.engines(Backend::Auto).into_iter();
        let engines: Vec<_> = engines.map(|(part, engine)| format!("{part}: {engine}")).collect();
        text += &format!("  {algorithm:26}{}\n", engines.join(", "));
    }
    print(text)
}
