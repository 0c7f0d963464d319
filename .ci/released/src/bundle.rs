use std::fmt::Debug;
use std::path::{Path, PathBuf};

use bundle::{Bundle, Compiler, Options, Workspace, command};

use crate::Auto;

fn compiler_fields(it: Compiler) {
    let _: String = it.version;
    let _: String = it.edition;
    let _: Vec<String> = it.cfgs;
    let _: bool = it.links;
}
const _: fn(Option<&Path>) -> anyhow::Result<Compiler> = Compiler::find;
const _: fn(&Compiler) -> &str = Compiler::effective_edition;
fn compiler_traits(it: Compiler) -> impl Clone + Debug + Auto {
    it
}

const _: fn(&Path) -> anyhow::Result<Workspace> = Workspace::load;
const _: fn(&Workspace, &Path, &str, &[PathBuf]) -> anyhow::Result<()> = Workspace::save;
const _: fn(&Workspace, &str, &Options) -> anyhow::Result<Bundle> = Workspace::bundle;
fn workspace_traits(it: Workspace) -> impl Auto {
    it
}

fn options_fields(it: Options) {
    let _: Compiler = it.compiler;
    let _: Option<String> = it.link;
    let _: Vec<(String, String)> = it.provided;
    let _: usize = it.size_limit;
}
const _: fn(Compiler) -> Options = Options::new;
fn options_traits(it: Options) -> impl Clone + Debug + Auto {
    it
}

fn bundle_fields(it: Bundle) {
    let _: String = it.text;
    let _: Option<usize> = it.compacted_from;
    let _: String = it.warnings;
    let _: Vec<PathBuf> = it.sources;
}
const _: fn(&Bundle) -> PathBuf = Bundle::executable;
fn bundle_traits(it: Bundle) -> impl Debug + Auto {
    it
}

const _: fn(&judge::Workspace, &[String], &command::BundleOptions) -> anyhow::Result<()> =
    command::bundle;

fn command_bundle_options_fields(it: command::BundleOptions) {
    let _: [Option<PathBuf>; 4] = [it.output, it.out_dir, it.source, it.rustc];
    let _: Option<judge::Judge> = it.judge;
    let _: Option<command::Language> = it.language;
    let _: bool = it.no_check;
}
fn command_bundle_options_traits(
    it: command::BundleOptions,
) -> impl Clone + Debug + Default + Auto {
    it
}

const _: [command::Language; 2] = [command::Language::Rust, command::Language::Cpp];
fn command_language_traits(
    it: command::Language,
) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}
