//! A Cargo package around a Rust file that has none.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};
use catalog::{Judge, ProvidedCrate};
use plumbing::{cargo, file, scratch};
use tempfile::TempDir;
use toml::{Table, Value};

use super::{Attempt, Built, Job, compile_error, refused};
use crate::run::{APPLE_STACK_FLAG, Launch, interrupt};
use crate::verdict::excerpt;

/// What every attempt may use, in the workspace's own versions.
const CRATES: [&str; 4] = ["common", "itertools", "proconio", "rustc-hash"];

/// Warnings that contest code draws without being wrong.
const HARMLESS: [&str; 5] =
    ["dead_code", "nonstandard_style", "unexpected_cfgs", "unused_imports", "unused_macros"];

/// In the judge's usual edition, or else in the other if it may offer that too.
pub(super) fn build(job: &Job) -> Built {
    let judge = job.problem.judge;
    let [usual, other] = match judge.rust().value {
        Some(rust) if rust.edition == "2024" => ["2024", "2021"],
        _ => ["2021", "2024"],
    };
    let compile = |edition| {
        Package::new(job.problem.root(), judge, job.source, edition, &CRATES)
            .map(|it| it.compile(job))
    };
    let warnings = match compile(usual)? {
        Ok(warnings) => warnings,
        Err(message) => {
            let Ok(warnings) = compile(other)? else { return compile_error(&message.to_string()) };
            if job.is_submitted && judge.habits().lacks_other_edition {
                let errors = excerpt::diagnostics(&message.to_string());
                return refused(format!(
                    "it needs edition {other}, and {judge} has {usual}\n{errors}"
                ));
            }
            job.note(format!("it compiles as edition {other}, but not as {judge}'s {usual}"));
            warnings
        }
    };
    Ok(Ok(Attempt::new(Launch::of(&job.binary()), warnings)))
}

/// It is a workspace of its own, and lasts as long as this value. Its binary's source is the
/// user's file where that lies, so the compiler's messages point there.
pub struct Package {
    /// Inside `target`, where the workspace's Cargo settings still apply.
    folder: TempDir,
    name: String,
}

impl Package {
    /// For the bundler, which needs `common` even where the code does not. `root` is the workspace's.
    pub fn for_judge(root: &Path, judge: Judge, source: &Path, edition: &str) -> Result<Self> {
        Self::new(root, judge, source, edition, &["itertools"])
    }

