//! When to keep the items that no path names: impls, and macro calls that generate them.

use super::resolve::{Role, STANDARD_CRATES};
use crate::read::macros::Generated;
use crate::read::paths::{self, Import, Mention, is_capitalised};
use crate::read::program::{CrateId, ItemId, Kind, Program};
use crate::read::source::{Source, Tokens};

/// Standard traits that solutions rarely need from a downloaded crate's types, each with the
/// words besides its name that hint at a need. Without such an impl, code that does need it
/// fails to compile; it never does something else.
const OPTIONAL_TRAITS: &[(&str, &[&str])] = &[
    ("Debug", &["?}", "dbg", "assert_eq", "assert_ne", "exactly_one", "at_most_one"]),
    ("DoubleEndedIterator", &["rev", "_back", "rfold", "rfind", "rposition"]),
    ("AsRef", &["as_ref"]),
    ("AsMut", &["as_mut"]),
    ("Error", &[]),
    ("Future", &["await"]),
    ("Read", &[]),
    ("BufRead", &[]),
    ("Seek", &[]),
    ("Write", &[]),
];

/// Modules of `std` with no trait that a method call needs imported.
const WITHOUT_TRAITS: &[&str] =
    &["cell", "cmp", "collections", "iter", "marker", "ptr", "rc", "string", "sync", "vec"];

/// Whether an import from outside the bundle may be in use without being named, as a trait is.
pub fn may_import_trait(import: &Import) -> bool {
    match &import.path.segments[..] {
        [krate, module, ..]
            if STANDARD_CRATES.contains(&krate.as_str())
                && WITHOUT_TRAITS.contains(&module.as_str()) =>
        {
            import.name == "*"
        }
        _ => import.name == "*" || is_capitalised(import.path.last()),
    }
}

/// Whether a trait's method shares its name with one of `Vec` or of a map. `list.chunks(2)` is
/// then taken for the latter, which saves 10 KB, and only `list.iter().chunks(2)` for the former.
pub fn is_collection_method(owner: &str, method: &str) -> bool {
    owner == "Itertools" && matches!(method, "chunk_by" | "chunks" | "dedup" | "dedup_by" | "get")
}

/// Holds when all the items of any one list are kept.
pub type Condition = Vec<Vec<ItemId>>;

impl Program<'_> {
    /// The standard traits whose impls a tight cut drops from a crate.
    pub(super) fn unhinted_traits(&self, krate: CrateId) -> Vec<&'static str> {
        if self[krate].is_local() {
            return Vec::new();
        }
        let users = self.crate_ids().filter(|&id| self[id].is_local() && self.sees(id, krate));
        let mut words = Vec::new();
        for source in users.flat_map(|id| self.sources_of(id)) {
            let code = source.enabled(source.all()).map(|index| source.word(index));
            words.extend(code.filter(|word| !word.starts_with("//")));
        }
        let words = words.join(" ");
        let is_hinted = |name, hints: &[&str]| {
            words.contains(name) || hints.iter().any(|it| words.contains(it))
        };
        OPTIONAL_TRAITS
            .iter()
            .filter(|(name, hints)| !is_hinted(*name, hints))
            .map(|&(name, _)| name)
            .collect()
    }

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
            let needed = self.types_in(
                module,
                header_source,
                without_parameters(header_source, header),
                &[],
                0,
            );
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
                        types.extend(self.types_in(
                            self.module_of(id),
                            source,
                            value,
                            &[],
                            depth + 1,
                        ));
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
