//! pubkey, convert, inspect and the commands that list things.

use crate::common::Folder;
use serde_json::Value;

pub fn inspect(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_slice(&folder.ok(&format!("inspect --json {arguments}")).stdout).unwrap()
}

#[test]
fn every_form_and_format_is_the_same_key() {
    let folder = Folder::with_key("mldsa44");
    let public = inspect(&folder, "k.pub");
    assert_eq!((&public["algorithm"], &public["kind"]), (&"ML-DSA-44".into(), &"public".into()));
    for (form, format) in [
        ("seed", "DER"),
        ("expanded", "PEM"),
        ("both", "DER"),
        ("seed", "raw"),
        ("expanded", "raw"),
    ] {
        folder.ok(&format!("convert --key k.key --form {form} --format {format} --out c --force"));
        let found = inspect(&folder, "c --alg ML-DSA-44 --raw private");
        assert!(
            found["form"] == form
                && found["encoding"] == format
                && found["fingerprint"] == public["fingerprint"],
            "{found}"
        );
        assert_eq!(
            folder.ok("pubkey --key c --alg ML-DSA-44 --raw private").stdout,
            folder.read("k.pub")
        );
    }
    folder.fails("inspect c", 2, "name its algorithm");
    folder.fails("convert --key c --alg ML-DSA-44 --raw private --form seed --out s", 2, "no seed");
    folder.fails("inspect k.key --alg ML-DSA-65", 2, "is for ML-DSA-44, not ML-DSA-65");
    folder.fails("convert --key k.pub --form seed --out s", 2, "this one is public");
    folder.fails("convert --key k.key --form both --format raw --out s", 2, "both forms");
    assert!(
        String::from_utf8(folder.ok("inspect k.key").stdout).unwrap().contains("Form         seed")
    );
}

#[test]
fn a_wrong_name_gets_a_suggestion() {
    let folder = Folder::new();
    for (typed, meant) in [
        ("ML-DSA-86", "ML-DSA-87"),
        ("kyber768", "ML-KEM-768"),
        ("dilithum3", "Dilithium3"),
        ("SLH-DSA-128f", "SLH-DSA-SHA2-128f"),
    ] {
        folder.fails(
            &format!("keygen --alg {typed} --out k"),
            2,
            &format!("did you mean {meant}?"),
        );
    }
}

#[test]
fn listings_cover_every_algorithm_and_command() {
    let folder = Folder::new();
    let text = |arguments| String::from_utf8(folder.ok(arguments).stdout).unwrap();
    let listed = text("algorithms");
    assert!(pqz::Algorithm::ALL.iter().all(|algorithm| listed.contains(algorithm.name())));
    assert!(
        listed
            .lines()
            .filter(|line| line.contains("SIKE"))
            .all(|line| line.to_lowercase().contains("broken"))
    );
    assert!(text("--help").contains("Examples:") && text("sign --help").contains("Examples:"));
    let measured = text("speed --alg ML-KEM-512 --seconds 0.001");
    let row = measured.lines().find(|line| line.starts_with("ML-KEM-512"));
    let rates = row.unwrap().split_whitespace().skip(1).take(5);
    assert_eq!(rates.filter(|rate| rate.parse::<f64>().is_ok_and(|rate| rate > 0.0)).count(), 5);
    folder.fails("speed --seconds NaN", 2, "above 0");
    folder.fails("speed --threads 0", 2, "1..=1024");
    let page = text("manual cert revoke");
    assert!(
        page.contains(".TH pqz-cli-cert-revoke 1") && page.contains(r"\-\-issuer\-key"),
        "{page}"
    );
    folder.fails("manual cert forge", 2, "no such command");
}

#[cfg(unix)]
#[test]
fn bash_completes_subcommands_options_and_values() {
    let folder = Folder::new();
    folder.write("script", folder.ok("completions bash").stdout);
    for (words, expected) in [
        ("keyg", "keygen"),
        ("keygen --al", "--alg"),
        ("keygen --format ra", "raw"),
        ("sign --key k --det", "--deterministic"),
    ] {
        // This calls the registered function as bash does at a press of Tab.
        let outcome = folder.shell(&format!(
            r#"source ./script
            function=$(complete -p pqz-cli | sed 's/.*-F \([^ ]*\).*/\1/')
            COMP_WORDS=(pqz-cli {words})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            "$function" pqz-cli "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            printf %s "${{COMPREPLY[*]}}""#
        ));
        assert_eq!(outcome.stdout, expected.as_bytes(), "{words}: {}", outcome.stderr);
    }
}
