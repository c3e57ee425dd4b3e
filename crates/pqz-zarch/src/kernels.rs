//! Links the generated assembly in `asm/`.

/// Includes one family's file.
macro_rules! include_kernels {
    ($family:literal) => {
        #[cfg(target_arch = "s390x")]
        core::arch::global_asm!(include_str!(concat!("../../asm/", $family, ".s")), options(raw));
    };
}

/// A kernel's name in its family's file, from these pieces.
#[cfg(target_arch = "s390x")]
macro_rules! symbol {
    ($family:literal, $($piece:expr),+) => {
        concat!(
            "pqz_", env!("CARGO_PKG_VERSION_MAJOR"), "_", env!("CARGO_PKG_VERSION_MINOR"), "_",
            env!("CARGO_PKG_VERSION_PATCH"), "_", $family, "_", $($piece),+
        )
    };
}

/// Declares kernels, each as a function that takes a [`Vx`](crate::Vx) and then the kernel's own
/// arguments. A kernel listed here must be memory-safe for every value of those argument types.
macro_rules! kernels {
    ($family:literal: $(
        $(#[$doc:meta])* $visibility:vis fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;
    )*) => {
        #[cfg(target_arch = "s390x")]
        mod raw {
            #[allow(unused_imports, reason = "not every family has types of its own")]
            use super::*;

            unsafe extern "C" {$(
                #[link_name = symbol!($family, stringify!($name))]
                pub(super) fn $name($($argument: $type),*) $(-> $result)?;
            )*}
        }

        #[cfg(target_arch = "s390x")]
        pub(crate) fn each_kernel(visit: crate::inventory::Visit<'_>) {
            $(visit(
                [$family, stringify!($name)],
                raw::$name as *const (),
                &[$(<$type as crate::inventory::Shape>::shape()),*],
            );)*
        }

        $(
            $(#[$doc])*
            #[inline]
            #[cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]
            $visibility fn $name(vx: crate::Vx, $($argument: $type),*) $(-> $result)? {
                #[cfg(not(target_arch = "s390x"))]
                match vx.0 {}
                #[cfg(target_arch = "s390x")]
                {
                    let crate::detect::Proof = vx.0;
                    // SAFETY: the kernel needs VX and VXE, and only detection makes a `Vx`. It was
                    // compiled from a function with this signature, which stays inside its arguments.
                    unsafe { raw::$name($($argument),*) }
                }
            }
        )*
    };
}
