//! One pass of an NTT of constant geometry, for either ring.
//!
//! A forward pass loads a strip from each quarter of the polynomial, does the two layers between
//! the quarters, and stores the four strips interleaved. That rotates every coefficient's index
//! left by two bits, so the next two layers again lie between the quarters. After four passes the
//! order is the standard's. No lane ever meets its neighbour, so any VLEN will do.
//!
//! ```text
//! before   a0 a1 .. a63 | b0 b1 .. b63 | c0 c1 .. c63 | d0 d1 .. d63
//! after    a0 b0 c0 d0 a1 b1 c1 d1 .. a63 b63 c63 d63
//! ```
//!
//! A product `x * zeta` is `x * zeta - q * (x * quotient >> bits)` in wrapping lanes, where the
//! quotient is `zeta * 2^bits / q`, rounded. It is in `[0, q)` but for an error of
//! `|x| q / 2^(bits + 1)`. With `vmulq` it is one instruction, and within `q/2`.

/// A pass's twiddles for each of the 64 places in a quarter: that of the layer between halves, then
/// the two of the layer between quarters. Each row is followed by its quotients.
pub type Twiddles<Lane> = [[Lane; 64]; 6];

/// A coefficient's type, which also names its ring.
pub trait Lane: Copy {
    const BITS: usize = 8 * size_of::<Self>();
    const Q: isize;
    /// The layers in the fourth pass.
    const LAST_LAYERS: usize;
    /// Whether the inverse must reduce its sums to keep them in a lane.
    const IS_TIGHT: bool;
    /// The factors of the inverse's last sums and differences.
    const SCALES: [isize; 2];
    /// The inverse of q modulo `2^BITS`.
    const Q_INV: isize;
}

/// What differs between the four passes, which are numbered in the forward order.
struct Pass<L, const PASS: usize>(L);

impl<L: Lane, const PASS: usize> Pass<L, PASS> {
    const LAYERS: usize = if PASS == 3 { L::LAST_LAYERS } else { 2 };
    /// Twiddles repeat every `4^PASS` places. If that divides the narrowest strip, they are loaded once.
    const IS_PERIODIC: bool = 1 << (2 * PASS) <= 256 / L::BITS;
}

/// The index, among the standard's twiddles, of an entry of [`Twiddles`].
pub const fn twiddle_index(is_inverse: bool, pass: usize, row: usize, place: usize) -> usize {
    let blocks = 1 << (2 * pass);
    let first_layer = blocks + place % blocks;
    let k = if row < 2 { first_layer } else { 2 * first_layer + row / 4 };
    // The inverse takes each layer's twiddles backwards.
    if is_inverse { (3 << k.ilog2()) - 1 - k } else { k }
}

/// An entry of [`Twiddles`], given its centred twiddle.
pub const fn entry<L: Lane>(row: usize, zeta: i64) -> i64 {
    let q = L::Q as i64;
    if row.is_multiple_of(2) { zeta } else { ((zeta << L::BITS) + q / 2).div_euclid(q) }
}

/// A factor as `scale` in `passes.s` takes it.
const fn scale<L: Lane>(factor: isize, with_vmulq: bool) -> [isize; 2] {
    if with_vmulq {
        return [factor, 0];
    }
    let half = L::Q / 2;
    let montgomery = ((factor << L::BITS) + half).rem_euclid(L::Q) - half;
    [montgomery, montgomery.wrapping_mul(L::Q_INV)]
}

/// # Safety
/// The machine has V, and `vmulq` if `VMULQ`. `to` has room for 256 lanes, and `from` holds 256
/// others.
#[inline(always)]
pub unsafe fn forward<L: Lane, const PASS: usize, const VMULQ: bool>(
    to: *mut [L; 256],
    from: *const [L; 256],
    twiddles: &[Twiddles<L>; 4],
) {
    // SAFETY: the caller answers for the instructions and the pointers. The strips cover each
    // quarter and each row of twiddles at most once, since a strip's width divides 64.
    unsafe {
        vector_asm!(
            concat!(include_str!("passes.s"), "
            start_pass
        2:  quarters    vle, a1
            .if {periodic} == 0
            load_twiddles
            .endif
            products    0, 12, 16, 18, 2, 14, 16, 18
            add_products 8, 12, 10, 14
            .if {layers} == 2
            products    0, 10, 20, 22, 2, 14, 24, 26
            add_products 8, 10, 12, 14
            .endif
            strip       vsseg4e{bits}.v, v8, a0, t3
            next_strip
            forget_pass_macros
            .purgem forget_pass_macros
            "),
            bits = const L::BITS,
            layers = const Pass::<L, PASS>::LAYERS,
            periodic = const Pass::<L, PASS>::IS_PERIODIC as u8,
            vmulq = const VMULQ as u8,
            in("a0") to,
            in("a1") from,
            in("a2") &twiddles[PASS],
            in("a3") L::Q,
        );
    }
}

/// Undoes [`forward`]. Pass 0 comes last, and scales.
///
/// # Safety
/// As for [`forward`].
#[inline(always)]
pub unsafe fn inverse<L: Lane, const PASS: usize, const VMULQ: bool>(
    to: *mut [L; 256],
    from: *const [L; 256],
    twiddles: &[Twiddles<L>; 4],
) {
    let [sums, differences] =
        const { [scale::<L>(L::SCALES[0], VMULQ), scale::<L>(L::SCALES[1], VMULQ)] };
    // SAFETY: as in `forward`.
    unsafe {
        vector_asm!(
            concat!(include_str!("passes.s"), "
            start_pass
            li          t6, {reducer}
        2:  strip       vlseg4e{bits}.v, v8, a1, t3
            .if {periodic} == 0
            load_twiddles
            .endif
            .if {layers} == 2
            sums_and_differences 8, 10, 12, 14
            products    10, 0, 20, 22, 14, 2, 24, 26
            .endif
            sums_and_differences 8, 12, 10, 14
            .if {scales}
            scale       8, 8, a4, a5
            scale       10, 10, a4, a5
            scale       12, 0, a6, a7
            scale       14, 2, a6, a7
            .else
            products    12, 0, 16, 18, 14, 2, 16, 18
            .endif

            # The first quarter is the sum of four inputs. It is reduced by a product with 1.
            .if {reduces} && {vmulq}
            scale       8, 8, t6, zero
            .elseif {reduces}
            vmulh.vx    v4, v8, t6
            vnmsac.vx   v8, a3, v4
            .endif
            quarters    vse, a0
            next_strip
            forget_pass_macros
            .purgem forget_pass_macros
            "),
            bits = const L::BITS,
            layers = const Pass::<L, PASS>::LAYERS,
            periodic = const Pass::<L, PASS>::IS_PERIODIC as u8,
            vmulq = const VMULQ as u8,
            scales = const (PASS == 0) as u8,
            reduces = const (L::IS_TIGHT && matches!(PASS, 1 | 2)) as u8,
            reducer = const if VMULQ { 1 } else { entry::<L>(1, 1) },
            in("a0") to,
            in("a1") from,
            in("a2") &twiddles[PASS],
            in("a3") L::Q,
            in("a4") sums[0],
            in("a5") sums[1],
            in("a6") differences[0],
            in("a7") differences[1],
        );
    }
}
