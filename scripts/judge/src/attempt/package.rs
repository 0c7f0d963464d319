//! A Cargo package around a Rust file that has none.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use plumbing::{cargo, file, scratch};
use tempfile::TempDir;
use toml::{Table, Value};

use crate::{Judge, Problem, ProvidedCrate};

/// What every attempt may use, in the workspace's own versions.
const CRATES: [&str; 4] = ["common", "itertools", "proconio", "rustc-hash"];

/// It is a workspace of its own, and lasts as long as this value. Its binary's source is the
/// user's file where that lies, so the compiler's messages point there.
pub struct Package {
    /// Inside `target`, where the workspace's Cargo settings still apply.
    folder: TempDir,
    name: String,
}

impl Package {
    pub fn new(problem: &Problem, source: &Path, edition: &str) -> Result<Self> {
        let root = problem.root();
        let folder = scratch::folder_in(&root.join("target"))?;
        // Attempts share the workspace's built libraries, so each needs a name of its own.
        let random = folder.path().file_name().unwrap_or_default().to_string_lossy();
        let name = format!("attempt{}", random.replace(".tmp", "-").to_lowercase());

        let workspace: Table = file::read(&root.join("Cargo.toml"))?.parse()?;
        let mut dependencies = named_crates(problem, &String::from_utf8_lossy(&fs::read(source)?));
        dependencies.extend(shared_crates(root, &workspace));

        let source = std::path::absolute(source)?;
        let source = source.to_str().context("Cargo needs a path that is valid Unicode")?;
        let package = name.as_str();
        let manifest = toml::toml! {
            dependencies = dependencies
            [workspace]
            [package]
            name = package
            edition = edition
            [[bin]]
            name = package
            path = source
        };
        for (path, text) in [
            ("Cargo.toml", manifest.to_string()),
            ("Cargo.lock", file::read(&root.join("Cargo.lock")).unwrap_or_default()),
            (".cargo/config.toml", "build.target-dir = '..'\n".to_owned()),
        ] {
            file::replace(&folder.path().join(path), &text)?;
        }
        Ok(Self { folder, name })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Builds `binary` with the judge's `cfg`. The error is the compiler's message.
    pub(crate) fn compile(&self, problem: &Problem, binary: &Path) -> Result<()> {
        let mut build = self.cargo();
        build.args(["rustc", "--release", "--message-format=json-render-diagnostics"]);
        build.args(["--", "-Awarnings"]);
        if problem.judge.rust().value.is_some_and(|rust| rust.online_judge_cfg) {
            build.args(["--cfg", "ONLINE_JUDGE"]);
        }
        let built = cargo::artifacts(&cargo::output(&mut build)?);
        let executable = built.into_iter().find_map(|it| it.executable);
        fs::copy(executable.context("Cargo built no program")?, binary)?;
        Ok(())
    }

    fn cargo(&self) -> Command {
        cargo::command(self.folder())
    }
}

impl Drop for Package {
    fn drop(&mut self) {
        for profile in ["dev", "release"] {
            _ = cargo::output(self.cargo().args(["clean", "--profile", profile, "-p", &self.name]));
        }
    }
}

/// [`CRATES`] as the workspace's manifest has them, with paths that hold from anywhere.
fn shared_crates(root: &Path, manifest: &Table) -> Table {
    let crates = manifest.get("workspace").and_then(|it| it.get("dependencies")?.as_table());
    let mut crates = crates.cloned().unwrap_or_default();
    crates.retain(|name, _| CRATES.contains(&name));
    for (_, dependency) in &mut crates {
        if let Some(Value::String(path)) = dependency.get_mut("path") {
            *path = root.join(&path).to_string_lossy().into_owned();
        }
    }
    crates
}

/// Those of AtCoder's crates, and of the problem's own judge, that start a path in `code`.
fn named_crates(problem: &Problem, code: &str) -> Table {
    // Templates often list them all, commented out.
    let lines = Vec::from_iter(code.lines().filter(|line| !line.trim_start().starts_with("//")));
    let is_named = |name: &str| {
        let name = name.trim_end_matches("-rs").replace('-', "_");
        lines.iter().any(|line| {
            line.match_indices(&name).any(|(at, _)| {
                let (before, after) = (&line[..at], &line[at + name.len()..]);
                let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
                let starts = !before.trim_end_matches("::").ends_with(is_in_a_word);
                let is_imported = before.ends_with("use ") || before.ends_with("crate ");
                starts
                    && (after.starts_with("::") || is_imported && !after.starts_with(is_in_a_word))
            })
        })
    };
    let offered = [Judge::AtCoder, problem.judge].map(|judge| judge.provided_crates().value);
    let named = offered.into_iter().flatten().filter(|it| is_named(it.name));
    let entry = |it: &ProvidedCrate| {
        let (version, features) = (format!("={}", it.version), it.features().to_vec());
        (it.name.to_owned(), toml::toml! { version = version features = features }.into())
    };
    named.map(entry).collect()
}
