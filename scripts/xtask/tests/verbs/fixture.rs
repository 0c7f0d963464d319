//! A workspace that a test may change, and the outcome of a command run in it.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use plumbing::place;
use serde_json::{Value, json};
use tempfile::TempDir;
use walkdir::WalkDir;

pub const WORKSPACE: &str = "[workspace]\nresolver = '2'\nmembers = ['problems/*']\n[profile.dev]\ndebug = false\nstrip = true\nincremental = false\n";
pub const LIMITS: &str = "time-limit-ms = 20000\nmemory-limit-mb = 256";

/// The body of a `main` that prints its input.
pub const ECHO: &str = "print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap());";

/// Held while building in the real target folder, or copying from it.
pub static REAL_TARGET: Mutex<()> = Mutex::new(());

pub struct Fixture {
    pub root: PathBuf,
    /// Where commands start.
    pub current_dir: PathBuf,
    pub target: PathBuf,
    _cleanup: Option<TempDir>,
}

impl Fixture {
    /// A workspace to build problems in, which needs a name of its own.
    pub fn new(name: &str) -> Self {
        let mut fixture = Self::empty(scratch().join("judging").join(name));
        // What is built is large, so it does not outlast the test.
        let target = TempDir::new_in(scratch()).unwrap();
        (fixture.target, fixture._cleanup) = (target.path().to_owned(), Some(target));
        fixture.copy("Cargo.lock").write("Cargo.toml", WORKSPACE);
        fixture
    }

    pub fn empty(root: PathBuf) -> Self {
        _ = fs::remove_dir_all(&root);
        fs::create_dir_all(&root).unwrap();
        Self { current_dir: root.clone(), target: root.join("target"), root, _cleanup: None }
    }

    pub fn temporary() -> Self {
        let folder = TempDir::new().unwrap();
        let root = folder.path().join("workspace");
        Self { _cleanup: Some(folder), ..Self::empty(root) }
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) -> &Self {
        let text = self.read(path);
        assert!(text.contains(old), "{path} lacks {old:?}");
        self.write(path, text.replace(old, new))
    }

    /// Copies a file or folder from the real workspace.
    pub fn copy(&self, path: &str) -> &Self {
        copy_tree(&repository().join(path), &self.root.join(path), |_| true);
        self
    }

    /// Every file and folder, with each file's contents.
    pub fn files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = WalkDir::new(&self.root).into_iter().map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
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
        let main =
            format!("fn main() -> std::process::ExitCode {{ judge::suite!(){calls}.run() }}");
        self.write(&path, self.read(&path) + "[[test]]\nname = 'judge'\nharness = false\n")
            .write(".cargo/config.toml", &*LINK_JUDGE)
            .write(&format!("problems/{id}/tests/judge.rs"), main)
    }

    pub fn case(&self, id: &str, name: &str, input: &str, expected: &str) -> &Self {
        self.write(&format!("testdata/{id}/{name}.in"), input)
            .write(&format!("testdata/{id}/{name}.out"), expected)
    }

    pub fn command(&self, program: impl AsRef<OsStr>, words: &str) -> Command {
        let mut command = Command::new(program);
        command.args(words.split_whitespace()).current_dir(&self.current_dir);
        command.env("CARGO_TARGET_DIR", &self.target);
        // These would override `LINK_JUDGE`.
        command.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        command.env_remove("CLICOLOR_FORCE").env("CARGO_TERM_COLOR", "never");
        // Cargo would tell of each build, and of waits for the other tests.
        command.env("CARGO_TERM_QUIET", "true");
        command
    }

    pub fn xtask_command(&self, words: &str) -> Command {
        self.command(xtask_program(), words)
    }

    pub fn xtask(&self, words: &str) -> Outcome {
        Outcome::of(&mut self.xtask_command(words))
    }

    pub fn cargo(&self, words: &str) -> Outcome {
        Outcome::of(&mut self.command(env!("CARGO"), words))
    }
}

/// Cargo settings that link suites to the `judge` already built for `xtask`. As a dependency, it
/// and all it needs would be compiled again, which takes longer than all the tests.
static LINK_JUDGE: LazyLock<String> = LazyLock::new(|| {
    let _turn = REAL_TARGET.lock();
    // Naming `xtask` selects the features that it was built with.
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--lib", "-pjudge", "-pxtask", "--message-format=json", "--target-dir"]);
    let built = Outcome::of(cargo.arg(scratch().parent().unwrap()).current_dir(repository()));
    let mut flags = BTreeSet::new();
    for line in built.passes().stdout.lines() {
        let message: Value = serde_json::from_str(line).unwrap();
        for file in message["filenames"].as_array().into_iter().flatten().flat_map(Value::as_str) {
            flags.insert(format!("-Ldependency={}", Path::new(file).parent().unwrap().display()));
            if file.ends_with("libjudge.rlib") {
                flags.insert(format!("--extern=judge={file}"));
            }
        }
    }
    format!("[target.'cfg(all())']\nrustflags = {}\n", json!(flags))
});

pub fn xtask_program() -> PathBuf {
    place::of_program(env!("CARGO_BIN_EXE_xtask"))
}

pub fn repository() -> PathBuf {
    place::of_package(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}

pub fn scratch() -> PathBuf {
    xtask_program().parent().unwrap().with_file_name("tmp")
}

/// Keeps each file's date, which is how Cargo tells that nothing needs building.
pub fn copy_tree(from: &Path, to: &Path, is_wanted: impl Fn(&Path) -> bool) {
    let walk = WalkDir::new(from).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || is_wanted(entry.path())).flatten()
    {
        let mut copy = to.to_owned();
        copy.extend(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_file() {
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(entry.path(), &copy).unwrap();
            date_like(entry.path(), &copy);
        }
    }
}

fn date_like(model: &Path, file: &Path) {
    let date = model.metadata().unwrap().modified().unwrap();
    File::options().write(true).open(file).unwrap().set_modified(date).unwrap();
}

pub struct Outcome {
    pub passed: bool,
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// Both streams.
    pub text: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        let text = format!("{stdout}{stderr}");
        Self { passed: output.status.success(), code: output.status.code(), stdout, stderr, text }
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

    /// The one line with which the command must have failed.
    #[track_caller]
    pub fn error(&self) -> &str {
        assert_eq!(self.fails().stderr.lines().count(), 1, "{}", self.text);
        &self.stderr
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
