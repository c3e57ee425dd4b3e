//! Arguments that are like bytes.

use std::ops::Deref;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyMemoryView};

/// `bytes` are borrowed. Anything else is copied, since another thread could change it.
pub struct Bytes(PyBackedBytes);

impl FromPyObject<'_, '_> for Bytes {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(match object.is_instance_of::<PyBytes>() {
            true => object.extract()?,
            false => PyMemoryView::from(&object)?.call_method0("tobytes")?.extract()?,
        }))
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

pub fn or_empty(bytes: &Option<Bytes>) -> &[u8] {
    bytes.as_deref().unwrap_or_default()
}
