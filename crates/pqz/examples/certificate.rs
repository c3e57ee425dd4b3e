//! Makes a certificate request and a self-signed certificate with `x509-cert`, and prints both as PEM.
//!
//! ```sh
//! cargo run --example certificate > both.pem
//! openssl req -in both.pem -verify -noout
//! openssl verify -check_ss_sig -CAfile both.pem both.pem
//! ```

use std::error::Error;
use std::time::Duration;

use pqz::{Algorithm, PrivateKey, Signature};
use x509_cert::builder::profile::cabf::Root;
use x509_cert::builder::{Builder, CertificateBuilder};
use x509_cert::der::EncodePem;
use x509_cert::der::pem::LineEnding;
use x509_cert::name::Name;
use x509_cert::request::RequestBuilder;
use x509_cert::serial_number::SerialNumber;
use x509_cert::spki::SubjectPublicKeyInfoOwned;
use x509_cert::time::Validity;

const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// The request, and then the certificate.
pub fn issue(key: &PrivateKey) -> Result<String, Box<dyn Error>> {
    let subject: Name = "CN=Payments root,O=Example Bank,C=CH".parse()?;
    let request = RequestBuilder::new(subject.clone())?.build::<_, Signature>(key)?;

    let profile = Root::new(false, subject)?;
    let public = SubjectPublicKeyInfoOwned::from_key(key.public_key())?;
    let builder = CertificateBuilder::new(
        profile,
        SerialNumber::from(1_u8),
        Validity::from_now(YEAR)?,
        public,
    )?;
    let certificate = builder.build::<_, Signature>(key)?;

    Ok(request.to_pem(LineEnding::LF)? + &certificate.to_pem(LineEnding::LF)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", issue(&PrivateKey::generate(Algorithm::MlDsa65)?)?);
    Ok(())
}
