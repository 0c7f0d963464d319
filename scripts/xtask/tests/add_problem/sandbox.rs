//! Workspaces that a test may change.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use judge::{Problem, Workspace};
use serde_json::{Value, json};
use tempfile::TempDir;

const TINY_MANIFEST: &str = r#"
[workspace]
resolver = "2"
members = ["problems/*", "libraries/*"]
package = { version = "0.1.0", edition = "2021", rust-version = "1.75", license = "MIT", publish = false }
lints = {}

[workspace.dependencies]
"#;

pub struct Sandbox {
    pub root: PathBuf,
    _cleanup: Option<TempDir>,
}

pub fn real_root() -> PathBuf {
    Workspace::find().unwrap().root().to_owned()
}

impl Sandbox {
    /// One problem, `cf1585g`, and empty libraries: enough for Cargo to load, and no more.
    pub fn tiny() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let sandbox = Self { root: folder.path().to_owned(), _cleanup: Some(folder) };
        let mut manifest = TINY_MANIFEST.to_owned();
        for name in ["common", "itertools", "judge", "proconio", "rustc-hash"] {
            manifest += &format!("{name}.path = 'libraries/{name}'\n");
            let package = format!("[package]\nname = '{name}'\nedition = '2021'\n");
            sandbox.write(&format!("libraries/{name}/Cargo.toml"), package);
            sandbox.write(&format!("libraries/{name}/src/lib.rs"), "");
        }
        sandbox.write("Cargo.toml", manifest);
        for path in ["problems/cf1585g/Cargo.toml", "problems/cf1585g/src/main.rs"] {
            sandbox.write(path, fs::read(real_root().join(path)).unwrap());
        }
        sandbox.write("problems/cf1585g/tests/judge.rs", "");
        sandbox.succeeds("cargo generate-lockfile --offline");
        sandbox
    }

    /// A fresh copy of the real workspace, which the tests of one run use in turn.
    ///
    /// Its `target` starts with copies of the libraries already built, to save building them
    /// again. Sharing the real `target` would leave binaries there that point into the copy.
    pub fn full() -> MutexGuard<'static, Self> {
        static COPY: LazyLock<Mutex<Sandbox>> = LazyLock::new(|| {
            let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("add_problem");
            _ = fs::remove_dir_all(&root);
            let is_source = |path: &Path| {
                !path.ends_with(".git") && !path.join("CACHEDIR.TAG").exists() && path != root
            };
            copy_tree(&real_root(), &root, &is_source);

            let built = Path::new(env!("CARGO_BIN_EXE_xtask")).parent().unwrap();
            let is_library = |path: &Path| {
                let end = path.extension().unwrap_or_default();
                ["rlib", "rmeta", "so", "dylib", "dll", "d"].iter().any(|it| end == *it)
            };
            let target = root.join("target/debug");
            copy_tree(&built.join("deps"), &target.join("deps"), &is_library);
            copy_tree(&built.join("build"), &target.join("build"), &|_| true);
            copy_tree(&built.join(".fingerprint"), &target.join(".fingerprint"), &|_| true);
            Mutex::new(Sandbox { root, _cleanup: None })
        });
        COPY.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `cargo xtask` stands for the binary under test, which is already built.
    pub fn command(&self, words: &[&str]) -> Command {
        let (program, arguments) = match words {
            ["cargo", "xtask", rest @ ..] => (env!("CARGO_BIN_EXE_xtask"), rest),
            ["cargo", rest @ ..] => (env!("CARGO"), rest),
            _ => panic!("{words:?} is no Cargo command"),
        };
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", self.root.join("target")).env("CARGO_TERM_COLOR", "never");
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(&line.split_whitespace().collect::<Vec<_>>()).output().unwrap()
    }

    #[track_caller]
    pub fn succeeds(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line} failed:\n{}", printed(&output));
        printed(&output)
    }

    #[track_caller]
    pub fn fails(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(!output.status.success(), "{line} passed:\n{}", printed(&output));
        printed(&output)
    }

    /// Demands one line of error that contains `cause`, and no change to any file.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], cause: &str) {
        let before = self.files();
        let output = self.command(&[&["cargo", "xtask"], arguments].concat()).output().unwrap();
        let message = printed(&output);
        assert_eq!(output.status.code(), Some(1), "{arguments:?}: {message}");
        assert!(message.starts_with("error: ") && message.contains(cause), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
        assert!(self.files() == before, "{arguments:?} changed a file");
    }

    #[track_caller]
    pub fn import(&self, payload: &Value) -> String {
        self.write("problem.json", payload.to_string());
        self.succeeds("cargo xtask import problem.json")
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} lacks {old:?}");
        self.write(path, text.replace(old, new));
    }

    pub fn ids(&self) -> Vec<String> {
        Workspace::containing(&self.root).unwrap().ids()
    }

    #[track_caller]
    pub fn problem(&self, id: &str) -> Problem {
        Workspace::containing(&self.root).unwrap().problem(id).unwrap()
    }

    /// Every file and folder, with each file's contents.
    pub fn files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let (mut files, mut pending) = (BTreeMap::new(), vec![self.root.clone()]);
        while let Some(path) = pending.pop() {
            pending.extend(fs::read_dir(&path).into_iter().flatten().map(|it| it.unwrap().path()));
            files.insert(path.clone(), fs::read(path).ok());
        }
        files
    }
}

/// Keeps each file's time, which is how Cargo tells that nothing needs building.
fn copy_tree(from: &Path, to: &Path, is_wanted: &dyn Fn(&Path) -> bool) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if !is_wanted(&from) {
            continue;
        } else if from.is_dir() {
            copy_tree(&from, &to, is_wanted);
        } else {
            fs::copy(&from, &to).unwrap();
            let time = entry.metadata().unwrap().modified().unwrap();
            File::options().write(true).open(to).unwrap().set_modified(time).unwrap();
        }
    }
}

/// Standard output, then standard error.
pub fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

/// What Competitive Companion sends, with the fields that `import` ignores.
pub fn payload(name: &str, url: &str, samples: &[(&str, &str)]) -> Value {
    let tests = samples.iter().map(|(input, output)| json!({"input": input, "output": output}));
    json!({
        "name": name, "group": "Round 1", "url": url, "interactive": false,
        "timeLimit": 1500, "memoryLimit": 64, "tests": tests.collect::<Vec<_>>(),
        "testType": "single", "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "languages": {"java": {"mainClass": "Main"}}, "batch": {"id": "7c1e", "size": 1},
    })
}
