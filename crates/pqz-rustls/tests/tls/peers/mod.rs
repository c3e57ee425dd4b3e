//! Other implementations of TLS, each as a client and as a server.

mod go;
mod openssl;
mod process;
mod provider;

use rustls::HandshakeKind;

use crate::case::Case;
use crate::conversation::{Agreed, listen, serve, visit};
use crate::work;
pub use go::Go;
pub use openssl::OpenSsl;
pub use process::Process;
pub use provider::Provider;

/// The length of the second line that pqz sends. It takes three records.
const LONG: usize = 40_000;

pub trait Peer: Sync + Sized {
    /// Holds the conversation as a client of this port.
    fn visit(&self, case: &Case, port: u16);

    /// Holds the conversation as a server, while `client` runs with its port.
    fn serve<R>(&self, case: &Case, client: impl FnOnce(u16) -> R) -> R;

    /// The longest line that its server reverses whole.
    fn longest_line(&self) -> usize {
        LONG
    }

    /// Holds the conversation of each case with pqz, in both roles. There must be `count` cases.
    fn check(&self, count: usize, cases: impl IntoIterator<Item = Case>) {
        let cases = Vec::from_iter(cases);
        assert_eq!(cases.len(), count);
        // The cases run side by side, since `s_server` sleeps for a second after a key update.
        std::thread::scope(|scope| {
            for case in &cases {
                let thread = std::thread::Builder::new().name(format!("{case:?}"));
                thread.spawn_scoped(scope, || check_both_roles(self, case)).unwrap();
            }
        });
    }
}

fn check_both_roles(peer: &impl Peer, case: &Case) {
    let client = |port| visit(pqz_rustls::provider(), case, port, peer.longest_line());
    check_agreed(case, peer.serve(case, client));

    let (listener, port) = listen();
    std::thread::scope(|scope| {
        scope.spawn(|| peer.visit(case, port));
        check_agreed(case, serve(pqz_rustls::provider(), case, &listener));
    });
    work::check_signatures(case.identity);
}

fn check_agreed(case: &Case, [first, second]: [Agreed; 2]) {
    let full = match case.needs_retry {
        true => HandshakeKind::FullWithHelloRetryRequest,
        false => HandshakeKind::Full,
    };
    assert_eq!([first.kind, second.kind], [full, HandshakeKind::Resumed]);
    assert_eq!(first.group.unwrap().name(), case.group);
    work::check_group(first.group.unwrap());
    for connection in [first, second] {
        assert_eq!(connection.suite.suite(), case.suite);
        assert_eq!(connection.peer_chain[0], case.identity.chain()[0]);
        work::check_suite(connection.suite);
    }
}
