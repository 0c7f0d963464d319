//! `judge.rs` has more of the types that `judge` re-exports.

use std::fmt::Debug;
use std::path::Path;

use catalog::{Address, Case, Judge, Problem, ProvidedCrate, id};

use crate::Auto;

const _: fn(catalog::Case) -> judge::Case = |it| it;
const _: fn(catalog::Comparison) -> judge::Comparison = |it| it;
const _: fn(catalog::Fact<u8>) -> judge::Fact<u8> = |it| it;
const _: fn(catalog::Judge) -> judge::Judge = |it| it;
const _: fn(catalog::Problem) -> judge::Problem = |it| it;
const _: fn(catalog::ProvidedCrate) -> judge::ProvidedCrate = |it| it;
const _: fn(catalog::Rust) -> judge::Rust = |it| it;
const _: fn(catalog::Unconfirmed) -> judge::Unconfirmed = |it| it;
const _: fn(catalog::Workspace) -> judge::Workspace = |it| it;

const _: fn(&str) -> anyhow::Result<Address> = Address::parse;
const _: fn(&str) -> Option<Address> = Address::of_id;
const _: fn(&Address) -> &str = Address::as_str;
const _: fn(&Address) -> Option<Judge> = Address::judge;
const _: fn(&Address, &Address) -> bool = Address::is_same;
const _: fn(&Address) -> Option<String> = Address::id;
fn address_traits(it: Address) -> impl Clone + Debug + Auto {
    it
}

const _: fn(&Case) -> bool = Case::is_sample;
const _: fn(&Case) -> anyhow::Result<(Vec<u8>, Vec<u8>)> = Case::read;

const _: fn(&str) -> anyhow::Result<String> = id::from_spelling;
const _: fn(&str) -> String = id::essence;
const _: fn(&str) -> anyhow::Result<()> = id::check;
fn id_alternatives(id: &str) -> impl Iterator<Item = String> {
    id::alternatives(id)
}

const _: Judge = Judge::Spoj;
const _: fn(Judge) -> Option<&'static str> = Judge::local_name;
const _: fn(Judge) -> Option<&'static str> = Judge::entry_for_2021;

fn problem_fields(it: Problem) {
    let _: [Option<String>; 2] = [it.input_file, it.output_file];
}
const _: fn(&Problem) -> &Path = Problem::root;
const _: fn(&Problem) -> Vec<String> = Problem::unread_files;
fn problem_add_case(
    it: &Problem,
    names: impl IntoIterator<Item = String>,
    input: &str,
    expected: &str,
) -> anyhow::Result<String> {
    Problem::add_case(it, names, input, expected)
}

const _: fn(&ProvidedCrate) -> &'static [&'static str] = ProvidedCrate::features;
