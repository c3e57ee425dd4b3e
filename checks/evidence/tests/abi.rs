//! Every kernel keeps the registers that the ABI says it must, and stays inside its buffers. On a
//! machine without vectors, none can run at all.
#![cfg(target_arch = "s390x")]
#![allow(unsafe_code, reason = "it calls kernels by address, beside pages that trap")]

use std::panic::resume_unwind;

use pqz_core::keccak::{Function, KeccakState};
use pqz_testing::isolation::{FILLS, Outcome, guarded, isolated};
use pqz_testing::{Unit, has};
use pqz_zarch::cpacf::{AesCtr, AesGcm, CounterBlock, Direction, Sha2, Sha3};
use pqz_zarch::inventory::{Argument, each_kernel};

const COUNT: usize = 3;

/// r2 to r15, f8 to f15, and the words of the caller's frame on both sides of the callee's part.
#[repr(C)]
#[derive(Clone, Copy)]
struct Registers {
    general: [u64; 14],
    float: [u64; 8],
    frame: [u64; 2],
}

/// Before and after the call. It is static, since a faulty kernel may leave no register to find it by.
static mut STATE: [Registers; 2] =
    [Registers { general: [0; 14], float: [0; 8], frame: [0; 2] }; 2];

std::arch::global_asm!(
    "probe:",
    "stmg %r6, %r15, 48(%r15)",
    "aghi %r15, -232",
    ".irp n,8,9,10,11,12,13,14,15", "std %f\\n, 168+8*(\\n-8)(%r15)", ".endr",
    "lgr %r0, %r2",
    "larl %r1, {state}",
    "stg %r15, 104(%r1)",
    ".irp n,8,9,10,11,12,13,14,15", "ld %f\\n, 112+8*(\\n-8)(%r1)", ".endr",
    "mvc 0(8,%r15), 176(%r1)",
    "mvc 160(8,%r15), 184(%r1)",
    "lmg %r2, %r13, 0(%r1)",
    "lgr %r1, %r0",
    "basr %r14, %r1",
    "larl %r1, {state}",
    "stmg %r2, %r15, 192(%r1)",
    ".irp n,8,9,10,11,12,13,14,15", "std %f\\n, 304+8*(\\n-8)(%r1)", ".endr",
    "lg %r15, 104(%r1)",
    "mvc 368(8,%r1), 0(%r15)",
    "mvc 376(8,%r1), 160(%r15)",
    ".irp n,8,9,10,11,12,13,14,15", "ld %f\\n, 168+8*(\\n-8)(%r15)", ".endr",
    "lmg %r6, %r15, 280(%r15)",
    "br %r14",
    // The planted faults.
    "spoils_r12: lghi %r12, 0", "br %r14",
    "spoils_r15: aghi %r15, -8", "br %r14",
    "spoils_f9: lzdr %f9", "br %r14",
    "spoils_frame: stg %r2, 160(%r15)", "br %r14",
    "reads_before: llgc %r0, -1(%r2)", "br %r14",
    "reads_after: llgc %r0, 16(%r2)", "br %r14",
    "writes: mvi 0(%r2), 0", "br %r14",
    ".globl probe, spoils_r12, spoils_r15, spoils_f9, spoils_frame, reads_before, reads_after, writes",
    state = sym STATE,
);

unsafe extern "C" {
    fn probe(kernel: *const ());
    fn spoils_r12();
    fn spoils_r15();
    fn spoils_f9();
    fn spoils_frame();
    fn reads_before();
    fn reads_after();
    fn writes();
}

fn call(kernel: *const (), arguments: &[Argument]) -> Outcome {
    let keeps_registers = |(fill, at_end): (fn(usize) -> u8, bool)| {
        let pattern = |i| 0x0101_0101_0101_0101 * (i as u64 + 1);
        let mut before = Registers {
            general: std::array::from_fn(pattern),
            float: std::array::from_fn(pattern),
            frame: [7, 9],
        };
        for (register, argument) in before.general[..5].iter_mut().zip(arguments) {
            *register = match *argument {
                Argument::Buffer { size, writable, counted, .. } => {
                    guarded(if counted { COUNT * size } else { size }, at_end, writable, fill)
                        .as_ptr() as u64
                }
                Argument::Count => COUNT as u64,
                Argument::Value => u64::from(fill(0)),
            };
        }
        // SAFETY: this process has one thread, and may crash.
        let [before, after] = unsafe {
            STATE[0] = before;
            probe(kernel);
            STATE
        };
        let kept = |r: Registers| {
            (r.general[4..12] == before.general[4..12], r.general[13], r.float, r.frame)
        };
        kept(after) == kept(before)
    };
    assert!(arguments.len() <= 5, "further arguments go on the stack");
    isolated(|| {
        FILLS.into_iter().flat_map(|fill| [(fill, false), (fill, true)]).all(keeps_registers)
    })
}

#[test]
fn planted_faults_are_found() {
    let buffer = [Argument::Buffer { of: "", size: 16, writable: false, counted: false }];
    let outcome = |kernel: unsafe extern "C" fn()| call(kernel as *const (), &buffer);
    assert_eq!(
        [spoils_r12, spoils_r15, spoils_f9, spoils_frame].map(outcome),
        [const { Outcome::SpoiledRegister }; 4]
    );
    assert_eq!(
        [reads_before, reads_after, writes].map(outcome),
        [const { Outcome::StrayAccess }; 3]
    );
    assert_eq!(isolated(|| resume_unwind(Box::new("planted"))), Outcome::Stopped);
}

