//! The changes that let a library's tokens work inside a module of another crate.

use crate::cut::Kept;
use crate::cut::resolve::Role;
use crate::read::cfg;
use crate::read::paths::{Path, is_leading_separator};
use crate::read::program::{ItemId, Kind, Program, SOLUTION, Status};
use crate::read::source::{Source, TokenKind, Tokens};

/// Attributes that speak only to readers, to lints or about separate crates and files.
const DROPPED_ATTRIBUTES: &[&str] =
    &["doc", "must_use", "deprecated", "warn", "deny", "forbid", "macro_export", "path", "rustfmt"];

/// The module that the kept items of the libraries move into.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub program: &'a Program<'a>,
    pub kept: &'a Kept,
    pub module_name: &'a str,
}

impl Destination<'_> {
    /// What the first segment of a path becomes, if it names a crate that has moved.
    pub fn new_start(&self, module: ItemId, name: &str, absolute: bool) -> Option<String> {
        let program = self.program;
        let own = program.crate_of(module);
        let krate = match name {
            "crate" | "$crate" => {
                return Some(format!("{name}::{}::{}", self.module_name, own.name));
            }
            // `std` has all of `alloc`, and needs no `extern crate` at the top of the file.
            "alloc" => {
                let is_extern = |&id: &ItemId| matches!(&program[id].kind, Kind::Import { import, .. } if import.path == Path { absolute: true, ..Path::single(name) });
                let is_declared = program.declared(own.root, name).iter().any(is_extern);
                return is_declared.then(|| "std".to_owned());
            }
            _ if absolute => &program[own.dependency(name)?],
            _ => &program[program.dependency_named(module, name)?],
        };
        Some(match krate.status {
            Status::Provided => format!("::{}", krate.own_name),
            _ => format!("crate::{}::{}", self.module_name, krate.name),
        })
    }
}

pub struct Rewrite<'a> {
    destination: Destination<'a>,
    item: ItemId,
    source: &'a Source,
    feature_tests: Vec<(Tokens, bool)>,
}

impl<'a> Rewrite<'a> {
    pub fn new(destination: Destination<'a>, item: ItemId, tokens: Tokens) -> Self {
        let (source, features) =
            (destination.program.source_of(item), &destination.program.crate_of(item).features);
        let conditions = tokens.filter_map(|index| cfg::condition_at(source, index));
        let feature_tests =
            conditions.flat_map(|it| cfg::feature_tests(source, it, features)).collect();
        Self { destination, item, source, feature_tests }
    }

    /// The text that stands for the tokens from `index` on, and the index past them.
    pub fn at(&self, index: usize) -> (String, usize) {
        let source = self.source;
        if source.tokens[index].disabled || source.is(index, TokenKind::DocComment) {
            return (String::new(), index + 1);
        }
        if let Some((test, is_on)) = self.feature_tests.iter().find(|(test, _)| test.start == index)
        {
            return (if *is_on { "all()" } else { "any()" }.to_owned(), test.end);
        }
        if let Some(contents) = source.attribute(index)
            && let Some(text) = self.attribute(contents.clone())
        {
            return (text, contents.end + 1);
        }
        self.path_start(index).unwrap_or_else(|| (self.single_token(index), index + 1))
    }

    fn single_token(&self, index: usize) -> String {
        let source = self.source;
        match source.word(index) {
            "gen" => "r#gen".to_owned(),
            // rustc says nothing about a needless `mut` in another crate's macro, as in
            // `input! { mut n: u32 }`, but would now that the macro is in the same file.
            "let"
                if self.is_in_exported_macro()
                    && source.spells(index + 1, &["$", "("])
                    && matches!(source.word_before(index), "{" | ";") =>
            {
                "#[allow(unused_mut)] let".to_owned()
            }
            word => self.macro_name(index).unwrap_or_else(|| word.to_owned()),
        }
    }

    fn attribute(&self, contents: Tokens) -> Option<String> {
        let (source, program) = (self.source, self.destination.program);
        if contents.clone().any(|index| source.word(index).starts_with('$')) {
            return None;
        }
        let features = &program.crate_of(self.item).features;
        let condition =
            || cfg::evaluate(source, cfg::condition_at(source, contents.start)?, features);
        let arguments =
            source.split_at_commas(source.inside(contents.start + 1).unwrap_or_default());
        let is_dropped = match source.word(contents.start) {
            "cfg" => condition() == Some(true),
            "cfg_attr" => condition() == Some(false),
            "allow" => arguments.iter().all(|lint| source.word(lint.start) == "clippy"),
            "macro_use" => matches!(program[self.item].kind, Kind::Import { .. }),
            "derive" => {
                let derives =
                    arguments.into_iter().map(|derive| &source.text[source.bytes(derive)]);
                let kept = derives.filter(|name| {
                    !self.destination.kept.drops_trait(program[self.item].krate, name)
                });
                let list = kept.collect::<Vec<_>>().join(", ");
                return Some(if list.is_empty() { list } else { format!("#[derive({list})]") });
            }
            name => DROPPED_ATTRIBUTES.contains(&name),
        };
        is_dropped.then(String::new)
    }

    fn path_start(&self, index: usize) -> Option<(String, usize)> {
        let (source, program) = (self.source, self.destination.program);
        let absolute = is_leading_separator(source, index);
        let name = index + usize::from(absolute);
        let module = program.module_of(self.item);
        let new_start = || self.destination.new_start(module, source.word(name), absolute);

        // Kept private to its own crate, such an item cannot join a glob import of the solution's.
        if source.spells(index.saturating_sub(2), &["pub", "(", "crate", ")"])
            && !self.is_in_macro()
        {
            return Some((format!("in {}", new_start()?), index + 1));
        }
        let is_path = source.word(name + 1) == "::"
            || source.word_before(index) == "use"
            || source.word(name) == "$crate";
        if !is_path || matches!(source.word_before(index), "::" | ".") {
            return None;
        }
        Some((new_start()?, name + 1))
    }

    /// A full path for a macro's bare name, where that could mean another macro or none.
    fn macro_name(&self, index: usize) -> Option<String> {
        let (source, program) = (self.source, self.destination.program);
        let name = source.name(index)?;
        if source.word(index + 1) != "!"
            || source.inside(index + 2).is_none()
            || source.word_before(index) == "::"
        {
            return None;
        }
        let targets =
            program.targets(program.module_of(self.item), &Path::single(name), Role::Macro);
        let mut definitions =
            targets.into_iter().filter(|&id| matches!(program[id].kind, Kind::Macro { .. }));
        match definitions.next() {
            Some(id)
                if program[id].public
                    && (program[id].krate != program[self.item].krate || self.is_in_macro()) =>
            {
                let (library, krate) = (self.destination.module_name, &program.crate_of(id).name);
                Some(format!("crate::{library}::{krate}::{}", program[id].name))
            }
            Some(_) => None,
            // The solution's macros, such as its own `println!`, are in scope in all that follows.
            None => {
                let is_local =
                    || source.all().any(|at| source.spells(at, &["macro_rules", "!", name]));
                let is_hidden = program.macros_in(SOLUTION, name).next().is_some();
                (is_hidden && !is_local()).then(|| format!("std::{name}"))
            }
        }
    }

    fn is_in_exported_macro(&self) -> bool {
        let program = self.destination.program;
        self.is_in_macro() && program[self.item].parent.is_some_and(|owner| program[owner].public)
    }

    fn is_in_macro(&self) -> bool {
        matches!(self.destination.program[self.item].kind, Kind::Arm)
    }
}
