//! Prints a library's `use` again with only the names that are kept.

use super::library::Printer;
use crate::cut::resolve::{Role, STANDARD_CRATES};
use crate::read::paths::Import;
use crate::read::program::{ItemId, Kind};

const LINE_LENGTH: usize = 100;

impl Printer<'_> {
    /// Prints some of the names of one `use` or `extern crate`.
    pub fn imports(&mut self, group: &[ItemId]) {
        let program = self.program;
        let (first, module) = (group[0], program.module_of(group[0]));
        let imports = Vec::from_iter(group.iter().filter_map(|&id| match &program[id].kind {
            Kind::Import { import, .. }
                if !STANDARD_CRATES.contains(&import.name.as_str())
                    || import.path.segments.len() > 1 =>
            {
                Some(import)
            }
            _ => None,
        }));
        let (source, tokens) = (program.source_of(first), program[first].tokens.clone());
        let keyword = source
            .outermost(tokens.clone())
            .find(|&at| matches!(source.word(at), "use" | "extern"));
        let mut head = self.code(first, tokens.start..keyword.unwrap_or(tokens.start));

        // A macro that is no longer exported cannot be re-exported further than the crate.
        let mut targets =
            imports.iter().flat_map(|import| program.targets(module, &import.path, Role::Imported));
        if head.ends_with("pub") && targets.any(|id| matches!(program[id].kind, Kind::Macro { .. }))
        {
            head += "(crate)";
        }
        let trees: Vec<_> = imports.iter().map(|import| self.tree(module, import)).collect();
        for list in joined(&trees) {
            self.line(format!("{head} use {list};").trim_start());
        }
    }

    /// The segments of an import as it is written in the bundle.
    fn tree(&self, module: ItemId, Import { path, name }: &Import) -> Vec<String> {
        let mut segments: Vec<_> = path.segments.iter().map(|segment| escaped(segment)).collect();
        match self.destination().new_start(module, &path.segments[0], path.absolute) {
            Some(start) => segments[0] = start,
            None if path.absolute => segments[0].insert_str(0, "::"),
            None => {}
        }
        if name == "*" {
            segments.push("*".to_owned());
        } else if let Some(last) =
            segments.last_mut().filter(|last| last.rsplit("::").next() != Some(&escaped(name)))
        {
            *last += &format!(" as {}", escaped(name));
        }
        segments
    }
}

/// Writes paths as one tree where they share a start and fit on a line, and else one by one.
fn joined(trees: &[Vec<String>]) -> Vec<String> {
    let separate = trees.iter().map(|tree| tree.join("::")).collect();
    let [first, _, ..] = trees else { return separate };
    let is_shared = |&at: &usize| {
        trees.iter().all(|tree| tree.get(at).is_some() && tree.get(at) == first.get(at))
    };
    let shared = (0..).take_while(is_shared).count();
    let rest = |tree: &[String]| if tree.is_empty() { "self".to_owned() } else { tree.join("::") };
    let rests = Vec::from_iter(trees.iter().map(|tree| rest(&tree[shared..])));
    let list = format!("{}::{{{}}}", first[..shared].join("::"), rests.join(", "));
    if shared > 0 && list.len() <= LINE_LENGTH { vec![list] } else { separate }
}

/// A name with `r#` if some edition reserves it.
fn escaped(name: &str) -> String {
    let is_keyword = name == "gen" || syn::parse_str::<syn::Ident>(name).is_err();
    let is_special = matches!(name, "self" | "Self" | "super" | "crate" | "_");
    if is_keyword && !is_special { format!("r#{name}") } else { name.to_owned() }
}
