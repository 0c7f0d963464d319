//! Prints the kept items of each library as a module, in their authors' own layout.

use std::ops::Range;

use super::rewrite::{Destination, Rewrite};
use crate::cut::Kept;
use crate::read::program::{CrateId, ItemId, Kind, Program, SOLUTION, Status};
use crate::read::source::{TokenKind, Tokens};

/// Code that a bundle cannot have as it is, by crate, with what stands for it.
const FIXES: &[(&str, &str, &str)] = &[
    // Edition 2024 rejects this, which only the types of expressions can tell.
    (
        "itertools",
        "PermutationState::Buffered { ref k, min_n } =>",
        "&mut PermutationState::Buffered { ref k, ref mut min_n } =>",
    ),
    // Read by lines in every build, or `read_value!` would stall a dialogue.
    ("proconio", "cfg(debug_assertions)", "cfg(all())"),
    ("proconio", "cfg(not(debug_assertions))", "cfg(any())"),
];

/// The contents of the library module.
#[derive(Default)]
pub struct Library {
    pub text: String,
    /// The size in bytes of each file's share.
    pub parts: Vec<(String, usize)>,
    /// The lines of each crate, from 0.
    pub crates: Vec<(CrateId, Range<usize>)>,
}

pub fn print(program: &Program, kept: &Kept, module_name: &str) -> Library {
    let mut printer = Printer { program, kept, module_name, depth: 0, out: Library::default() };
    for id in program.crate_ids().skip(1) {
        let krate = &program[id];
        if kept.has(krate.root) {
            printer.krate(id);
        } else if krate.status == Status::Provided && krate.name != krate.own_name {
            printer.line(&format!("pub use ::{} as {};", krate.own_name, krate.name));
        }
    }
    for id in program.macro_use_crates(SOLUTION) {
        if !printer.exported_macros(id).is_empty() {
            printer.line(&format!("pub(crate) use {}::exported_macros::*;", program[id].name));
        }
    }
    printer.out
}

pub(super) struct Printer<'a> {
    pub program: &'a Program<'a>,
    pub kept: &'a Kept,
    /// The module that holds all the libraries.
    pub module_name: &'a str,
    /// Levels of indentation. Each is one tab, which saves a quarter of the size.
    depth: usize,
    out: Library,
}

