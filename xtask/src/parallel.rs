//! Independent pieces of work, spread over the processor's cores.

use std::sync::{Mutex, mpsc};

use anyhow::{Context, Result};

/// Does `work` on each item, one to a core, and calls `report` on the results in the items' order.
/// An error from `report` stops further work.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut report: impl FnMut(&T, R) -> Result<()>,
) -> Result<()> {
    let (senders, receivers): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(items.iter().zip(senders));
    let next = || queue.lock().ok()?.next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism()?.get() {
            scope.spawn(|| {
                while let Some((item, sender)) = next() {
                    if sender.send(work(item)).is_err() {
                        break;
                    }
                }
            });
        }
        for (item, receiver) in items.iter().zip(receivers) {
            report(item, receiver.recv().context("a worker stopped")?)?;
        }
        Ok(())
    })
}
