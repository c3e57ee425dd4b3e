//! The round constants of FIPS 180-4, for the kernels that hash several messages at once. The
//! kernel crate includes this file by path.

/// A short message with its padding: a block of SHAKE256, or a shorter one of SHA-2 at its start.
pub type Row = [u8; 136];

/// SHA-512's constants (section 4.2.3): 64 bits of the fraction of each prime's cube root.
pub const K_512: [u64; 80] = {
    let mut constants = [0; 80];
    let mut prime = 1;
    let mut t = 0;
    while t < 80 {
        prime = next_prime(prime);
        constants[t] = cube_root_fraction(prime);
        t += 1;
    }
    constants
};

/// SHA-256's constants (section 4.2.2): the first 32 of the same bits.
pub const K_256: [u32; 64] = table!(0, |t| (K_512[t] >> 32) as u32);

const fn next_prime(after: u32) -> u32 {
    let mut candidate = after + 1;
    let mut divisor = 2;
    while divisor * divisor <= candidate {
        if candidate.is_multiple_of(divisor) {
            candidate += 1;
            divisor = 1;
        }
        divisor += 1;
    }
    candidate
}

/// The low 64 bits of the greatest `x` with `x^3 <= number * 2^192`, for a number below 512.
const fn cube_root_fraction(number: u32) -> u64 {
    let mut root = 0_u128;
    let mut bit = 1 << 66;
    while bit > 0 {
        if whole_part_of_cube(root | bit) < number as u128 {
            root |= bit;
        }
        bit >>= 1;
    }
    root as u64
}

/// `x^3 / 2^192`, for `x < 2^67`.
const fn whole_part_of_cube(x: u128) -> u128 {
    // The cube has seven limbs of 32 bits, and the last is its whole part.
    let mut limbs = [1, 0, 0, 0, 0, 0, 0];
    let mut factors = 0;
    while factors < 3 {
        let mut carry = 0;
        let mut i = 0;
        while i < limbs.len() {
            let product = limbs[i] * x + carry;
            limbs[i] = product & 0xffff_ffff;
            carry = product >> 32;
            i += 1;
        }
        factors += 1;
    }
    limbs[6]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_constants_start_and_end_as_the_standard_prints_them() {
        assert_eq!([K_256[0], K_256[63]], [0x428a_2f98, 0xc671_78f2]);
        assert_eq!([K_512[0], K_512[79]], [0x428a_2f98_d728_ae22, 0x6c44_198c_4a47_5817]);
    }
}
