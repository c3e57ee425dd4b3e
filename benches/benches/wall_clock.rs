//! Wall-clock time of every region on this machine.

use std::cell::LazyCell;
use std::time::Duration;

use criterion::Criterion;

fn main() {
    if pqz_testing::emulated() {
        eprintln!(
            "These are the emulator's times and say nothing about IBM Z: see `cargo xtask cycles`."
        );
    }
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
}
