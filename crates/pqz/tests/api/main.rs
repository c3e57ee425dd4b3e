//! The public interface.

mod interop;
mod keys;
mod sealing;
