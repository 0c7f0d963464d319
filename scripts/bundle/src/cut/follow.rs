//! Follows the paths, method calls and macro calls in a piece of kept code.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::reach::{Cut, Search};
use super::resolve::{Meaning, Role, STANDARD_CRATES};
use crate::read::macros;
use crate::read::paths::{self, Mention, Path, is_capitalised};
use crate::read::program::{ItemId, Kind, Status};
use crate::read::source::{Source, Tokens};

impl<'a> Search<'a> {
    pub(super) fn read(
        &mut self,
        module: ItemId,
        source: &'a Source,
        tokens: Tokens,
    ) -> Result<()> {
        // A macro defined inside a function may take a method's name from anywhere in it.
        if macros::splices_names(source, tokens.clone()) {
            self.call_every_word(module, source, tokens.clone());
        }
        self.read_from(module, module, source, tokens)
    }

    /// Reads code that runs in `module` and was written in `home`, which `$crate` refers to.
    pub(super) fn read_from(
        &mut self,
        module: ItemId,
        home: ItemId,
        source: &'a Source,
        tokens: Tokens,
    ) -> Result<()> {
        let program = self.program;
        self.macro_words.extend(passed_to_macros(source, tokens.clone()));
        let is_chained =
            |&index: &usize| source.spells(index, &[")", "."]) || source.word(index + 1) == "::";
        self.chained_calls
            .extend(tokens.clone().filter(is_chained).map(|index| source.word(index + 2)));
        let scope = |path: &Path| if path.segments[0] == "$crate" { home } else { module };
        for mention in paths::mentions(source, tokens) {
            match mention {
                Mention::Member(name) => self.call(module, &name),
                Mention::Import(import) => {
                    self.follow(scope(&import.path), &import.path, Role::Imported)?;
                }
                Mention::Spliced { start, rest } => {
                    self.follow_spliced(scope(&start), start, &rest)?
                }
                Mention::Path(path) => {
                    let targets = self.follow(scope(&path), &path, Role::TypeOrValue)?;
                    // What does not end at an item of a module may end at a type's method.
                    if let [first, .., last] = &path.segments[..]
                        && !targets.iter().any(|&id| program[id].name == *last)
                        && (!STANDARD_CRATES.contains(&first.as_str())
                            || path.segments.iter().any(|it| is_capitalised(it)))
                    {
                        self.call(module, last);
                    }
                }
                Mention::MacroCall { path, arguments } => {
                    let mut definitions = self.follow(scope(&path), &path, Role::Macro)?;
                    if definitions.is_empty() && home != module {
                        definitions = self.follow(home, &path, Role::Macro)?;
                    }
                    for definition in definitions {
                        self.call_macro(definition, module, source, arguments.clone());
                    }
                    // One macro may be handed the name of another.
                    let names = arguments.filter_map(|index| source.name(index));
                    for passed in
                        names.flat_map(|name| program.macros_in(program[home].krate, name))
                    {
                        if !program[passed].public {
                            self.keep(passed);
                            self.open_ended_macros.insert(passed);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Tries each `$name` of a path as every word that the module's crate hands to a macro.
    fn follow_spliced(&mut self, module: ItemId, start: Path, rest: &[String]) -> Result<()> {
        let program = self.program;
        let targets = self.follow(module, &start, Role::Imported)?;
        let Some((next, rest)) = rest.split_first() else { return Ok(()) };
        let mut words = BTreeSet::from([next.as_str()]);
        for source in program.sources_of(program[module].krate).filter(|_| next.starts_with('$')) {
            words.extend(passed_to_macros(source, source.all()));
        }
        for word in words {
            if targets.iter().any(|&target| !program.declared(target, word).is_empty()) {
                let mut longer = start.clone();
                longer.segments.push(word.to_owned());
                self.follow_spliced(module, longer, rest)?;
            } else if word == next {
                self.call(module, word);
            }
        }
        Ok(())
    }

    /// Keeps what a path means, and returns it.
    pub(super) fn follow(
        &mut self,
        module: ItemId,
        path: &Path,
        role: Role,
    ) -> Result<Vec<ItemId>> {
        let mut targets = Vec::new();
        for meaning in self.program.resolve(module, path, role) {
            if let Some(Status::Refused(reason)) =
                meaning.item.map(|id| &self.program.crate_of(id).status)
            {
                if self.cut == Cut::WholeCrates {
                    continue;
                }
                bail!("cannot bundle `{path}`: {reason}");
            }
            targets.extend(meaning.item);
            self.keep_meaning(meaning);
        }
        Ok(targets)
    }

    fn keep_meaning(&mut self, meaning: Meaning) {
        meaning.via.into_iter().chain(meaning.item).for_each(|id| self.keep(id));
    }

    /// Notes a method call, and keeps each trait in scope that it may belong to.
    fn call(&mut self, module: ItemId, name: &str) {
        let program = self.program;
        if !self.callers.entry(name.to_owned()).or_default().insert(module) {
            return;
        }
        let owners =
            self.members.get(name).into_iter().flatten().filter_map(|&id| program[id].parent);
        for owner in owners.collect::<Vec<_>>() {
            let renamed =
                program[module].children.iter().filter_map(|&id| match &program[id].kind {
                    Kind::Import { import, .. } if import.path.last() == program[owner].name => {
                        Some(import.name.as_str())
                    }
                    _ => None,
                });
            for name in renamed.chain([program[owner].name.as_str(), "_"]) {
                let meanings = program.resolve(module, &Path::single(name), Role::TypeOrValue);
                let of_owner = meanings.into_iter().filter(|it| it.item == Some(owner));
                of_owner.for_each(|it| self.keep_meaning(it));
            }
        }
    }

    fn call_every_word(&mut self, module: ItemId, source: &Source, tokens: Tokens) {
        let words = source.enabled(tokens).filter_map(|index| source.name(index));
        words.for_each(|name| self.call(module, name));
    }

    fn call_macro(
        &mut self,
        definition: ItemId,
        module: ItemId,
        source: &Source,
        arguments: Tokens,
    ) {
        let program = self.program;
        let written = program.source_of(definition);
        self.macro_calls.insert((definition, module));
        if macros::splices_names(written, program[definition].tokens.clone()) {
            self.call_every_word(module, source, arguments.clone());
        }
        // `input! { from source, .. }` has an arm of its own, but `input! { from: u32 }` has not.
        let first = source.word(arguments.start);
        let starts_alike = |&arm: &ItemId| written.word(program[arm].tokens.start + 1) == first;
        let has_own_arm = !first.starts_with('$')
            && source.word(arguments.start + 1) != ":"
            && program[definition].children.iter().any(starts_alike);
        if !has_own_arm {
            self.open_ended_macros.insert(definition);
        }
    }
}

/// The names in the arguments of the macro calls among `tokens`.
fn passed_to_macros(source: &Source, tokens: Tokens) -> impl Iterator<Item = &str> {
    let bangs = source.enabled(tokens).filter(|&at| source.word(at) == "!");
    bangs.filter_map(|at| source.inside(at + 1)).flatten().filter_map(|at| source.name(at))
}
