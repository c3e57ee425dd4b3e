//! BitPack, SimpleBitPack and their inverses (FIPS 204, Algorithms 16 to 19).

use super::shared::*;
use crate::bits::{Packer, Unpacker, for_parts};
use crate::vector::*;

#[inline(always)]
fn pack_small<const BITS: usize>(bytes: &mut [u8], s: &SmallPoly, value: impl Fn(i8x16) -> i8x16) {
    let packer = Packer::<8, BITS>::new();
    unroll!(i in 16 => { packer.put(bytes, i, value(load(&s.0, i))) });
}

#[inline(always)]
fn unpack_eta<const BITS: usize>(s: &mut SmallPoly, bytes: &[u8], eta: i8) {
    let unpacker = Unpacker::<16, BITS>::new();
    for_parts!(part in 4, bytes = &[bytes] => {
        unroll!(i in 4 => {
            let x = narrow_halves(unpacker.get(bytes, 2 * i), unpacker.get(bytes, 2 * i + 1));
            store(&mut s.0, 4 * part + i, i8x16::splat(eta) - x);
        });
    });
}

#[inline(always)]
fn pack_z<const BITS: usize>(bytes: &mut [u8], z: &Poly) {
    let packer = Packer::<32, BITS>::new();
    let gamma1 = words(1 << (BITS - 1));
    for_parts!(part in 8, bytes = &mut [bytes] => {
        unroll!(i in 8 => { packer.put(bytes, i, gamma1 - load::<i32x4, _>(&z.0, 8 * part + i)) });
    });
}

#[inline(always)]
fn unpack<const BITS: usize>(w: &mut Poly, bytes: &[u8], value: impl Fn(i32x4) -> i32x4) {
    let unpacker = Unpacker::<32, BITS>::new();
    for_parts!(part in 8, bytes = &[bytes] => {
        unroll!(i in 8 => { store(&mut w.0, 8 * part + i, value(unpacker.get(bytes, i))) });
    });
}

#[inline(always)]
fn unpack_centred<const BITS: usize>(w: &mut Poly, bytes: &[u8]) {
    let top = words(1 << (BITS - 1));
    unpack::<BITS>(w, bytes, |x| top - x);
}

#[unsafe(no_mangle)]
pub extern "C" fn pack_eta2(bytes: &mut [u8; 96], s: &SmallPoly) {
    pack_small::<3>(bytes, s, |x| i8x16::splat(2) - x);
}

#[unsafe(no_mangle)]
pub extern "C" fn pack_eta4(bytes: &mut [u8; 128], s: &SmallPoly) {
    pack_small::<4>(bytes, s, |x| i8x16::splat(4) - x);
}

#[unsafe(no_mangle)]
pub extern "C" fn pack_w1_4(bytes: &mut [u8; 128], w1: &SmallPoly) {
    pack_small::<4>(bytes, w1, |x| x);
}

#[unsafe(no_mangle)]
pub extern "C" fn pack_w1_6(bytes: &mut [u8; 192], w1: &SmallPoly) {
    pack_small::<6>(bytes, w1, |x| x);
}

#[unsafe(no_mangle)]
pub extern "C" fn pack_z18(bytes: &mut [u8; 576], z: &Poly) {
    pack_z::<18>(bytes, z);
}

#[unsafe(no_mangle)]
pub extern "C" fn pack_z20(bytes: &mut [u8; 640], z: &Poly) {
    pack_z::<20>(bytes, z);
}

#[unsafe(no_mangle)]
pub extern "C" fn unpack_eta2(s: &mut SmallPoly, bytes: &[u8; 96]) {
    unpack_eta::<3>(s, bytes, 2);
}

#[unsafe(no_mangle)]
pub extern "C" fn unpack_eta4(s: &mut SmallPoly, bytes: &[u8; 128]) {
    unpack_eta::<4>(s, bytes, 4);
}

#[unsafe(no_mangle)]
pub extern "C" fn unpack_t0(t0: &mut Poly, bytes: &[u8; 416]) {
    unpack_centred::<D>(t0, bytes);
}

#[unsafe(no_mangle)]
pub extern "C" fn unpack_minus_t1(t1: &mut Poly, bytes: &[u8; 320]) {
    let scale = words(-(1 << D));
    unpack::<10>(t1, bytes, |x| x * scale);
}

#[unsafe(no_mangle)]
pub extern "C" fn unpack_z18(z: &mut Poly, bytes: &[u8; 576]) {
    unpack_centred::<18>(z, bytes);
}

#[unsafe(no_mangle)]
pub extern "C" fn unpack_z20(z: &mut Poly, bytes: &[u8; 640]) {
    unpack_centred::<20>(z, bytes);
}
