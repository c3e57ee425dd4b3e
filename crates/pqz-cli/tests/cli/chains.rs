//! Chains that OpenSSL makes get OpenSSL's verdict, but for the exceptions in docs/certificates.md.

use std::cell::Cell;

use crate::common::Folder;

const PAST: &str = "-not_before 20200101000000Z -not_after 20210101000000Z";
const FUTURE: &str = "-not_before 21000101000000Z -not_after 21010101000000Z";
const RSA: &str = "RSA";
const SHORT_RSA: &str = "RSA -pkeyopt bits:1024";
const P256: &str = "EC -pkeyopt group:P-256";
const P384: &str = "EC -pkeyopt group:P-384";
const P521: &str = "EC -pkeyopt group:P-521";

/// How OpenSSL is to make a certificate.
#[derive(Clone, Copy)]
struct Plan {
    key: &'static str,
    constraints: &'static str,
    usage: &'static str,
    extension: &'static str,
    options: &'static str,
}

const LEAF: Plan = Plan {
    key: "ML-DSA-44",
    constraints: "CA:FALSE",
    usage: "digitalSignature",
    extension: "subjectAltName=DNS:bank.example",
    options: "",
};
const CA: Plan =
    Plan { constraints: "CA:TRUE", usage: "keyCertSign,cRLSign", extension: "", ..LEAF };

impl Plan {
    fn key(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    fn constraints(self, constraints: &'static str) -> Self {
        Self { constraints, ..self }
    }

    fn usage(self, usage: &'static str) -> Self {
        Self { usage, ..self }
    }

    fn extension(self, extension: &'static str) -> Self {
        Self { extension, ..self }
    }

    fn options(self, options: &'static str) -> Self {
        Self { options, ..self }
    }
}

/// The certificates are `c0`, the root, and then `c1` and on, down to the leaf.
struct Table {
    folder: Folder,
    /// Our options and OpenSSL's for the next verdict.
    options: Cell<[&'static str; 2]>,
    ran: Cell<usize>,
}

impl Table {
    fn new() -> Option<Self> {
        Some(Self { folder: Folder::with_openssl()?, options: Cell::default(), ran: Cell::new(0) })
    }

    fn certify(&self, level: usize, plan: Plan) {
        let Plan { key, constraints, usage, extension, options } = plan;
        let kept = format!("{level}-{}", key.replace(' ', ""));
        if !self.folder.path(&kept).exists() {
            self.folder.openssl(&format!("genpkey -algorithm {key} -out {kept}"));
        }
        self.folder.join(&format!("c{level}.key"), &[&kept]);
        let extensions = format!(
            "basicConstraints=critical,{constraints}\nkeyUsage=critical,{usage}\n{extension}"
        );
        self.folder.write("extensions", extensions);
        let signer = match level.checked_sub(1) {
            None => format!("-key {kept}"),
            Some(above) => format!("-force_pubkey {kept} -CA c{above}.crt -CAkey c{above}.key"),
        };
        self.folder.openssl(&format!(
            "x509 -new -subj /CN=c{level} {signer} -extfile extensions {options} -out c{level}.crt"
        ));
    }

    /// Makes `chain`, with the highest certificate first and the leaf last, and `leaf`.
    fn of(&self, plans: &[Plan]) -> &Self {
        plans.iter().enumerate().for_each(|(level, plan)| self.certify(level, *plan));
        let names = Vec::from_iter((0..plans.len()).map(|level| format!("c{level}.crt")));
        let names = Vec::from_iter(names.iter().map(String::as_str));
        self.folder.join("chain", &names[1.min(names.len() - 1)..]);
        self.folder.join("leaf", &names[names.len() - 1..]);
        self
    }

    fn with(&self, ours: &'static str, theirs: &'static str) -> &Self {
        self.options.set([ours, theirs]);
        self
    }

