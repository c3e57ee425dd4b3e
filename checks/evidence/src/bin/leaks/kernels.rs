//! Each kernel alone, on any bytes.
#![allow(unsafe_code, reason = "it calls kernels by address")]

use pqz_testing::Backend;
use pqz_zarch::inventory::{Argument, each_kernel};

use crate::regions::compare;
use crate::secrets::{same_refusals, secret};

pub fn each() {
    const COUNT: usize = 3;
    #[repr(C, align(16))]
    struct Buffer([u8; 4096]);

    assert!(pqz_testing::vector().is_some());
    each_kernel(&mut |[family, name], address, arguments| {
        // They see only the matrix or a signature, which are public.
        if ["sample_uniform", "look_up_base_vartime"].contains(&name) {
            return;
        }
        let input = |n: usize| {
            std::array::from_fn::<_, 5, _>(|i| {
                let mut bytes = match arguments.get(i) {
                    Some(Argument::Buffer { of, .. }) if of.ends_with("Challenge") => secret(9),
                    _ => secret(if n < 2 { n } else { 5 * n + i }),
                };
                if name.contains("sample_eta") {
                    bytes[..272].copy_from_slice(&same_refusals(n));
                }
                std::cell::UnsafeCell::new(Buffer(bytes))
            })
        };
        compare(format!("kernel/{family}/{name}"), Backend::Auto, input, |buffers| {
            // SAFETY: there is a vector unit, each buffer is large enough, and spare arguments do no harm.
            unsafe {
                let [a, b, c, d, e] = std::array::from_fn(|i| match arguments.get(i) {
                    Some(Argument::Value) => i64::from((*buffers[i].get()).0[0] as i8) as usize,
                    Some(Argument::Count) => COUNT,
                    _ => buffers[i].get() as usize,
                });
                std::mem::transmute::<*const (), extern "C" fn(usize, usize, usize, usize, usize)>(
                    address,
                )(a, b, c, d, e);
            }
        });
    });
}