impl<'a> Printer<'a> {
    pub fn destination(&self) -> Destination<'a> {
        Destination { program: self.program, kept: self.kept, module_name: self.module_name }
    }

    fn krate(&mut self, id: CrateId) {
        let krate = &self.program[id];
        self.separate();
        let first_line = self.out.text.lines().count();
        self.line(&format!("pub mod {} {{", krate.name));
        self.module_contents(krate.root);
        self.line("}");
        self.out.crates.push((id, first_line..self.out.text.lines().count()));
    }

    fn exported_macros(&self, krate: CrateId) -> Vec<ItemId> {
        let program = self.program;
        let is_exported = |&id: &ItemId| matches!(program[id].kind, Kind::Macro { exported: true });
        let is_kept_here = |&id: &ItemId| program[id].krate == krate && self.kept.has(id);
        program.item_ids().filter(is_exported).filter(is_kept_here).collect()
    }

    /// `#[macro_export]` would put every crate's macros beside the solution's own items. They
    /// stay in their crate, and get a module to themselves if they must be told from its other items.
    fn macro_module(&mut self, krate: CrateId) {
        let definitions = self.exported_macros(krate);
        if definitions.is_empty() {
            return;
        }
        let program = self.program;
        let mut names = Vec::from_iter(definitions.iter().map(|&id| program[id].name.as_str()));
        names.dedup();
        let namesakes = names.iter().flat_map(|name| program.declared(program[krate].root, name));
        let is_apart = program.macro_use_crates(SOLUTION).any(|id| id == krate)
            || namesakes.into_iter().any(|&id| self.kept.has(id) && !definitions.contains(&id));
        let names = names.join(", ");
        if is_apart {
            self.line("#[macro_use]");
            self.line("pub mod exported_macros {");
            self.depth += 1;
        }
        definitions.iter().for_each(|&id| self.item(id));
        self.line(&format!("pub(crate) use {{{names}}};"));
        if is_apart {
            self.close("}");
            self.line(&format!("pub(crate) use exported_macros::{{{names}}};"));
        }
    }

    fn module_contents(&mut self, module: ItemId) {
        let program = self.program;
        let Kind::Module { source, body } = &program[module].kind else { return };
        // An inner `allow` may be what lets code past a lint that denies by default.
        for contents in program[*source].attributes(body.start).0 {
            let source = &program[*source];
            if source.spells(contents.start - 2, &["!", "[", "allow"])
                && source.word(contents.start + 2) != "clippy"
            {
                self.line(&format!("#![{}]", &source.text[source.bytes(contents)]));
            }
        }
        if program[module].parent.is_none() {
            self.macro_module(program[module].krate);
        }
        let is_printed = |&id: &ItemId| {
            self.kept.has(id)
                && !matches!(
                    program[id].kind,
                    Kind::Macro { exported: true } | Kind::Import { nested: true, .. }
                )
        };
        let children: Vec<_> =
            program[module].children.iter().copied().filter(is_printed).collect();
        // The names of one `use` share its tokens.
        for group in children.chunk_by(|&a, &b| program[a].tokens == program[b].tokens) {
            match program[group[0]].kind {
                Kind::Import { .. } => self.imports(group),
                _ => self.item(group[0]),
            }
        }
    }

    fn item(&mut self, id: ItemId) {
        let program = self.program;
        let (item, source) = (&program[id], program.source_of(id));
        if !matches!(item.kind, Kind::Arm) {
            self.separate();
        }
        match item.kind {
            Kind::Module { .. } => {
                let end = source.outermost(item.tokens.clone()).last().unwrap_or(item.tokens.end);
                self.line(&(self.code(id, item.tokens.start..end) + " {"));
                self.depth += 1;
                self.module_contents(id);
                self.close("}");
            }
            Kind::Trait | Kind::Impl { .. } | Kind::Macro { .. } => {
                let open = program.opening_bracket(id);
                let mut children: Vec<_> =
                    item.children.iter().copied().filter(|&it| self.kept.has(it)).collect();
                if matches!(item.kind, Kind::Macro { .. }) && children.is_empty() {
                    // It is imported but never called, and a macro needs an arm.
                    children.extend(item.children.first());
                }
                let head = self.code(id, item.tokens.start..open + 1);
                let tail = self.code(id, source.after(open) - 1..item.tokens.end);
                if children.is_empty() {
                    return self.counted_line(id, &(head + &tail));
                }
                self.counted_line(id, &head);
                self.depth += 1;
                children.into_iter().for_each(|child| self.item(child));
                self.close(&tail);
            }
            _ => self.counted_line(id, &self.code(id, item.tokens.clone())),
        }
    }

    /// Some tokens of an item, rewritten for their new place and indented after the first line.
    pub fn code(&self, id: ItemId, tokens: Tokens) -> String {
        let (source, krate) = (self.program.source_of(id), self.program.crate_of(id));
        let Some(first) = source.tokens.get(tokens.start) else { return String::new() };
        let margin =
            indentation(source.text[..first.bytes.start].rsplit('\n').next().unwrap_or(""));
        let rewrite = Rewrite::new(self.destination(), id, tokens.clone());

        let (mut text, mut index) = (String::new(), tokens.start);
        // After a dropped token, the next one takes its place.
        let mut inherited_gap = None;
        while index < tokens.end {
            let (replacement, next) = rewrite.at(index);
            let inherited = inherited_gap
                .take()
                .filter(|_| replacement.is_empty() || !source.is(index, TokenKind::Close));
            let gap = inherited.unwrap_or_else(|| source.gap_before(index));
            if replacement.is_empty() {
                inherited_gap = Some(gap);
            } else if text.is_empty() {
                text += &replacement;
            } else {
                text += &self.reindented(gap, margin);
                text += &replacement;
            }
            index = next;
        }
        let fixes = FIXES.iter().filter(|(name, ..)| krate.package.name == *name);
        fixes.fold(text, |text, (_, old, new)| text.replace(old, new))
    }

    /// The line breaks and indentation of the gap between two tokens, without its comments.
    fn reindented(&self, gap: &str, margin: usize) -> String {
        let Some((_, last_line)) = gap.rsplit_once('\n') else {
            return if gap.is_empty() { "" } else { " " }.to_owned();
        };
        let breaks = if gap.contains("\n\n") { "\n\n" } else { "\n" };
        let columns = indentation(last_line).saturating_sub(margin);
        format!("{breaks}{}{}", "\t".repeat(self.depth + columns / 4), " ".repeat(columns % 4))
    }

    pub fn line(&mut self, line: &str) {
        self.out.text += &format!("{}{line}\n", "\t".repeat(self.depth));
    }

    fn counted_line(&mut self, id: ItemId, line: &str) {
        let package = self.program.crate_of(id).package;
        let path = &self.program.source_of(id).path;
        let file = path.strip_prefix(package.manifest_path.with_file_name("")).unwrap_or(path);
        let name = format!("{} {}", package.name, file.display());
        match self.out.parts.iter_mut().find(|(known, _)| *known == name) {
            Some((_, size)) => *size += line.len(),
            None => self.out.parts.push((name, line.len())),
        }
        self.line(line);
    }

    fn close(&mut self, bracket: &str) {
        self.depth -= 1;
        self.line(bracket);
    }

    /// Leaves an empty line between two items.
    fn separate(&mut self) {
        if !self.out.text.is_empty() && !self.out.text.ends_with("{\n") {
            self.out.text.push('\n');
        }
    }
}

/// The width in columns of the blanks that start a line.
fn indentation(line: &str) -> usize {
    line.chars()
        .map_while(|c| [(' ', 1), ('\t', 4)].iter().find(|it| it.0 == c).map(|it| it.1))
        .sum()
}
