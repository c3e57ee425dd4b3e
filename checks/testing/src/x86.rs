//! The extensions of an x86-64 processor, by the standard library's detection.

#[cfg(target_arch = "x86_64")]
pub fn has_avx2() -> bool {
    let has_bmi = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
    let present = is_x86_feature_detected!("avx2") && has_bmi;
    assert!(!present || std::env::var_os("PQZ_NO_AVX2").is_none(), "this processor has AVX2");
    present
}

#[cfg(target_arch = "x86_64")]
pub fn has_avx512() -> bool {
    is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vl")
}

#[cfg(not(target_arch = "x86_64"))]
pub fn has_avx2() -> bool {
    false
}

#[cfg(not(target_arch = "x86_64"))]
pub fn has_avx512() -> bool {
    false
}
