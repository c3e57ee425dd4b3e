//! Links the generated assembly in `asm/`.

/// Includes one family's file.
macro_rules! include_kernels {
    ($family:literal) => {
        #[cfg(target_arch = "s390x")]
        core::arch::global_asm!(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/asm/", $family, ".s")),
            options(raw)
        );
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
/// arguments. A `safe` kernel must be memory-safe for every value of those arguments' types.
macro_rules! kernels {
    ($family:literal: $(
        $(#[$doc:meta])* $safety:ident fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;
    )*) => {
        #[cfg(target_arch = "s390x")]
        pub(crate) fn each_kernel(visit: $crate::shape::Visit<'_>) {$({
            kernels!(@declare $family $name($($type),*) $(-> $result)?);
            let shapes = [$(<$type as $crate::shape::Shape>::shape()),*];
            visit([$family, stringify!($name)], kernel as *const (), &shapes);
        })*}

        $(kernels!(@$safety $family $(#[$doc])* $name($($argument: $type),*) $(-> $result)?);)*
    };
    (@safe $family:literal $(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?) => {
        #[cfg(target_arch = "s390x")]
        const _: () = {
            $(assert!(!<$type as $crate::shape::Shape>::IS_RAW, "a safe kernel takes a raw pointer");)*
        };
        kernels!(@define [pub] $family $(#[$doc])* $name($($argument: $type),*) $(-> $result)?);
    };
    (@unsafe $($declaration:tt)*) => {
        kernels!(@define [unsafe] $($declaration)*);
    };
    (@define [$qualifier:ident] $family:literal $(#[$doc:meta])*
        $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?
    ) => {
        $(#[$doc])*
        #[inline]
        #[cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]
        $qualifier fn $name(vx: $crate::detect::Vx, $($argument: $type),*) $(-> $result)? {
            #[cfg(not(target_arch = "s390x"))]
            match vx.0 {}
            #[cfg(target_arch = "s390x")]
            {
                let $crate::detect::Proof = vx.0;
                kernels!(@declare $family $name($($type),*) $(-> $result)?);
                // SAFETY: the kernel needs VX and VXE, and only detection makes a `Vx`. It was
                // compiled from a function with this signature, which stays inside its references.
                // For a raw pointer, the caller of this `unsafe` function answers.
                unsafe { kernel($($argument),*) }
            }
        }
    };
    (@declare $family:literal $name:ident($($type:ty),*) $(-> $result:ty)?) => {
        #[allow(clashing_extern_declarations, reason = "the lint cannot compare named array lengths")]
        unsafe extern "C" {
            #[link_name = symbol!($family, stringify!($name))]
            fn kernel($(_: $type),*) $(-> $result)?;
        }
    };
}
