//! Small workspaces for the tests of `samples`, `stress` and `bench`.
//!
//! They live in Cargo's folder for test files and share one target folder, so only the first run
//! compiles them. That is also why every problem in them needs an id of its own.
#![allow(dead_code, reason = "each test file uses a part")]

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WORKSPACE: &str =
    "[workspace]\nresolver = '2'\nmembers = ['problems/*']\n[profile.dev]\ndebug = false\n";
pub const LIMITS: &str = "time-limit-ms = 20000\nmemory-limit-mb = 256";

/// The body of a `main` that prints its input.
pub const ECHO: &str = "print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap());";

pub struct Fixture {
    pub root: PathBuf,
}

impl Fixture {
    pub fn new(name: &str) -> Self {
        let fixture = Self { root: scratch().join(name) };
        _ = fs::remove_dir_all(&fixture.root);
        fixture.write("Cargo.lock", fs::read(repository().join("Cargo.lock")).unwrap());
        fixture.write("Cargo.toml", WORKSPACE);
        fixture
    }

    /// The file gets the date of this test binary, so that Cargo rebuilds it only after an edit.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut file = File::create(path).unwrap();
        file.write_all(content.as_ref()).unwrap();
        let built = std::env::current_exe().unwrap().metadata().unwrap().modified().unwrap();
        file.set_modified(built).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Adds a problem, given the rest of its metadata and the body of its `main`.
    pub fn problem(&self, id: &str, metadata: &str, main: &str) -> &Self {
        let manifest = format!(
            "[package]\nname = '{id}'\nedition = '2024'\n\
             [package.metadata.problem]\nformat = 1\njudge = 'luogu'\ntitle = 'T'\n{metadata}\n"
        );
        self.write(&format!("problems/{id}/Cargo.toml"), manifest)
            .write(&format!("problems/{id}/src/main.rs"), format!("fn main() {{\n{main}\n}}\n"))
    }

    /// Gives a problem a `tests/judge.rs`, from the calls between `suite!()` and `.run()`.
    pub fn suite(&self, id: &str, calls: &str) -> &Self {
        let path = format!("problems/{id}/Cargo.toml");
        let manifest = format!(
            "{}[dev-dependencies]\njudge.path = {:?}\n[[test]]\nname = 'judge'\nharness = false\n",
            self.read(&path),
            repository().join("scripts").join("judge"),
        );
        let main =
            format!("fn main() -> std::process::ExitCode {{ judge::suite!(){calls}.run() }}");
        self.write(&path, manifest).write(&format!("problems/{id}/tests/judge.rs"), main)
    }

    pub fn case(&self, id: &str, name: &str, input: &str, expected: &str) -> &Self {
        self.write(&format!("testdata/{id}/{name}.in"), input)
            .write(&format!("testdata/{id}/{name}.out"), expected)
    }

    pub fn command(&self, program: &str, words: &str) -> Command {
        let mut command = Command::new(program);
        command.args(words.split_whitespace()).current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", scratch().join("target"));
        command.env_remove("CLICOLOR_FORCE").env("CARGO_TERM_COLOR", "never");
        command
    }

    pub fn xtask_command(&self, words: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_xtask"), words)
    }

    pub fn xtask(&self, words: &str) -> Outcome {
        Outcome::of(&mut self.xtask_command(words))
    }

    pub fn cargo(&self, words: &str) -> Outcome {
        Outcome::of(&mut self.command(env!("CARGO"), words))
    }
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("judging")
}

pub struct Outcome {
    pub passed: bool,
    pub stdout: String,
    /// Both streams.
    pub text: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let text = format!("{stdout}{}", String::from_utf8_lossy(&output.stderr));
        Self { passed: output.status.success(), stdout, text }
    }

    #[track_caller]
    pub fn passes(&self) -> &Self {
        assert!(self.passed, "it failed:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn fails(&self) -> &Self {
        assert!(!self.passed, "it passed:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "{words:?} is not in:\n{}", self.text);
        self
    }

    /// The verdict line of `title`, such as `p1/sample-1`.
    #[track_caller]
    pub fn line(&self, title: &str) -> &str {
        let is_meant =
            |line: &&str| line.split(": ").next().unwrap().ends_with(&format!("  {title}"));
        let Some(line) = self.stdout.lines().find(is_meant) else {
            panic!("{title} has no line in:\n{}", self.text)
        };
        line
    }

    #[track_caller]
    pub fn gives(&self, title: &str, verdict: &str) -> &Self {
        assert_eq!(self.line(title).split(' ').next(), Some(verdict), "{title}:\n{}", self.text);
        self
    }

    /// For `cargo test`: `result` is `ok`, `FAILED` or `ignored`.
    #[track_caller]
    pub fn test(&self, name: &str, result: &str) -> &Self {
        let mut tests =
            self.stdout.lines().filter_map(|l| l.strip_prefix("test ")?.split_once("... "));
        let found = tests.any(|(test, end)| test.trim() == name && end.starts_with(result));
        assert!(found, "{name} is not {result} in:\n{}", self.text);
        self
    }
}
