//! Prints the solution as it was written, but for the few edits that a single file needs.
//!
//! Each `mod name;` gets its file's text, a module that names a library imports `crate::library::*`,
//! `::common` and `extern crate` lead there too, `pub use` of a library's macro becomes `pub(crate)`,
//! a feature that is on becomes `all()`, and `forbid` becomes `deny`. Test code stays as written.

use std::ops::Range;

use anyhow::{Result, bail};

use crate::cut::Kept;
use crate::cut::resolve::Role;
use crate::read::cfg;
use crate::read::paths::is_leading_separator;
use crate::read::program::{CrateId, ItemId, Kind, Program, SOLUTION, SourceId, Status};
use crate::read::source::{Source, Tokens};

/// The attributes and derives of the language itself. Any other is a procedural macro.
const BUILT_IN: &str = "allow automatically_derived bench cfg cfg_attr clippy cold collapse_debuginfo \
    crate_name crate_type debugger_visualizer default deny deprecated derive diagnostic doc expect \
    export_name feature forbid global_allocator ignore inline instruction_set link link_name \
    link_ordinal link_section macro_export macro_use must_use no_builtins no_implicit_prelude \
    no_link no_main no_mangle no_std non_exhaustive panic_handler path recursion_limit repr \
    rust_analyzer rustfmt should_panic target_feature test track_caller type_length_limit unsafe \
    used warn windows_subsystem Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd core std";

/// Fails on an attribute or derive that only a procedural macro can provide.
pub fn refuse_attribute_macros(program: &Program) -> Result<()> {
    // It may come from a crate that the judge has; if not, the compiler will say so.
    if program.crates.iter().any(|krate| krate.status == Status::Provided) {
        return Ok(());
    }
    for source in program.sources_of(SOLUTION) {
        for contents in source.enabled(source.all()).filter_map(|index| source.attribute(index)) {
            let is_derive = source.word(contents.start) == "derive";
            let derives =
                source.inside(contents.start + 1).filter(|_| is_derive).unwrap_or_default();
            let starts = source.split_at_commas(derives).into_iter().map(|derive| derive.start);
            let mut names = starts.chain([contents.start]).filter_map(|start| source.name(start));
            if names.any(|name| !BUILT_IN.split_whitespace().any(|known| known == name)) {
                let text = &source.text[source.bytes(contents.clone())];
                bail!(
                    "{}: #[{text}] needs a procedural macro, which cannot be bundled; remove it and write out the code that it generates",
                    source.place(contents.start)
                );
            }
        }
    }
    Ok(())
}

/// The lints to allow in the library: all warnings, and those that the solution makes errors.
pub fn denied_lints<'a>(program: &'a Program) -> Vec<&'a str> {
    let source = main_file(program);
    let lists = strict_levels(source).filter_map(|level| source.inside(level + 1));
    let lints = lists.flat_map(|list| source.split_at_commas(list)).filter(|lint| lint.len() == 1);
    let names = lints.map(|lint| source.word(lint.start)).filter(|&name| name != "warnings");
    ["warnings"].into_iter().chain(names).collect()
}

/// Each `deny` and `forbid` in the attributes of the whole crate.
fn strict_levels(source: &Source) -> impl Iterator<Item = usize> {
    let attributes = source.attributes(0).0.into_iter();
    let inner = attributes.filter(|contents| source.word(contents.start - 2) == "!");
    inner.flatten().filter(|&index| matches!(source.word(index), "deny" | "forbid"))
}

fn main_file<'a>(program: &'a Program) -> &'a Source {
    &program[SourceId(0)]
}

/// The line that lets a module name the libraries as if they were crates.
pub fn library_import(path: &str) -> String {
    format!("#[allow(unused_imports)]\nuse {path}::*;")
}

/// `library` names the module with the libraries, if there is one.
pub fn print(program: &Program, kept: &Kept, library: Option<&str>) -> String {
    let moved = program[SOLUTION].dependencies.iter().filter(|&&(_, id)| {
        let krate = &program[id];
        kept.has(krate.root) || (krate.status == Status::Provided && krate.name != krate.own_name)
    });
    let mut editor = Editor {
        program,
        library: format!("crate::{}", library.unwrap_or_default()),
        moved_crates: moved.map(|(name, _)| name.as_str()).collect(),
        macros_need_library: false,
    };
    let source = main_file(program);
    let own_macros = program.macros.values().flatten().filter(|&&id| program[id].krate == SOLUTION);
    editor.macros_need_library = own_macros.into_iter().any(|&id| {
        program[id].tokens.clone().any(|index| editor.needs_library(program.source_of(id), index))
    });

    let mut edits = Vec::new();
    editor.edit_module(SourceId(0), source.all(), &mut edits);
    // Unlike `deny`, `forbid` would leave the library no way to allow the lint.
    let levels = strict_levels(source).filter(|_| library.is_some());
    edits.extend(levels.map(|level| (source.bytes(level..level + 1), "deny".to_owned())));
    with_final_newline(plumbing::text::edit(&source.text, edits))
}

type Edits = Vec<(Range<usize>, String)>;

struct Editor<'a> {
    program: &'a Program<'a>,
    library: String,
    /// The dependencies that are now modules of the library.
    moved_crates: Vec<&'a str>,
    /// Whether one of the solution's macros names a library, which it then does where it is called.
    macros_need_library: bool,
}

