//! The checks that webpki omits, on a path that has passed its own.

use std::time::Duration;

use const_oid::db::rfc5280::{
    ID_CE_BASIC_CONSTRAINTS, ID_CE_CERTIFICATE_POLICIES, ID_CE_EXT_KEY_USAGE, ID_CE_KEY_USAGE,
    ID_CE_NAME_CONSTRAINTS, ID_CE_SUBJECT_ALT_NAME,
};
use pqz::Error;
use x509_cert::ext::pkix::NameConstraints;
use x509_cert::ext::pkix::name::GeneralName;

use crate::certificate::{Certificate, SIGNS_CRLS};
use crate::usage::Usage;

/// webpki judges constraints only on the hosts and addresses among the alternative names.
pub fn check_constraints_are_supported(
    authority: &Certificate,
    leaf: &Certificate,
) -> Result<(), Error> {
    let Some(constraints) = authority.extension::<NameConstraints>()? else { return Ok(()) };
    for subtree in
        [constraints.permitted_subtrees, constraints.excluded_subtrees].iter().flatten().flatten()
    {
        match subtree.base {
            GeneralName::DnsName(_)
                if leaf.host_in_common_name()?.is_some_and(|name| name.contains('.')) =>
            {
                return Err(
                    leaf.doubt("its host is only in its common name, under a name constraint")
                );
            }
            GeneralName::DnsName(_) | GeneralName::IpAddress(_) => {}
            _ => {
                return Err(
                    authority.doubt("it constrains names other than hosts and IP addresses")
                );
            }
        }
    }
    Ok(())
}

/// webpki ignores a root's extensions, critical or not, but for its name constraints.
fn check_root_is_understood(root: &Certificate) -> Result<(), Error> {
    let understood = [
        ID_CE_BASIC_CONSTRAINTS,
        ID_CE_CERTIFICATE_POLICIES,
        ID_CE_EXT_KEY_USAGE,
        ID_CE_KEY_USAGE,
        ID_CE_NAME_CONSTRAINTS,
        ID_CE_SUBJECT_ALT_NAME,
    ];
    let mut critical =
        root.fields().extensions().into_iter().flatten().filter(|each| each.is_critical);
    match critical.all(|each| understood.iter().any(|id| id.as_bytes() == each.id)) {
        true => Ok(()),
        false => Err(root.doubt("it has a critical extension that pqz does not apply")),
    }
}

/// Checks each issuer's right to issue. `path` starts with a leaf.
pub fn check_issuers(path: &[&Certificate]) -> Result<(), Error> {
    let mut below = 0;
    for issuer in &path[1..] {
        issuer.check_may_issue(below)?;
        below += usize::from(!issuer.is_self_issued());
    }
    Ok(())
}

/// `path` leads from a leaf to a root, which may be the same.
pub fn check(
    path: &[&Certificate],
    usage: Usage,
    time: Duration,
    has_crls: bool,
) -> Result<(), Error> {
    let [leaf, root] = [path[0], path[path.len() - 1]];
    root.check_dates(time)?;
    check_issuers(path)?;
    if has_crls {
        root.check_key_usage(SIGNS_CRLS, "signing CRLs")?;
    }
    usage.check_key_usage(leaf)?;
    path.iter().try_for_each(|certificate| usage.check_purposes(certificate))?;
    check_root_is_understood(root)?;
    path[1..].iter().try_for_each(|authority| check_constraints_are_supported(authority, leaf))
}
