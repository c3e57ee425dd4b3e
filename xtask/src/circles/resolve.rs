//! Follows each path, through re-exports, to the file that defines its item.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::source::{Crate, ROOT};

/// For each file, the files that it imports from, each with one path that does so.
pub type Imports<'a> = BTreeMap<&'a Path, BTreeMap<&'a Path, String>>;

/// What a name stands for.
#[derive(Clone, Copy)]
enum Meaning {
    Module(usize),
    /// Anything else, with the module that defines it.
    Item(usize),
    /// Something of another crate.
    Foreign,
}

struct Resolver<'a> {
    source: &'a Crate,
    /// The look-ups under way. `use hex::{self}` and globs can lead back to one.
    open: HashSet<(usize, &'a str)>,
}

impl<'a> Resolver<'a> {
    /// A module and a function may share a name. `wants_module` says which of them counts.
    fn path(&mut self, start: usize, path: &'a [String], wants_module: bool) -> Meaning {
        let mut module = start;
        for (position, name) in path.iter().enumerate() {
            let meaning = match name.as_str() {
                "crate" => Some(Meaning::Module(ROOT)),
                "self" => Some(Meaning::Module(module)),
                "super" => Some(Meaning::Module(self.source.modules[module].parent)),
                _ => self.name(module, name, wants_module || position + 1 < path.len()),
            };
            match meaning {
                Some(Meaning::Module(inner)) => module = inner,
                Some(other) => return other,
                None if position == 0 => return Meaning::Foreign,
                // The path compiles, so a macro in that module must define the name.
                None => return Meaning::Item(module),
            }
        }
        Meaning::Module(module)
    }

    fn name(&mut self, module: usize, name: &'a str, wants_module: bool) -> Option<Meaning> {
        let child = self.source.modules[module].children.get(name).copied().map(Meaning::Module);
        if (wants_module && child.is_some()) || !self.open.insert((module, name)) {
            return child;
        }
        let meaning = self.own_name(module, name, wants_module).or(child);
        let meaning = meaning.or_else(|| self.name_from_glob(module, name, wants_module));
        self.open.remove(&(module, name));
        meaning
    }

    fn own_name(&mut self, module: usize, name: &str, wants_module: bool) -> Option<Meaning> {
        let scope = &self.source.modules[module];
        if scope.defined.contains(name) {
            return Some(Meaning::Item(module));
        }
        if let Some((_, path)) = scope.imported.iter().find(|(imported, _)| imported == name) {
            return Some(self.path(module, path, wants_module));
        }
        let definer = self.source.exported_macros.get(name).filter(|_| module == ROOT);
        definer.copied().map(Meaning::Item)
    }

    fn name_from_glob(
        &mut self,
        module: usize,
        name: &'a str,
        wants_module: bool,
    ) -> Option<Meaning> {
        self.source.modules[module].globs.iter().find_map(|glob| {
            match self.path(module, glob, true) {
                Meaning::Module(source) => self.name(source, name, wants_module),
                _ => None,
            }
        })
    }
}

/// Naming a module imports nothing. Naming one of its items does, and so does a glob.
pub fn imports(source: &Crate) -> Imports<'_> {
    let mut resolver = Resolver { source, open: HashSet::new() };
    let mut imports = Imports::new();
    for (index, module) in source.modules.iter().enumerate() {
        let named = module.imported.iter().map(|(_, path)| path).chain(&module.mentioned);
        let globs = module.globs.iter().map(|path| (path, true));
        for (path, is_glob) in named.map(|path| (path, false)).chain(globs) {
            let definer = match resolver.path(index, path, is_glob) {
                Meaning::Item(definer) => &source.modules[definer],
                Meaning::Module(definer) if is_glob => &source.modules[definer],
                _ => continue,
            };
            if definer.file != module.file {
                let of_file = imports.entry(&module.file).or_default();
                of_file.entry(&definer.file).or_insert_with(|| path.join("::"));
            }
        }
    }
    imports
}
