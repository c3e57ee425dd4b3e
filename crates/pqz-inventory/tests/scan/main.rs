//! Scans, as their reports show them. `make-fixtures.sh` makes the files in `fixtures`.

mod advice;
mod archives;
mod common;
mod damage;
mod digits;
mod fleet;
mod formats;
mod layouts;
mod limits;
mod other_keys;
mod peers;
mod reports;
mod samples;
mod ssh_servers;
mod stores;
mod tls;
#[cfg(unix)]
mod trees;
mod verdicts;
