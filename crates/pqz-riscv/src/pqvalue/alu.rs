//! The ten instructions, and the NTT on them.

use core::arch::asm;
use core::marker::PhantomData;

use pqz_core::scalar_ntt::{self, Butterflies, Coefficient, Twiddles};

/// Evidence of PQ.V.ALU.E's arithmetic instructions and, if `BUTTERFLIES`, of its butterflies.
#[derive(Clone, Copy, Debug)]
pub struct PqValue<const BUTTERFLIES: bool>(());

impl<const BUTTERFLIES: bool> PqValue<BUTTERFLIES> {
    /// The token, in a build with `--cfg pqz_pqvalue` or, for the butterflies,
    /// `--cfg pqz_pqvalue_butterflies`.
    #[inline]
    pub fn detect() -> Option<&'static Self> {
        let flags = [cfg!(pqz_pqvalue), cfg!(pqz_pqvalue_butterflies)];
        flags[usize::from(BUTTERFLIES)].then_some(&Self(()))
    }
}

/// The constants of one modulus. Each is in `[0, q)`.
pub(super) trait Ring {
    const Q: isize;
    /// The field of an instruction that chooses this modulus.
    const FUNCT7: u32;
    type Twiddle: Coefficient + 'static;
    const LAYERS: usize;
    const TWIDDLES: &Twiddles<Self::Twiddle>;
    /// The factors of the sum and of the difference in the inverse's last layer.
    const SCALES: [isize; 2];
}

/// The instructions for ring `R`. Only functions that take a [`PqValue`] may use them.
pub(super) struct Alu<R, const BUTTERFLIES: bool>(PhantomData<R>);

impl<R: Ring, const BUTTERFLIES: bool> Alu<R, BUTTERFLIES> {
    #[inline(always)]
    fn arithmetic<const FUNCT3: u32>(a: isize, b: isize) -> isize {
        let result;
        // SAFETY: every way here takes a token, which shows that the instruction exists. It writes
        // its result and nothing else.
        unsafe {
            asm!(
                ".insn r 0x77, {}, {}, {}, {}, {}",
                const FUNCT3, const R::FUNCT7, lateout(reg) result, in(reg) a, in(reg) b,
                options(pure, nomem, nostack),
            );
        }
        result
    }

    #[inline(always)]
    fn butterfly<const FUNCT3: u32>(mut a: isize, mut b: isize, zeta: isize) -> (isize, isize) {
        // SAFETY: every way here takes a token with `BUTTERFLIES`, which shows that the instruction
        // exists. It writes its first two operands and nothing else.
        unsafe {
            asm!(
                ".insn r 0x77, {}, {}, {}, {}, {}",
                const FUNCT3, const R::FUNCT7, inout(reg) a, inout(reg) b, in(reg) zeta,
                options(pure, nomem, nostack),
            );
        }
        (a, b)
    }

    #[inline(always)]
    pub fn add(a: isize, b: isize) -> isize {
        Self::arithmetic::<1>(a, b)
    }

    #[inline(always)]
    fn sub(a: isize, b: isize) -> isize {
        Self::arithmetic::<2>(a, b)
    }

    #[inline(always)]
    pub fn mul(a: isize, b: isize) -> isize {
        Self::arithmetic::<3>(a, b)
    }

    /// Adds q to a negative value. In Rust, a compiler could branch on the sign, and would hold
    /// sixteen masks at once.
    #[inline(always)]
    fn lift(mut x: isize) -> isize {
        // SAFETY: these are base instructions, which write only the operands declared.
        unsafe {
            asm!(
                "srai {mask}, {x}, {sign}",
                "and {mask}, {mask}, {q}",
                "add {x}, {x}, {mask}",
                x = inout(reg) x, mask = out(reg) _, q = in(reg) R::Q, sign = const isize::BITS - 1,
                options(pure, nomem, nostack),
            );
        }
        x
    }

    /// The NTT of coefficients with `|f| < q` if `SIGNED`, and otherwise in `[0, q)`.
    #[inline(always)]
    pub fn ntt<const SIGNED: bool, C: Coefficient>(f_hat: &mut [C; 256], f: &[C; 256]) {
        scalar_ntt::forward::<Self, C>(f_hat, f, |x| if SIGNED { Self::lift(x) } else { x });
    }

    /// The inverse NTT. Its results are centred if `SIGNED`, and otherwise in `[0, q)`.
    #[inline(always)]
    pub fn inverse_ntt<const SIGNED: bool, C: Coefficient>(f: &mut [C; 256], f_hat: &[C; 256]) {
        let half = R::Q >> 1;
        let centre = |x: isize| if SIGNED { Self::add(x, half) - half } else { x };
        scalar_ntt::inverse::<Self, C>(f, f_hat, centre);
    }
}

impl<R: Ring, const BUTTERFLIES: bool> Butterflies for Alu<R, BUTTERFLIES> {
    type Twiddle = R::Twiddle;
    const LAYERS: usize = R::LAYERS;
    const TWIDDLES: &Twiddles<R::Twiddle> = R::TWIDDLES;

    #[inline(always)]
    fn times(x: isize, zeta: R::Twiddle) -> isize {
        Self::mul(x, zeta.load())
    }

    #[inline(always)]
    fn forward(a: isize, b: isize, zeta: R::Twiddle) -> (isize, isize) {
        if BUTTERFLIES {
            return Self::butterfly::<4>(a, b, zeta.load());
        }
        let t = Self::times(b, zeta);
        (Self::add(a, t), Self::sub(a, t))
    }

    /// The instruction subtracts its second operand from its first, so `b` goes first.
    #[inline(always)]
    fn inverse(a: isize, b: isize, zeta: R::Twiddle) -> (isize, isize) {
        if BUTTERFLIES {
            return Self::butterfly::<5>(b, a, zeta.load());
        }
        (Self::add(a, b), Self::times(Self::sub(b, a), zeta))
    }

    #[inline(always)]
    fn last(a: isize, b: isize) -> (isize, isize) {
        let [scale, scaled_zeta] = R::SCALES;
        let (sum, difference) = Self::inverse(a, b, R::Twiddle::store(scaled_zeta));
        (Self::mul(sum, scale), difference)
    }
}
