//! LMS. The work depends on the message's digits, so each region is a mean over several messages.

use pqz::Backend;
use pqz::lms::made_up;

use crate::region::{Region, counter, work};

const MESSAGES: usize = 8;

fn verifying(name: &str, types: [u32; 2]) -> Region {
    let set_up = move || {
        let signed = |n| {
            let room = &mut [0; made_up::ROOM];
            let (key, signature) = made_up::signed(Backend::Auto, types, &counter::<59>(n), room);
            (key, signature.to_vec())
        };
        let all = Vec::from_iter((0..MESSAGES).map(signed));
        work(move |n| {
            let (key, signature) = &all[n % MESSAGES];
            key.verify(&counter::<59>(n % MESSAGES), signature).expect("valid");
        })
    };
    let name = format!("LMS-{name}/verify");
    Region { name, family: "lms", repeats: MESSAGES, batch: 1, set_up: Box::new(set_up) }
}

/// Trees of height 10.
pub fn regions() -> Vec<Region> {
    vec![
        verifying("SHA256-W4", [6, 3]),
        verifying("SHA256-W8", [6, 4]),
        verifying("SHA256-192-W4", [11, 7]),
        verifying("SHAKE256-W4", [16, 11]),
    ]
}
