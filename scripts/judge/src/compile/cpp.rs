//! Compiles C and C++: a problem's `submit.cpp`, or an attempt.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use catalog::Problem;
use plumbing::cargo::windows_stack_flag;
use plumbing::{scratch, text};

use crate::run::{APPLE_STACK_FLAG, Limits, Program};
use crate::verdict::report::{Report, Verdict};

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
    Some(Compiler::find(&CPP).map_err(missing).and_then(|compiler| {
        let path = compiler.build(&source, &problem.id).map_err(Report::failed)?;
        Ok(Program::new(problem, &path, limits).labelled(LABEL))
    }))
}

/// C or C++, and where the user says how to compile it.
pub struct Family {
    pub name: &'static str,
    pub variable: &'static str,
    pub flags_variable: &'static str,
    compilers: [&'static str; 2],
}

pub const C: Family =
    Family { name: "C", variable: "CC", flags_variable: "CFLAGS", compilers: ["gcc", "clang"] };
pub const CPP: Family = Family {
    name: "C++",
    variable: "CXX",
    flags_variable: "CXXFLAGS",
    compilers: ["g++", "clang++"],
};

impl Family {
    /// By the draft's name, which older compilers know too.
    pub fn flag_for(&self, standard: &str) -> String {
        match (self.name, standard) {
            ("C", "23") => "-std=gnu2x".to_owned(),
            ("C", _) => format!("-std=gnu{standard}"),
            (_, "20") => "-std=gnu++2a".to_owned(),
            (_, "23") => "-std=gnu++2b".to_owned(),
            _ => format!("-std=gnu++{standard}"),
        }
    }
}

#[derive(Hash)]
pub struct Compiler {
    /// Several words, as in `ccache g++`.
    words: Vec<String>,
    /// They come last, as libraries must.
    users_flags: Vec<String>,
    version: String,
}

/// The words of an environment variable, as a shell would split them.
fn words_of(variable: &str) -> Result<Vec<String>> {
    let text = env::var(variable).unwrap_or_default();
    if Path::new(&text).is_file() {
        return Ok(vec![text]);
    }
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text };
    shell_words::split(&text).with_context(|| format!("cannot read {variable}"))
}

impl Compiler {
    pub fn find(Family { name, variable, compilers, .. }: &Family) -> Result<Self> {
        let choices = match words_of(variable)? {
            words if words.is_empty() => compilers.map(|it| vec![it.to_owned()]).into(),
            words => vec![words],
        };
        choices.iter().cloned().find_map(Self::probe).with_context(|| {
            let tried = Vec::from_iter(choices.iter().map(|words| words.join(" "))).join(", ");
            format!("no {name} compiler (tried {tried}; {variable} names one)")
        })
    }

    fn probe(words: Vec<String>) -> Option<Self> {
        let compiler = Self { words, users_flags: Vec::new(), version: String::new() };
        let answer = compiler.command().arg("--version").output().ok()?;
        let version = String::from_utf8_lossy(&answer.stdout).into_owned();
        answer.status.success().then_some(Self { version, ..compiler })
    }

    pub fn with_users_flags(self, family: &Family) -> Result<Self> {
        Ok(Self { users_flags: words_of(family.flags_variable)?, ..self })
    }

    /// Whether the user has made a choice in place of `flag`.
    pub fn overrides(&self, flag: &str) -> bool {
        let undefines = flag.strip_prefix("-D").map(|name| format!("-U{name}"));
        let kind = ["-std=", "-O"].into_iter().find(|kind| flag.starts_with(kind));
        let rival = kind.or(undefines.as_deref());
        rival
            .is_some_and(|it| self.words.iter().chain(&self.users_flags).any(|w| w.starts_with(it)))
    }

    pub fn knows(&self, language: &str, flag: &str) -> bool {
        let mut command = self.command();
        command.args([flag, "-x", language, "-E", "-"]).args(&self.users_flags);
        command.stdin(Stdio::null()).output().is_ok_and(|it| it.status.success())
    }

    /// `code` without its comments and the branches that `flags` rule out. No header is read.
    pub fn preprocess(&self, flags: &[&str], code: &str, folder: &Path) -> Result<String> {
        let is_include =
            |line: &&str| text::one_line(line).replace(' ', "").starts_with("#include");
        let own = Vec::from_iter(code.lines().filter(|line| !is_include(line))).join("\n");
        let path = folder.join("own-lines");
        fs::write(&path, own)?;
        let mut command = self.command();
        let done = command.args(flags).arg("-E").arg(path).args(&self.users_flags).output()?;
        Ok(String::from_utf8_lossy(&done.stdout).into_owned())
    }

    /// Windows and macOS fix a program's deepest stack when it is linked.
    fn stack_flag(&self) -> Option<String> {
        if self.version.contains("windows-msvc") {
            Some(format!("-Wl,{}", windows_stack_flag(true)))
        } else if cfg!(windows) {
            Some(windows_stack_flag(false).to_owned())
        } else {
            APPLE_STACK_FLAG.map(String::from)
        }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// Builds `binary`, which must be in a temporary folder. Gives the compiler's warnings, and
    /// the error is its message.
    pub fn compile(&self, flags: &[&str], source: &Path, binary: &Path) -> Result<String> {
        let mut command = self.command();
        command.args(flags).args(self.stack_flag()).arg(source).arg("-o").arg(binary);
        // C's `math.h` needs it, but Windows has no such library.
        command.args(cfg!(unix).then_some("-lm")).args(&self.users_flags);
        // What it says is searched for English words.
        let built = command.env("TMPDIR", binary.with_file_name("")).env("LC_ALL", "C").output()?;
        let said = String::from_utf8_lossy(&built.stderr).trim_end().to_owned();
        ensure!(built.status.success(), said);
        Ok(said)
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
