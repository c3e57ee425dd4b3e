//! SHA-256 on the vector unit. By the cycle model, four short messages cost less there than in CPACF.

use pqz_core::sha2::Row;

include_kernels!("sha256");

kernels! { "sha256":
    /// Compresses the first block of each row into a copy of `state`.
    safe fn compress_four(digests: &mut [[u8; 32]; 4], state: &[u32; 8], rows: &[Row; 4]);
}
