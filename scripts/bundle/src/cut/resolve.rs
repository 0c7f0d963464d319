//! Finds the items that a path may mean.

use crate::read::paths::Path;
use crate::read::program::{CrateId, ItemId, Kind, Program, Status};

pub const STANDARD_CRATES: &[&str] = &["std", "core", "alloc"];

/// The role of a name, which rules out items of the same name in other roles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Followed by `::`.
    Prefix,
    /// Followed by `!`.
    Macro,
    TypeOrValue,
    /// In a `use`, which takes every item of that name.
    Imported,
}

/// One meaning of a path.
#[derive(Clone)]
pub struct Meaning {
    /// The item, or its type for a variant or an associated item. `None` is outside the bundle.
    pub item: Option<ItemId>,
    /// The imports and modules on the way to it.
    pub via: Vec<ItemId>,
}

impl Program<'_> {
    pub fn resolve(&self, module: ItemId, path: &Path, role: Role) -> Vec<Meaning> {
        Resolver { program: self, open_imports: Vec::new() }.path(module, path, role)
    }

    /// The items of the bundle that a path may mean.
    pub fn targets(&self, module: ItemId, path: &Path, role: Role) -> Vec<ItemId> {
        self.resolve(module, path, role).into_iter().filter_map(|meaning| meaning.item).collect()
    }

    /// The dependency that `name::` means in a module, unless an item of the module hides it.
    pub fn dependency_named(&self, module: ItemId, name: &str) -> Option<CrateId> {
        let is_module = |&id: &ItemId| matches!(self[id].kind, Kind::Module { .. });
        let hidden = self.declared(module, name).iter().any(is_module);
        self.crate_of(module).dependency(name).filter(|_| !hidden)
    }

    pub fn is_refused(&self, item: ItemId) -> bool {
        matches!(self.crate_of(item).status, Status::Refused(_))
    }
}

struct Resolver<'a> {
    program: &'a Program<'a>,
    /// The imports being followed. None can be a step towards itself.
    open_imports: Vec<ItemId>,
}

