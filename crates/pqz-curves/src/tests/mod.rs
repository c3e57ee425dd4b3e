//! Tests of the curves.

mod inverses;
mod numbers;
mod on_every_backend;
