//! What a kernel's declaration says about its arguments.

use core::any::type_name;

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

pub(crate) trait Shape {
    /// Whether it is a raw pointer, which only an `unsafe` declaration may take.
    const IS_RAW: bool = false;

    fn shape() -> Argument;
}

fn buffer<T>(writable: bool, counted: bool) -> Argument {
    Argument::Buffer { of: type_name::<T>(), size: size_of::<T>(), writable, counted }
}

impl<T> Shape for &T {
    fn shape() -> Argument {
        buffer::<T>(false, false)
    }
}

impl<T> Shape for &mut T {
    fn shape() -> Argument {
        buffer::<T>(true, false)
    }
}

impl<T> Shape for *const T {
    const IS_RAW: bool = true;

    fn shape() -> Argument {
        buffer::<T>(false, true)
    }
}

impl<T> Shape for *mut T {
    const IS_RAW: bool = true;

    fn shape() -> Argument {
        buffer::<T>(true, true)
    }
}

macro_rules! integer_shapes {
    ($($integer:ty: $shape:expr),*) => {$(
        impl Shape for $integer {
            fn shape() -> Argument {
                $shape
            }
        }
    )*};
}
integer_shapes!(usize: Argument::Count, i32: Argument::Value, u32: Argument::Value);
integer_shapes!(i64: Argument::Value, u64: Argument::Value);
