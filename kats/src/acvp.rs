//! NIST's ACVP files, and others of their shape.

use serde_json::Value;

/// One test case, with the fields of its group.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    group: &'a Value,
    test: &'a Value,
}

impl<'a> Case<'a> {
    /// A field, or null.
    pub fn field(self, name: &str) -> &'a Value {
        self.test.get(name).unwrap_or(&self.group[name])
    }

    /// A text field, or nothing.
    pub fn text(self, name: &str) -> &'a str {
        self.field(name).as_str().unwrap_or_default()
    }

    /// A hexadecimal field, or nothing.
    pub fn bytes(self, name: &str) -> Vec<u8> {
        hex::decode(self.text(name)).expect("hexadecimal")
    }

    /// A hexadecimal field of a fixed length.
    pub fn array<const N: usize>(self, name: &str) -> [u8; N] {
        self.bytes(name).try_into().expect("the field's length")
    }
}

/// Runs `check` on every case of a file in `acvp/`, which must have `count` of them.
pub fn run(file: &str, count: usize, check: impl Fn(Case<'_>)) {
    let Some(json) = pqz_testing::json(&format!("acvp/{file}.json")) else { return };
    let mut ran = 0;
    for group in json["testGroups"].as_array().expect("groups") {
        for test in group["tests"].as_array().expect("tests") {
            // Shown only after a failure.
            println!("{file}: case {}", test["tcId"]);
            check(Case { group, test });
            ran += 1;
        }
    }
    assert_eq!(ran, count, "cases in {file}");
}
