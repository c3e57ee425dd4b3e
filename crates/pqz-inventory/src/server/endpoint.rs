//! A server as its user names it.

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};

use pqz_formats::escaped;

use super::socket::Socket;
use crate::asset::{Asset, Identity, Kind, Protocol, sha256};
use crate::location::Location;

#[derive(Clone, Debug)]
pub struct Endpoint {
    /// Such as `tls` or `smtp`.
    pub scheme: String,
    host_and_port: String,
}

/// The HOST:PORT of a URL, unless it has something there that could be a part of a password.
fn host_and_port(url: &str) -> Option<&str> {
    let (user, after_user) = url.rsplit_once('@').unwrap_or(("", url));
    let found = after_user.split(['/', '?']).next()?;
    let is_plain = found.chars().all(|each| each.is_alphanumeric() || ".-_:[]%".contains(each));
    let has_sound_port = found.rsplit_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_ok());
    (is_plain && has_sound_port && !user.contains('?') && !user.contains("://")).then_some(found)
}

impl Endpoint {
    /// A URL's user, password, path and query are dropped, so that no report shows them.
    pub fn new(default_scheme: &str, given: &str) -> Self {
        let is_scheme = |(scheme, _): &(&str, _)| {
            scheme.chars().all(|each| each.is_alphanumeric() || "+-.:".contains(each))
        };
        let (scheme, rest) =
            given.split_once("://").filter(is_scheme).unwrap_or((default_scheme, given));
        let host_and_port = host_and_port(rest).unwrap_or("(not shown)").into();
        Self { scheme: scheme.to_ascii_lowercase(), host_and_port }
    }

    pub fn is_ssh(&self) -> bool {
        self.scheme == "ssh"
    }

    fn url(&self) -> String {
        format!("{}://{}", self.scheme, self.host_and_port)
    }

    pub fn location(&self) -> Location {
        Location::new(self.url())
    }

    /// Its name in a report.
    pub fn shown(&self) -> String {
        let name = if self.scheme == "tls" { self.host_and_port.clone() } else { self.url() };
        escaped(name.as_bytes())
    }

    pub fn host_and_port(&self) -> io::Result<(&str, u16)> {
        let not_an_endpoint = || io::Error::other("it is not of the form HOST:PORT");
        let (host, port) = self.host_and_port.rsplit_once(':').ok_or_else(not_an_endpoint)?;
        let host = host.trim_start_matches('[').trim_end_matches(']');
        Ok((host, port.parse().map_err(|_| not_an_endpoint())?))
    }

    /// The first address of the host that takes a connection, and that connection.
    pub fn reach(&self) -> io::Result<(SocketAddr, Socket)> {
        let mut failure = io::Error::other("its host has no address");
        for address in self.host_and_port()?.to_socket_addrs()? {
            match Socket::connect(address) {
                Ok(socket) => return Ok((address, socket)),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    /// The finding for the server itself.
    pub fn asset(&self, protocol: Protocol) -> Asset {
        let kind = if self.is_ssh() { Kind::SshEndpoint } else { Kind::TlsEndpoint };
        let asset = Asset::new(kind, Identity::Hidden(sha256(self.url().as_bytes())));
        Asset { subject: Some(self.shown()), protocol: Some(protocol.into()), ..asset }
    }
}
