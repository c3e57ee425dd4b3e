//! A peer in a process of its own, which does not outlive its test.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::conversation::{PATIENCE, read_line};

pub struct Process {
    pub input: ChildStdin,
    pub output: BufReader<ChildStdout>,
    /// Dropping this ends the process.
    wanted: Sender<()>,
    watcher: JoinHandle<bool>,
}

/// Whether `child` succeeds while it is wanted and in time. It is ended otherwise.
fn watch(mut child: Child, wanted: Receiver<()>) -> bool {
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() {
        let is_wanted =
            wanted.recv_timeout(Duration::from_millis(2)) == Err(RecvTimeoutError::Timeout);
        if !is_wanted || start.elapsed() > PATIENCE {
            child.kill().unwrap();
            break;
        }
    }
    child.wait().unwrap().success()
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let remarks = BufReader::new(child.stderr.take().unwrap());
        // The test harness shows these only if the test fails.
        std::thread::spawn(|| {
            remarks.lines().map_while(Result::ok).for_each(|line| println!("{line}"))
        });
        let input = child.stdin.take().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (wanted, receiver) = mpsc::channel();
        Self { input, output, wanted, watcher: std::thread::spawn(|| watch(child, receiver)) }
    }

    /// Ends its input, and waits for it to succeed.
    pub fn finish(self) {
        drop(self.input);
        assert!(self.watcher.join().unwrap(), "the peer failed");
        drop(self.wanted);
    }

    /// Lends `client` the port that this server announces.
    pub fn serve<R>(mut self, client: impl FnOnce(u16) -> R) -> R {
        let port = loop {
            if let Some(port) = read_line(&mut self.output).strip_prefix("ACCEPT 127.0.0.1:") {
                break port.parse().unwrap();
            }
        };
        let outcome = client(port);
        self.finish();
        outcome
    }
}
