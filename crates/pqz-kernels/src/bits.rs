//! The standards' little-endian bit strings, to and from big-endian lanes.
//!
//! `LANE` is the width of a lane and `BITS` that of the value in it, both in bits.

use crate::vector::*;

/// An index for a byte of [`Vector::permute`]'s second operand, which is zero here.
const ZERO: u8 = 16;

/// How to pack one vector: join neighbouring lanes `joins` times, then move their bytes.
struct Packing {
    joins: usize,
    /// Whether the values then start at byte boundaries, so that `gather[0]` alone does it.
    aligned: bool,
    /// Each lane's offset within its first byte.
    shifts: [u8; 16],
    /// Where the bytes of even and of odd lanes go. Lanes two apart share no byte.
    gather: [[u8; 16]; 2],
}

const fn packing(mut lane: usize, mut bits: usize) -> Packing {
    let mut joins = 0;
    while bits % 8 != 0 && (bits % 4 == 0 || lane < 32) {
        lane = 2 * lane;
        bits = 2 * bits;
        joins += 1;
    }
    let aligned = bits % 8 == 0;
    assert!(lane <= 64 && (aligned || (lane == 32 && bits % 2 == 0)));
    let mut shifts = [0; 16];
    let mut gather = [[ZERO; 16]; 2];
    let mut i = 0;
    while i < 128 / lane {
        let first = i * bits / 8;
        let lowest = (i + 1) * lane / 8 - 1;
        shifts[lowest] = (i * bits % 8) as u8;
        let mut byte = first;
        while 8 * byte < (i + 1) * bits {
            gather[if aligned { 0 } else { i % 2 }][byte] = (lowest - (byte - first)) as u8;
            byte += 1;
        }
        i += 1;
    }
    Packing { joins, aligned, shifts, gather }
}

/// Turns each two lanes `a, b` into one, `a | b << bits`, with a shift and a VERIM.
#[inline(always)]
fn join(x: u8x16, lane: usize, bits: usize) -> u8x16 {
    macro_rules! join {
        ($vector:ty, $element:ty, $verim:literal) => {{
            #[allow(improper_ctypes)]
            unsafe extern "unadjusted" {
                #[link_name = $verim]
                safe fn verim(
                    into: $vector,
                    from: $vector,
                    mask: $vector,
                    rotation: i32,
                ) -> $vector;
            }
            let x = x.to::<$vector>();
            let mask = (((1_u64 << bits) - 1) << bits) as $element;
            let low = x >> lane as $element;
            let mask = <$vector>::splat(mask);
            // The rotation must be a literal.
            macro_rules! by {
                ($n:literal) => {
                    verim(low, x, mask, $n).to()
                };
            }
            match bits {
                1 => by!(1),
                2 => by!(2),
                3 => by!(3),
                4 => by!(4),
                5 => by!(5),
                6 => by!(6),
                10 => by!(10),
                11 => by!(11),
                12 => by!(12),
                13 => by!(13),
                20 => by!(20),
                _ => unreachable!(),
            }
        }};
    }
    match lane {
        8 => join!(u16x8, u16, "llvm.s390.verimh"),
        16 => join!(u32x4, u32, "llvm.s390.verimf"),
        _ => join!(u64x2, u64, "llvm.s390.verimg"),
    }
}

/// Packs vectors of values below `2^BITS`.
#[derive(Clone, Copy)]
pub struct Packer<const LANE: usize, const BITS: usize>([u8x16; 3]);

impl<const LANE: usize, const BITS: usize> Packer<LANE, BITS> {
    const PLAN: Packing = packing(LANE, BITS);
    /// Bytes that one vector becomes.
    pub const BYTES: usize = 16 * BITS / LANE;

    #[inline(always)]
    pub fn new() -> Self {
        let [even, odd] = Self::PLAN.gather;
        Self([byte_indices(even), byte_indices(odd), u8x16::splat(0).opaque()])
    }

