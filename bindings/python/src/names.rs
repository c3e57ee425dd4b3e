//! Algorithms, encodings and forms by name.

use std::collections::BTreeMap;

use pqz::{Algorithm, Backend, Decoder, Encoding, KeyForm};
use pyo3::pyfunction;

use crate::failure::{Outcome, value_error};

pub fn offered(algorithm: Algorithm) -> Outcome<Algorithm> {
    match algorithm.is_broken() {
        true => Err(value_error("SIKE is broken, and is not offered")),
        false => Ok(algorithm),
    }
}

pub fn algorithm_named(name: &str) -> Outcome<Algorithm> {
    // The library's error repeats the name, and a long one may be a key that was given in its place.
    const LONGEST: usize = 40;
    if name.len() > LONGEST {
        return Err(value_error("that is no algorithm's name"));
    }
    offered(name.parse()?)
}

/// One that reads raw keys too, if their algorithm is named.
pub fn decoder<'a>(algorithm: Option<&str>) -> Outcome<Decoder<'a>> {
    let algorithm = algorithm.map(algorithm_named).transpose()?;
    Ok(algorithm.map_or(Decoder::new(), |algorithm| Decoder::new().algorithm(algorithm)))
}

pub fn encoding_named(name: &str) -> Outcome<Encoding> {
    Ok(match &*name.to_lowercase() {
        "pem" => Encoding::Pem,
        "der" => Encoding::Der,
        "raw" => Encoding::Raw,
        "ibm" => Encoding::Ibm,
        "ibm-der" => Encoding::IbmDer,
        "lamps" => Encoding::Lamps,
        "lamps-der" => Encoding::LampsDer,
        _ => {
            return Err(value_error(
                "the encodings are pem, der, raw, ibm, ibm-der, lamps and lamps-der",
            ));
        }
    })
}

pub fn form_named(name: &str) -> Outcome<KeyForm> {
    let mut forms = [KeyForm::Seed, KeyForm::Expanded, KeyForm::Both].into_iter();
    let form = forms.find(|form| form.to_string().eq_ignore_ascii_case(name));
    form.ok_or_else(|| value_error("the forms are seed, expanded and both"))
}

/// The names that PrivateKey.generate takes.
#[pyfunction]
pub fn algorithms() -> Vec<&'static str> {
    let offered = Algorithm::ALL.iter().filter(|algorithm| !algorithm.is_broken());
    offered.map(|algorithm| algorithm.name()).collect()
}

/// The code that does each part of an algorithm's work on this machine.
#[pyfunction]
pub fn backends(algorithm: &str) -> Outcome<BTreeMap<String, String>> {
    let parts = algorithm_named(algorithm)?.parts(Backend::Auto).into_iter();
    Ok(parts.map(|(part, engine)| (part.to_string(), engine.to_string())).collect())
}
