//! The options that name a certificate's subject.

use pqz_pki::Subject;

#[derive(clap::Args)]
pub struct Names {
    /// The common name. A server's is its host
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Another host or IP address; it can be repeated
    #[arg(long, requires = "name")]
    pub host: Vec<String>,
    /// The organization
    #[arg(long, value_name = "TEXT", requires = "name")]
    organization: Option<String>,
    /// The unit within the organization
    #[arg(long, value_name = "TEXT", requires = "name")]
    unit: Option<String>,
    /// The country, as two capital letters
    #[arg(long, value_name = "CODE", requires = "name")]
    country: Option<String>,
}

impl Names {
    pub fn subject(&self) -> Option<Subject> {
        let mut subject = Subject::new(self.name.as_deref()?);
        subject.hosts.clone_from(&self.host);
        subject.organization.clone_from(&self.organization);
        subject.unit.clone_from(&self.unit);
        subject.country.clone_from(&self.country);
        Some(subject)
    }
}
