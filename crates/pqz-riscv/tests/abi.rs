//! Every kernel keeps the registers that the ABI says it must, and stays inside its buffers.
#![cfg(target_arch = "riscv64")]
#![allow(unsafe_code, reason = "it sets and reads registers, beside pages that trap")]

use std::arch::{asm, naked_asm};

use pqz_core::memory::Plain;
use pqz_riscv::vector::{dilithium, dilithium_bits, memory, mlkem, mlkem_bits, ntt};
use pqz_riscv::{Rvv, Vector, Vmulq, keccak};
use pqz_testing::isolation::{FILLS, Outcome, guarded, isolated};
use pqz_testing::{Extension, Unit, has};

/// s0 to s11, fs0 to fs11, sp, gp and tp.
type Registers = [u64; 27];

/// The caller's registers, those given to the kernel, and those that it left. It is static, since
/// a faulty kernel may leave no register to find it by.
static mut STATE: [Registers; 3] = [[0; 27]; 3];

/// Calls `function(argument)` with a pattern in every saved register.
#[unsafe(naked)]
unsafe extern "C" fn probe(argument: *mut (), function: unsafe extern "C" fn(*mut ())) {
    naked_asm!(
        r"
        .option push
        .option arch, +d
        .macro move_registers operation, set
        lla     t0, {state} + 216 * \set
        .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
        \operation s\n, 8 * \n(t0)
        f\operation fs\n, 96 + 8 * \n(t0)
        .endr
        \operation sp, 192(t0)
        \operation gp, 200(t0)
        \operation tp, 208(t0)
        .endm

        addi    sp, sp, -16
        sd      ra, 0(sp)
        move_registers sd, 0
        .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
        li      s\n, 0x0101010101010101 * (\n + 1)
        fmv.d.x fs\n, s\n
        .endr
        move_registers sd, 1
        jalr    a1
        move_registers sd, 2
        move_registers ld, 0
        ld      ra, 0(sp)
        addi    sp, sp, 16
        ret
        .purgem move_registers
        .option pop
        ",
        state = sym STATE,
    )
}

fn keeps_registers<F: FnMut()>(mut kernel: F) -> bool {
    unsafe extern "C" fn call<F: FnMut()>(kernel: *mut ()) {
        // SAFETY: `probe` passes on the address that it was given.
        unsafe { (*kernel.cast::<F>())() }
    }
    // SAFETY: this process has one thread, and may crash.
    let [_, before, after] = unsafe {
        probe((&raw mut kernel).cast(), call::<F>);
        STATE
    };
    before == after
}

/// Makes arguments that touch a page that traps.
#[derive(Clone, Copy)]
struct Place {
    fill: fn(usize) -> u8,
    at_end: bool,
}

impl Place {
    fn output<T: Plain>(self) -> &'static mut T {
        let bytes = guarded(size_of::<T>(), self.at_end, true, self.fill);
        // SAFETY: kernels take only integers, and a size is a multiple of its type's alignment.
        unsafe { &mut *bytes.as_mut_ptr().cast() }
    }

    fn input<T: Plain>(self) -> &'static T {
        // SAFETY: as above.
        unsafe { &*guarded(size_of::<T>(), self.at_end, false, self.fill).as_ptr().cast() }
    }

    fn terms<T: Plain>(self) -> &'static [T] {
        self.input::<[T; 3]>()
    }
}

fn outcome(check: impl Fn(Place) -> bool) -> Outcome {
    let places = FILLS.map(|fill| [false, true].map(|at_end| Place { fill, at_end }));
    isolated(|| places.into_iter().flatten().all(check))
}

/// The name and the outcome of each call, whose arguments are made before the registers are set.
macro_rules! outcomes {
    ($token:expr, $place:ident; $($kernel:path: ($($name:ident = $argument:expr),*);)*) => {
        vec![$((stringify!($kernel), outcome(|$place| {
            let _ = $place;
            $(let $name = $argument;)*
            keeps_registers(|| _ = $kernel($token, $($name),*))
        }))),*]
    };
}

fn transforms<const VMULQ: bool>(token: Vector<VMULQ>) -> Vec<(&'static str, Outcome)> {
    outcomes! { token, p;
        ntt::mlkem_ntt: (a = p.output(), b = p.input());
        ntt::mlkem_inverse_ntt: (a = p.output(), b = p.input());
        ntt::dilithium_ntt: (a = p.output(), b = p.input());
        ntt::dilithium_inverse_ntt: (a = p.output(), b = p.input());
    }
}