    /// Leaves out those of the `optional` crates that the code does without.
    fn new(
        root: &Path,
        judge: Judge,
        source: &Path,
        edition: &str,
        optional: &[&str],
    ) -> Result<Self> {
        let folder = scratch::folder_in(&root.join("target"))?;
        // Attempts share the workspace's built libraries, so each needs a name of its own.
        let random = folder.path().file_name().unwrap_or_default().to_string_lossy();
        let name = format!("attempt{}", random.replace(".tmp", "-").to_lowercase());

        let workspace: Table = file::read(&root.join("Cargo.toml"))?.parse()?;
        let code = String::from_utf8_lossy(&fs::read(source)?).into_owned();
        let mut dependencies = named_crates(judge, &code);
        dependencies.extend(shared_crates(root, &workspace));
        dependencies.retain(|name, _| !carries_its_own(&code, name));
        leave_out_unused(&mut dependencies, optional, &code);

        let source = std::path::absolute(source)?;
        let source = source.to_str().context("Cargo needs a path that is valid Unicode")?;
        let package = name.as_str();
        // As the workspace has them, so that the two share their libraries.
        let dev = workspace.get("profile").and_then(|it| it.get("dev")?.as_table());
        let dev = dev.cloned().unwrap_or_default();
        let mut release = toml::toml! { codegen-units = 1 };
        // Without debug assertions, proconio's `read_value!` waits for the end of the input. A bundle's does not.
        let has_proconio = judge.provided_crates().value.iter().any(|it| it.name == "proconio");
        if code.contains("read_value") && code.contains("proconio") && !has_proconio {
            release.extend(toml::toml! { package.proconio.debug-assertions = true });
        }
        let manifest = toml::toml! {
            dependencies = dependencies
            profile.dev = dev
            profile.release = release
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
        interrupt::CLEAN_UP.get_or_init(|| clean_all);
        alive().push((folder.path().to_owned(), name.clone()));
        Ok(Self { folder, name })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Builds with the judge's `cfg`. Gives the compiler's warnings, and the error is its message.
    fn compile(&self, job: &Job) -> Result<String> {
        let mut build = cargo::command(self.folder());
        build.envs(job.problem.judge.habits().variables.iter().map(|name| (name, "1")));
        build.args(["rustc", "--release", "--message-format=json", "--"]);
        build.args(HARMLESS.map(|lint| format!("-A{lint}")));
        build.args(APPLE_STACK_FLAG.map(|flag| format!("-Clink-arg={flag}")));
        let cfgs = job.problem.judge.rust().value.into_iter().flat_map(|rust| rust.cfgs());
        let (printed, complaint) =
            cargo::quietly(build.args(cfgs.map(|it| format!("--cfg={it}"))))?;
        let said = cargo::diagnostics(&printed);
        if let Some(complaint) = complaint {
            bail!(said + &complaint);
        }
        let executable = cargo::artifacts(&printed).into_iter().find_map(|it| it.executable);
        fs::copy(executable.context("Cargo built no program")?, job.binary())?;
        Ok(said)
    }
}

impl Drop for Package {
    fn drop(&mut self) {
        // After an interruption, the cleaning is left to `clean_all`.
        interrupt::hush();
        clean(self.folder(), &self.name);
        interrupt::hush();
        alive().retain(|(_, name)| *name != self.name);
    }
}

/// The folder and the name of each package that may have files in the shared target folder.
fn alive() -> MutexGuard<'static, Vec<(PathBuf, String)>> {
    static ALIVE: Mutex<Vec<(PathBuf, String)>> = Mutex::new(Vec::new());
    ALIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a program that is about to end without unwinding.
fn clean_all() {
    alive().iter().for_each(|(folder, name)| clean(folder, name));
}

fn clean(folder: &Path, name: &str) {
    for profile in ["dev", "release"] {
        _ = cargo::output(cargo::command(folder).args(["clean", "--profile", profile, "-p", name]));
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

/// Spares a first attempt the builds that it does not need, unless it has other files that may need them.
fn leave_out_unused(dependencies: &mut Table, optional: &[&str], code: &str) {
    let names_a_file = |rest: &str| rest.split('{').next().is_some_and(|it| it.contains(';'));
    let is_whole = !code.contains("include!") && !code.split("mod ").skip(1).any(names_a_file);
    let may_use = |name: &str| !is_whole || code.contains(&name_in_code(name));
    dependencies.retain(|name, _| !optional.contains(&name) || may_use(name));
    let needs_macros = may_use("fastout") || may_use("derive_readable");
    if let (Some(Value::Table(proconio)), false) = (dependencies.get_mut("proconio"), needs_macros)
    {
        proconio.remove("features");
    }
}

/// Whether `code` has the crate as a module, as a bundle has. rustc would not choose between the two.
fn carries_its_own(code: &str, name: &str) -> bool {
    let name = name_in_code(name);
    let mut code = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_declared =
        |line: &str| [" {", "{"].iter().any(|it| line.contains(&format!("mod {name}{it}")));
    let needs_the_crate = |line: &str| {
        let starts_a_path =
            |(at, _)| !line[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        line.match_indices(&format!("::{name}")).any(starts_a_path)
    };
    code.clone().any(is_declared) && !code.any(needs_the_crate)
}

fn name_in_code(package: &str) -> String {
    package.trim_end_matches("-rs").replace('-', "_")
}

/// Those of AtCoder's crates, and of `judge`'s, that start a path in `code`.
fn named_crates(judge: Judge, code: &str) -> Table {
    // Templates often list them all, commented out.
    let lines = Vec::from_iter(code.lines().filter(|line| !line.trim_start().starts_with("//")));
    let is_named = |name: &str| {
        let name = name_in_code(name);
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
    let offered = [Judge::AtCoder, judge].map(|judge| judge.provided_crates().value);
    let named = offered.into_iter().flatten().filter(|it| is_named(it.name));
    let entry = |it: &ProvidedCrate| {
        let (version, features) = (format!("={}", it.version), it.features().to_vec());
        (it.name.to_owned(), toml::toml! { version = version features = features }.into())
    };
    named.map(entry).collect()
}
