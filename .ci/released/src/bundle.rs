use std::fmt::Debug;
use std::path::{Path, PathBuf};

use bundle::{Bundle, Compiler, Options, Workspace};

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
