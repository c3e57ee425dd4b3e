//! A client and a server that exchange their records in memory.

use rustls::{ClientConfig, ClientConnection, Connection, Error, ServerConfig, ServerConnection};

pub struct Pair {
    pub client: Connection,
    pub server: Connection,
}

/// All that `end` has to send.
pub fn outgoing(end: &mut Connection) -> Vec<u8> {
    let mut bytes = Vec::new();
    while end.wants_write() {
        end.write_tls(&mut bytes).unwrap();
    }
    bytes
}

pub fn deliver(mut bytes: &[u8], end: &mut Connection) -> Result<(), Error> {
    while !bytes.is_empty() {
        end.read_tls(&mut bytes).unwrap();
        end.process_new_packets()?;
    }
    Ok(())
}

impl Pair {
    pub fn new(client: ClientConfig, server: ServerConfig) -> Self {
        let client = ClientConnection::new(client.into(), "localhost".try_into().unwrap());
        let server = ServerConnection::new(server.into());
        Self { client: client.unwrap().into(), server: server.unwrap().into() }
    }

    /// Runs until neither end has more to send. Gives the client's error and the server's.
    pub fn errors(&mut self) -> [Option<Error>; 2] {
        let mut of_client = None;
        let mut of_server = None;
        while self.client.wants_write() || self.server.wants_write() {
            let to_server = outgoing(&mut self.client);
            of_server = of_server.or_else(|| deliver(&to_server, &mut self.server).err());
            let to_client = outgoing(&mut self.server);
            of_client = of_client.or_else(|| deliver(&to_client, &mut self.client).err());
        }
        [of_client, of_server]
    }

    /// Two ends that have shaken hands.
    pub fn connected(client: ClientConfig, server: ServerConfig) -> Self {
        let mut pair = Self::new(client, server);
        assert_eq!(pair.errors(), [None, None]);
        assert!(!pair.client.is_handshaking() && !pair.server.is_handshaking());
        pair
    }
}
