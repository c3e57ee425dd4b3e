//! The exception that each error becomes.

use pqz::ErrorKind;
use pyo3::exceptions::{PyException, PyMemoryError, PyOSError, PyRuntimeError, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(
    pqz,
    InvalidSignature,
    PyException,
    "The signature is not this key's for this data and context."
);
create_exception!(
    pqz,
    InvalidCiphertext,
    PyException,
    "Sealed data is for another key or info, or was changed."
);

pub struct Failure(PyErr);

pub type Outcome<T> = Result<T, Failure>;

impl From<pqz::Error> for Failure {
    fn from(error: pqz::Error) -> Self {
        let new = match error.kind() {
            ErrorKind::InvalidSignature => InvalidSignature::new_err,
            ErrorKind::InvalidCiphertext => InvalidCiphertext::new_err,
            ErrorKind::OutOfMemory => PyMemoryError::new_err,
            ErrorKind::Random | ErrorKind::MessageChanged => PyOSError::new_err,
            ErrorKind::SelfTest => PyRuntimeError::new_err,
            _ => PyValueError::new_err,
        };
        Self(new(error.to_string()))
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

pub fn value_error(message: &'static str) -> Failure {
    PyValueError::new_err(message).into()
}
