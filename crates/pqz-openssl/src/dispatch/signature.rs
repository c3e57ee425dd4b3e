//! The signature operation.

use std::ffi::{c_int, c_void};
use std::sync::Arc;

use der::Encode;
use der::asn1::ObjectIdentifier;
use pqz::{Error, ErrorKind, SecretBytes};

use crate::abi::buffers::{Input, Length, LengthOut, Output, Text, misuse};
use crate::abi::params::{Given, Param, Request, Value};
use crate::abi::tables::Function;
use crate::host::Host;
use crate::key::Key;
use crate::signature::{self, Message, Options, Pieces};

const LONGEST_CONTEXT: usize = 255;

#[derive(Clone)]
struct Operation {
    host: Arc<Host>,
    key: Option<Key>,
    options: Options,
    pieces: Option<Pieces>,
    /// What the pieces are verified against.
    signature: Vec<u8>,
}

impl Operation {
    fn key(&self) -> Result<&Key, Error> {
        self.key.as_ref().ok_or_else(|| misuse("no key is given"))
    }

    fn set(&mut self, params: Given<'_>) -> Result<(), Error> {
        let old = &self.options;
        let new = Options {
            context: params.bytes(c"context-string")?.unwrap_or(&old.context).into(),
            is_deterministic: params.flag(c"deterministic")?.unwrap_or(old.is_deterministic),
            chosen: params
                .exactly(32, c"test-entropy")?
                .or(old.chosen.as_deref())
                .map(SecretBytes::new),
            is_encoded: params.flag(c"message-encoding")?.map_or(old.is_encoded, |encode| !encode),
            is_mu: params.flag(c"mu")?.unwrap_or(old.is_mu),
        };
        if new.context.len() > LONGEST_CONTEXT {
            return Err(misuse(format_args!("the context has over {LONGEST_CONTEXT} bytes")));
        }
        let reads_alike = new.context == old.context
            && new.is_encoded == old.is_encoded
            && new.is_mu == old.is_mu;
        if self.pieces.is_some() && !reads_alike {
            return Err(misuse("a message's context or form cannot change once it has begun"));
        }
        if let Some(signature) = params.bytes(c"signature")? {
            self.signature = signature.into();
        }
        self.options = new;
        Ok(())
    }

    /// Without a key it keeps the last one. As in OpenSSL's own code, it keeps all options but mu.
    fn start(&mut self, key: Option<&Key>, params: Given<'_>) -> Result<(), Error> {
        self.key = key.cloned().or(self.key.take());
        self.pieces = None;
        self.options.is_mu = false;
        self.key()?.filled()?;
        self.set(params)
    }

    fn update(&mut self, piece: &[u8]) -> Result<(), Error> {
        let key = self.key()?.filled()?.public_key()?.clone();
        self.host.stacks.run(|| {
            let pieces = match &mut self.pieces {
                Some(pieces) => pieces,
                none => none.insert(Pieces::start(&key, &self.options)?),
            };
            pieces.update(piece);
            Ok(())
        })
    }

    /// The pieces so far. None make an empty message.
    fn message(&self) -> Message<'_> {
        self.pieces.as_ref().map_or(Message::Whole(&[]), Message::Pieces)
    }

    fn sign(
        &self,
        message: Message<'_>,
        output: Output,
        length: LengthOut,
        room: Length,
    ) -> Result<(), Error> {
        let key = self.key()?;
        if output.is_absent() {
            length.set(key.offer.output_len());
            return Ok(());
        }
        let buffer = output.with_room("signature", Some(room), key.offer.output_len())?;
        buffer.fill(&signature::sign(key, &self.options, message)?, length);
        Ok(())
    }

    fn verify(&self, message: Message<'_>, signature: &[u8]) -> Result<(), Error> {
        signature::verify(self.key()?, &self.options, message, signature)
    }
}

extern "C" fn new(host: &Arc<Host>, _properties: Text<'_>) -> Box<Operation> {
    let options = Options::default();
    Operation { host: host.clone(), key: None, options, pieces: None, signature: Vec::new() }.into()
}

extern "C" fn free(_: Option<Box<Operation>>) {}

extern "C" fn duplicate(operation: &Operation) -> Box<Operation> {
    operation.clone().into()
}

