//! Chains, CRLs, requests and CMS signatures: nothing is vouched for but what was signed.

use std::sync::LazyLock;
use std::time::Duration;

use pqz::{Algorithm, Error, PrivateKey};
use pqz_pki::cms::{self, SignedData};
use pqz_pki::{Applicant, Certificate, Chain, Crl, Issuer, Profile, Reason, Subject, Trust, Usage};

const NOW: Duration = Duration::from_secs(1_800_000_000);

struct Genuine {
    root: Certificate,
    trust: Trust,
    /// The intermediate, which has revoked `chain`.
    issuer: Issuer,
    chain: Chain,
    /// The root's list, which is empty.
    root_crl: Crl,
    seeds: Vec<Vec<u8>>,
}

fn content(take: &mut dyn FnMut(&[u8])) -> Result<(), Error> {
    take(b"firmware");
    Ok(())
}

fn make() -> Result<Genuine, Error> {
    let new_key = || PrivateKey::generate(Algorithm::MlDsa44);
    let [root_key, middle_key, key] = [new_key()?, new_key()?, new_key()?];
    let root = pqz_pki::root(&root_key, &Subject::new("Root"), None, NOW)?;
    let top = Issuer::new(root_key, vec![root.clone()])?;
    let applicant = Applicant::new(middle_key.public_key(), &Subject::new("Middle"))?;
    let middle = top.issue(&applicant, Profile::Intermediate { path_length: 0 }, None, NOW)?;
    let issuer = Issuer::new(middle_key, vec![middle.leaf().clone()])?;

    let request = pqz_pki::request(&key, &Subject::new("bank.example"))?;
    let chain = issuer.issue(
        &Applicant::from_request(request.as_bytes())?,
        Profile::CodeSigning,
        None,
        NOW,
    )?;
    let crl = issuer.revoke(
        None,
        &[issuer.serial_of(chain.leaf())?],
        Some(Reason::Superseded),
        None,
        NOW,
    )?;
    let seeds = vec![
        [chain.leaf().as_der(), middle.leaf().as_der()].concat(),
        chain.to_pem().into(),
        root.as_der().into(),
        pqz::decode_text(request.as_bytes()).expect("PEM").to_vec(),
        crl.as_der().into(),
        cms::sign(&key, &chain, NOW, content)?,
    ];
    let root_crl = top.revoke(None, &[], None, None, NOW)?;
    Ok(Genuine { trust: Trust::new(vec![root.clone()], NOW), root, issuer, chain, root_crl, seeds })
}

static GENUINE: LazyLock<Genuine> = LazyLock::new(|| make().expect("random numbers"));

pub fn seeds() -> Vec<Vec<u8>> {
    GENUINE.seeds.clone()
}

pub fn check(input: &[u8]) -> bool {
    let Genuine { root, trust, issuer, chain, root_crl, .. } = &*GENUINE;
    let is_genuine =
        |path: &Vec<Certificate>| path[0] == *chain.leaf() && path.last() == Some(root);

    let as_chain = Chain::decode(input).and_then(|found| {
        let _ = (found.leaf().hosts(), found.leaf().check_host("bank.example"));
        trust.verify(&found, Usage::Signing)
    });
    assert!(as_chain.iter().all(is_genuine));
    let as_roots = Certificate::decode_all(input)
        .and_then(|roots| Trust::new(roots, NOW).verify(chain, Usage::Any));

    let as_message = SignedData::decode(input).and_then(|message| message.verify(trust, content));
    assert!(as_message.iter().flatten().all(is_genuine));

    let as_crls = Crl::decode_all(input).and_then(|crls| {
        let next = issuer.revoke(crls.first(), &[], None, None, NOW);
        assert!(next.iter().all(|next| next.count() == 1));
        let trust = trust.clone().with_crls(vec![root_crl.clone()]).with_crls(crls);
        assert!(trust.verify(chain, Usage::Any).is_err());
        next
    });

    let as_request = Applicant::from_request(input)
        .and_then(|found| issuer.issue(&found, Profile::Server, None, NOW));
    assert!(as_request.iter().all(|issued| issued.leaf().hosts() == ["bank.example"]));
    as_chain.is_ok()
        || as_roots.is_ok()
        || as_message.is_ok()
        || as_crls.is_ok()
        || as_request.is_ok()
}
