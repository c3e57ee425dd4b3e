//! Multiples of the generator, computed from it by the compiler. Nothing here is secret.
#![allow(long_running_const_eval)]

use super::shared::*;

/// Entry `[t][i]` is `(i + 1) * 32^(PASSES * t)` times the generator, affine and in Montgomery form.
pub static BASE: [[[Element; 2]; 16]; DIGITS / PASSES] = {
    let mut tables = [[[[0; 6]; 2]; 16]; _];
    let mut base = [mul(&GENERATOR[0], &R_SQUARED), mul(&GENERATOR[1], &R_SQUARED), ONE];
    let mut t = 0;
    // This takes up to a minute, and the linter has no use for the values.
    while t < DIGITS / PASSES && !cfg!(clippy) {
        let mut multiples = [base; 16];
        let mut i = 1;
        while i < 16 {
            multiples[i] = add(&multiples[i - 1], &base);
            i += 1;
        }
        tables[t] = affine(&multiples);
        base = multiples[15];
        t += 1;
        // From 2^4 times the old base on to 2^(5 PASSES) times it.
        i = 4;
        while i < 5 * PASSES {
            base = add(&base, &base);
            i += 1;
        }
    }
    tables
};

const fn plus(a: &Element, b: &Element) -> Element {
    canonical(&carried(a, 1, b).0)
}

const fn minus(a: &Element, b: &Element) -> Element {
    plus(a, &carried(&P, -1, b).0)
}

/// The Montgomery product, a limb of `a` at a time.
const fn mul(a: &Element, b: &Element) -> Element {
    let mut sum = [0; 6];
    let mut i = 0;
    while i < 6 {
        let digit = (sum[0] as u128 + a[i] as u128 * b[0] as u128) as u64 & MASK;
        let mut carry = 0;
        let mut j = 0;
        while j < 6 {
            carry += sum[j] as u128 + a[i] as u128 * b[j] as u128 + digit as u128 * P[j] as u128;
            if j > 0 {
                sum[j - 1] = carry as u64 & MASK;
            }
            carry >>= 48;
            j += 1;
        }
        sum[5] = carry as u64;
        i += 1;
    }
    canonical(&sum)
}

/// The chord or tangent rule on `(x / z, y / z)`. No sum here is the identity.
const fn add([x1, y1, z1]: &[Element; 3], [x2, y2, z2]: &[Element; 3]) -> [Element; 3] {
    let z = mul(z1, z2);
    let u1 = mul(x1, z2);
    let u2 = mul(x2, z1);
    let s1 = mul(y1, z2);
    // The slope is `rise / run`.
    let mut rise = minus(&mul(y2, z1), &s1);
    let mut run = minus(&u2, &u1);
    if matches!(run, [0, 0, 0, 0, 0, 0]) {
        let third = mul(&minus(x1, z1), &plus(x1, z1));
        rise = plus(&third, &plus(&third, &third));
        run = mul(&plus(y1, y1), z1);
    }
    let run2 = mul(&run, &run);
    let run3 = mul(&run2, &run);
    let x = minus(&mul(&mul(&rise, &rise), &z), &mul(&plus(&u1, &u2), &run2));
    [
        mul(&x, &run),
        minus(&mul(&rise, &minus(&mul(&u1, &run2), &x)), &mul(&s1, &run3)),
        mul(&run3, &z),
    ]
}

/// Divides each point by its z, with one inversion.
const fn affine(points: &[[Element; 3]; 16]) -> [[Element; 2]; 16] {
    let mut before = [ONE; 17];
    let mut i = 0;
    while i < 16 {
        before[i + 1] = mul(&before[i], &points[i][2]);
        i += 1;
    }
    let exponent = carried(&P, -2, &[1, 0, 0, 0, 0, 0]).0;
    let mut inverse = ONE;
    let mut bit = 256;
    while bit > 0 {
        inverse = mul(&inverse, &inverse);
        bit -= 1;
        if exponent[bit / 48] >> (bit % 48) & 1 == 1 {
            inverse = mul(&inverse, &before[16]);
        }
    }
    let mut affine = [[[0; 6]; 2]; 16];
    while i > 0 {
        i -= 1;
        let scale = mul(&inverse, &before[i]);
        affine[i] = [mul(&points[i][0], &scale), mul(&points[i][1], &scale)];
        inverse = mul(&inverse, &points[i][2]);
    }
    affine
}
