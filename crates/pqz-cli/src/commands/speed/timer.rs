//! Timing one operation.

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

#[derive(Clone, Copy)]
pub struct Timer {
    pub least: Duration,
    pub threads: u16,
}

/// Runs `operation` at least once, and until `end`. Gives how often.
fn repeat_until(end: Instant, mut operation: impl FnMut() -> Result<()>) -> Result<f64> {
    let mut count = 0_u64;
    while count == 0 || Instant::now() < end {
        // Reading the clock can take longer than an instruction, so it is read ever more seldom.
        let batch = 1 + count / 16;
        (0..batch).try_for_each(|_| operation())?;
        count += batch;
    }
    Ok(count as f64)
}

/// The seconds that `operation` takes on this thread.
pub fn seconds_each(least: Duration, operation: impl FnMut() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    let count = repeat_until(start + least, operation)?;
    Ok(start.elapsed().as_secs_f64() / count)
}

impl Timer {
    /// Operations per second, on all threads together.
    pub fn rate<T>(self, operation: impl Fn() -> Result<T, pqz::Error> + Sync) -> Result<f64> {
        let start = Instant::now();
        let once = || Ok(operation().map(|result| _ = black_box(result))?);
        let count = || repeat_until(start + self.least, once);
        let total = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, count);
            let others = Result::<Vec<_>, _>::from_iter((1..self.threads).map(spawn));
            let others = others.context("cannot start that many threads")?;
            let own = count()?;
            let counts = others.into_iter().map(|other| other.join().expect("it does not panic"));
            anyhow::Ok(own + counts.sum::<Result<f64>>()?)
        })?;
        Ok(total / start.elapsed().as_secs_f64())
    }
}
