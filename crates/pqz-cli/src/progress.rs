//! The progress bars of a long input and of a scan.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// An input that ends within so many bytes gets no bar.
const QUIET: u64 = 32 << 20;

/// The bar hides itself unless standard error is a terminal, and is cleared when this is dropped.
pub struct Progress {
    length: Option<u64>,
    done: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// A pipe has no `length`.
    pub fn new(length: Option<u64>) -> Self {
        Self { length, done: 0, bar: None }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.done += bytes as u64;
        if self.done > QUIET {
            self.bar.get_or_insert_with(|| bar(self.length)).set_position(self.done);
        }
    }
}

fn bar(length: Option<u64>) -> ProgressBar {
    let template = match length {
        Some(_) => "{wide_bar} {bytes}/{total_bytes} {bytes_per_sec} {eta}",
        None => "{spinner} {bytes} {bytes_per_sec}",
    };
    styled(length, template)
}

/// A bar that counts files. It has no length yet.
pub fn of_files() -> ProgressBar {
    styled(None, "{wide_bar} {human_pos}/{human_len} files {eta}")
}

fn styled(length: Option<u64>, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    ProgressBar::with_draw_target(length, ProgressDrawTarget::stderr()).with_style(style)
}
