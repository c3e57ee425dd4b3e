//! What must hold for any input to each decoder of pqz. `cargo xtask fuzz` searches for an input
//! that breaks it, and `tests/` tries seeded changes of valid inputs.

mod allocations;
mod certificates;
mod files;
mod lms;
mod messages;
mod scan;

/// A decoder under test.
pub struct Target {
    /// Its name on the command line.
    pub name: &'static str,
    /// Valid inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Panics if a property fails, and otherwise tells whether the input was accepted.
    check: fn(&[u8]) -> bool,
    /// The largest allocation allowed, besides 64 bytes for each byte of input.
    room: usize,
}

impl Target {
    /// Checks one input, and tells whether the decoder accepted it.
    pub fn run(&self, input: &[u8]) -> bool {
        let (accepted, largest) = allocations::largest_during(|| (self.check)(input));
        let limit = self.room + 64 * input.len();
        assert!(largest <= limit, "an allocation of {largest} bytes, above {limit}");
        accepted
    }
}

const SMALL: usize = 128 << 10;
/// What the documented limit on scrypt allows.
const SCRYPT: usize = 256 << 20;

/// Every decoder.
pub const TARGETS: [Target; 9] = [
    Target { name: "keys", seeds: files::key_seeds, check: files::key, room: SCRYPT },
    Target { name: "text", seeds: files::text_seeds, check: files::text, room: SMALL },
    Target { name: "scan", seeds: scan::seeds, check: scan::scan, room: SCRYPT },
    Target { name: "reports", seeds: scan::reports, check: scan::join, room: SMALL },
    Target {
        name: "signatures",
        seeds: messages::signatures,
        check: messages::verify,
        room: SMALL,
    },
    Target {
        name: "ciphertexts",
        seeds: messages::ciphertexts,
        check: messages::decapsulate,
        room: SMALL,
    },
    Target {
        name: "certificates",
        seeds: certificates::seeds,
        check: certificates::check,
        room: SMALL,
    },
    Target { name: "lms", seeds: lms::seeds, check: lms::verify, room: SMALL },
    Target { name: "sealed", seeds: messages::sealed, check: messages::open, room: SMALL },
];

/// A decoder that trusts a length field, to show that the checks can fail.
pub const PLANTED: Target = Target {
    name: "planted",
    seeds: || vec![vec![0; 8]],
    check: |input| {
        let length = input.first().map_or(0, |&byte| usize::from(byte) << 16);
        std::hint::black_box(vec![0_u8; length]).is_empty()
    },
    room: SMALL,
};
