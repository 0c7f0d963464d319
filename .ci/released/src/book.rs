use std::fmt::Debug;
use std::io;
use std::path::PathBuf;

use book::{Catalog, Screen, index, list, print, show, site};

use crate::Auto;

const _: fn(&str) -> io::Result<()> = print;

const _: fn(&judge::Workspace) -> Catalog = Catalog::load;
const _: fn(&Catalog) -> &[String] = Catalog::skipped;
fn catalog_traits(it: Catalog) -> impl Auto {
    it
}

const _: fn() -> Screen = Screen::stdout;
fn screen_traits(it: Screen) -> impl Clone + Copy + Debug + Auto {
    it
}

const _: fn(&Catalog) -> anyhow::Result<Vec<String>> = index::refresh;
const _: fn(&Catalog) -> anyhow::Result<Vec<String>> = index::stale;

fn list_select<'a>(
    catalog: &'a Catalog,
    topic: Option<&str>,
    judge: Option<judge::Judge>,
) -> anyhow::Result<Vec<&'a judge::Problem>> {
    list::select(catalog, topic, judge)
}
const _: fn(&[&judge::Problem], Screen) -> String = list::table;
const _: fn(&[&judge::Problem]) -> anyhow::Result<String> = list::json;

const _: fn(&Catalog, &judge::Problem, show::Reveal, Screen) -> anyhow::Result<String> =
    show::render;

fn show_reveal_variants(it: show::Reveal) {
    let _: fn(usize) -> show::Reveal = show::Reveal::Hints;
    match it {
        show::Reveal::Hints(..) | show::Reveal::Solution => {}
    }
}
fn show_reveal_traits(it: show::Reveal) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

const _: fn(&Catalog, &mut Vec<site::Fault>) -> anyhow::Result<PathBuf> = site::build;

fn site_fault_fields(it: site::Fault) {
    let _: String = it.message;
    let _: bool = it.is_bad_formula;
}
fn site_fault_traits(it: site::Fault) -> impl Debug + Auto {
    it
}
