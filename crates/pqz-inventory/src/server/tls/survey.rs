//! Finding all that a server accepts, by offering everything and striking out each choice.

use std::io;

use pqz_formats::catalogue::Role;
use pqz_formats::scan::values::bit_length;
use tls_parser::{ECParametersContent, TlsCipherSuite, parse_dh_params, parse_ec_parameters};

use super::answer::{Answer, Choice};
use super::connection::Server;
use super::hello::{Hello, SCHEMES, SSL3, TLS10, TLS11, TLS12, TLS13};
use super::suites::{self, Exchange, Suite};
use super::{groups, handshake};
use crate::asset::Protocol;
use crate::grade::Grade;
use crate::primitive::Primitive;
use crate::wire::Wire;

/// Some old servers read no more suites than these in one offer.
const SUITES_AT_ONCE: usize = 63;

pub struct Survey {
    server: Server,
    pub protocol: Protocol,
    pub chains: Vec<Vec<Vec<u8>>>,
    /// Whether a handshake that it accepts has a certificate that no handshake has shown.
    pub hides_a_chain: bool,
}

fn add_new(known: &mut Vec<Primitive>, new: Primitive) {
    if known.iter().all(|known| known.to_string() != new.to_string()) {
        known.push(new);
    }
}

/// The key exchange that a server has chosen before TLS 1.3, and its curve's code if it names one.
fn exchange_in(suite: Suite, choice: &Choice) -> (Primitive, Option<u16>) {
    let exchange = suite.key_exchange();
    let mut wire = Wire(&choice.parameters);
    if suite.has_hint() && wire.prefixed(2).is_err() {
        return (exchange, None);
    }
    let sized = match suite.exchange() {
        Exchange::Dhe => parse_dh_params(wire.0)
            .ok()
            .map(|(_, group)| (exchange.clone().with_modulus(bit_length(group.dh_p)), None)),
        Exchange::Ecdhe => {
            parse_ec_parameters(wire.0).ok().map(|(_, curve)| match curve.params_content {
                ECParametersContent::NamedGroup(code) => {
                    let Primitive { name, grade, .. } = groups::describe(code.0);
                    (Primitive { curve: Some(name), grade, ..exchange.clone() }, Some(code.0))
                }
                ECParametersContent::ExplicitPrime(curve) => {
                    (exchange.clone().with_curve("explicit", bit_length(curve.order)), None)
                }
            })
        }
        Exchange::Other => None,
    };
    sized.unwrap_or((exchange, None))
}

impl Survey {
    pub fn new(server: Server) -> Self {
        Self { server, protocol: Protocol::default(), chains: Vec::new(), hides_a_chain: false }
    }

    fn note_weakness(&mut self, name: &str) {
        let weakness = Primitive::new(name, Role::Unstated, Grade::BrokenAlgorithm);
        add_new(&mut self.protocol.weaknesses, weakness);
    }

    /// Notes what the server has accepted, and gives the code of its group if it names one.
    fn note(&mut self, choice: &Choice) -> Option<u16> {
        let (version, weakness) = match choice.version {
            TLS13 => ("1.3", None),
            TLS12 => ("1.2", None),
            TLS11 => ("1.1", Some("TLS 1.1")),
            TLS10 => ("1.0", Some("TLS 1.0")),
            _ => ("SSL 3", Some("SSL 3")),
        };
        if !self.protocol.versions.iter().any(|known| known == version) {
            self.protocol.versions.push(version.into());
        }
        weakness.inspect(|name| self.note_weakness(name));
        if !choice.chain.is_empty() && !self.chains.contains(&choice.chain) {
            self.chains.push(choice.chain.clone());
        }
        let Some(suite) = suites::by_code(choice.suite) else {
            add_new(&mut self.protocol.groups, groups::describe(choice.group?));
            return choice.group;
        };
        if suite.is_broken() {
            self.note_weakness(suite.name);
        }
        let (exchange, curve) = exchange_in(suite, choice);
        add_new(&mut self.protocol.groups, exchange);
        curve
    }

    /// Offers `hello`, and gives the code of the group if it is accepted and names one.
    fn offer(&mut self, hello: &Hello) -> io::Result<Option<u16>> {
        Ok(match self.server.ask(hello)? {
            Answer::Chose(choice) if !choice.is_withdrawn => self.note(&choice),
            _ => None,
        })
    }

