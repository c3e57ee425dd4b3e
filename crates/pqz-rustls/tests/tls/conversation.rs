//! Both ends of the one conversation that the tests hold over TCP.
//!
//! The client connects twice, and resumes the second time. It sends two lines, and the server sends
//! each back reversed. In TLS 1.3 an end on rustls updates the keys between the two.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustls::crypto::{CryptoProvider, SupportedKxGroup};
use rustls::pki_types::CertificateDer;
use rustls::{ClientConnection, CommonState, HandshakeKind, ProtocolVersion, ServerConnection};
use rustls::{StreamOwned, SupportedCipherSuite};

use crate::case::Case;

/// No end waits longer for the other, so every test stops by itself.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The lines to send. The second is `length` bytes long.
pub fn lines(length: usize) -> [String; 2] {
    ["before the key update".to_owned(), "after it ".chars().cycle().take(length).collect()]
}

pub fn reversed(line: &str) -> String {
    line.chars().rev().collect()
}

pub fn read_line(reader: &mut impl BufRead) -> String {
    let mut line = String::new();
    reader.read_line(&mut line).unwrap();
    line.strip_suffix('\n').expect("a whole line").to_owned()
}

/// What one end knows of a connection.
pub struct Agreed {
    pub kind: HandshakeKind,
    pub group: Option<&'static dyn SupportedKxGroup>,
    pub suite: SupportedCipherSuite,
    pub peer_chain: Vec<CertificateDer<'static>>,
}

impl Agreed {
    fn of(connection: &CommonState) -> Self {
        Self {
            kind: connection.handshake_kind().unwrap(),
            group: connection.negotiated_key_exchange_group(),
            suite: connection.negotiated_cipher_suite().unwrap(),
            peer_chain: connection.peer_certificates().unwrap().into(),
        }
    }
}

pub fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

fn impatient(socket: TcpStream) -> TcpStream {
    socket.set_nonblocking(false).unwrap();
    socket.set_nodelay(true).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.set_write_timeout(Some(PATIENCE)).unwrap();
    socket
}

pub fn accept(listener: &TcpListener) -> TcpStream {
    let start = Instant::now();
    listener.set_nonblocking(true).unwrap();
    loop {
        match listener.accept() {
            Ok((socket, _)) => return impatient(socket),
            Err(error) => assert_eq!(error.kind(), ErrorKind::WouldBlock),
        }
        assert!(start.elapsed() < PATIENCE, "no client came");
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn can_update_keys(connection: &CommonState) -> bool {
    connection.protocol_version() == Some(ProtocolVersion::TLSv1_3)
}

/// Waits for the peer's `close_notify`, before which it may send nothing more.
fn expect_the_end(mut stream: impl Read) {
    assert_eq!(stream.read(&mut [0]).unwrap(), 0);
}

pub fn serve(provider: CryptoProvider, case: &Case, listener: &TcpListener) -> [Agreed; 2] {
    let mut config = case.identity.server(case.narrow(provider, &[case.group]));
    // Go resumes TLS 1.2 by tickets alone.
    config.ticketer = rustls::crypto::ring::Ticketer::new().unwrap();
    let config = Arc::new(config);
    std::array::from_fn(|_| {
        let connection = ServerConnection::new(config.clone()).unwrap();
        let mut reader = BufReader::new(StreamOwned::new(connection, accept(listener)));
        for is_first in [true, false] {
            let line = read_line(&mut reader);
            let stream = reader.get_mut();
            if is_first && can_update_keys(&stream.conn) {
                stream.conn.refresh_traffic_keys().unwrap();
            }
            writeln!(stream, "{}", reversed(&line)).unwrap();
        }
        expect_the_end(&mut reader);
        let mut stream = reader.into_inner();
        stream.conn.send_close_notify();
        // The client need not wait for this.
        _ = stream.flush();
        Agreed::of(&stream.conn)
    })
}

/// The second line has `length` bytes.
pub fn visit(provider: CryptoProvider, case: &Case, port: u16, length: usize) -> [Agreed; 2] {
    let config = Arc::new(case.identity.client(case.narrow(provider, &case.client_groups())));
    std::array::from_fn(|_| {
        let connection = ClientConnection::new(config.clone(), "localhost".try_into().unwrap());
        let socket = impatient(TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap());
        let mut reader = BufReader::new(StreamOwned::new(connection.unwrap(), socket));
        for (is_second, line) in [false, true].into_iter().zip(lines(length)) {
            let stream = reader.get_mut();
            if is_second && can_update_keys(&stream.conn) {
                stream.conn.refresh_traffic_keys().unwrap();
            }
            writeln!(stream, "{line}").unwrap();
            assert_eq!(read_line(&mut reader), reversed(&line));
        }
        reader.get_mut().conn.send_close_notify();
        reader.get_mut().flush().unwrap();
        expect_the_end(&mut reader);
        Agreed::of(&reader.get_ref().conn)
    })
}
