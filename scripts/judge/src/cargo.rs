//! Builds many problems in one call to Cargo, which prints the compiler's messages itself.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::Problem;

/// What one `cargo build` managed to make.
#[derive(Default)]
pub struct Build {
    artifacts: Vec<Artifact>,
}

#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    target: Target,
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

impl Build {
    pub fn release(problems: &[&Problem]) -> Result<Self> {
        Self::new(problems, &["--release"])
    }

    /// The `tests/judge.rs` of each problem that has one, and its binary, as `cargo test` has them.
    pub fn suites(problems: &[&Problem]) -> Result<Self> {
        let with_suite = problems.iter().copied().filter(|problem| has_suite(problem));
        Self::new(&with_suite.collect::<Vec<_>>(), &["--test", "judge"])
    }

    pub fn new(problems: &[&Problem], flags: &[impl AsRef<str>]) -> Result<Self> {
        let Some(first) = problems.first() else { return Ok(Self::default()) };
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(first.root());
        cargo.args(["build", "--keep-going", "--message-format=json-render-diagnostics"]);
        cargo.args(flags.iter().map(AsRef::as_ref));
        cargo.args(problems.iter().map(|problem| format!("--package={}", problem.id)));
        if !io::stderr().is_terminal() {
            cargo.arg("--quiet");
        }
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
        let messages = String::from_utf8_lossy(&output.stdout);
        let artifacts = messages.lines().filter_map(|line| serde_json::from_str(line).ok());
        Ok(Self { artifacts: artifacts.collect() })
    }

    pub fn binary(&self, problem: &Problem) -> Result<&Path> {
        self.executable(problem, "bin", &problem.id)
            .context("the solution does not compile; Cargo's message is above")
    }

    pub fn suite(&self, problem: &Problem) -> Result<&Path> {
        ensure!(has_suite(problem), "there is no problems/{}/tests/judge.rs", problem.id);
        self.executable(problem, "test", "judge")
            .context("tests/judge.rs does not compile; Cargo's message is above")
    }

    fn executable(&self, problem: &Problem, kind: &str, name: &str) -> Option<&Path> {
        let manifest = Path::new(&problem.id).join("Cargo.toml");
        let mut artifacts = self.named(kind, name);
        artifacts
            .find(|artifact| artifact.manifest_path.ends_with(&manifest))?
            .executable
            .as_deref()
    }

    fn named(&self, kind: &str, name: &str) -> impl Iterator<Item = &Artifact> {
        let is_meant = move |target: &Target| target.name == name && target.kind == [kind];
        self.artifacts.iter().filter(move |artifact| is_meant(&artifact.target))
    }

    /// The `.rlib` of a library that was built on the way.
    pub fn library(&self, name: &str) -> Option<&Path> {
        let mut files = self.named("lib", name).flat_map(|artifact| &artifact.filenames);
        files.find(|file| file.extension() == Some("rlib".as_ref())).map(PathBuf::as_path)
    }
}

pub fn has_suite(problem: &Problem) -> bool {
    problem.dir.join("tests/judge.rs").is_file()
}
