//! Decides the `cfg` conditions that are the same on every judge: features and `test`.
//!
//! The others, such as `target_arch` and `debug_assertions`, stay for the judge's compiler.

use std::collections::HashSet;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};

use super::source::{Source, Tokens};

pub type Features = HashSet<String>;

const NEVER_SET: &[&str] = &["test", "doc", "doctest", "docsrs", "miri", "clippy"];

/// The value of a condition, or `None` if it depends on the judge.
pub fn evaluate(source: &Source, condition: Tokens, features: &Features) -> Option<bool> {
    let start = condition.start;
    let operands =
        source.inside(start + 1).map_or_else(Vec::new, |list| source.split_at_commas(list));
    let values: Vec<_> =
        operands.into_iter().map(|each| evaluate(source, each, features)).collect();
    let decided_by = |decisive: bool| {
        if values.contains(&Some(decisive)) {
            Some(decisive)
        } else {
            (!values.contains(&None)).then_some(!decisive)
        }
    };
    match source.word(start) {
        "feature" => source.string(start + 2).map(|name| features.contains(&name)),
        "not" => values.first().copied()?.map(|value| !value),
        "all" => decided_by(false),
        "any" => decided_by(true),
        name => NEVER_SET.contains(&name).then_some(false),
    }
}

/// The condition of the `cfg(..)`, `cfg!(..)` or `cfg_attr(..)` that starts at `index`.
pub fn condition_at(source: &Source, index: usize) -> Option<Tokens> {
    if !matches!(source.word(index), "cfg" | "cfg_attr") {
        return None;
    }
    let list = source.inside(index + 1 + usize::from(source.word(index + 1) == "!"))?;
    source.split_at_commas(list).into_iter().next()
}

/// Each `feature = ".."` in a condition, and whether that feature is on.
pub fn feature_tests(
    source: &Source,
    condition: Tokens,
    features: &Features,
) -> Vec<(Tokens, bool)> {
    let tests = condition.filter(|&index| source.spells(index, &["feature", "="]));
    tests.filter_map(|at| Some((at..at + 3, evaluate(source, at..at + 3, features)?))).collect()
}

/// Marks the tokens of every item, statement, field or arm whose condition is false.
pub fn disable_false_parts(source: &mut Source, file: &syn::File, features: &Features) {
    let mut finder = Finder { source, features, unowned: Vec::new(), parts: Vec::new() };
    finder.visit_file(file);
    let Finder { unowned, mut parts, .. } = finder;
    // Only `#![cfg(..)]` at the top of the file belongs to the file itself.
    if unowned.iter().any(|&index| source.word(index + 1) == "!") {
        parts.push(source.all());
    }
    for part in parts {
        let comma = usize::from(source.word(part.end) == ",");
        source.tokens[part.start..part.end + comma]
            .iter_mut()
            .for_each(|token| token.disabled = true);
    }
}

struct Finder<'a> {
    source: &'a Source,
    features: &'a Features,
    /// False `#[cfg]` attributes whose owner has not been left yet.
    unowned: Vec<usize>,
    parts: Vec<Tokens>,
}

macro_rules! owners_of_attributes {
    ($($visit:ident: $node:ident,)*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            let earlier = self.unowned.len();
            visit::$visit(self, node);
            if self.unowned.len() > earlier {
                let part = self.source.covered_by(node.span());
                let (_, end) = self.source.attributes(part.start);
                let owns = |at: usize| at < end || self.source.word(at + 1) == "!";
                if self.unowned.drain(earlier..).any(owns) {
                    self.parts.push(part);
                }
            }
        }
    )*};
}

impl Visit<'_> for Finder<'_> {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("cfg") {
            let tokens = self.source.covered_by(attribute.span());
            let contents = self.source.attribute(tokens.start);
            let condition = contents.and_then(|contents| condition_at(self.source, contents.start));
            if condition.and_then(|it| evaluate(self.source, it, self.features)) == Some(false) {
                self.unowned.push(tokens.start);
            }
        }
    }

    owners_of_attributes! {
        visit_item: Item,
        visit_impl_item: ImplItem,
        visit_trait_item: TraitItem,
        visit_stmt: Stmt,
        visit_arm: Arm,
        visit_field: Field,
        visit_field_value: FieldValue,
        visit_variant: Variant,
    }
}
