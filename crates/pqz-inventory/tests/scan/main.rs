//! Scans, as their reports show them. `make-fixtures.sh` makes the files.

mod common;
mod damage;
mod formats;
mod layouts;
mod peers;
mod reports;
mod stores;
mod tls;
#[cfg(unix)]
mod trees;
mod verdicts;
