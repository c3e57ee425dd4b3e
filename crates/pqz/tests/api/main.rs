//! The public interface.

mod interop;
mod key_files;
mod keys;
mod sealing;
