//! Wall-clock time of every region on this machine.

use std::cell::LazyCell;
use std::time::Duration;

use criterion::Criterion;
use pqz_dilithium::{Backend, Dilithium2Aes};
use pqz_sike::SikeP434;

fn print_backends() {
    let dilithium = pqz_dilithium::Engines::of::<Dilithium2Aes>(Backend::Auto);
    let ml_kem = pqz_mlkem::Engines::of(Backend::Auto);
    let p256 = pqz_p256::Engines::of(Backend::Auto);
    let sike = pqz_sike::Engines::of::<SikeP434>(Backend::Auto);
    let aes = dilithium.aes.expect("this set uses AES");
    println!("Backends on {}:", std::env::consts::ARCH);
    println!(
        "  ML-DSA, Dilithium  arithmetic: {}, hash: {}, AES: {aes}",
        dilithium.arithmetic, dilithium.hash
    );
    println!("  ML-KEM             arithmetic: {}, hash: {}", ml_kem.arithmetic, ml_kem.hash);
    println!("  P-256              generator: {}, other points: {}", p256.generator, p256.points);
    println!("  SIKE (broken)      arithmetic: {}, hash: {}", sike.arithmetic, sike.hash);
}

fn warn_under_qemu() {
    if pqz::internals::is_under_qemu() {
        println!(
            "This is qemu, so these times are not speed. `cargo xtask cycles` estimates a z15's."
        );
    }
}

fn main() {
    print_backends();
    warn_under_qemu();
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    for region in pqz_benches::regions() {
        // Set up only if the filter lets it run.
        let work = LazyCell::new(|| std::cell::RefCell::new((region.set_up)().0));
        let mut n = 0;
        let name = match region.batch {
            1 => region.name,
            batch => format!("{} x{batch}", region.name),
        };
        criterion.bench_function(&name, |bencher| {
            let mut work = work.borrow_mut();
            bencher.iter(|| {
                n += 1;
                work(n);
            });
        });
    }
    criterion.final_summary();
    warn_under_qemu();
}
