//! The public interface.

mod hybrids;
mod interop;
mod key_files;
mod keys;
mod sealing;
mod streamed;
