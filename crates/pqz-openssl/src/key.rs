//! A key as OpenSSL holds it: empty at first, filled once, and prepared when it is used again.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use pqz::Error;

use crate::abi::buffers::misuse;
use crate::host::Host;
use crate::material::{Encodings, Material};
use crate::offers::{Kind, Offer};

struct Content {
    plain: Material,
    uses: AtomicUsize,
    /// Only the second use sets it, and no thread waits for that.
    prepared: OnceLock<Material>,
}

/// Clones share their content, so an operation can outlive the key that it was given.
#[derive(Clone)]
pub struct Key {
    pub host: Arc<Host>,
    pub offer: &'static Offer,
    content: OnceLock<Arc<Content>>,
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
        let content = Content { plain, uses: AtomicUsize::new(0), prepared: OnceLock::new() };
        self.content.set(content.into()).map_err(|_| misuse("a key cannot be changed"))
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

    fn content(&self) -> Result<&Content, Error> {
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
        let Content { plain, uses, prepared } = self.content()?;
        let can_gain = self.offer.kind != Kind::Hybrid && prepared.get().is_none();
        if can_gain
            && uses.fetch_add(1, Ordering::Relaxed) == 1
            && let Some(quicker) = self.compute("prepare", || Ok(plain.prepared()))?
        {
            _ = prepared.set(quicker);
        }
        self.compute(what, || work(prepared.get().unwrap_or(plain)))
    }
}