    /// Makes `cN.crl`, which revokes what is named.
    fn list(&self, level: usize, revoked: &[&str], settings: &str, options: &str) {
        let head =
            "[ca]\ndefault_ca=this\n[this]\ndatabase=index\ndefault_md=default\ndefault_crl_days=9";
        self.folder.write("ca.cnf", format!("{head}\n{settings}"));
        self.folder.write("index", "");
        self.folder.write("number", "01");
        let ca = format!("ca -config ca.cnf -cert c{level}.crt -keyfile c{level}.key");
        for name in revoked {
            self.folder.openssl(&format!("{ca} -revoke {name}"));
        }
        self.folder.openssl(&format!("{ca} -gencrl {options} -out c{level}.crl"));
    }

    #[track_caller]
    fn gives(&self, openssl_accepts: bool, status: i32, words: &str) {
        let [ours, theirs] = self.options.take();
        let openssl = self
            .folder
            .try_openssl(&format!("verify -trusted c0.crt -untrusted chain {theirs} leaf"));
        assert_eq!(openssl.status == 0, openssl_accepts, "OpenSSL: {}", openssl.stderr);
        let command = format!("cert verify --ca c0.crt {ours} chain");
        if status == 0 {
            let printed = String::from_utf8(self.folder.ok(&command).stdout).unwrap();
            assert!(printed.contains(words), "{printed}");
        } else {
            self.folder.fails(&command, status, words);
        }
        self.ran.set(self.ran.get() + 1);
    }

    #[track_caller]
    fn is_valid(&self, words: &str) {
        self.gives(true, 0, words);
    }

    #[track_caller]
    fn is_refused(&self, words: &str) {
        self.gives(false, 1, words);
    }

