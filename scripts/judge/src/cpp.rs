//! Compiles C++: a problem's `submit.cpp`, or an attempt.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use plumbing::scratch;

use crate::Problem;
use crate::process::{GNU_STACK_FLAG, Limits};
use crate::referee::Program;
use crate::report::{Report, Verdict};

pub const LABEL: &str = "submit.cpp";
const FLAGS: [&str; 2] = ["-std=c++98", "-O2"];

/// The problem's C++ program, if it has one, built once and kept in Cargo's target folder.
/// The error is the skip or the failure to show in its place.
pub fn program(problem: &Problem, limits: Limits) -> Option<Result<Program, Report>> {
    let source = problem.cpp_source()?;
    let missing = |cause| match env::var("CI").as_deref() {
        Err(_) | Ok("" | "0" | "false") => Report::unjudged(Verdict::Skipped, cause),
        Ok(_) => Report::failed(format!("{cause}, and CI is set")),
    };
    Some(Compiler::find().map_err(missing).and_then(|compiler| {
        let path = compiler.build(&source, &problem.id).map_err(Report::failed)?;
        Ok(Program::new(problem, &path, limits).labelled(LABEL))
    }))
}

#[derive(Hash)]
pub struct Compiler {
    /// Several words, as in `ccache g++`.
    words: Vec<String>,
    version: Vec<u8>,
}

impl Compiler {
    pub fn find() -> Result<Self> {
        let chosen = env::var("CXX").ok().filter(|name| !name.trim().is_empty());
        let names = chosen.as_deref().map_or(vec!["g++", "clang++"], |name| vec![name]);
        let found = names.iter().find_map(|name| Self::probe(name));
        found
            .with_context(|| format!("no C++ compiler (tried {}; CXX names one)", names.join(", ")))
    }

    fn probe(name: &str) -> Option<Self> {
        let words = match Path::new(name).is_file() {
            true => vec![name.to_owned()],
            false => name.split_whitespace().map(String::from).collect(),
        };
        let compiler = Self { words, version: Vec::new() };
        let answer = compiler.command().arg("--version").output().ok()?;
        answer.status.success().then_some(Self { version: answer.stdout, ..compiler })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// Builds `binary`, which must be in a temporary folder. The error is the compiler's message.
    pub fn compile(&self, flags: &[&str], source: &Path, binary: &Path) -> Result<()> {
        let mut command = self.command();
        command.args(flags).args(cfg!(windows).then_some(GNU_STACK_FLAG));
        command.arg(source).arg("-o").arg(binary).env("TMPDIR", binary.with_file_name(""));
        let built = command.output()?;
        ensure!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr).trim_end());
        Ok(())
    }

    fn build(&self, source: &Path, id: &str) -> Result<PathBuf> {
        let cache = &env::current_exe()?.with_file_name("submit-cpp");
        let mut hasher = DefaultHasher::new();
        (self, FLAGS, fs::read(source).context("cannot read submit.cpp")?).hash(&mut hasher);
        let name = format!("{id}-{:016x}{}", hasher.finish(), env::consts::EXE_SUFFIX);
        let binary = cache.join(&name);
        if !binary.exists() {
            // Built aside and then moved, so that a run in parallel never starts half a file.
            let scratch = scratch::folder_in(cache)?;
            let draft = scratch.path().join(&name);
            let built = self.compile(&FLAGS, source, &draft);
            built.map_err(|message| anyhow!("does not compile\n{message}"))?;
            let moved = fs::rename(draft, &binary);
            if !binary.exists() {
                moved?;
            }
        }
        Ok(binary)
    }
}