#[test]
fn every_kernel_is_sound_where_it_can_run() {
    // A z13 has some of the instructions, and real hardware is left alone.
    let wanted = match std::env::var("PQZ_MACHINE").as_deref() {
        _ if has(Unit::Vector) => Outcome::Sound,
        Ok("zEC12") => Outcome::Stopped,
        _ => return assert!(pqz_zarch::Vx::detect().is_none()),
    };
    let mut count = 0;
    each_kernel(&mut |name, kernel, arguments| {
        assert_eq!(call(kernel, arguments), wanted, "{name:?}");
        count += 1;
    });
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/pqz-zarch/asm"))
            .unwrap();
    let exports = files.map(|file| {
        std::fs::read_to_string(file.unwrap().path()).unwrap().matches(".globl").count()
    });
    assert_eq!(count, exports.sum::<usize>(), "a kernel is not declared");
}

/// A value that touches a page that traps.
fn placed<T>(value: T, at_end: bool) -> &'static mut T {
    let place = guarded(size_of::<T>(), at_end, true, |_| 0).as_mut_ptr().cast::<T>();
    // SAFETY: it has the size of a `T`, which is a multiple of its alignment, and touches a page's edge.
    unsafe {
        place.write(value);
        &mut *place
    }
}

#[test]
fn cpacf_is_given_the_bounds_of_its_buffers() {
    let sha3 = Sha3::detect();
    let aes = AesCtr::detect();
    let sha2 = Sha2::detect();
    assert_eq!(
        [sha3.is_some(), aes.is_some(), sha2.is_some()],
        [Unit::Sha3, Unit::Aes, Unit::Sha2].map(has)
    );
    let use_all = |at_end: bool| {
        let bytes = |length, writable| guarded(length, at_end, writable, |i| i as u8);
        for (sha3, function) in sha3.into_iter().flat_map(|sha3| Function::ALL.map(|f| (sha3, f))) {
            let state = placed(KeccakState([0; 200]), at_end);
            sha3.absorb(function, state, bytes(2 * function.rate(), false));
            sha3.finish(function, state, bytes(201, false), bytes(201, true));
            if function.is_shake() {
                sha3.squeeze(function, state, bytes(1, true));
            }
        }
        if let Some(aes) = aes {
            aes.key_stream(
                placed(CounterBlock::new(&[1; 32]), at_end),
                bytes(16 * 65, true).as_chunks_mut().0,
            );
        }
        if let Some(sha2) = sha2 {
            sha2.compress256(placed([0; 8], at_end), bytes(128, false).as_chunks().0);
            sha2.compress512(placed([0; 8], at_end), bytes(256, false).as_chunks().0);
        }
    };
    let outcome = isolated(|| {
        [false, true].into_iter().for_each(use_all);
        true
    });
    assert_eq!(outcome, Outcome::Sound);
}

#[test]
fn gcm_is_given_the_bounds_of_its_buffers() {
    let gcm = AesGcm::detect();
    assert_eq!(gcm.is_some(), has(Unit::Aes));
    let round_trip = |gcm: AesGcm, at_end, [key, aad, text]: [usize; 3]| {
        let bytes = |length, writable| guarded(length, at_end, writable, |i| i as u8);
        let key = bytes(key, false);
        let nonce = bytes(12, false).first_chunk().unwrap();
        let aad = bytes(aad, false);
        let text = bytes(text, true);
        let tag = gcm.apply(Direction::Encrypt, key, nonce, aad, text);
        tag == gcm.apply(Direction::Decrypt, key, nonce, aad, text)
    };
    // The lengths of the key, the associated data and the text.
    let cases = [[16, 0, 0], [32, 0, 17], [16, 17, 0], [32, 1, 1], [16, 32, 64], [32, 79, 79]];
    for (gcm, lengths) in gcm.into_iter().flat_map(|gcm| cases.map(|lengths| (gcm, lengths))) {
        let outcome =
            isolated(|| round_trip(gcm, false, lengths) && round_trip(gcm, true, lengths));
        assert_eq!(outcome, Outcome::Sound, "{lengths:?}");
    }
}

/// The emulator must end KMA as hardware does, or code that demands 0 would pass only here.
#[test]
fn kma_ends_with_condition_code_2_until_the_last_text() {
    const AES256: u64 = 20;
    const LAST_TEXT: u64 = 0x100;
    const LAST_AAD: u64 = 0x200;

    let condition_code = |flags: u64| {
        let mut parameters = [0_u64; 14];
        let aad = [0_u8; 16];
        let program_mask: u64;
        // SAFETY: the machine has KMA. It updates the 112 bytes at r1 and reads `aad`. There is no text.
        unsafe {
            std::arch::asm!("2: .long 0xb9296024", "brc 1, 2b", "ipm %r3",
                inout("r0") AES256 | flags => _, in("r1") &raw mut parameters,
                inout("r2") 0_u64 => _, out("r3") program_mask,
                inout("r4") 0_u64 => _, inout("r5") 0_u64 => _,
                inout("r6") aad.as_ptr() => _, inout("r7") aad.len() => _);
        }
        program_mask >> 28 & 3
    };
    if has(Unit::Aes) {
        assert_eq!([0, LAST_AAD, LAST_AAD | LAST_TEXT].map(condition_code), [2, 2, 0]);
    }
}
