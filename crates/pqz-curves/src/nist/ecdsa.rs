//! ECDSA (FIPS 186-5) on a curve `C` whose numbers have `N` bytes. The caller multiplies the points.

use der::asn1::UintRef;
use der::{Encode, Reader, SliceReader};
use elliptic_curve::ops::{Invert, Reduce};
use elliptic_curve::{CurveArithmetic, Field, FieldBytes, PrimeField};
use pqz_core::Backend;
use pqz_core::memory::declassified;
use pqz_symmetric::{Hmac, Sha2};

use super::invert::invert;
use super::portable::{Affine, nonzero_scalar};

/// An `Ecdsa-Sig-Value`, for a curve of up to 384 bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Der {
    bytes: [u8; 104],
    length: usize,
}

impl Der {
    /// The encoding of r and s.
    pub fn new<F: PrimeField>(signature: &[F; 2]) -> Self {
        let numbers = signature.each_ref().map(F::to_repr);
        let integers =
            numbers.each_ref().map(|bytes| UintRef::new(bytes.as_ref()).expect("a short number"));
        let mut bytes = [0; 104];
        let length = integers.encode_to_slice(&mut bytes).expect("at most 104 bytes").len();
        Self { bytes, length }
    }

    /// The DER.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

/// The first `N` bytes as a big-endian number.
fn leftmost<const N: usize>(bytes: &[u8]) -> [u8; N] {
    let mut number = [0; N];
    let length = bytes.len().min(N);
    number[N - length..].copy_from_slice(&bytes[..length]);
    number
}

/// The first `N` bytes, modulo the order.
pub fn reduced<C: CurveArithmetic, const N: usize>(bytes: &[u8]) -> C::Scalar {
    let number: FieldBytes<C> = leftmost::<N>(bytes)[..].try_into().expect("the curve's length");
    C::Scalar::reduce(&number)
}

/// Reads r and s, which must be strict DER and both in `1..n`.
pub fn parse<F: PrimeField, const N: usize>(der: &[u8]) -> Option<[F; 2]> {
    let in_range = |n: UintRef<'_>| {
        nonzero_scalar(&leftmost::<N>(n.as_bytes())).filter(|_| n.as_bytes().len() <= N)
    };
    let mut reader = SliceReader::new(der).ok()?;
    let [r, s] =
        reader.sequence(|fields| der::Result::Ok([fields.decode()?, fields.decode()?])).ok()?;
    reader.finish().ok()?;
    Some([in_range(r)?, in_range(s)?])
}

/// The candidates for a nonce of RFC 6979, section 3.2, for a hash as long as the curve's numbers.
pub struct Nonces<const N: usize> {
    backend: Backend,
    function: Sha2,
    k: [u8; N],
    v: [u8; N],
    started: bool,
}

impl<const N: usize> Nonces<N> {
    /// The candidates for a key and a reduced digest. `hedge` is the additional data of section 3.6.
    pub fn new(backend: Backend, function: Sha2, x: &[u8; N], h1: &[u8; N], hedge: &[u8]) -> Self {
        assert!(function.digest_len() == N);
        let mut nonces = Self { backend, function, k: [0; N], v: [1; N], started: false };
        for tag in [0, 1] {
            nonces.hmac().mac(&[&nonces.v, &[tag], x, h1, hedge], &mut nonces.k);
            nonces.advance();
        }
        nonces
    }

    fn hmac(&self) -> Hmac {
        Hmac::new(self.backend, self.function, &self.k)
    }

    fn advance(&mut self) {
        let v = self.v;
        self.hmac().mac(&[&v], &mut self.v);
    }

    /// The next candidate.
    pub fn candidate(&mut self) -> [u8; N] {
        if self.started {
            self.hmac().mac(&[&self.v, &[0]], &mut self.k);
            self.advance();
        }
        self.started = true;
        self.advance();
        self.v
    }
}

/// r and s for the private key `d` and the reduced digest `e`, with the first usable candidate.
pub fn sign<C: CurveArithmetic, const N: usize>(
    d: &C::Scalar,
    e: &C::Scalar,
    mut candidate: impl FnMut() -> [u8; N],
    multiply_base: impl Fn(&C::Scalar) -> Affine<N>,
) -> [C::Scalar; 2] {
    loop {
        let Some(k) = nonzero_scalar::<C::Scalar>(&candidate()) else { continue };
        // The signature is about to be published.
        let r = reduced::<C, N>(&declassified(multiply_base(&k)[0]));
        let s = declassified(invert(k) * (*e + r * d));
        if !r.is_zero_vartime() && !s.is_zero_vartime() {
            return [r, s];
        }
    }
}

/// Whether `der` signs `digest`. `sum_has_x` takes its first scalar times the generator, plus its
/// second, which is not 0, times the public key, and tells whether that has the third as its x.
pub fn verify<C: CurveArithmetic, const N: usize>(
    digest: &[u8],
    der: &[u8],
    sum_has_x: impl FnOnce(&C::Scalar, &C::Scalar, &C::Scalar) -> bool,
) -> bool {
    let Some([r, s]) = parse::<C::Scalar, N>(der) else { return false };
    let inverse = Invert::invert_vartime(&s).expect("s is not 0");
    sum_has_x(&(reduced::<C, N>(digest) * inverse), &(r * inverse), &r)
}
