//! What a command left out because this machine cannot do it.

use anyhow::{Context, Result};

pub struct Omissions {
    are_allowed: bool,
    notices: Vec<String>,
}

impl Omissions {
    /// Nothing may be left out if `CI` is set, or if the user asked for this part by name.
    pub fn new(is_named: bool) -> Self {
        Self { are_allowed: !is_named && std::env::var_os("CI").is_none(), notices: Vec::new() }
    }

    /// What `set_up` gave. If it failed, `what` is left out, or is an error where that is not allowed.
    pub fn unless_ready<T>(&mut self, what: &str, set_up: Result<T>) -> Result<Option<T>> {
        match set_up {
            Err(error) if self.are_allowed => {
                let notice = format!("LEFT OUT: {what}: {error:#}");
                eprintln!("{notice}");
                self.notices.push(notice);
                Ok(None)
            }
            outcome => outcome.map(Some).with_context(|| format!("cannot leave out {what}")),
        }
    }

    /// Says it all again, where the output ends.
    pub fn repeat(&self) {
        self.notices.iter().for_each(|notice| eprintln!("\n{notice}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn no_qemu() -> Result<()> {
        anyhow::bail!("install qemu")
    }

    #[test]
    fn a_failed_set_up_is_noted_with_its_remedy() {
        let mut omissions = Omissions { are_allowed: true, notices: Vec::new() };
        assert_eq!(omissions.unless_ready("the host", Ok(1)).unwrap(), Some(1));
        assert_eq!(omissions.unless_ready("an example", no_qemu()).unwrap(), None);
        assert_eq!(omissions.notices, ["LEFT OUT: an example: install qemu"]);
    }

    #[test]
    fn a_named_part_is_never_left_out() {
        assert!(Omissions::new(true).unless_ready("s390x", no_qemu()).is_err());
    }
}
