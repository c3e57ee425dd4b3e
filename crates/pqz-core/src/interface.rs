//! Parts of the public interface that the schemes' crates have alike. Each crate must own its
//! types, so these are macros.

/// Defines a scheme's error type, with the variants that all have and those listed with their messages.
#[macro_export]
macro_rules! scheme_error {
    (pub enum $name:ident { $($(#[$doc:meta])* $variant:ident => $message:literal,)* }) => {
        /// Why an operation failed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            /// An input has the wrong length.
            #[non_exhaustive]
            Length {
                /// What the input should have been, for example "public key".
                what: &'static str,
                /// The right length in bytes.
                expected: usize,
                /// The length given.
                found: usize,
            },
            $($(#[$doc])* $variant,)*
            /// The parts of a private key do not belong together. The text says which.
            #[non_exhaustive]
            InconsistentKey(&'static str),
            /// The random number generator failed.
            Random,
        }

        impl $name {
            #[inline]
            pub(crate) fn check_length(what: &'static str, expected: usize, bytes: &[u8]) -> Result<(), Self> {
                match bytes.len() {
                    found if found == expected => Ok(()),
                    found => Err(Self::Length { what, expected, found }),
                }
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                match self {
                    Self::Length { what, expected, found } => {
                        write!(f, "the {what} has {found} bytes instead of {expected}")
                    }
                    $(Self::$variant => f.write_str($message),)*
                    Self::InconsistentKey(why) => write!(f, "the private key is inconsistent: {why}"),
                    Self::Random => f.write_str("the random number generator failed"),
                }
            }
        }

        impl ::core::error::Error for $name {}
    };
}

/// Gives a type that holds public bytes in the named field a view of them, equality and a short `Debug`.
#[macro_export]
macro_rules! public_bytes {
    ($type:ident<P: $set:ident>.$field:tt) => {
        impl<P: $set> $type<P> {
            /// The standard encoding.
            #[inline]
            pub fn as_bytes(&self) -> &[u8] {
                self.$field.as_ref()
            }
        }

        impl<P: $set> AsRef<[u8]> for $type<P> {
            fn as_ref(&self) -> &[u8] {
                self.as_bytes()
            }
        }

        impl<P: $set> PartialEq for $type<P> {
            fn eq(&self, other: &Self) -> bool {
                self.as_bytes() == other.as_bytes()
            }
        }

        impl<P: $set> Eq for $type<P> {}

        impl<P: $set> ::core::fmt::Debug for $type<P> {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                write!(f, "{}<{}>({:02x?}..)", stringify!($type), P::NAME, &self.as_bytes()[..8])
            }
        }
    };
}

/// Implements those `kem` traits that need each set's lengths as types. The public key's type must
/// have the methods `from_bytes`, `as_bytes` and `encaps_by`.
#[cfg(feature = "kem-03")]
#[macro_export]
macro_rules! kem_traits {
    (
        keys $private:ident and $public:ident;
        $($set:ident: public $key:ty, ciphertext $ciphertext:ty, secret $secret:ty;)*
    ) => {$(
        impl $crate::kem::Kem for $set {
            type DecapsulationKey = $private<Self>;
            type EncapsulationKey = $public<Self>;
            type SharedKeySize = $secret;
            type CiphertextSize = $ciphertext;
        }

        impl $crate::kem::KeySizeUser for $public<$set> {
            type KeySize = $key;
        }

        impl $crate::kem::TryKeyInit for $public<$set> {
            fn new(key: &$crate::kem::Key<Self>) -> Result<Self, $crate::kem::InvalidKey> {
                Self::from_bytes(key).or(Err($crate::kem::InvalidKey))
            }
        }

        impl $crate::kem::KeyExport for $public<$set> {
            fn to_bytes(&self) -> $crate::kem::Key<Self> {
                self.as_bytes().try_into().expect("the set's length")
            }
        }

        impl $crate::kem::Encapsulate for $public<$set> {
            type Kem = $set;

            fn encapsulate_with_rng<R>(&self, rng: &mut R) -> ($crate::kem::Ciphertext<$set>, $crate::kem::SharedKey<$set>)
            where
                R: $crate::kem::common::rand_core::CryptoRng + ?Sized,
            {
                let Ok((ciphertext, secret)) = self.encaps_by(|m| rng.try_fill_bytes(m));
                let ciphertext = ciphertext.as_bytes().try_into().expect("the set's length");
                (ciphertext, secret.as_bytes().try_into().expect("the set's length"))
            }
        }
    )*};
}
