//! The cipher of the age format, as `pqz-cli encrypt` has it on IBM Z.

use chacha20poly1305::{AeadInOut, ChaCha20Poly1305, KeyInit};

use crate::region::{Region, counter, work};

pub fn regions() -> Vec<Region> {
    let seal = || {
        let cipher = ChaCha20Poly1305::new(&[0; 32].into());
        let mut chunk = vec![0; 64 << 10];
        work(move |n| {
            cipher.encrypt_inout_detached(&counter::<12>(n).into(), &[], (&mut chunk[..]).into())
        })
    };
    let name = "ChaCha20-Poly1305/seal-64k".into();
    vec![Region { name, family: "age", repeats: 1, batch: 1, set_up: Box::new(seal) }]
}
