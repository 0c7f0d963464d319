//! Grows the set of kept items from the solution until nothing more is needed.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::Result;

use super::conditions::Condition;
use super::guesses::{is_collection_method, may_import_trait};
use super::resolve::Role;
use crate::read::macros;
use crate::read::program::{CrateId, ItemId, Kind, Program, SOLUTION};

/// How much to cut. A bundle uses the first that compiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Also drops what is rarely needed unless the solution hints at it, such as `Debug` impls.
    Tight,
    /// Keeps every impl of a kept type and every arm of a kept macro.
    Cautious,
    /// Keeps all of each crate that is used at all.
    WholeCrates,
}

/// The items that go into the bundle.
#[derive(PartialEq, Eq)]
pub struct Kept {
    items: Vec<bool>,
    /// For each crate, the standard traits whose impls and derives are dropped.
    dropped_traits: Vec<Vec<&'static str>>,
}

impl Kept {
    pub fn find(program: &Program, cut: Cut) -> Result<Self> {
        let dropped = |id| if cut == Cut::Tight { program.unhinted_traits(id) } else { Vec::new() };
        let kept = Self {
            items: vec![false; program.items.len()],
            dropped_traits: program.crate_ids().map(dropped).collect(),
        };
        let mut search = Search {
            program,
            cut,
            kept,
            plain_enum: program.unnamed_either().filter(|_| cut == Cut::Tight),
            unread: Vec::new(),
            conditions: HashMap::new(),
            members: HashMap::new(),
            callers: HashMap::new(),
            chained_calls: HashSet::new(),
            macro_words: HashSet::new(),
            macro_calls: BTreeSet::new(),
            read_expansions: HashSet::new(),
            open_ended_macros: HashSet::new(),
        };
        search.run()?;
        Ok(search.kept)
    }

    pub fn has(&self, item: ItemId) -> bool {
        self.items[item.0]
    }

    pub fn drops_trait(&self, krate: CrateId, name: &str) -> bool {
        self.dropped_traits[krate.0].contains(&name)
    }
}

