//! Interval reasoning and worst-case inputs for the lattice schemes' lanes. A bound is the largest
//! size that a value may have, and `None` is an overflow.

use pqz_core::Engine;
use pqz_core::processor::IS_SCALAR;

/// Signed lanes that work modulo `q`.
#[derive(Clone, Copy)]
pub struct Lanes {
    /// Their width.
    pub bits: u32,
    /// The modulus.
    pub q: i64,
}

/// How a backend multiplies by a constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// The portable code with SIMD: Montgomery's, with a centred constant.
    Montgomery,
    /// The kernels: with a quotient that was rounded beforehand.
    Quotient,
    /// The scalar code, which gives the residue in `[0, q)`.
    Residue,
    /// `vmulq`, which gives the representative nearest to zero.
    Nearest,
    /// PQ.V.ALU.E, which keeps sums in `[0, q)` too.
    Reduced,
}

impl Method {
    /// The method of an engine's lattice arithmetic, given whether it keeps its values reduced.
    pub fn of(engine: Engine, is_reduced: bool) -> Self {
        match engine {
            Engine::Portable if IS_SCALAR => Self::Residue,
            Engine::Portable => Self::Montgomery,
            Engine::Vector | Engine::Avx2 => Self::Quotient,
            Engine::Proposed if is_reduced => Self::Reduced,
            Engine::Proposed => Self::Nearest,
            other => panic!("the intervals of {other} arithmetic have not been worked out"),
        }
    }
}

impl Lanes {
    /// `bound`, if a lane holds it.
    pub fn held(self, bound: i64) -> Option<i64> {
        (bound < 1 << (self.bits - 1)).then_some(bound)
    }

    /// The Montgomery reduction of a sum of products, which must fit two lanes.
    pub fn reduced(self, products: impl IntoIterator<Item = [i64; 2]>) -> Option<i64> {
        let wide: i128 = products.into_iter().map(|[a, b]| i128::from(a) * i128::from(b)).sum();
        let result = (wide + (i128::from(self.q) << (self.bits - 1))) >> self.bits;
        self.held(result as i64).filter(|_| wide >> (2 * self.bits - 1) == 0)
    }

    /// The product with a constant. A quotient is off by half a unit, and is rounded down in use.
    pub fn product(self, method: Method, bound: i64) -> Option<i64> {
        match method {
            Method::Montgomery => self.reduced([[self.held(bound)?, self.q / 2]]),
            Method::Quotient => Some(self.q + ((self.held(bound)? * self.q) >> (self.bits + 1))),
            Method::Residue | Method::Reduced => Some(self.q - 1),
            Method::Nearest => self.held(bound).map(|_| self.q / 2),
        }
    }

    /// Layers of butterflies that add a product to the other input.
    pub fn butterflies(self, method: Method, bound: i64, layers: u32) -> Option<i64> {
        if method == Method::Reduced {
            return Some(self.q - 1);
        }
        (0..layers).try_fold(bound, |bound, _| self.held(bound + self.product(method, bound)?))
    }

    /// Layers of butterflies that add their inputs.
    pub fn sums(self, bound: i64, layers: u32) -> Option<i64> {
        self.held(bound << layers)
    }
}

/// An input in `low..=high` that drives the first output of a transform as high as a search can.
/// Each layer adds to that output a product that depends on its own input, at a power of two.
pub fn worst_input(low: i32, high: i32, first_output: impl Fn(&[i32; 256]) -> i32) -> [i32; 256] {
    let mut input = [0; 256];
    input[0] = high;
    // Each proposed instruction costs the emulator a signal.
    let tries = if crate::riscv::emulated().is_some() { 160 } else { 1000 };
    for at in (0..8).map(|layer| 1 << layer) {
        let candidates = (low..=high).step_by(((high - low) as usize / tries).max(1));
        let best = candidates.max_by_key(|&x| {
            input[at] = x;
            first_output(&input)
        });
        input[at] = best.expect("a range");
    }
    input
}
