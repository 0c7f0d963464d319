//! What is known about the standard library and the usual crates, in place of type inference.
//!
//! Where a guess is wrong, the bundle fails to compile and is made again with a wider cut.

use super::resolve::STANDARD_CRATES;
use crate::read::paths::{Import, is_capitalised};
use crate::read::program::{CrateId, Program};

/// Standard traits that solutions rarely need from a downloaded crate's types, each with the
/// words besides its name that hint at a need.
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

impl Program<'_> {
    /// The standard traits whose impls a tight cut drops from a crate.
    pub(super) fn unhinted_traits(&self, krate: CrateId) -> Vec<&'static str> {
        let code = self.code_that_sees(krate);
        let is_hinted =
            |name, hints: &[&str]| code.contains(name) || hints.iter().any(|it| code.contains(it));
        OPTIONAL_TRAITS
            .iter()
            // Of the user's own crates, only `Output`'s `Write` is worth a guess.
            .filter(|(name, _)| !self[krate].is_local() || *name == "Write")
            .filter(|(name, hints)| !is_hinted(*name, hints))
            .map(|&(name, _)| name)
            .collect()
    }

    /// The crate `either`, if only itertools names it. That uses it as a plain enum, without the
    /// 6 KB of impls that make it an iterator, a reader and much else.
    pub(super) fn unnamed_either(&self) -> Option<CrateId> {
        let either = self.crate_ids().find(|&id| self[id].package.name == "either")?;
        let code = self.code_that_sees(either);
        (!["Either", "either", "Left", "Right"].iter().any(|name| code.contains(name)))
            .then_some(either)
    }

    /// The tokens of the user's own crates that depend on `krate`.
    fn code_that_sees(&self, krate: CrateId) -> String {
        let users = self
            .crate_ids()
            .filter(|&id| id != krate && self[id].is_local() && self.sees(id, krate));
        let mut words = Vec::new();
        for source in users.flat_map(|id| self.sources_of(id)) {
            let code = source.enabled(source.all()).map(|index| source.word(index));
            words.extend(code.filter(|word| !word.starts_with("//")));
        }
        words.join(" ")
    }
}