impl Resolver<'_> {
    fn path(&mut self, module: ItemId, path: &Path, last_role: Role) -> Vec<Meaning> {
        let Some((first, rest)) = path.segments.split_first() else { return Vec::new() };
        let role_before = |remaining: usize| if remaining == 0 { last_role } else { Role::Prefix };
        let mut meanings = if path.absolute {
            self.outside_crate(module, first).into_iter().collect()
        } else {
            self.first_segment(module, first, role_before(rest.len()))
        };
        for (done, name) in rest.iter().enumerate() {
            let role = role_before(rest.len() - done - 1);
            let outers = std::mem::take(&mut meanings);
            for outer in &outers {
                match outer.item.filter(|&id| matches!(self.program[id].kind, Kind::Module { .. }))
                {
                    Some(scope) => {
                        let found = self.in_module(scope, name, role, module, true);
                        meanings.extend(found.into_iter().map(|inner| outer.then(inner)));
                    }
                    None => meanings.push(outer.clone()),
                }
            }
            // With the modules before a typo kept, the compiler's error names the typo itself.
            if meanings.is_empty() {
                meanings.extend(outers.iter().map(|outer| outer.then(Meaning::OUTSIDE)));
            }
        }
        meanings
    }

    fn first_segment(&mut self, module: ItemId, name: &str, role: Role) -> Vec<Meaning> {
        let program = self.program;
        match name {
            "crate" | "$crate" => return vec![Meaning::of(program.crate_of(module).root)],
            "self" if role == Role::TypeOrValue => return Vec::new(),
            "self" => return vec![Meaning::of(module)],
            _ => {}
        }
        if matches!(role, Role::Prefix | Role::Imported)
            && let Some(krate) = self.outside_crate(module, name)
        {
            let own = self.declared(module, name, role, module);
            return if own.is_empty() { vec![krate] } else { own };
        }
        let mut meanings = self.in_module(module, name, role, module, false);
        if matches!(role, Role::Macro | Role::Imported) {
            let krate = program[module].krate;
            let crates = program.macro_use_crates(krate).chain([krate]);
            meanings.extend(crates.flat_map(|id| program.macros_in(id, name)).map(Meaning::of));
        }
        meanings
    }

    fn outside_crate(&self, module: ItemId, name: &str) -> Option<Meaning> {
        match self.program.crate_of(module).dependency(name).map(|id| &self.program[id]) {
            Some(krate) if krate.status == Status::Provided => Some(Meaning::OUTSIDE),
            Some(krate) => Some(Meaning::of(krate.root)),
            None => STANDARD_CRATES.contains(&name).then_some(Meaning::OUTSIDE),
        }
    }

    /// What `name` means in `scope` for code in `viewer`. `qualified` is for `scope::name`.
    fn in_module(
        &mut self,
        scope: ItemId,
        name: &str,
        role: Role,
        viewer: ItemId,
        qualified: bool,
    ) -> Vec<Meaning> {
        let program = self.program;
        if name == "super" {
            return program[scope].parent.map(Meaning::of).into_iter().collect();
        }
        let mut meanings = self.declared(scope, name, role, viewer);
        let is_nested =
            |&id: &ItemId| matches!(program[id].kind, Kind::Import { nested: true, .. });
        if role == Role::Prefix && meanings.iter().any(|meaning| !meaning.via.iter().any(is_nested))
        {
            return meanings;
        }
        let mut unreadable = Vec::new();
        for &glob in program.declared(scope, "*") {
            if !self.is_usable(glob, viewer) {
                continue;
            }
            self.open_imports.push(glob);
            for outer in self.import(glob, Role::Prefix) {
                let Some(target) = outer.item else { continue };
                match &program[target].kind {
                    _ if program.is_refused(target) => unreadable.push(outer),
                    Kind::Module { .. } => {
                        let found = self.in_module(target, name, role, scope, false);
                        meanings.extend(found.into_iter().map(|inner| outer.then(inner)));
                    }
                    Kind::Type { variants } if variants.iter().any(|it| it == name) => {
                        meanings.push(outer)
                    }
                    _ => {}
                }
            }
            self.open_imports.pop();
        }
        // A name that is nowhere else must come from the crate that could not be read.
        if meanings.is_empty() && qualified { unreadable } else { meanings }
    }

    /// The meanings of `name` that `scope` declares or imports by name.
    fn declared(&mut self, scope: ItemId, name: &str, role: Role, viewer: ItemId) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        for &id in self.program.declared(scope, name) {
            if !self.is_usable(id, viewer) {
                continue;
            }
            if matches!(self.program[id].kind, Kind::Import { .. }) {
                self.open_imports.push(id);
                meanings.extend(self.import(id, Role::Imported));
                self.open_imports.pop();
            } else {
                meanings.push(Meaning::of(id));
            }
        }
        meanings.retain(|meaning| meaning.item.is_none_or(|id| self.can_play(id, role)));
        meanings
    }

    fn import(&mut self, id: ItemId, role: Role) -> Vec<Meaning> {
        let Kind::Import { import, .. } = &self.program[id].kind else { return Vec::new() };
        let mut meanings = self.path(self.program.module_of(id), &import.path, role);
        if meanings.is_empty() {
            meanings.push(Meaning::OUTSIDE);
        }
        meanings.iter_mut().for_each(|meaning| meaning.via.push(id));
        meanings
    }

    fn is_usable(&self, id: ItemId, viewer: ItemId) -> bool {
        let item = &self.program[id];
        let (first_word, program) = (self.program.first_word(id), self.program);
        let mut around_viewer = std::iter::successors(Some(viewer), |&it| program[it].parent);
        let is_visible = item.public
            || (first_word == "pub" && item.krate == program[viewer].krate)
            || around_viewer.any(|module| Some(module) == item.parent);
        is_visible && !self.open_imports.contains(&id)
    }

    fn can_play(&self, id: ItemId, role: Role) -> bool {
        match (&self.program[id].kind, role) {
            (_, Role::Imported) | (Kind::Opaque, _) => true,
            (Kind::Macro { .. }, _) => role == Role::Macro,
            (Kind::Module { .. }, _) => role == Role::Prefix,
            (Kind::Value, _) => role == Role::TypeOrValue,
            _ => role != Role::Macro,
        }
    }
}

impl Meaning {
    const OUTSIDE: Self = Self { item: None, via: Vec::new() };

    fn of(item: ItemId) -> Self {
        Self { item: Some(item), via: Vec::new() }
    }

    fn then(&self, mut inner: Self) -> Self {
        inner.via.extend(self.via.iter().chain(&self.item));
        inner
    }
}