    #[track_caller]
    fn is_an_exception(&self, words: &str) {
        self.gives(true, 2, &format!("is unsupported: {words}"));
    }
}

#[test]
fn good_chains_are_valid_and_their_weakest_link_is_named() {
    let Some(table) = Table::new() else { return };
    let safe = "The weakest link is quantum-safe";
    table.of(&[CA, LEAF]).is_valid("Valid chain; revocation was not checked");
    table.of(&[CA.key("ML-DSA-87"), CA.key("ML-DSA-65"), LEAF]).is_valid(safe);
    table.of(&[CA.key("SLH-DSA-SHA2-128f"), CA.key("SLH-DSA-SHAKE-128f"), LEAF]).is_valid(safe);
    let kem = LEAF.key("ML-KEM-768").usage("keyEncipherment");
    table.of(&[CA, kem]).with("--for kem", "").is_valid(safe);
    table.of(&[CA.key(RSA), CA.key(P384), LEAF]).is_valid("link is quantum-vulnerable: \"CN=c0\"");
    table.of(&[CA, LEAF.key(P256)]).is_valid("link is quantum-vulnerable: \"CN=c1\"");
    table.of(&[CA.key("Ed25519"), LEAF]).is_valid("quantum-vulnerable");
    let pss = "-sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:digest";
    table.of(&[CA.key(RSA), LEAF.options(pss)]).is_valid("quantum-vulnerable");
    table.of(&[LEAF]).is_valid(safe);
    table.of(&[CA, CA, CA, CA, CA, CA, CA, LEAF]).is_valid("CN=c7");
    table
        .of(&[CA.constraints("CA:TRUE,pathlen:1"), CA.constraints("CA:TRUE,pathlen:0"), LEAF])
        .is_valid(safe);
    table
        .of(&[CA, CA.extension("nameConstraints=critical,permitted;DNS:example"), LEAF])
        .is_valid(safe);
    table.of(&[CA, LEAF.extension("certificatePolicies=1.2.3")]).is_valid(safe);
    table
        .of(&[CA, LEAF])
        .with("--host bank.example", "-verify_hostname bank.example")
        .is_valid(safe);
    let at = ["--at 2020-06-01", "-attime 1590969600"];
    table.of(&[CA.options(PAST), LEAF.options(PAST)]).with(at[0], at[1]).is_valid(safe);

    table
        .of(&[CA, CA, CA, LEAF])
        .folder
        .join("chain", &["c1.crt", "c3.crt", "c0.crt", "c2.crt", "c1.crt"]);
    table.is_valid("CN=c3");
    assert_eq!(table.ran.get(), 16);
}

#[test]
fn bad_chains_are_refused_with_the_certificate_and_the_cause() {
    let Some(table) = Table::new() else { return };
    table
        .of(&[CA, CA, LEAF.options(PAST)])
        .is_refused("\"CN=c2\" has expired: it ended at 2021-01-01");
    table.of(&[CA, CA.options(PAST), LEAF]).is_refused("\"CN=c1\" has expired");
    table.of(&[CA.options(PAST), CA, LEAF]).is_refused("\"CN=c0\" has expired");
    table.of(&[CA, LEAF.options(FUTURE)]).is_refused("\"CN=c1\" is not valid yet");
    table.of(&[CA.options(FUTURE), LEAF]).is_refused("\"CN=c0\" is not valid yet");

    table.of(&[CA, CA.constraints("CA:FALSE"), LEAF]).is_refused("\"CN=c1\" is no authority's");
    table.of(&[CA.constraints("CA:FALSE"), LEAF]).is_refused("\"CN=c0\" is no authority's");
    let no_signer = CA.usage("digitalSignature");
    table
        .of(&[CA, no_signer, LEAF])
        .is_refused("\"CN=c1\" has a key usage that does not allow signing cert");
    table.of(&[no_signer, LEAF]).is_refused("\"CN=c0\" has a key usage");
    let last = CA.constraints("CA:TRUE,pathlen:0");
    table.of(&[last, CA, LEAF]).is_refused("\"CN=c0\" has a path length that allows 0");
    table.of(&[CA, last, CA, LEAF]).is_refused("\"CN=c1\" has a path length");

    let constrained = "\"CN=c2\" has a name that a name constraint";
    table
        .of(&[CA, CA.extension("nameConstraints=permitted;DNS:other"), LEAF])
        .is_refused(constrained);
    table
        .of(&[CA.extension("nameConstraints=excluded;DNS:example"), CA, LEAF])
        .is_refused(constrained);
    table
        .of(&[CA, LEAF])
        .with("--host other", "-verify_hostname other")
        .is_refused("is not for the host other");

    let as_server = |plans: &[Plan]| table.of(plans).with("--for server", "-purpose sslserver");
    let for_clients = "extendedKeyUsage=clientAuth";
    as_server(&[CA, LEAF.extension(for_clients)]).is_refused("\"CN=c1\" has an extended key usage");
    as_server(&[CA, CA.extension(for_clients), LEAF])
        .is_refused("\"CN=c1\" has an extended key usage");
    as_server(&[CA, LEAF.usage("nonRepudiation")]).is_refused("\"CN=c1\" has a key usage");

    for issuer in [CA, CA.key(RSA), CA.key(P256)] {
        table
            .of(&[issuer, LEAF.options("-badsig")])
            .is_refused("\"CN=c1\" has a signature that is not by \"CN=c0\"");
    }
    table.of(&[CA, CA.options("-badsig"), LEAF]).is_refused("\"CN=c1\" has a signature");
    table.of(&[CA, CA, LEAF]).folder.join("chain", &["leaf"]);
    table.is_refused("is issued by \"CN=c1\", whose key is in no trusted root");
    // The chain brings a root of its own, with the trusted one's name.
    table.of(&[CA, LEAF]).folder.join("chain", &["leaf", "c0.crt"]);
    table.certify(0, CA.key("ML-DSA-65"));
    table.is_refused("\"CN=c1\" has a signature that is not by \"CN=c0\"");
    table.folder.openssl("x509 -new -subj /CN=other -key c1.key -out leaf");
    table.folder.join("chain", &["leaf"]);
    table.is_refused("\"CN=other\" is issued by itself, and is not a trusted root");
    assert_eq!(table.ran.get(), 24);
}

#[test]
fn revocation_is_judged_as_openssl_judges_it() {
    const NUMBERED: &str = "crlnumber=number";
    let Some(table) = Table::new() else { return };
    let both = || {
        table.with("--crl c0.crl --crl c1.crl", "-crl_check_all -CRLfile c0.crl -CRLfile c1.crl")
    };
    let one = || table.with("--crl c0.crl", "-crl_check_all -CRLfile c0.crl");

    table.of(&[CA.key(RSA), CA, LEAF]);
    table.list(0, &[], NUMBERED, "");
    table.list(1, &[], NUMBERED, "");
    both().is_valid("none is revoked");
    one().is_refused("\"CN=c2\" may be revoked: no CRL from \"CN=c1\"");
    table.list(1, &["c2.crt"], NUMBERED, "");
    both().is_refused("\"CN=c2\" was revoked at");
    table.list(1, &[], NUMBERED, "-crl_lastupdate 20200101000000Z -crl_nextupdate 20210101000000Z");
    both().is_refused("the CRL of \"CN=c1\" is stale");
    table.list(1, &[], NUMBERED, "-crl_lastupdate 21000101000000Z -crl_nextupdate 21010101000000Z");
    both().is_refused("\"CN=c2\" may be revoked");
    table.list(1, &[], NUMBERED, "");
    table.list(0, &["c1.crt"], NUMBERED, "");
    both().is_refused("\"CN=c1\" was revoked at");

    table.of(&[CA, LEAF]);
    one().is_refused("the CRL of \"CN=c0\" has a signature that is not that issuer's");
    table.list(0, &[], "", "");
    one().is_an_exception("it is of version 1");
    let shard = "crl_extensions=shard\n[shard]\nissuingDistributionPoint=critical,@point\n[point]\nfullname=URI:urn:a";
    table.list(0, &[], &format!("{NUMBERED}\n{shard}"), "");
    one().gives(false, 2, "may cover only some certificates");
    table.list(0, &[], NUMBERED, "");
    table.of(&[CA.usage("keyCertSign"), LEAF]);
    one().is_refused("\"CN=c0\" has a key usage that does not allow signing CRLs");
    assert_eq!(table.ran.get(), 10);
}

#[test]
fn what_cannot_be_judged_is_unsupported() {
    let Some(table) = Table::new() else { return };
    table.of(&[CA, CA]).is_an_exception("it is an authority's");
    table
        .of(&[CA, CA, CA, CA, CA, CA, CA, CA, LEAF])
        .is_an_exception("it has over six intermediates");
    let mail = CA.extension("nameConstraints=permitted;email:example");
    table
        .of(&[CA, mail, LEAF.extension("subjectAltName=email:a@example")])
        .is_an_exception("it constrains names");
    table
        .of(&[CA, LEAF.extension("certificatePolicies=critical,1.2.3")])
        .is_an_exception("it has a critical");
    table.of(&[CA.key(P521), LEAF]).is_an_exception("pqz does not verify");
    table.of(&[CA.key(P384), LEAF.options("-sha512")]).is_an_exception("pqz does not verify");
    table.of(&[CA.key(RSA), LEAF.options("-sha1")]).is_an_exception("pqz does not verify");
    let pss = "-sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:max";
    table.of(&[CA.key(RSA), LEAF.options(pss)]).is_an_exception("pqz does not verify");
    table
        .of(&[CA.key(SHORT_RSA), LEAF])
        .with("", "-auth_level 0")
        .is_an_exception("an RSA key needs");
    let nameless = table.of(&[CA, LEAF.extension("")]).with("--host c1", "-verify_hostname c1");
    nameless.is_an_exception("its host is only in its common name");
    // OpenSSL refuses these for the same reason.
    let unknown = "1.2.3=critical,ASN1:NULL";
    table.of(&[CA, LEAF.extension(unknown)]).gives(false, 2, "\"CN=c1\" is unsupported");
    table.of(&[CA.extension(unknown), LEAF]).gives(false, 2, "\"CN=c0\" is unsupported");
    assert_eq!(table.ran.get(), 12);
}