pub(super) struct Search<'a> {
    pub program: &'a Program<'a>,
    pub cut: Cut,
    kept: Kept,
    /// A crate whose types keep no impl of a trait but `Clone`.
    plain_enum: Option<CrateId>,
    /// Kept items whose own needs have not been looked at yet.
    unread: Vec<ItemId>,
    conditions: HashMap<ItemId, Condition>,
    /// The members of traits, by name.
    pub members: HashMap<&'a str, Vec<ItemId>>,
    /// For each name of a method or associated item, the modules that use it.
    pub callers: HashMap<String, HashSet<ItemId>>,
    /// The methods that are called by a path, or on the result of another call.
    pub chained_calls: HashSet<&'a str>,
    /// Every word that some macro call passes.
    pub macro_words: HashSet<&'a str>,
    /// Each macro with a module that it expands in.
    pub macro_calls: BTreeSet<(ItemId, ItemId)>,
    /// Each arm with a module that it has been read in.
    read_expansions: HashSet<(ItemId, ItemId)>,
    /// Macros with a call that may fall through to a last arm that matches anything.
    pub open_ended_macros: HashSet<ItemId>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<()> {
        let program = self.program;
        for id in program.item_ids() {
            let item = &program[id];
            let in_trait =
                item.parent.is_some_and(|owner| matches!(program[owner].kind, Kind::Trait));
            match item.kind {
                _ if item.krate == SOLUTION => self.keep(id),
                Kind::Member if in_trait => self.members.entry(&item.name).or_default().push(id),
                Kind::Impl { .. } | Kind::Opaque if item.parent.is_some() => {
                    self.conditions.insert(id, program.condition(id));
                }
                _ => {}
            }
        }
        while !self.unread.is_empty() {
            while let Some(id) = self.unread.pop() {
                self.read_item(id)?;
            }
            for id in program.item_ids() {
                if !self.kept.has(id) && self.is_implied(id) {
                    self.keep(id);
                }
            }
            while self.read_new_expansions()? {}
        }
        Ok(())
    }

    pub(super) fn keep(&mut self, id: ItemId) {
        if !std::mem::replace(&mut self.kept.items[id.0], true) {
            self.unread.push(id);
            self.program[id].parent.into_iter().for_each(|parent| self.keep(parent));
        }
    }

    /// Whether an item is needed although no path leads to it.
    fn is_implied(&self, id: ItemId) -> bool {
        let program = self.program;
        let item = &program[id];
        let Some(parent) = item.parent.filter(|_| self.kept.has(program.crate_of(id).root)) else {
            return false;
        };
        match (&item.kind, &program[parent].kind) {
            (Kind::Import { nested: true, .. }, _) => false,
            (Kind::Import { import, .. }, _) => {
                let targets = || program.targets(parent, &import.path, Role::Imported);
                if self.cut == Cut::WholeCrates {
                    return !targets().into_iter().any(|target| program.is_refused(target));
                }
                may_import_trait(import) && self.holds_code(parent) && targets().is_empty()
            }
            _ if self.cut == Cut::WholeCrates => true,
            (Kind::Impl { of_trait: Some(path), .. }, _) => {
                self.is_met(id) && !self.is_optional(id, path.last())
            }
            (Kind::Opaque, _) => self.is_met(id) && self.plain_enum != Some(item.krate),
            (Kind::Fixture, Kind::Impl { of_trait: None, .. }) => self.is_met(parent),
            (Kind::Member, Kind::Impl { of_trait: None, .. }) => {
                self.is_called(id, item.public) && self.is_met(parent)
            }
            _ if !self.kept.has(parent) => false,
            (Kind::Fixture, _) => true,
            (Kind::Member, Kind::Trait) => {
                let is_doubtful = self.cut == Cut::Tight
                    && is_collection_method(&program[parent].name, &item.name);
                self.is_called(id, true)
                    && (!is_doubtful || self.chained_calls.contains(item.name.as_str()))
            }
            (Kind::Member, _) => {
                let traits = self.bundled_traits(parent);
                let mut declarations = traits.iter().flat_map(|&owner| &program[owner].children);
                traits.is_empty()
                    || declarations.any(|&it| program[it].name == item.name && self.kept.has(it))
            }
            (Kind::Arm, _) => self.cut != Cut::Tight || self.may_match(id, parent),
            _ => false,
        }
    }

    /// Whether the impl of a trait is one that this cut does without.
    fn is_optional(&self, id: ItemId, trait_name: &str) -> bool {
        let krate = self.program[id].krate;
        // A private type has its impls for the crate's own use, which gives no hints.
        let is_for_users = self.conditions[&id].iter().flatten().all(|&it| self.program[it].public);
        let is_unhinted =
            self.kept.drops_trait(krate, trait_name) && (is_for_users || trait_name == "Debug");
        let is_extra = self.plain_enum == Some(krate) && trait_name != "Clone";
        (is_unhinted || is_extra) && self.bundled_traits(id).is_empty()
    }

    fn holds_code(&self, module: ItemId) -> bool {
        let is_code = |id: ItemId| {
            !matches!(
                self.program[id].kind,
                Kind::Import { .. } | Kind::Module { .. } | Kind::Macro { exported: true }
            )
        };
        let shares_imports = |id| !self.program.declared(id, "*").is_empty() && self.holds_code(id);
        let mut kept = self.program[module].children.iter().filter(|&&id| self.kept.has(id));
        kept.any(|&id| is_code(id) || shares_imports(id))
    }

    fn is_met(&self, id: ItemId) -> bool {
        self.conditions[&id].iter().any(|needed| needed.iter().all(|&it| self.kept.has(it)))
    }

    fn is_called(&self, member: ItemId, public: bool) -> bool {
        let (program, home) = (self.program, self.program[member].krate);
        self.callers.get(&program[member].name).into_iter().flatten().any(|&module| {
            let caller = program[module].krate;
            caller == home || (public && program.sees(caller, home))
        })
    }

    /// The trait of an impl, if it is defined in the bundle.
    fn bundled_traits(&self, id: ItemId) -> Vec<ItemId> {
        let program = self.program;
        let Kind::Impl { of_trait: Some(path), .. } = &program[id].kind else { return Vec::new() };
        let mut traits = program.targets(program.module_of(id), path, Role::TypeOrValue);
        traits.retain(|&it| matches!(program[it].kind, Kind::Trait));
        traits
    }

    fn may_match(&self, arm: ItemId, definition: ItemId) -> bool {
        let source = self.program.source_of(arm);
        let matcher = macros::matcher(source, &self.program[arm].tokens);
        // No program that builds reaches such an arm.
        let expansion = macros::expansion(source, &self.program[arm].tokens);
        if source.word(expansion.start + 1) == "compile_error" {
            return false;
        }
        // Only the last arm is dropped on a guess, so a wrong guess cannot select another one.
        if self.program[definition].children.last() == Some(&arm)
            && macros::matches_anything(source, matcher.clone())
        {
            return self.open_ended_macros.contains(&definition);
        }
        macros::required_words(source, matcher).iter().all(|word| self.macro_words.contains(word))
    }

    fn read_item(&mut self, id: ItemId) -> Result<()> {
        let program = self.program;
        let (module, source, tokens) =
            (program.module_of(id), program.source_of(id), program[id].tokens.clone());
        match &program[id].kind {
            Kind::Module { .. } | Kind::Arm => Ok(()),
            // A library's import is kept for the one item that was reached through it.
            Kind::Import { import, .. } if program[id].krate == SOLUTION => {
                self.follow(module, &import.path, Role::Imported).map(drop)
            }
            Kind::Import { .. } => Ok(()),
            Kind::Macro { .. } => {
                self.macro_calls.insert((id, module));
                Ok(())
            }
            Kind::Trait | Kind::Impl { .. } if program[id].krate != SOLUTION => {
                self.read(module, source, tokens.start..program.opening_bracket(id))
            }
            _ => self.read(module, source, tokens),
        }
    }

    /// Names in a macro are looked up where it is called, so each arm is read once for each place.
    fn read_new_expansions(&mut self) -> Result<bool> {
        let program = self.program;
        let before = self.read_expansions.len();
        for (definition, module) in self.macro_calls.clone() {
            let source = program.source_of(definition);
            for &arm in &program[definition].children {
                if !self.kept.has(arm) && self.is_implied(arm) {
                    self.keep(arm);
                }
                if self.kept.has(arm) && self.read_expansions.insert((arm, module)) {
                    let expansion = macros::expansion(source, &program[arm].tokens);
                    self.read_from(module, program.module_of(definition), source, expansion)?;
                }
            }
        }
        Ok(self.read_expansions.len() > before)
    }
}