    /// Strikes out each group that the server picks, until it refuses. Tells whether it picked any.
    fn strike_out_groups(&mut self, mut hello: Hello) -> io::Result<bool> {
        let all = hello.groups.len();
        while let Some(chosen) = self.offer(&hello)? {
            // A server that has one curve may use it whatever is offered.
            let Some(index) = hello.groups.iter().position(|&code| code == chosen) else {
                return Ok(true);
            };
            hello.groups.remove(index);
            if hello.groups.is_empty() {
                break;
            }
        }
        Ok(hello.groups.len() < all)
    }

    /// Makes a whole handshake in TLS 1.3, and tells whether that showed a chain.
    fn shake_hands(&mut self, schemes: &[u16], with_quantum_safe: bool) -> io::Result<bool> {
        let answer =
            self.server.insist(|server| handshake::run(server, schemes, with_quantum_safe))?;
        let Answer::Chose(choice) = answer else { return Ok(false) };
        self.note(&choice);
        Ok(true)
    }

    fn in_tls13(&mut self) -> io::Result<()> {
        let hello = Hello {
            version: TLS13,
            suites: suites::OF_TLS13.into(),
            groups: groups::for_tls13(),
            schemes: SCHEMES.concat(),
        };
        let mut is_accepted = self.strike_out_groups(hello.clone())?;
        let without_cipher = Hello { suites: suites::NULL_OF_TLS13.into(), ..hello };
        if let Answer::Chose(choice) = self.server.ask(&without_cipher)? {
            self.note(&choice);
            self.note_weakness(
                TlsCipherSuite::from_id(choice.suite).map_or("NULL", |suite| suite.name),
            );
            is_accepted = true;
        }
        // A server that refuses every offer without a share is caught by these.
        is_accepted |= self.shake_hands(&SCHEMES.concat(), false)?;
        if !is_accepted && !self.shake_hands(&SCHEMES.concat(), true)? {
            return Ok(());
        }
        self.hides_a_chain = true;
        for schemes in SCHEMES {
            self.hides_a_chain &= !self.shake_hands(schemes, true)?;
        }
        Ok(())
    }

    /// One accepted suite of each kind. A choice strikes out all the suites that are like it.
    fn strike_out_suites(&mut self, hello: &Hello) -> io::Result<Vec<Suite>> {
        let mut accepted = Vec::<Suite>::new();
        for some in suites::ALL.chunks(SUITES_AT_ONCE) {
            let mut left = some.to_vec();
            loop {
                left.retain(|suite| !accepted.iter().any(|known| known.is_like(*suite)));
                if left.is_empty() {
                    break;
                }
                let suites = left.iter().map(|suite| suite.code).collect();
                match self.server.ask(&Hello { suites, ..hello.clone() })? {
                    Answer::Chose(choice) if choice.is_withdrawn => {
                        left.retain(|suite| suite.code != choice.suite);
                    }
                    Answer::Chose(choice) => {
                        self.note(&choice);
                        accepted.extend(suites::by_code(choice.suite));
                    }
                    Answer::Refused | Answer::Unclear => break,
                }
            }
        }
        Ok(accepted)
    }

    fn in_older(&mut self, version: u16) -> io::Result<()> {
        let groups = groups::for_old_versions();
        let hello = Hello { version, suites: Vec::new(), groups, schemes: SCHEMES.concat() };
        let accepted = self.strike_out_suites(&hello)?;
        let with_curves = accepted.iter().filter(|suite| suite.exchange() == Exchange::Ecdhe);
        let with_curves = Vec::from_iter(with_curves.map(|suite| suite.code));
        // SSL 3 has no way to offer curves.
        if !with_curves.is_empty() && version != SSL3 {
            self.strike_out_groups(Hello { suites: with_curves, ..hello.clone() })?;
        }
        // Only TLS 1.2 lets a client ask for a kind of key. One suite can stand for several.
        if !accepted.is_empty() && version == TLS12 {
            let suites = Vec::from_iter(accepted.iter().map(|suite| suite.code));
            for schemes in SCHEMES {
                self.offer(&Hello {
                    suites: suites.clone(),
                    schemes: schemes.into(),
                    ..hello.clone()
                })?;
            }
        }
        Ok(())
    }

    /// Tries each version, from the newest. What was found before an error is kept.
    pub fn run(&mut self) -> io::Result<()> {
        self.in_tls13()?;
        [TLS12, TLS11, TLS10, SSL3].into_iter().try_for_each(|version| self.in_older(version))
    }
}
