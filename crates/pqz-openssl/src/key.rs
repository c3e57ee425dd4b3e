//! A key as OpenSSL holds it: empty at first, filled once, and prepared when it is used again.

use std::sync::{Arc, OnceLock};

use pqz::Error;
use pqz::internals::Reused;

use crate::abi::buffers::misuse;
use crate::host::Host;
use crate::material::{Encodings, Material};
use crate::offers::{Kind, Offer};

/// Clones share their content, so an operation can outlive the key that it was given.
#[derive(Clone)]
pub struct Key {
    pub host: Arc<Host>,
    pub offer: &'static Offer,
    content: OnceLock<Arc<Reused<Material>>>,
}

impl Key {
    pub fn empty(host: &Arc<Host>, offer: &'static Offer) -> Self {
        Self { host: host.clone(), offer, content: OnceLock::new() }
    }

    /// Runs `work` on a stack of pqz's own, and traces it.
    fn compute<R>(&self, what: &str, work: impl FnOnce() -> Result<R, Error>) -> Result<R, Error> {
        self.host.stacks.run(|| {
            if self.host.is_tracing {
                let parts = self.offer.parts().into_iter();
                let parts = Vec::from_iter(parts.map(|(part, engine)| format!("{part} {engine}")));
                Host::trace(&format!("pqz: {} {what}: {}\n", self.offer.name(), parts.join(", ")));
            }
            work()
        })
    }

    fn fill(&self, plain: Material) -> Result<(), Error> {
        self.content.set(Reused::new(plain).into()).map_err(|_| misuse("a key cannot be changed"))
    }

    pub fn generate(&self, seed: Option<&[u8]>) -> Result<(), Error> {
        self.fill(self.compute("generate", || match seed {
            Some(_) => Material::read(self.offer, &Encodings { seed, ..Encodings::default() }),
            None => Material::generate(self.offer),
        })?)
    }

    pub fn import(&self, encodings: &Encodings<'_>) -> Result<(), Error> {
        self.fill(self.compute("import", || Material::read(self.offer, encodings))?)
    }

    pub fn without_secret(&self) -> Result<Self, Error> {
        let public = Self::empty(&self.host, self.offer);
        if let Some(material) = self.material() {
            public.fill(material.without_secret())?;
        }
        Ok(public)
    }

    pub fn material(&self) -> Option<&Material> {
        self.content.get().map(|content| &content.plain)
    }

    fn content(&self) -> Result<&Reused<Material>, Error> {
        Ok(self.content.get().ok_or_else(|| misuse("the key is empty"))?)
    }

    /// The material, or an error.
    pub fn filled(&self) -> Result<&Material, Error> {
        Ok(&self.content()?.plain)
    }

    /// One use of the key. Most keys of a handshake have only one, and so are never prepared.
    pub fn apply<R>(
        &self,
        what: &str,
        work: impl FnOnce(&Material) -> Result<R, Error>,
    ) -> Result<R, Error> {
        let can_gain = self.offer.kind != Kind::Hybrid;
        let prepare = |plain: &Material| {
            can_gain.then(|| self.compute("prepare", || Ok(plain.prepared())))?.ok()?
        };
        let material = self.content()?.for_use(prepare);
        self.compute(what, || work(material))
    }
}
