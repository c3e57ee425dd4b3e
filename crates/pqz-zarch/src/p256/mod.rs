//! VMSL kernels for P-256, each a whole point operation. All take constant time, unless
//! their names say otherwise.
//!
//! They take elements with carried limbs below 2^256, and the points that they give. Anything else
//! gives a wrong result, and hardware may be slow, but memory stays safe.
#![allow(missing_docs, reason = "coordinates are named as usual")]

mod shared;

pub use shared::*;

include_kernels!("p256");

kernels! { "p256":
    /// `a^(2^squarings) * b`, in Montgomery form, carried and below 2p.
    safe fn square_and_multiply(out: &mut Element, a: &Element, squarings: usize, b: &Element);
    /// Doubles `p` so many times.
    safe fn double(p: &mut Point, times: usize);
    /// Adds `q` to `p`. Either may be the identity, or the other's negative. If they are the same
    /// other point, `p` becomes the identity and this gives all ones, in place of zero.
    safe fn add(p: &mut Point, q: &Point) -> u64;
    /// The same, for a `q` from [`look_up_base`].
    safe fn add_affine(p: &mut Point, q: &Point) -> u64;
    /// Copies `q` to `p` if `mask` is all ones, and does nothing if it is zero.
    safe fn replace_if(p: &mut Point, q: &Point, mask: u64);
    /// `digit` times a point, from its first 16 multiples, none of which came from here.
    safe fn look_up(out: &mut Point, multiples: &[Point; 16], digit: i64);
    /// `digit * 32^(PASSES * table)` times the generator.
    safe fn look_up_base(out: &mut Point, table: usize, digit: i64);
    /// The same for a public digit.
    safe fn look_up_base_vartime(out: &mut Point, table: usize, digit: i64);
}
