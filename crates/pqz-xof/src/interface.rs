//! Parts of the public interface that each scheme's crate has alike.

/// Gives the calling crate's `Error` a check that makes its `Length` variant.
#[macro_export]
macro_rules! length_check {
    () => {
        impl Error {
            pub(crate) fn check_length(
                what: &'static str,
                expected: usize,
                bytes: &[u8],
            ) -> Result<(), Self> {
                match bytes.len() {
                    found if found == expected => Ok(()),
                    found => Err(Self::Length { what, expected, found }),
                }
            }
        }
    };
}

/// Gives types that are generic over the calling crate's `ParameterSet`, and hold public bytes in
/// the named field, a view of them, equality and a short `Debug`.
#[macro_export]
macro_rules! public_bytes {
    ($($type:ident . $field:tt),*) => {$(
        impl<P: ParameterSet> $type<P> {
            /// The standard encoding.
            #[inline]
            pub fn as_bytes(&self) -> &[u8] {
                self.$field.as_ref()
            }
        }

        impl<P: ParameterSet> AsRef<[u8]> for $type<P> {
            fn as_ref(&self) -> &[u8] {
                self.as_bytes()
            }
        }

        impl<P: ParameterSet> PartialEq for $type<P> {
            fn eq(&self, other: &Self) -> bool {
                self.as_bytes() == other.as_bytes()
            }
        }

        impl<P: ParameterSet> Eq for $type<P> {}

        impl<P: ParameterSet> core::fmt::Debug for $type<P> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}<{}>({:02x?}..)", stringify!($type), P::NAME, &self.as_bytes()[..8])
            }
        }
    )*};
}
