//! When to keep the items that no path names: impls, and macro calls that generate them.

use super::resolve::Role;
use crate::read::macros::Generated;
use crate::read::paths::{self, Mention};
use crate::read::program::{ItemId, Kind, Program};
use crate::read::source::{Source, Tokens};

/// Holds when all the items of any one list are kept.
pub type Condition = Vec<Vec<ItemId>>;

impl Program<'_> {
    /// An impl matters once the trait and all the types that it is about exist.
    pub(super) fn condition(&self, id: ItemId) -> Condition {
        let (module, source) = (self.module_of(id), self.source_of(id));
        if let Kind::Impl { subject, parameters, .. } = &self[id].kind {
            let mut needed = self.types_in(module, source, subject.clone(), parameters, 0);
            needed.push(self.crate_of(id).root);
            return vec![needed];
        }
        let generated = Generated::by(self, id);
        if generated.names.is_empty() && generated.impls.is_empty() {
            return vec![vec![module]];
        }
        let mut condition = Condition::new();
        for (header_source, header) in generated.impls {
            let subject = without_parameters(header_source, header);
            let needed = self.types_in(module, header_source, subject, &[], 0);
            if !needed.is_empty() {
                condition.push(needed);
                continue;
            }
            // The header is like `impl Add for $type`, so the call's arguments name the types.
            let arguments = self.types_in(module, source, self[id].tokens.clone(), &[], 0);
            condition.extend(arguments.is_empty().then(|| vec![self.crate_of(id).root]));
            condition.extend(arguments.into_iter().map(|argument| vec![argument]));
        }
        condition
    }

    /// The bundled types and traits that some tokens name, with aliases seen through.
    fn types_in(
        &self,
        module: ItemId,
        source: &Source,
        tokens: Tokens,
        parameters: &[String],
        depth: usize,
    ) -> Vec<ItemId> {
        let mut types = Vec::new();
        for mention in paths::mentions(source, tokens) {
            let Mention::Path(path) = mention else { continue };
            if parameters.contains(&path.segments[0]) {
                continue;
            }
            for id in self.targets(module, &path, Role::TypeOrValue) {
                match self[id].kind {
                    Kind::Type { .. } | Kind::Trait | Kind::Opaque => types.push(id),
                    // The limit stops aliases that name each other, which rustc then reports.
                    Kind::Alias if depth < 8 => {
                        let (source, tokens) = (self.source_of(id), self[id].tokens.clone());
                        let equals = tokens.clone().rfind(|&index| source.word(index) == "=");
                        let value = equals.unwrap_or(tokens.end)..tokens.end;
                        let home = self.module_of(id);
                        types.extend(self.types_in(home, source, value, &[], depth + 1));
                    }
                    _ => {}
                }
            }
        }
        types
    }
}

/// The header `impl<T: Bound> Trait for Type` from `Trait` on.
fn without_parameters(source: &Source, header: Tokens) -> Tokens {
    let mut depth = 0;
    for index in header.start + 1..header.end {
        match source.word(index) {
            "<" => depth += 1,
            ">" if source.word_before(index) != "-" => depth -= 1,
            _ if depth == 0 => return index..header.end,
            _ => {}
        }
    }
    header
}