extern "C" fn init(operation: &mut Operation, key: Option<&Key>, params: Given<'_>) -> c_int {
    operation.host.clone().status(|| operation.start(key, params))
}

extern "C" fn digest_init(
    operation: &mut Operation,
    digest: Text<'_>,
    key: Option<&Key>,
    params: Given<'_>,
) -> c_int {
    operation.host.clone().status(|| match digest.get().is_empty() {
        true => operation.start(key, params),
        false => Err(Error::new(ErrorKind::Unsupported, "ML-DSA takes no digest")),
    })
}

extern "C" fn sign(
    operation: &Operation,
    output: Output,
    length: LengthOut,
    room: Length,
    message: Input<'_>,
    message_len: Length,
) -> c_int {
    operation.host.status(|| {
        // A caller that wants only the length need not give the message.
        let message = if output.is_absent() { &[] } else { message.bytes(message_len)? };
        operation.sign(Message::Whole(message), output, length, room)
    })
}

extern "C" fn verify(
    operation: &Operation,
    signature: Input<'_>,
    signature_len: Length,
    message: Input<'_>,
    message_len: Length,
) -> c_int {
    operation.host.status(|| {
        operation
            .verify(Message::Whole(message.bytes(message_len)?), signature.bytes(signature_len)?)
    })
}

extern "C" fn update(operation: &mut Operation, piece: Input<'_>, length: Length) -> c_int {
    operation.host.clone().status(|| operation.update(piece.bytes(length)?))
}

extern "C" fn sign_final(
    operation: &Operation,
    output: Output,
    length: LengthOut,
    room: Length,
) -> c_int {
    operation.host.status(|| operation.sign(operation.message(), output, length, room))
}

extern "C" fn verify_final(operation: &Operation) -> c_int {
    operation.host.status(|| operation.verify(operation.message(), &operation.signature))
}

extern "C" fn get_params(operation: &Operation, mut request: Request<'_>) -> c_int {
    operation.host.status(|| {
        let oid = operation.key()?.offer.lattice.oid().expect("a standard has one");
        let identifier = [ObjectIdentifier::new_unwrap(&oid)].to_der().expect("it is short");
        request.answer(c"algorithm-id", Value::Bytes(&identifier))
    })
}

extern "C" fn gettable_params(
    _operation: *const c_void,
    _provider: *const c_void,
) -> *const Param<'static> {
    static LIST: [Param<'_>; 2] = [Param::some_bytes(c"algorithm-id"), Param::END];
    LIST.as_ptr()
}

extern "C" fn set_params(operation: &mut Operation, params: Given<'_>) -> c_int {
    operation.host.clone().status(|| operation.set(params))
}

extern "C" fn settable_params(
    _operation: *const c_void,
    _provider: *const c_void,
) -> *const Param<'static> {
    static LIST: [Param<'_>; 7] = [
        Param::some_bytes(c"context-string"),
        Param::an_integer(c"deterministic"),
        Param::some_bytes(c"test-entropy"),
        Param::an_integer(c"message-encoding"),
        Param::an_integer(c"mu"),
        Param::some_bytes(c"signature"),
        Param::END,
    ];
    LIST.as_ptr()
}

pub static FUNCTIONS: &[Function] = &[
    Function::new(1, new as _),
    Function::new(3, sign as _),
    Function::new(5, verify as _),
    Function::new(8, digest_init as _),  // DIGEST_SIGN_INIT
    Function::new(11, sign as _),        // DIGEST_SIGN
    Function::new(12, digest_init as _), // DIGEST_VERIFY_INIT
    Function::new(15, verify as _),      // DIGEST_VERIFY
    Function::new(16, free as _),
    Function::new(17, duplicate as _),
    Function::new(18, get_params as _),
    Function::new(19, gettable_params as _),
    Function::new(20, set_params as _),
    Function::new(21, settable_params as _),
    Function::new(27, init as _),   // SIGN_MESSAGE_INIT
    Function::new(28, update as _), // SIGN_MESSAGE_UPDATE
    Function::new(29, sign_final as _),
    Function::new(30, init as _),   // VERIFY_MESSAGE_INIT
    Function::new(31, update as _), // VERIFY_MESSAGE_UPDATE
    Function::new(32, verify_final as _),
    Function::END,
];
