//! Arguments that are like bytes.

use std::ops::Deref;

use pqz::SecretBytes;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView};

/// `bytes` are borrowed. Anything else is copied, since another thread could change it.
pub enum Bytes {
    Fixed(PyBackedBytes),
    /// A `bytearray` is how a caller holds a secret that it means to wipe.
    Wiped(SecretBytes),
}

impl FromPyObject<'_, '_> for Bytes {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(array) = object.cast::<PyByteArray>() {
            return Ok(Self::Wiped(SecretBytes::new(array.to_vec())));
        }
        Ok(Self::Fixed(match object.is_instance_of::<PyBytes>() {
            true => object.extract()?,
            false => PyMemoryView::from(&object)?.call_method0("tobytes")?.extract()?,
        }))
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Fixed(bytes) => bytes,
            Self::Wiped(bytes) => bytes,
        }
    }
}

pub fn or_empty(bytes: &Option<Bytes>) -> &[u8] {
    bytes.as_deref().unwrap_or_default()
}
