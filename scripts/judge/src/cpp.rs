//! Compiles a problem's `submit.cpp`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::Problem;
use crate::process::Limits;
use crate::referee::Program;
use crate::report::{Report, Verdict};

pub const LABEL: &str = "submit.cpp";
const FLAGS: [&str; 2] = ["-std=c++98", "-O2"];

/// The problem's C++ program, if it has one, built once and kept in Cargo's target folder.
/// The error is the skip or the failure to show in its place.
pub fn program(problem: &Problem, limits: Limits) -> Option<Result<Program, Report>> {
    let source = problem.cpp_source()?;
    Some(Compiler::find().and_then(|compiler| {
        let path = compiler.build(&source, &problem.id).map_err(Report::failed)?;
        Ok(Program::new(path, limits).labelled(LABEL))
    }))
}

#[derive(Hash)]
struct Compiler {
    /// Several words, as in `ccache g++`.
    words: Vec<String>,
    version: Vec<u8>,
}

impl Compiler {
    fn find() -> Result<Self, Report> {
        let chosen = env::var("CXX").ok().filter(|name| !name.trim().is_empty());
        let names = chosen.as_deref().map_or(vec!["g++", "clang++"], |name| vec![name]);
        names.iter().find_map(|name| Self::probe(name)).ok_or_else(|| {
            let cause = format!("no C++ compiler (tried {}; CXX names one)", names.join(", "));
            match env::var("CI").as_deref() {
                Err(_) | Ok("" | "0" | "false") => Report::unjudged(Verdict::Skipped, cause),
                Ok(_) => Report::failed(format!("{cause}, and CI is set")),
            }
        })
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

    fn build(&self, source: &Path, id: &str) -> Result<PathBuf> {
        let cache = &env::current_exe()?.with_file_name("submit-cpp");
        let mut hasher = DefaultHasher::new();
        (self, FLAGS, fs::read(source).context("cannot read submit.cpp")?).hash(&mut hasher);
        let name = format!("{id}-{:016x}{}", hasher.finish(), env::consts::EXE_SUFFIX);
        let binary = cache.join(&name);
        if !binary.exists() {
            // Built aside and then moved, so that a run in parallel never starts half a file.
            fs::create_dir_all(cache)?;
            let scratch = tempfile::tempdir_in(cache)?;
            let draft = scratch.path().join(&name);
            let built = self.command().args(FLAGS).arg(source).arg("-o").arg(&draft).output()?;
            let message = String::from_utf8_lossy(&built.stderr);
            ensure!(built.status.success(), "does not compile\n{}", message.trim_end());
            let moved = fs::rename(draft, &binary);
            if !binary.exists() {
                moved?;
            }
        }
        Ok(binary)
    }
}
