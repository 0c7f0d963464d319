//! Builds many problems in one call to Cargo, which prints the compiler's messages itself.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use catalog::Problem;
use plumbing::cargo::{self, Artifact};

/// What one `cargo build` managed to make.
#[derive(Default)]
pub struct Build {
    artifacts: Vec<Artifact>,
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

    fn new(problems: &[&Problem], flags: &[&str]) -> Result<Self> {
        let Some(first) = problems.first() else { return Ok(Self::default()) };
        let mut command = cargo::command(first.root());
        command.arg("build").args(flags);
        command.args(problems.iter().map(|problem| format!("--package={}", problem.id)));
        Ok(Self { artifacts: cargo::build(&mut command)? })
    }

    pub fn binary(&self, problem: &Problem) -> Result<&Path> {
        self.executable(&problem.id, "bin", &problem.id)
            .context("the solution does not compile; Cargo's message is above")
    }

    pub fn suite(&self, problem: &Problem) -> Result<&Path> {
        ensure!(has_suite(problem), "there is no problems/{}/tests/judge.rs", problem.id);
        self.executable(&problem.id, "test", "judge")
            .context("tests/judge.rs does not compile; Cargo's message is above")
    }

    /// The executable of a target of the package in the folder named `package`.
    fn executable(&self, package: &str, kind: &str, name: &str) -> Option<&Path> {
        let manifest = Path::new(package).join("Cargo.toml");
        let is_meant = |it: &&Artifact| it.is(kind, name) && it.manifest_path.ends_with(&manifest);
        self.artifacts.iter().find(is_meant)?.executable.as_deref()
    }
}

pub fn has_suite(problem: &Problem) -> bool {
    problem.dir.join("tests/judge.rs").is_file()
}
