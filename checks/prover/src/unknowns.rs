//! The inputs, and one more unknown for each truncation. Nothing is approximated but a range.

use std::collections::HashMap;
use std::rc::Rc;

use num_bigint::BigInt;

use crate::form::{Form, low_bits, power_of_two};

pub struct Unknown {
    /// Both ends are included.
    pub range: [BigInt; 2],
    /// Unless it is an input, it is the remainder of this form modulo two to this power.
    pub source: Option<Rc<(Form, u32)>>,
}

pub struct Unknowns {
    pub all: Vec<Unknown>,
    remainders: HashMap<Rc<(Form, u32)>, u32>,
}

impl Unknowns {
    pub fn new() -> Self {
        Self {
            all: vec![Unknown { range: [1.into(), 1.into()], source: None }],
            remainders: HashMap::new(),
        }
    }

    pub fn input(&mut self, low: impl Into<BigInt>, high: impl Into<BigInt>) -> Form {
        self.all.push(Unknown { range: [low.into(), high.into()], source: None });
        Form::unknown(self.all.len() as u32 - 1)
    }

    /// The least and the greatest value that it may have.
    pub fn range(&self, form: &Form) -> [BigInt; 2] {
        let [mut low, mut high] = [BigInt::ZERO, BigInt::ZERO];
        for (monomial, coefficient) in &form.terms {
            let [[a, b], [c, d]] = monomial.map(|number| &self.all[number as usize].range);
            let mut corners = if monomial[0] == 0 {
                vec![c.clone(), d.clone()]
            } else {
                vec![a * c, a * d, b * c, b * d]
            };
            corners.sort();
            if *coefficient < BigInt::ZERO {
                corners.reverse();
            }
            low += coefficient * &corners[0];
            high += coefficient * &corners[corners.len() - 1];
        }
        [-(-low >> form.shift), high >> form.shift]
    }

    /// A form that is congruent to `form` modulo `2^bits`, and the same for as many such as can be told.
    fn simplest(&self, form: &Form, bits: u32) -> Form {
        if form.shift > 0 {
            return form.clone();
        }
        let mut terms = Vec::new();
        for (monomial, coefficient) in &form.terms {
            match self.all[monomial[1] as usize].source.as_deref() {
                Some((source, width))
                    if monomial[0] == 0 && *width >= bits && source.shift == 0 =>
                {
                    terms.extend((source * coefficient.clone()).terms);
                }
                _ => terms.push((*monomial, coefficient.clone())),
            }
        }
        let joined = Form::new(terms, 0).terms.into_iter();
        Form::new(
            joined
                .map(|(monomial, coefficient)| (monomial, low_bits(&coefficient, bits)))
                .collect(),
            0,
        )
    }

    /// `form` modulo `2^bits`. Congruent forms share one unknown, so Montgomery's reduction cancels.
    pub fn remainder(&mut self, form: &Form, bits: u32) -> Form {
        let [low, high] = self.range(form).map(|end| end >> bits);
        if low == high {
            return form.clone() - Form::constant(low << bits);
        }
        let source = Rc::new((self.simplest(form, bits), bits));
        let number = *self.remainders.entry(source.clone()).or_insert_with(|| {
            self.all.push(Unknown {
                range: [BigInt::ZERO, power_of_two(bits) - 1],
                source: Some(source),
            });
            self.all.len() as u32 - 1
        });
        Form::unknown(number)
    }

    /// `form / 2^bits`, rounded down.
    pub fn quotient(&mut self, form: &Form, bits: u32) -> Form {
        if bits == 0 {
            return form.clone();
        }
        let multiple = form.clone() - self.remainder(form, bits);
        Form::new(multiple.terms, multiple.shift + bits)
    }

    /// The signed number that has the low `bits` of `form`.
    pub fn signed(&mut self, form: &Form, bits: u32) -> Form {
        let half = Form::constant(power_of_two(bits - 1));
        self.remainder(&(form.clone() + half.clone()), bits) - half
    }
}
