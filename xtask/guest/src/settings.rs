//! The machine to imitate, as `xtask` describes it in the environment.

use std::sync::OnceLock;

use crate::protocol::env;

pub struct Settings {
    /// 12 (zEC12) to 15 (z15).
    pub generation: u8,
    /// Stop CPACF instructions after every block with condition code 3, as hardware may.
    pub strict: bool,
    pub fault: String,
    pub traced: bool,
}

pub fn settings() -> &'static Settings {
    static SETTINGS: OnceLock<Settings> = OnceLock::new();
    SETTINGS.get_or_init(|| {
        let get = |name| std::env::var(name).unwrap_or_default();
        let digits = get(env::MACHINE).replace(char::is_alphabetic, "");
        Settings {
            generation: digits.parse().unwrap_or(15),
            strict: get(env::STRICT) == "true",
            fault: get(env::FAULT),
            traced: !get(env::TRACED).is_empty(),
        }
    })
}
