//! A program with all that a problem says about running it.

use std::path::Path;

use anyhow::Result;
use catalog::Problem;
use serde::{Deserialize, Serialize};

use super::{Files, Launch, Limits, Run};

/// A program to judge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    /// What tells it from the usual Rust binary, such as `submit.cpp`.
    pub label: Option<String>,
    pub launch: Launch,
    pub limits: Limits,
    pub files: Files,
}

impl Program {
    pub fn new(problem: &Problem, executable: &Path, limits: Limits) -> Self {
        Self::launched(problem, Launch::of(executable), limits)
    }

    /// With the judge's variables and the problem's files.
    pub fn launched(problem: &Problem, launch: Launch, limits: Limits) -> Self {
        let variables = problem.judge.habits().variables.iter().map(|&it| it.to_owned()).collect();
        Self {
            label: None,
            launch: Launch { variables, ..launch },
            limits,
            files: Files::of(problem),
        }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }

    /// A copy that starts sooner, for runs whose peak memory is not in question.
    pub fn unmeasured(&self) -> Self {
        Self { launch: Launch { is_measured: false, ..self.launch.clone() }, ..self.clone() }
    }

    /// What to call it where its output is the right one.
    pub fn name(&self) -> &str {
        self.label.as_deref().unwrap_or("the solution")
    }

    pub fn run(&self, input: &[u8]) -> Result<Run> {
        self.files.run(&self.launch, input, self.limits)
    }

    /// The name of this program's run on `case`.
    pub fn title(&self, case: &str) -> String {
        self.label.as_ref().map_or_else(|| case.to_owned(), |label| format!("{case} ({label})"))
    }
}
