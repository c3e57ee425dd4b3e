//! The class `PublicKey`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use pqz::SealOptions;
use pqz::internals::Reused;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::bytes::{Bytes, or_empty};
use crate::failure::{Outcome, value_error};
use crate::file::Message;
use crate::lock::{LONG, release_if};
use crate::names::{decoder, encoding_named, offered};

/// A public key of any algorithm. Threads may share it, and it is quicker from its second use on.
#[pyclass(frozen, module = "pqz")]
pub struct PublicKey(Reused<pqz::PublicKey>);

impl PublicKey {
    pub fn new(key: &pqz::PublicKey) -> Self {
        Self(Reused::new(key.clone()))
    }

    fn key(&self) -> &pqz::PublicKey {
        self.0.for_use(|key| Some(key.prepare()))
    }
}

#[pymethods]
impl PublicKey {
    /// Reads a key or a certificate, as PEM or DER, or a raw key of the named algorithm.
    ///
    /// A certificate must allow its key's use, and be within its dates now or `at` that many seconds
    /// from 1970. Its issuer is not checked.
    #[staticmethod]
    #[pyo3(signature = (data, *, algorithm=None, at=None))]
    fn load(
        py: Python<'_>,
        data: Bytes,
        algorithm: Option<&str>,
        at: Option<f64>,
    ) -> Outcome<Self> {
        let time = match at {
            Some(at) => {
                Duration::try_from_secs_f64(at).or(Err(value_error("`at` is seconds from 1970")))?
            }
            None => UNIX_EPOCH.elapsed().unwrap_or_default(),
        };
        let decoder = decoder(algorithm)?;
        let file = release_if(data.len() >= LONG, py, || decoder.decode_public(&data))?;
        offered(file.public_key().algorithm())?;
        Ok(Self::new(file.public_key_at(time)?))
    }

    /// The name of its algorithm.
    #[getter]
    fn algorithm(&self) -> &'static str {
        self.0.plain.algorithm().name()
    }

    /// The key as a file: SubjectPublicKeyInfo, unless the encoding is raw.
    #[pyo3(signature = (encoding="pem"))]
    fn public_bytes(&self, encoding: &str) -> Outcome<Vec<u8>> {
        Ok(self.0.plain.encode(encoding_named(encoding)?)?)
    }

    /// The algorithm's own bytes.
    fn public_bytes_raw(&self) -> &[u8] {
        self.0.plain.as_raw()
    }

    /// Returns None, or raises InvalidSignature.
    #[pyo3(signature = (signature, data, context=None))]
    fn verify(
        &self,
        py: Python<'_>,
        signature: Bytes,
        data: Bytes,
        context: Option<Bytes>,
    ) -> Outcome<()> {
        let is_long = data.len() >= LONG || self.0.plain.algorithm().reads_message_twice();
        Ok(release_if(is_long, py, || self.key().verify(&data, or_empty(&context), &signature))?)
    }

    /// The same for a file of any size, in constant memory.
    #[pyo3(signature = (signature, path, context=None))]
    fn verify_file(
        &self,
        py: Python<'_>,
        signature: Bytes,
        path: PathBuf,
        context: Option<Bytes>,
    ) -> Outcome<()> {
        let mut message = Message::new(&path);
        py.detach(|| {
            self.key().verify_streamed(|take| message.read(take), or_empty(&context), &signature)
        })
    }

    /// A new secret, and the ciphertext that carries it to the key's owner.
    fn encapsulate<'py>(&self, py: Python<'py>) -> Outcome<(Bound<'py, PyBytes>, Vec<u8>)> {
        let (ciphertext, secret) = self.key().encapsulate()?;
        Ok((PyBytes::new(py, &secret), ciphertext))
    }

    /// Encrypts up to 64 MiB to the key's owner, by HPKE.
    #[pyo3(signature = (data, info=None, aad=None))]
    fn seal(
        &self,
        py: Python<'_>,
        data: Bytes,
        info: Option<Bytes>,
        aad: Option<Bytes>,
    ) -> Outcome<Vec<u8>> {
        let options = SealOptions::new().info(or_empty(&info)).aad(or_empty(&aad));
        Ok(release_if(data.len() >= LONG, py, || self.key().seal_with(&data, &options))?)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.plain == other.0.plain
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.0.plain)
    }

    fn __repr__(&self) -> String {
        format!("<pqz.PublicKey {}>", self.algorithm())
    }
}
