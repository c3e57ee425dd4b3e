//! What the `pqz` crate and pqz's checks need. It may change in any release.
//!
//! The keys here carry their parameter set as a value, so that `pqz` compiles its part once.

mod streamed;
mod trial;

pub use streamed::{Reader, sign_streamed};
pub use trial::{miniature, trial};

pub use crate::params::Params;
pub use crate::scheme::{Fill, PrivateKey, PublicKey, secret_steps};
use crate::{Backend, Engines, Input, ParameterSet, SigningKey, VerifyingKey};

/// The parameters of `P`.
pub const fn params<P: ParameterSet>() -> &'static Params {
    P::PARAMS
}

/// [`Engines::of`], for a set that is a value.
pub fn engines(params: &Params, backend: Backend) -> Engines {
    Engines::of_params(params, backend)
}

/// The input of the standard's internal interface, which has no context.
pub fn bare_input(message: &[u8]) -> Input<'_> {
    Input { header: None, context: &[], oid: None, message }
}

/// A typed key without its type.
pub fn untyped_private<P: ParameterSet>(key: SigningKey<P>) -> PrivateKey {
    key.key
}

/// A typed key without its type.
pub fn untyped_public<P: ParameterSet>(key: VerifyingKey<P>) -> PublicKey {
    key.0
}
