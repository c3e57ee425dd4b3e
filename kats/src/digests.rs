//! The results of C2SP/CCTV's accumulated tests. `checks/riscv` includes this file by path.

pub fn ml_kem(set: &str, iterations: usize, with_private_key: bool) -> &'static str {
    match (set, iterations, with_private_key) {
        ("ML-KEM-512", 100, true) => {
            "449120c6e320ef3e9fbfa2316e5f2d2e1e6dd37d8ff5d086d5d2db7d42aff0a1"
        }
        ("ML-KEM-512", 10_000, true) => {
            "705dcffc87f4e67e35a09dcaa31772e86f3341bd3ccf1e78a5fef99ae6a35a13"
        }
        ("ML-KEM-768", 100, true) => {
            "8d65b902f28edc683cebee2872962fd165a4d197c9e24ec74caa4470270df0b7"
        }
        ("ML-KEM-768", 10_000, true) => {
            "f959d18d3d1180121433bf0e05f11e7908cf9d03edc150b2b07cb90bef5bc1c1"
        }
        ("ML-KEM-1024", 100, true) => {
            "c3ffe9ebecfa479c142656cbfbc6417efa05b77e994fe538eef4daed166363df"
        }
        ("ML-KEM-1024", 10_000, true) => {
            "e3bf82b013307b2e9d47dde791ff6dfc82e694e6382404abdb948b908b75bad5"
        }
        ("ML-KEM-768", 100, false) => {
            "1114b1b6699ed191734fa339376afa7e285c9e6acf6ff0177d346696ce564415"
        }
        ("ML-KEM-768", 10_000, false) => {
            "8a518cc63da366322a8e7a818c7a0d63483cb3528d34a4cf42f35d5ad73f22fc"
        }
        other => panic!("no published digest for {other:?}"),
    }
}

pub fn ml_dsa(set: &str, iterations: usize) -> &'static str {
    match (set, iterations) {
        ("ML-DSA-44", 100) => "d51148e1f9f4fa1a723a6cf42e25f2a99eb5c1b378b3d2dbbd561b1203beeae4",
        ("ML-DSA-44", 10_000) => "e7fd21f6a59bcba60d65adc44404bb29a7c00e5d8d3ec06a732c00a306a7d143",
        ("ML-DSA-65", 100) => "8358a1843220194417cadbc2651295cd8fc65125b5a5c1a239a16dc8b57ca199",
        ("ML-DSA-65", 10_000) => "5ff5e196f0b830c3b10a9eb5358e7c98a3a20136cb677f3ae3b90175c3ace329",
        ("ML-DSA-87", 100) => "8c3ad714777622b8f21ce31bb35f71394f23bc0fcf3c78ace5d608990f3b061b",
        ("ML-DSA-87", 10_000) => "80a8cf39317f7d0be0e24972c51ac152bd2a3e09bc0c32ce29dd82c4e7385e60",
        other => panic!("no published digest for {other:?}"),
    }
}
