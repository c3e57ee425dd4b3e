//! Tables that the compiler computes. The kernel crate includes this file by path.

/// Builds an array in a constant, where closures cannot run. Its type gives its length.
#[macro_export]
macro_rules! table {
    ($zero:expr, |$index:ident| $entry:expr) => {{
        // `len` cannot be called before the array's type is known.
        const fn length<T, const N: usize>(_: &[T; N]) -> usize {
            N
        }
        let mut table = [$zero; _];
        let mut $index = 0;
        while $index < length(&table) {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}
