//! What libssl is told of the groups and the signature schemes.

use std::ffi::{CStr, CString, c_int};

use crate::abi::params::Param;
use crate::host::Version;
use crate::offers::{Kind, OFFERS, Offer};

const TLS_1_3: c_int = 0x0304;
const DTLS_1_3: c_int = 0xfefc;
const NO_LIMIT: c_int = 0;
const NEVER: c_int = -1;
/// The first OpenSSL that has DTLS 1.3.
const WITH_DTLS_1_3: Version = (4, 1);

fn protocols(version: Version) -> [Param<'static>; 4] {
    let (first, last) = match version >= WITH_DTLS_1_3 {
        true => (&DTLS_1_3, &NO_LIMIT),
        false => (&NEVER, &NEVER),
    };
    [
        Param::integer(c"tls-min-tls", &TLS_1_3),
        Param::integer(c"tls-max-tls", &NO_LIMIT),
        Param::integer(c"tls-min-dtls", first),
        Param::integer(c"tls-max-dtls", last),
    ]
}

fn describe_one(offer: &Offer, version: Version, tell: impl Fn(&[Param<'_>]) -> bool) -> bool {
    let text = |text: &str| CString::new(text).expect("it has no NUL");
    let name = text(offer.name());
    let oid = text(&offer.lattice.oid().expect("a standard has one"));
    let code = offer.tls_code.into();
    let bits = offer.security_bits().into();
    let own: &[_] = match offer.kind {
        Kind::MlDsa => &[
            Param::text(c"tls-sigalg-iana-name", offer.tls_name),
            Param::text(c"tls-sigalg-name", &name),
            Param::text(c"tls-sigalg-oid", &oid),
            Param::integer(c"tls-sigalg-code-point", &code),
            Param::integer(c"tls-sigalg-sec-bits", &bits),
        ],
        Kind::MlKem | Kind::Hybrid => &[
            Param::text(c"tls-group-name", offer.tls_name),
            Param::text(c"tls-group-name-internal", offer.tls_name),
            Param::text(c"tls-group-alg", &name),
            Param::integer(c"tls-group-id", &code),
            Param::integer(c"tls-group-sec-bits", &bits),
            Param::integer(c"tls-group-is-kem", &1),
        ],
    };
    tell(&[own, &protocols(version)].concat())
}

/// Gives `tell` each description, for as long as it accepts them. libssl drops a signature scheme
/// unless the provider that has its keys describes it.
pub fn describe(capability: &CStr, version: Version, tell: impl Fn(&[Param<'_>]) -> bool) -> bool {
    let is_asked_for = |offer: &&Offer| {
        let own = if offer.kind == Kind::MlDsa { c"TLS-SIGALG" } else { c"TLS-GROUP" };
        offer.suits(version) && capability.to_bytes().eq_ignore_ascii_case(own.to_bytes())
    };
    OFFERS.iter().filter(is_asked_for).all(|offer| describe_one(offer, version, &tell))
}
