//! The provider for Java and the module for Python.

pub mod java;
pub mod python;
