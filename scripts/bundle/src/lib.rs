//! Turns a crate into one source file that a judge accepts.
//!
//! The file holds the solution as written, then the parts of its libraries that it reaches. Making
//! it has three steps, each with a module: `read` the crates into a tree of items, `cut` the tree
//! down to what is needed, and `write` what is left. [`command`] adds what each judge asks.
//!
//! ```no_run
//! use bundle::{Compiler, Options, Workspace};
//!
//! let workspace = Workspace::load(".".as_ref())?;
//! let bundle = workspace.bundle("my-solution", &Options::new(Compiler::find(None)?))?;
//! print!("{}", bundle.text);
//! # anyhow::Ok(())
//! ```

pub mod command;
mod compiler;
mod cut;
mod language;
mod read;
mod save;
pub mod site;
mod write;

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use tempfile::TempDir;

pub use compiler::Compiler;
use cut::{Cut, Kept};
pub use read::cargo::Workspace;
use read::metadata::Package;
use read::program::{Crate, Program, SOLUTION, Status};
use write::Draft;

/// What the judge asks of the file.
#[derive(Clone, Debug)]
pub struct Options {
    pub compiler: Compiler,
    /// The problem's address, for the first line.
    pub link: Option<String>,
    /// The name and version of each crate that the judge has, which the file then leaves out.
    pub provided: Vec<(String, String)>,
    /// In bytes.
    pub size_limit: usize,
}

impl Options {
    /// No link, no provided crates and no limit.
    pub fn new(compiler: Compiler) -> Self {
        Self { compiler, link: None, provided: Vec::new(), size_limit: usize::MAX }
    }

    /// Whether the judge has a version of the package that Cargo would call compatible.
    fn provides(&self, package: &Package) -> bool {
        let series = if package.version.starts_with("0.") { 2 } else { 1 };
        let is_compatible = |version: &str| {
            version.split('.').take(series).eq(package.version.split('.').take(series))
        };
        let mut provided = self.provided.iter();
        package.source.is_some()
            && provided.any(|(name, version)| *name == package.name && is_compatible(version))
    }
}

/// A single file that has compiled.
#[derive(Debug)]
pub struct Bundle {
    pub text: String,
    /// The size it had before its library part was compacted to fit the limit, if it was.
    pub compacted_from: Option<usize>,
    /// What the compiler warned about, in its own words.
    pub warnings: String,
    /// The Rust files that were read to make it.
    pub sources: Vec<PathBuf>,
    folder: TempDir,
}

impl Bundle {
    /// The compiled program, if [`Compiler::links`] was set. It lasts as long as `self`.
    pub fn executable(&self) -> PathBuf {
        compiler::executable_in(self.folder.path())
    }
}

impl Workspace {
    /// Makes the single file for the binary of a member, and compiles it.
    pub fn bundle(&self, package: &str, options: &Options) -> Result<Bundle> {
        let solution = self.member(package)?;
        let load = |is_short| Program::load(self, solution, |it| options.provides(it), is_short);
        // Only the compiler can tell whether the short proconio is enough.
        if self.short_proconio().is_some()
            && let Ok(program) = load(true)
            && let Ok(bundle) =
                self.cut_and_compile(&program, &[Cut::Tight, Cut::Cautious], options)
        {
            return Ok(bundle);
        }
        self.cut_and_compile(&load(false)?, &[Cut::Tight, Cut::Cautious, Cut::WholeCrates], options)
    }

    /// The file from the first of `cuts` that compiles.
    fn cut_and_compile(
        &self,
        program: &Program,
        cuts: &[Cut],
        options: &Options,
    ) -> Result<Bundle> {
        write::refuse_attribute_macros(program)?;
        let provided = self.build_provided(program, program[SOLUTION].package)?;
        let folder = plumbing::scratch::folder()?;
        let compile = |text: &str| options.compiler.compile(text, folder.path(), &provided);

        let (mut previous, mut failures, mut unfit_download) = (None, Vec::new(), None);
        for &cut in cuts {
            let kept = Kept::find(program, cut)?;
            if previous.as_ref() == Some(&kept) {
                continue;
            }
            let draft = Draft::new(program, &kept, options.link.as_deref())?;
            let mut text = draft.text();
            let compacted_from = (text.len() > options.size_limit).then_some(text.len());
            if compacted_from.is_some() {
                text = draft.compact_text()?;
            }
            match compile(&text) {
                Ok(warnings) => {
                    let (size, limit) = (text.len(), options.size_limit);
                    ensure!(size <= limit, too_large(draft, size, limit));
                    let sources = program.sources.iter().map(|it| it.path.clone()).collect();
                    return Ok(Bundle { text, compacted_from, warnings, sources, folder });
                }
                Err(mut messages) => {
                    // Errors in compacted lines cannot be read, nor traced to their crate.
                    if compacted_from.is_some() {
                        messages = compile(&draft.text()).err().unwrap_or(messages);
                    }
                    unfit_download = blame_a_download(program, &draft, &messages.to_string());
                    failures.push(messages.to_string());
                }
            }
            previous = Some(kept);
        }
        if let Some(cause) = unfit_download {
            bail!(cause);
        }
        // A cut can add errors of its own, so the fewest errors are the real ones. Of equals, the
        // widest cut lets the compiler suggest the most.
        let messages = failures.into_iter().rev().min_by_key(|it| it.matches("\nerror").count());
        Err(anyhow!(
            "the bundle does not compile with rustc {} as edition {}:\n{}",
            options.compiler.version,
            options.compiler.effective_edition(),
            messages.unwrap_or_default()
        ))
    }

    /// The name and compiled library of each crate that the file expects the judge to have.
    fn build_provided(
        &self,
        program: &Program,
        solution: &Package,
    ) -> Result<Vec<(String, PathBuf)>> {
        let provided: Vec<_> =
            program.crates.iter().filter(|it| it.status == Status::Provided).collect();
        if provided.is_empty() {
            return Ok(Vec::new());
        }
        let mut libraries = self.build(solution)?;
        let library =
            |it: &Crate| Some((it.own_name.clone(), libraries.remove(&it.package.manifest_path)?));
        Ok(provided.into_iter().filter_map(library).collect())
    }
}

/// One line on a downloaded crate, if the compiler's first error lies in that crate's module.
fn blame_a_download(program: &Program, draft: &Draft, messages: &str) -> Option<String> {
    let mut lines = messages.lines().skip_while(|line| !line.starts_with("error"));
    let (error, place) = (lines.next()?, lines.next()?);
    let number: usize = place.split(':').nth(1)?.parse().ok()?;
    let &(id, _) = draft.crates.iter().find(|(_, lines)| lines.contains(&number))?;
    let package = Some(&program[id]).filter(|it| !it.is_local())?.package;
    let reason = if package.edition == "2015" {
        "is written in edition 2015"
    } else if package.targets.iter().any(|target| target.is("custom-build")) {
        "has a build script"
    } else {
        "is not made for it"
    };
    Some(format!("cannot inline {}, which {reason} ({error}); do without it", package.name))
}

fn too_large(mut draft: Draft, size: usize, limit: usize) -> String {
    draft.parts.sort_by_key(|&(_, size)| Reverse(size));
    let largest: Vec<_> =
        draft.parts.iter().take(5).map(|(name, size)| format!("{name} ({size})")).collect();
    format!(
        "the bundle has {size} bytes even when compacted, and the judge takes {limit}; the largest parts, in bytes before compacting, are {}",
        largest.join(", ")
    )
}
