//! Serves one page over HTTPS, which says what the connection negotiated.
//!
//! `docs/certificates.md` makes its certificate, starts it and visits it. An older curl or a browser
//! needs a classical certificate, such as one for ECDSA.

use std::error::Error;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const LONGEST_REQUEST: u64 = 16 << 10;
const PATIENCE: Duration = Duration::from_secs(30);

/// A server's settings, from its PEM files.
pub fn configure(chain_file: &str, key_file: &str) -> Outcome<Arc<ServerConfig>> {
    let chain = CertificateDer::pem_file_iter(chain_file).and_then(Iterator::collect);
    let chain = chain.map_err(|error| format!("{chain_file}: {error}"))?;
    let key = PrivateKeyDer::from_pem_file(key_file);
    let key = key.map_err(|error| format!("{key_file}: {error}"))?;

    let config = ServerConfig::builder_with_provider(pqz_rustls::provider().into())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, key)?;
    Ok(config.into())
}

/// Answers one request, whatever it asks for.
pub fn answer(socket: TcpStream, config: Arc<ServerConfig>) -> Outcome<()> {
    socket.set_read_timeout(Some(PATIENCE))?;
    let mut stream = StreamOwned::new(ServerConnection::new(config)?, socket);
    for line in BufReader::new((&mut stream).take(LONGEST_REQUEST)).lines() {
        if line?.is_empty() {
            break;
        }
    }

    let group = stream.conn.negotiated_key_exchange_group().ok_or("no group was agreed")?.name();
    let suite = stream.conn.negotiated_cipher_suite().ok_or("no suite was agreed")?.suite();
    let page = format!("Group: {group:?}\nSuite: {suite:?}\n\n{}", pqz_rustls::report());
    let head = "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nConnection: close";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{page}", page.len())?;
    stream.conn.send_close_notify();
    Ok(stream.flush()?)
}

fn main() -> Outcome<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [chain_file, key_file, address] = &arguments[..] else {
        return Err("usage: https CHAIN-FILE KEY-FILE ADDRESS:PORT".into());
    };
    let config = configure(chain_file, key_file)?;
    let listener = TcpListener::bind(address)?;
    println!("Listening on https://{}", listener.local_addr()?);
    loop {
        let (socket, client) = listener.accept()?;
        let config = config.clone();
        std::thread::spawn(move || {
            if let Err(error) = answer(socket, config) {
                eprintln!("{client}: {error}");
            }
        });
    }
}