    /// Writes the `index`th vector of `bytes`, and zeros after it as far as 16 bytes or the end.
    #[inline(always)]
    pub fn put(self, bytes: &mut [u8], index: usize, values: impl Vector) {
        let [even, odd, zero] = self.0;
        let mut x = values.to();
        unroll!(i in Self::PLAN.joins => { x = join(x, LANE << i, BITS << i) });
        let packed = if Self::PLAN.aligned {
            x.permute(zero, even)
        } else {
            let x: u8x16 =
                (x.to::<u32x4>() << u8x16::from_array(Self::PLAN.shifts).to::<u32x4>()).to();
            x.permute::<u8x16>(zero, even) | x.permute::<u8x16>(zero, odd)
        };
        store_up_to(&mut bytes[index * Self::BYTES..], packed);
    }
}

/// For the vector whose first value starts at bit `start` of a load: the bytes of each lane, and
/// how far right to shift it.
const fn unpacking(lane: usize, bits: usize, start: usize) -> [[u8; 16]; 2] {
    let mut gather = [0; 16];
    let mut shifts = [0; 16];
    let mut byte = 0;
    while byte < 16 {
        let bit = start + byte / (lane / 8) * bits;
        let significance = lane / 8 - 1 - byte % (lane / 8);
        assert!(bit % 8 + bits <= lane && bit + bits <= 128);
        gather[byte] = ((bit / 8 + significance) % 16) as u8;
        shifts[byte] = if significance == 0 { (bit % 8) as u8 } else { 0 };
        byte += 1;
    }
    [gather, shifts]
}

/// Unpacks to halfwords or words.
#[derive(Clone, Copy)]
pub struct Unpacker<const LANE: usize, const BITS: usize>([u8x16; 2]);

impl<const LANE: usize, const BITS: usize> Unpacker<LANE, BITS> {
    const STEP: usize = 128 / LANE * BITS;
    /// For even vectors, and for odd ones, which may start in the middle of a byte.
    const PLANS: [[[u8; 16]; 2]; 2] =
        [unpacking(LANE, BITS, 0), unpacking(LANE, BITS, Self::STEP % 8)];

    #[inline(always)]
    pub fn new() -> Self {
        Self([byte_indices(Self::PLANS[0][0]), byte_indices(Self::PLANS[1][0])])
    }

    /// The `index`th vector of `bytes`.
    #[inline(always)]
    pub fn get<V: Vector>(self, bytes: &[u8], index: usize) -> V {
        let odd = usize::from(index * Self::STEP % 8 != 0);
        let x = load_up_to(&bytes[index * Self::STEP / 8..]);
        let x = x.permute::<u8x16>(x, self.0[odd]);
        let shifts = u8x16::from_array(Self::PLANS[odd][1]);
        match LANE {
            16 => ((x.to::<u16x8>() >> shifts.to::<u16x8>())
                & u16x8::splat(((1_u32 << BITS) - 1) as u16))
            .to(),
            _ => ((x.to::<u32x4>() >> shifts.to::<u32x4>()) & u32x4::splat((1 << BITS) - 1)).to(),
        }
    }
}

/// Runs a block for each of `$count` equal parts of some byte arrays, with each name bound to the
/// bytes from that part on. The last part is peeled off, so that only it needs exact lengths; the
/// others may spill 16 bytes into the next.
macro_rules! for_parts {
    ($part:ident in $count:literal, $($name:ident = &$($mutable:ident)? [$bytes:expr]),+ => $body:block) => {
        for $part in 0..$count - 1 {
            $(let size = $bytes.len() / $count;
            let $name = &$($mutable)? $bytes[$part * size..][..size + 16];)+
            $body
        }
        let $part = $count - 1;
        $(let size = $bytes.len() / $count;
        let $name = &$($mutable)? $bytes[$part * size..];)+
        $body
    };
}
#[allow(unused_imports, reason = "not every family packs")]
pub(crate) use for_parts;
