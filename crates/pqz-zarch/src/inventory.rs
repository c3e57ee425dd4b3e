//! Every kernel with the shapes of its arguments, as its declaration has them, for the checks that
//! must cover all.

/// One argument of a kernel.
#[derive(Clone, Copy, Debug)]
pub enum Argument {
    /// A reference or, with `counted`, a pointer to as many of these as the kernel's count says.
    #[allow(missing_docs, reason = "named by what they hold")]
    Buffer { of: &'static str, size: usize, writable: bool, counted: bool },
    /// A public number of terms, lines or steps.
    Count,
    /// Any other integer.
    Value,
}

/// Takes a kernel's family or prime and its name, its address and its arguments.
pub type Visit<'a> = &'a mut dyn FnMut([&'static str; 2], *const (), &[Argument]);

/// Visits every kernel. None may be called without a [`Vx`](crate::Vx).
pub fn each_kernel(visit: Visit<'_>) {
    crate::memory::each_kernel(visit);
    crate::dilithium::each_kernel(visit);
    crate::mlkem::each_kernel(visit);
    crate::field::each_kernel(visit);
    crate::p256::each_kernel(visit);
}

pub(crate) trait Shape {
    fn shape() -> Argument;
}

macro_rules! shapes {
    (buffers $($type:ty: $writable:literal $counted:literal),*; $($integer:ty: $kind:ident),*) => {
        $(impl<T> Shape for $type {
            fn shape() -> Argument {
                let of = core::any::type_name::<T>();
                let size = size_of::<T>();
                Argument::Buffer { of, size, writable: $writable, counted: $counted }
            }
        })*
        $(impl Shape for $integer {
            fn shape() -> Argument {
                Argument::$kind
            }
        })*
    };
}

shapes! {
    buffers &T: false false, &mut T: true false, *const T: false true, *mut T: true true;
    usize: Count, i32: Value, u32: Value, i64: Value, u64: Value
}
