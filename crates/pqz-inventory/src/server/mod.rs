//! Asking a server what it accepts. Nothing that it sends is validated, and no data is sent.

mod endpoint;
mod socket;
pub mod ssh;
#[cfg(feature = "tls")]
mod tls;

use crate::collector::Collector;
pub use endpoint::Endpoint;

/// The server, and the certificates that it shows.
pub fn probe(endpoint: &Endpoint) -> Collector {
    let outcome = match endpoint.is_ssh() {
        #[cfg(feature = "tls")]
        false => tls::survey(endpoint),
        _ => ssh::survey(endpoint),
    };
    outcome.unwrap_or_else(|cause| Collector::unreached(endpoint.location(), cause))
}
