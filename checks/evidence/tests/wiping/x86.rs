//! The vector registers of x86-64, as XSAVE stores them.

use std::arch::asm;
use std::arch::x86_64::__cpuid_count;

/// The parts of the processor's state: XMM, the high halves of YMM and of ZMM, and ZMM16 to ZMM31.
const XMM: u32 = 1;
const LATER_PARTS: [u32; 3] = [2, 6, 7];

#[repr(C, align(64))]
pub struct Registers {
    area: [u8; 4096],
    has_xsave: bool,
}

impl Registers {
    pub fn new() -> Box<Self> {
        Box::new(Self { area: [0; _], has_xsave: is_x86_feature_detected!("avx") })
    }

    /// Stores them, and touches no stack.
    #[inline(always)]
    pub fn store(&mut self) {
        const PARTS: u32 =
            1 << XMM | 1 << LATER_PARTS[0] | 1 << LATER_PARTS[1] | 1 << LATER_PARTS[2];
        let area = &raw mut self.area;
        // SAFETY: FXSAVE is always there, and XSAVE wherever AVX is. The area is aligned, and these
        // parts end within its first 2,688 bytes.
        unsafe {
            match self.has_xsave {
                true => {
                    asm!("xsave [{}]", in(reg) area, in("eax") PARTS, in("edx") 0, options(nostack))
                }
                false => asm!("fxsave [{}]", in(reg) area, options(nostack)),
            }
        }
    }

    /// Whether they hold a needle, or anything in the high halves of YMM.
    ///
    /// After they are cleared, compiled code and the C library move public results through a few.
    pub fn are_dirty(&self, has_needle: impl Fn(&[u8]) -> bool) -> bool {
        let mut bytes = self.area[160..416].to_vec();
        for part in LATER_PARTS.into_iter().filter(|_| self.has_xsave) {
            let place = __cpuid_count(0xd, part);
            bytes.extend(&self.area[place.ebx as usize..][..place.eax as usize]);
        }
        let high_halves = bytes[256..].chunks(16).take(16);
        has_needle(&bytes) || high_halves.flatten().any(|&byte| byte != 0)
    }
}