fn other_kernels(rvv: Rvv) -> Vec<(&'static str, Outcome)> {
    // SAFETY: a line is 256 bytes of any value.
    let lines = |p: Place| unsafe { p.output::<[u8; 768]>().align_to_mut().1 };
    outcomes! { rvv, p;
        memory::clear_registers: ();
        memory::zero_lines: (a = lines(p));
        mlkem::factor: (a = p.output(), b = p.input());
        mlkem::dot: (a = p.output(), b = p.terms(), c = p.terms());
        mlkem::sample_uniform: (a = p.output(), b = p.input());
        mlkem::sample_cbd2: (a = p.output(), b = p.input());
        mlkem::sample_cbd3: (a = p.output(), b = p.input());
        mlkem_bits::encode_sum: (a = p.output(), b = p.input(), c = p.input());
        mlkem_bits::decode: (a = p.output(), b = p.input());
        mlkem_bits::compress_sum::<5, 160>: (a = p.output(), b = p.input(), c = p.input());
        mlkem_bits::compress_sum::<11, 352>: (a = p.output(), b = p.input(), c = p.input());
        mlkem_bits::decompress::<5, 160>: (a = p.output(), b = p.input());
        mlkem_bits::decompress::<11, 352>: (a = p.output(), b = p.input());
        mlkem_bits::add_message: (a = p.output(), b = p.input());
        mlkem_bits::recover_message: (a = p.output(), b = p.input(), c = p.input());
        dilithium::dot: (a = p.output(), b = p.terms(), c = p.terms());
        dilithium::sample_uniform: (a = p.output(), b = p.input());
        dilithium::sample_eta::<2>: (a = p.output(), b = p.input());
        dilithium::sample_eta::<4>: (a = p.output(), b = p.input());
        dilithium::widen: (a = p.output(), b = p.input());
        dilithium::rotations: (a = p.output(), b = p.input(), sign = -1);
        dilithium::decompose::<95232>: (a = p.output(), b = p.output());
        dilithium::is_below: (a = p.input(), bound = 9);
        dilithium::add_product: (a = p.output(), b = p.input(), tau = 2, c = p.input());
        dilithium::add_product: (a = p.output(), b = p.input(), tau = 64, c = p.input());
        dilithium::make_hints: (a = p.output(), b = p.input(), c = p.input(), d = p.input(), e = 9);
        dilithium_bits::pack_words::<20, 640>: (a = p.output(), b = p.input(), top = 9);
        dilithium_bits::pack_small::<3, 2, 96>: (a = p.output(), b = p.input());
        dilithium_bits::unpack_words::<20, 0, 640>: (a = p.output(), b = p.input(), top = 9);
        dilithium_bits::unpack_small::<3, 96>: (a = p.output(), b = p.input(), eta = 2);
        dilithium_bits::power2round::<13, 416>: (a = p.output(), b = p.input(), c = p.input());
    }
}

/// The kernels in the crate's source, each as `module::name`.
fn declared() -> Vec<String> {
    let mut names = Vec::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/vector")).unwrap() {
        let path = file.unwrap().path();
        let module = path.file_stem().unwrap().display();
        let source = std::fs::read_to_string(&path).unwrap();
        for rest in source.split("#[inline(never)]\npub fn ").skip(1) {
            names.push(format!("{module}::{}", rest.split(['(', '<']).next().unwrap()));
        }
    }
    names
}

#[test]
fn every_vector_kernel_is_sound() {
    assert_eq!(Rvv::detect().is_some(), has(Unit::Riscv(Extension::V)));
    assert_eq!(Vmulq::detect().is_some(), has(Unit::Riscv(Extension::Vmulq)));
    let Some(&rvv) = Rvv::detect() else { return };
    let mut outcomes = other_kernels(rvv);
    outcomes.extend(transforms(rvv));
    outcomes.extend(Vmulq::detect().into_iter().flat_map(|&vmulq| transforms(vmulq)));
    for (name, outcome) in &outcomes {
        assert_eq!(outcome, &Outcome::Sound, "{name}");
    }
    let declared = declared();
    assert_eq!(declared.len(), 31);
    for kernel in declared {
        assert!(outcomes.iter().any(|(name, _)| name.starts_with(&kernel)), "{kernel} is left out");
    }
}

#[test]
fn each_permutation_is_sound() {
    for (found, extension) in
        [(keccak::zbb(), Extension::Zbb), (keccak::proposed(), Extension::Vkeccak)]
    {
        assert_eq!(found.is_some(), has(Unit::Riscv(extension)));
        let Some(permute) = found else { continue };
        let outcome = outcome(|place| {
            let state = place.output();
            keeps_registers(|| permute(state))
        });
        assert_eq!(outcome, Outcome::Sound, "{extension:?}");
    }
}

#[test]
fn planted_faults_are_found() {
    // SAFETY: none of these is sound, and each runs in a process of its own.
    unsafe {
        let spoiled = [
            outcome(|_| keeps_registers(|| asm!("li s7, 0"))),
            outcome(|_| keeps_registers(|| asm!("fmv.d.x fs3, zero"))),
        ];
        assert_eq!(spoiled, [const { Outcome::SpoiledRegister }; 2]);
        let start = |place: Place| place.input::<[u8; 16]>().as_ptr();
        let stray = [
            outcome(|p| keeps_registers(|| asm!("lb {0}, -1({0})", inout(reg) start(p) => _))),
            outcome(|p| keeps_registers(|| asm!("lb {0}, 16({0})", inout(reg) start(p) => _))),
            outcome(|p| keeps_registers(|| asm!("sb zero, 0({})", in(reg) start(p)))),
        ];
        assert_eq!(stray, [const { Outcome::StrayAccess }; 3]);
    }
}
