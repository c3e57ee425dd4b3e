//! `vkeccak.vi` of the draft Zvknhk extension. It permutes the first 25 of a group of 32 words.

/// # Safety
/// The machine has V and the instruction.
#[inline(never)]
pub unsafe fn permute(state: &mut [u64; 25]) {
    // SAFETY: the caller answers for the instructions. Both paths touch the 25 words of `state`
    // only, and every register that they write is declared.
    unsafe {
        core::arch::asm!(
            "
            .option push
            .option arch, +v
                csrr     t0, vlenb
                li       t1, 16
                bne      t0, t1, 2f

                # At VLEN 128 the group is v0 to v15, and the instruction ignores vl.
                addi     a1, a0, 128
                vsetivli zero, 16, e64, m8, ta, ma
                vle64.v  v0, (a0)
                vsetivli zero, 9, e64, m8, ta, ma
                vle64.v  v8, (a1)
                .insn r  0x77, 2, 0x53, x0, x18, x0  # vkeccak.vi v0, 0
                vse64.v  v8, (a1)
                vsetivli zero, 16, e64, m8, ta, ma
                vse64.v  v0, (a0)
                j        3f

                # From VLEN 256 on it is an ordinary group, and vl must be 32.
            2:  li       t0, 32
                vsetivli zero, 25, e64, m8, ta, ma
                vle64.v  v0, (a0)
                vsetvli  zero, t0, e64, m8, ta, ma
                .insn r  0x77, 2, 0x53, x0, x18, x0  # vkeccak.vi v0, 0
                vsetivli zero, 25, e64, m8, ta, ma
                vse64.v  v0, (a0)
            3:
            .option pop
            ",
            in("a0") state,
            clobber_abi("C"),
            options(nostack),
        );
    }
}
