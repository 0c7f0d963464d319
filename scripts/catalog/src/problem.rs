//! A problem's metadata: `[package.metadata.problem]` in its `Cargo.toml`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use crate::Judge;
use crate::workspace::read_manifest;

const NEWEST_FORMAT: i64 = 1;

/// One problem. `docs/problem-format.md` describes the fields.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its folders, its package and its binary.
    pub id: String,
    /// `problems/ID`, as an absolute path.
    pub dir: PathBuf,
    /// `testdata/ID`, as an absolute path.
    pub testdata: PathBuf,
    pub judge: Judge,
    pub url: Option<String>,
    pub title: String,
    pub original_title: Option<String>,
    pub time_limit_ms: u64,
    /// In units of 2^20 bytes, as judges count.
    pub memory_limit_mb: u64,
    pub topics: Vec<String>,
    /// From 1 to 5.
    pub difficulty: Option<u8>,
    /// A user's own, which the tracked lists of problems leave out.
    pub personal: bool,
    pub unconfirmed: Vec<Unconfirmed>,
    pub compare: Comparison,
    pub ignore_case: bool,
    /// The file that a program reads in place of standard input.
    pub input_file: Option<String>,
    /// The file that a program writes in place of standard output.
    pub output_file: Option<String>,
}

/// How an output is judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Line by line, without blanks at line ends or blank lines at the end.
    Lines,
    /// Word by word, however they are spaced.
    Tokens,
    /// Word by word, and numbers within an absolute or relative error.
    Float { tolerance: f64 },
    /// By the checker in `tests/judge.rs`.
    Checker,
    /// By a dialogue with each interactor in `tests/judge.rs`.
    Interactor,
}

/// A part of a problem that has not been checked against the judge's own page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unconfirmed {
    TimeLimit,
    MemoryLimit,
    Url,
    Bounds,
    Sample,
    Statement,
    Interactor,
}

impl Unconfirmed {
    /// The spelling in metadata.
    pub fn slug(self) -> &'static str {
        match self {
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::Url => "url",
            Self::Bounds => "bounds",
            Self::Sample => "sample",
            Self::Statement => "statement",
            Self::Interactor => "interactor",
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct Metadata {
    judge: String,
    url: Option<String>,
    title: String,
    original_title: Option<String>,
    time_limit_ms: u32,
    memory_limit_mb: u32,
    #[serde(default)]
    topics: Vec<String>,
    difficulty: Option<u8>,
    #[serde(default)]
    personal: bool,
    #[serde(default)]
    unconfirmed: Vec<Unconfirmed>,
    compare: Option<String>,
    tolerance: Option<f64>,
    #[serde(default)]
    ignore_case: bool,
    input_file: Option<String>,
    output_file: Option<String>,
}

impl Problem {
    pub(crate) fn load(root: &Path, id: &str) -> Result<Self> {
        Self::read(root, id).with_context(|| format!("problems/{id}/Cargo.toml"))
    }

    fn read(root: &Path, id: &str) -> Result<Self> {
        let dir = root.join("problems").join(id);
        let metadata = Metadata::of_package(&read_manifest(&dir.join("Cargo.toml"))?, id)?;
        ensure!(metadata.time_limit_ms > 0, "`time-limit-ms` must be positive");
        ensure!(metadata.memory_limit_mb > 0, "`memory-limit-mb` must be positive");
        ensure!(matches!(metadata.difficulty, None | Some(1..=5)), "`difficulty` must be 1 to 5");
        for name in metadata.input_file.iter().chain(&metadata.output_file) {
            plumbing::file::check_name(name)?;
            let is_interactive = metadata.comparison()? == Comparison::Interactor;
            ensure!(!is_interactive, "an interactive problem cannot use the file {name}");
        }
        Ok(Self {
            id: id.to_owned(),
            dir,
            testdata: root.join("testdata").join(id),
            judge: metadata.judge.parse()?,
            compare: metadata.comparison()?,
            url: metadata.url,
            title: metadata.title,
            original_title: metadata.original_title,
            time_limit_ms: metadata.time_limit_ms.into(),
            memory_limit_mb: metadata.memory_limit_mb.into(),
            topics: metadata.topics,
            difficulty: metadata.difficulty,
            personal: metadata.personal,
            unconfirmed: metadata.unconfirmed,
            ignore_case: metadata.ignore_case,
            input_file: metadata.input_file,
            output_file: metadata.output_file,
        })
    }

    /// The workspace's top folder.
    pub fn root(&self) -> &Path {
        self.dir.ancestors().nth(2).expect("a problem is in ROOT/problems")
    }

    /// Whether it belongs in the lists that every checkout shares.
    pub fn is_published(&self) -> bool {
        !self.personal && !self.topics.is_empty()
    }

    pub fn time_limit(&self) -> Duration {
        Duration::from_millis(self.time_limit_ms)
    }

    /// The path of `submit.cpp`, if the problem has one.
    pub fn cpp_source(&self) -> Option<PathBuf> {
        Some(self.dir.join("submit.cpp")).filter(|path| path.is_file())
    }
}

impl Metadata {
    fn of_package(manifest: &toml::Table, id: &str) -> Result<Self> {
        let package = manifest.get("package").context("there is no [package]")?;
        let name = package.get("name").and_then(toml::Value::as_str);
        ensure!(name == Some(id), "the package must be named {id:?}, like its folder");
        let table = package.get("metadata").and_then(|all| all.get("problem")?.as_table());
        let mut table = table.context("there is no [package.metadata.problem]")?.clone();
        // The format comes first, since a newer one may have keys that are unknown here.
        match table.remove("format").and_then(|format| format.as_integer()) {
            Some(1..=NEWEST_FORMAT) => {}
            Some(format) if format > NEWEST_FORMAT => bail!(
                "format {format} is newer than these tools, which read format {NEWEST_FORMAT}; \
                 update the workspace"
            ),
            _ => bail!("[package.metadata.problem] needs `format = {NEWEST_FORMAT}`"),
        }
        table.try_into().map_err(|error| anyhow!(error.to_string().trim().replace('\n', " ")))
    }

    fn comparison(&self) -> Result<Comparison> {
        let comparison = match self.compare.as_deref() {
            None => self.judge.parse::<Judge>()?.habits().compare,
            Some("lines") => Comparison::Lines,
            Some("tokens") => Comparison::Tokens,
            Some("checker") => Comparison::Checker,
            Some("interactor") => Comparison::Interactor,
            Some("float") => {
                let tolerance = self.tolerance.filter(|t| t.is_finite() && *t >= 0.0);
                let tolerance = tolerance.context("\"float\" needs a `tolerance` such as 1e-6")?;
                return Ok(Comparison::Float { tolerance });
            }
            Some(other) => {
                bail!("`compare` is {other:?}, not lines, tokens, float, checker or interactor")
            }
        };
        ensure!(self.tolerance.is_none(), "`tolerance` needs `compare = \"float\"`");
        Ok(comparison)
    }
}

/// Which files a program must use in place of the standard streams, if any.
pub fn note_on_files(input: Option<&str>, output: Option<&str>) -> Option<String> {
    input.or(output)?;
    let (input, output) = (input.unwrap_or("standard input"), output.unwrap_or("standard output"));
    Some(format!("the judge has a program read {input} and write {output}"))
}