impl Editor<'_> {
    /// Collects the edits to a module's body, and tells whether it must see the libraries.
    fn edit_module(&self, file: SourceId, body: Tokens, edits: &mut Edits) -> bool {
        let source = &self.program[file];
        let (mut needs_library, mut index) = (false, body.start);
        while index < body.end {
            if source.tokens[index].disabled {
                self.settle_features(source, index, edits);
            } else if source.word(index) == "mod" && matches!(source.word(index + 2), "{" | ";") {
                needs_library |= self.edit_submodule(file, index + 2, edits);
                index = source.after(index + 2) - 1;
            } else {
                needs_library |= self.needs_library(source, index);
                self.settle_features(source, index, edits);
                self.redirect_crate(source, index, edits);
                self.narrow_macro_export(file, index, edits);
            }
            index += 1;
        }
        needs_library
    }

    /// `end` is the `{` or `;` after `mod name`. Tells whether the parent must see the libraries.
    fn edit_submodule(&self, file: SourceId, end: usize, edits: &mut Edits) -> bool {
        let source = &self.program[file];
        let (inner_file, body) = match source.inside(end) {
            Some(body) => (file, body),
            None => match self.file_of_module(file, end) {
                Some(inner) => (inner, self.program[inner].all()),
                None => return false,
            },
        };
        let inner = &self.program[inner_file];
        let mut inner_edits = Edits::new();
        let needs_library = self.edit_module(inner_file, body.clone(), &mut inner_edits);
        let imports_all_of = |module| {
            inner.outermost(body.clone()).any(|at| {
                !inner.tokens[at].disabled && inner.spells(at, &["use", module, "::", "*"])
            })
        };
        let inherits = imports_all_of("super");
        let import = if needs_library && !inherits && !imports_all_of("crate") {
            library_import(&self.library) + "\n"
        } else {
            String::new()
        };

        if inner_file == file {
            edits.append(&mut inner_edits);
            let close = source.tokens[body.end].bytes.start;
            let separator =
                if import.is_empty() || source.text[..close].ends_with('\n') { "" } else { "\n" };
            edits.push((close..close, format!("{separator}{import}")));
        } else {
            let text = with_final_newline(plumbing::text::edit(&inner.text, inner_edits));
            edits.push((source.bytes(end..end + 1), format!(" {{\n{text}{import}}}")));
        }
        needs_library && inherits
    }

    fn file_of_module(&self, file: SourceId, semicolon: usize) -> Option<SourceId> {
        self.program.items.iter().find_map(|item| match item.kind {
            Kind::Module { source, .. }
                if item.source == file && item.tokens.end == semicolon + 1 =>
            {
                Some(source)
            }
            _ => None,
        })
    }

    fn needs_library(&self, source: &Source, index: usize) -> bool {
        let (program, word) = (self.program, source.word(index));
        if source.word(index + 1) == "!" {
            let is_moved = |&id: &CrateId| self.moved_crates.contains(&program[id].name.as_str());
            let is_exported = |id: ItemId| program[id].public;
            let mut everywhere = program.macro_use_crates(SOLUTION).filter(is_moved);
            return everywhere.any(|krate| program.macros_in(krate, word).any(is_exported))
                || (self.macros_need_library
                    && program.macros_in(SOLUTION, word).next().is_some());
        }
        let starts_path = source.word(index + 1) == "::" || source.word_before(index) == "use";
        self.moved_crates.contains(&word) && starts_path && source.word_before(index) != "::"
    }

    /// No judge turns a feature on, so a test for one that is on becomes plainly true.
    fn settle_features(&self, source: &Source, index: usize, edits: &mut Edits) {
        let Some(condition) = cfg::condition_at(source, index) else { return };
        for (test, is_on) in cfg::feature_tests(source, condition, &self.program[SOLUTION].features)
        {
            let bytes = source.bytes(test);
            edits.extend(
                is_on.then(|| (bytes.clone(), format!("all(/* {} */)", &source.text[bytes]))),
            );
        }
    }

    /// A library's macro is now private to the file, so `pub use` of it would be an error.
    fn narrow_macro_export(&self, file: SourceId, index: usize, edits: &mut Edits) {
        let (program, source) = (self.program, &self.program[file]);
        if !source.spells(index, &["pub", "use"]) {
            return;
        }
        let here = program
            .item_ids()
            .filter(|&id| program[id].source == file && program[id].tokens.contains(&index));
        let mut targets = here.flat_map(|id| match &program[id].kind {
            Kind::Import { import, .. } => {
                program.targets(program.module_of(id), &import.path, Role::Imported)
            }
            _ => Vec::new(),
        });
        if targets.any(|id| {
            program[id].krate != SOLUTION && matches!(program[id].kind, Kind::Macro { .. })
        }) {
            edits.push((source.bytes(index..index + 1), "pub(crate)".to_owned()));
        }
    }

    /// `::name` and `extern crate name` can only mean a real crate.
    fn redirect_crate(&self, source: &Source, index: usize, edits: &mut Edits) {
        let is_moved = |name| self.moved_crates.contains(&source.word(name));
        if is_leading_separator(source, index)
            && is_moved(index + 1)
            && (source.word(index + 2) == "::" || source.word_before(index) == "use")
        {
            edits.push((source.bytes(index..index + 1), format!("{}::", self.library)));
        }
        if source.spells(index, &["extern", "crate"]) && is_moved(index + 2) {
            let import = format!("use {}::{}", self.library, source.word(index + 2));
            edits.push((source.bytes(index..index + 3), import));
            if source.spells(index.saturating_sub(2), &["macro_use", "]"]) {
                edits
                    .push((source.bytes(index - 2..index - 1), "allow(unused_imports)".to_owned()));
            } else if source.word_before(index) != "pub" {
                let start = source.tokens[index].bytes.start;
                edits.push((start..start, "#[allow(unused_imports)]\n".to_owned()));
            }
        }
    }
}

fn with_final_newline(text: String) -> String {
    if text.ends_with('\n') { text } else { text + "\n" }
}
