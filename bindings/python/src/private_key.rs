//! The class `PrivateKey`.

use std::path::PathBuf;

use pqz::internals::Reused;
use pqz::{Encoding, KeyForm, SealOptions};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::bytes::{Bytes, or_empty};
use crate::failure::Outcome;
use crate::file::Message;
use crate::lock::{LONG, release_if};
use crate::names::{algorithm_named, decoder, encoding_named, form_named, offered};
use crate::public_key::PublicKey;

/// A private key of any algorithm. Threads may share it, it is quicker from its second use on, and
/// it is wiped when it is collected.
#[pyclass(frozen, module = "pqz")]
pub struct PrivateKey {
    own: Reused<pqz::PrivateKey>,
    /// There is one, so that its uses are counted together.
    public: Py<PublicKey>,
}

impl PrivateKey {
    fn new(py: Python<'_>, key: pqz::PrivateKey) -> Outcome<Self> {
        Ok(Self { public: Py::new(py, PublicKey::new(key.public_key()))?, own: Reused::new(key) })
    }

    fn key(&self) -> &pqz::PrivateKey {
        self.own.for_use(|key| Some(key.prepare()))
    }
}

#[pymethods]
impl PrivateKey {
    /// A new key of the named algorithm, such as "ML-DSA-65" or "ML-KEM-768".
    #[staticmethod]
    fn generate(py: Python<'_>, algorithm: &str) -> Outcome<Self> {
        let algorithm = algorithm_named(algorithm)?;
        Self::new(
            py,
            release_if(algorithm.reads_message_twice(), py, || {
                pqz::PrivateKey::generate(algorithm)
            })?,
        )
    }

    /// Reads a key as PEM or DER, in any form, or a raw key of the named algorithm.
    #[staticmethod]
    #[pyo3(signature = (data, passphrase=None, *, algorithm=None))]
    fn load(
        py: Python<'_>,
        data: Bytes,
        passphrase: Option<Bytes>,
        algorithm: Option<&str>,
    ) -> Outcome<Self> {
        let decoder = decoder(algorithm)?;
        let decoder =
            passphrase.as_ref().map_or(decoder, |passphrase| decoder.passphrase(passphrase));
        let key = py.detach(|| decoder.decode(&data))?.private_key()?.clone();
        offered(key.algorithm())?;
        Self::new(py, key)
    }

    /// The name of its algorithm.
    #[getter]
    fn algorithm(&self) -> &'static str {
        self.own.plain.algorithm().name()
    }

    /// Its public key.
    fn public_key(&self, py: Python<'_>) -> Py<PublicKey> {
        self.public.clone_ref(py)
    }

    /// The key as a file: PKCS#8, unless the encoding is raw. It is encrypted only if there is a
    /// passphrase. The form is the seed where there is one.
    #[pyo3(signature = (encoding="pem", *, form=None, passphrase=None))]
    fn private_bytes<'py>(
        &self,
        py: Python<'py>,
        encoding: &str,
        form: Option<&str>,
        passphrase: Option<Bytes>,
    ) -> Outcome<Bound<'py, PyBytes>> {
        let key = &self.own.plain;
        let encoding = encoding_named(encoding)?;
        let form = match (form, encoding) {
            (Some(name), _) => form_named(name)?,
            (None, Encoding::Pem | Encoding::Der | Encoding::Raw) => key.default_form(),
            (None, _) => KeyForm::Expanded,
        };
        let bytes = match passphrase {
            Some(passphrase) => {
                PyBytes::new(py, &py.detach(|| key.encode_encrypted(encoding, form, &passphrase))?)
            }
            None => PyBytes::new(py, &key.encode(encoding, form)?),
        };
        Ok(bytes)
    }

    /// The seed where there is one, and otherwise the expanded key.
    fn private_bytes_raw<'py>(&self, py: Python<'py>) -> Outcome<Bound<'py, PyBytes>> {
        self.private_bytes(py, "raw", None, None)
    }

    /// A signature, hedged with random numbers. A context has up to 255 bytes.
    #[pyo3(signature = (data, context=None))]
    fn sign(&self, py: Python<'_>, data: Bytes, context: Option<Bytes>) -> Outcome<Vec<u8>> {
        Ok(py.detach(|| self.key().sign(&data, or_empty(&context)))?)
    }

    /// The same for a file of any size, in constant memory. SLH-DSA reads it twice, so not from a pipe.
    #[pyo3(signature = (path, context=None))]
    fn sign_file(&self, py: Python<'_>, path: PathBuf, context: Option<Bytes>) -> Outcome<Vec<u8>> {
        let mut message = Message::new(&path);
        py.detach(|| self.key().sign_streamed(|take| message.read(take), or_empty(&context)))
    }

    /// The secret in a ciphertext. One that is forged, or for another key, gives an unrelated secret.
    fn decapsulate<'py>(&self, py: Python<'py>, ciphertext: Bytes) -> Outcome<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &self.key().decapsulate(&ciphertext)?))
    }

    /// Decrypts what PublicKey.seal made with the same info and aad, or raises InvalidCiphertext.
    #[pyo3(signature = (sealed, info=None, aad=None))]
    fn open<'py>(
        &self,
        py: Python<'py>,
        sealed: Bytes,
        info: Option<Bytes>,
        aad: Option<Bytes>,
    ) -> Outcome<Bound<'py, PyBytes>> {
        let options = SealOptions::new().info(or_empty(&info)).aad(or_empty(&aad));
        let data =
            release_if(sealed.len() >= LONG, py, || self.key().open_with(&sealed, &options))?;
        Ok(PyBytes::new(py, &data))
    }

    fn __repr__(&self) -> String {
        format!("<pqz.PrivateKey {}>", self.algorithm())
    }
}
