//! The vector instructions that `core::simd` has no name for, and loads and stores.
//!
//! Lane 0 is the leftmost and has the lowest address.

use core::arch::asm;
pub use core::simd::prelude::*;

/// Repeats a block with a constant in place of the index, so that arrays stay in registers.
macro_rules! unroll {
    ($index:ident in $count:expr => $body:block) => {
        unroll!(@ $index, $count, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    (@ $index:ident, $count:expr, $body:block, $($value:literal)*) => {{
        debug_assert!($count <= 16);
        $(if $value < $count {
            // Through a function, or the compiler would reject the indices that are never reached.
            let $index: usize = core::convert::identity($value);
            $body
        })*
    }};
}

#[allow(improper_ctypes)]
unsafe extern "unadjusted" {
    /// VPERM: byte `index[i]` of the 32 in `a` and `b`.
    #[link_name = "llvm.s390.vperm"]
    safe fn vperm(a: u8x16, b: u8x16, index: u8x16) -> u8x16;
    /// VBPERM: bit `index[i]` of `a`, gathered in halfword 3.
    #[link_name = "llvm.s390.vbperm"]
    safe fn vbperm(a: u8x16, index: u8x16) -> u64x2;
    /// The high half of `a * b`.
    #[link_name = "llvm.s390.vmhf"]
    pub safe fn vmhf(a: i32x4, b: i32x4) -> i32x4;
    #[link_name = "llvm.s390.vmlhf"]
    pub safe fn vmlhf(a: u32x4, b: u32x4) -> u32x4;
    #[link_name = "llvm.s390.vmhh"]
    pub safe fn vmhh(a: i16x8, b: i16x8) -> i16x8;
    #[link_name = "llvm.s390.vmlhh"]
    pub safe fn vmlhh(a: u16x8, b: u16x8) -> u16x8;
    /// The high half of `a * b + c`.
    #[link_name = "llvm.s390.vmahh"]
    pub safe fn vmahh(a: i16x8, b: i16x8, c: i16x8) -> i16x8;
    #[link_name = "llvm.s390.vmalhh"]
    pub safe fn vmalhh(a: u16x8, b: u16x8, c: u16x8) -> u16x8;
    #[link_name = "llvm.s390.vmahf"]
    pub safe fn vmahf(a: i32x4, b: i32x4, c: i32x4) -> i32x4;
    /// The whole products of the even lanes, and of the odd ones.
    #[link_name = "llvm.s390.vmef"]
    pub safe fn vmef(a: i32x4, b: i32x4) -> i64x2;
    #[link_name = "llvm.s390.vmof"]
    pub safe fn vmof(a: i32x4, b: i32x4) -> i64x2;
    #[link_name = "llvm.s390.vmeh"]
    pub safe fn vmeh(a: i16x8, b: i16x8) -> i32x4;
    #[link_name = "llvm.s390.vmoh"]
    pub safe fn vmoh(a: i16x8, b: i16x8) -> i32x4;
    #[link_name = "llvm.s390.vll"]
    fn vll(last: u32, from: *const u8) -> u8x16;
    #[link_name = "llvm.s390.vstl"]
    fn vstl(value: u8x16, last: u32, to: *mut u8);
}

/// Any 16-byte vector.
pub trait Vector: Copy {
    /// The same bits as another kind of vector.
    #[inline(always)]
    fn to<V: Vector>(self) -> V {
        // SAFETY: all implementors are 16 bytes of integers.
        unsafe { core::mem::transmute_copy(&self) }
    }

    /// The same value, hidden from the optimiser. That keeps a constant in a register, and stops
    /// one instruction from being "simplified" into several.
    #[inline(always)]
    fn opaque(self) -> Self {
        let mut bytes: u8x16 = self.to();
        // SAFETY: it is a comment.
        unsafe {
            asm!("/* {} */", inout(vreg) bytes, options(pure, nomem, nostack, preserves_flags))
        };
        bytes.to()
    }

    /// Byte `index[i]` of the 32 in `self` and `other`.
    #[inline(always)]
    fn permute<V: Vector>(self, other: Self, index: u8x16) -> V {
        vperm(self.to(), other.to(), index).to()
    }
}

macro_rules! vectors {
    ($($type:ty),*) => {$(impl Vector for $type {})*};
}
vectors!(u8x16, i8x16, u16x8, i16x8, u32x4, i32x4, u64x2, i64x2);

/// A constant for [`Vector::permute`].
#[inline(always)]
pub fn byte_indices(indices: [u8; 16]) -> u8x16 {
    u8x16::from_array(indices).opaque()
}

/// A constant for [`Vector::permute`] that picks four of the eight words.
#[inline(always)]
pub fn word_indices(words: [u32; 4]) -> u8x16 {
    (u32x4::from_array(words) * u32x4::splat(0x0404_0404) + u32x4::splat(0x0001_0203)).opaque().to()
}

/// `x` in every lane, kept in a register.
#[inline(always)]
pub fn words(x: i32) -> i32x4 {
    i32x4::splat(x).opaque()
}

#[inline(always)]
pub fn halfwords(x: i16) -> i16x8 {
    i16x8::splat(x).opaque()
}

/// The `index`th vector of an array of integers.
#[inline(always)]
pub fn load<V: Vector, T: Copy>(from: &[T], index: usize) -> V {
    let lanes = 16 / size_of::<T>();
    // SAFETY: the slice is 16 bytes of integers.
    unsafe { from[index * lanes..][..lanes].as_ptr().cast::<V>().read_unaligned() }
}

#[inline(always)]
pub fn store<V: Vector, T: Copy>(to: &mut [T], index: usize, value: V) {
    let lanes = 16 / size_of::<T>();
    // SAFETY: the slice is 16 bytes of integers.
    unsafe { to[index * lanes..][..lanes].as_mut_ptr().cast::<V>().write_unaligned(value) }
}

/// The first 16 bytes, or all that there are followed by zeros.
#[inline(always)]
pub fn load_up_to(from: &[u8]) -> u8x16 {
    match from.len() {
        16.. => load(from, 0),
        // SAFETY: VLL reads up to the index that it is given.
        length @ 1.. => unsafe { vll(length as u32 - 1, from.as_ptr()) },
        0 => u8x16::splat(0),
    }
}

/// Stores as many bytes as fit.
#[inline(always)]
pub fn store_up_to(to: &mut [u8], value: u8x16) {
    match to.len() {
        16.. => store(to, 0, value),
        // SAFETY: VSTL writes up to the index that it is given.
        length @ 1.. => unsafe { vstl(value, length as u32 - 1, to.as_mut_ptr()) },
        0 => {}
    }
}

/// The same reference, hidden from the optimiser, so that a table is read where it is used and not
/// hoisted out of a loop and spilled.
#[inline(always)]
pub fn here<T>(reference: &T) -> &T {
    let mut pointer: *const T = reference;
    #[allow(clippy::pointers_in_nomem_asm_block, reason = "nothing is read through it")]
    // SAFETY: the assembly is a comment, so the pointer is unchanged.
    unsafe {
        asm!("/* {} */", inout(reg_addr) pointer, options(nomem, nostack, preserves_flags));
        &*pointer
    }
}

/// Sixteen bits of `x`, numbered from the left. The first goes to bit 15.
#[inline(always)]
pub fn gather_bits(x: impl Vector, numbers: [u8; 16]) -> u16 {
    vbperm(x.to(), numbers.into()).to::<u16x8>()[3]
}

/// The top bit of each byte, the first byte's in bit 15.
#[inline(always)]
pub fn top_bits(bytes: i8x16) -> u16 {
    gather_bits(bytes, const { table!(0, |i| 8 * i as u8) })
}

/// The lanes in a set of eight, whose first lane is its top bit, in order.
pub const fn members(set: usize) -> [u8; 8] {
    let mut lanes = [0; 8];
    let mut count = 0;
    let mut lane = 0;
    while lane < 8 {
        lanes[count] = lane;
        count += set >> (7 - lane) & 1;
        lane += 1;
    }
    lanes
}

/// VPKF: the low half of each word.
#[inline(always)]
pub fn narrow_words(a: i32x4, b: i32x4) -> i16x8 {
    simd_swizzle!(a.to::<i16x8>(), b.to(), [1, 3, 5, 7, 9, 11, 13, 15])
}

/// VPKH: the low byte of each halfword.
#[inline(always)]
pub fn narrow_halves(a: i16x8, b: i16x8) -> i8x16 {
    a.to::<i8x16>().deinterleave(b.to()).1
}

/// The low byte of each word.
#[inline(always)]
pub fn words_to_bytes([a, b, c, d]: [i32x4; 4]) -> i8x16 {
    narrow_halves(narrow_words(a, b).opaque(), narrow_words(c, d).opaque())
}

#[inline(always)]
pub fn widen_bytes(x: i8x16) -> [i16x8; 2] {
    [x.extract::<0, 8>().cast::<i16>().opaque(), x.extract::<8, 8>().cast::<i16>().opaque()]
}

#[inline(always)]
pub fn widen_halves(x: i16x8) -> [i32x4; 2] {
    [x.extract::<0, 4>().cast(), x.extract::<4, 4>().cast()]
}

#[inline(always)]
pub fn bytes_to_words(x: i8x16) -> [i32x4; 4] {
    let [left, right] = widen_bytes(x);
    let [a, b] = widen_halves(left);
    let [c, d] = widen_halves(right);
    [a, b, c, d]
}

/// The bits of `yes` where `mask` has ones, and those of `no` elsewhere. As assembly it cannot
/// become a branch.
#[inline(always)]
pub fn vsel(yes: i64x2, no: i64x2, mask: i64x2) -> i64x2 {
    let chosen;
    // SAFETY: it only computes one register from others.
    unsafe {
        asm!("vsel {}, {}, {}, {}", lateout(vreg) chosen, in(vreg) yes, in(vreg) no, in(vreg) mask,
            options(pure, nomem, nostack, preserves_flags));
    }
    chosen
}

/// One instruction that stays in its place among the others made by this macro. Left to itself the
/// compiler saves registers by running chains one after another, and the pipes wait.
macro_rules! in_order {
    ($template:literal, $($input:expr),+ $(; $immediate:literal)?) => {{
        let result: u64x2;
        // SAFETY: each instruction given here only computes one register from others.
        unsafe {
            asm!($template, lateout(vreg) result, $(in(vreg) $input,)+ $(const $immediate,)?
                options(nomem, nostack, preserves_flags));
        }
        result
    }};
}

/// VMSL: `a[0] * b[0] + a[1] * b[1] + addend`, with either product doubled.
/// Every factor must be below 2^56, or the time taken depends on it.
#[inline(always)]
pub fn vmsl(a: u64x2, b: u64x2, addend: u64x2, doubled: [bool; 2]) -> u64x2 {
    match doubled {
        [false, false] => in_order!("vmslg {}, {}, {}, {}, {}", a, b, addend; 0),
        [false, true] => in_order!("vmslg {}, {}, {}, {}, {}", a, b, addend; 4),
        [true, false] => in_order!("vmslg {}, {}, {}, {}, {}", a, b, addend; 8),
        [true, true] => in_order!("vmslg {}, {}, {}, {}, {}", a, b, addend; 12),
    }
}

#[inline(always)]
pub fn add_128(a: u64x2, b: u64x2) -> u64x2 {
    in_order!("vaq {}, {}, {}", a, b)
}

/// The 128-bit `column` shifted right by a limb of 48 or 56 bits.
#[inline(always)]
pub fn carry_out<const BITS: u32>(column: u64x2, zero: u64x2) -> u64x2 {
    match BITS {
        48 => in_order!("vsldb {}, {}, {}, 10", zero, column),
        56 => in_order!("vsldb {}, {}, {}, 9", zero, column),
        _ => unreachable!(),
    }
}
