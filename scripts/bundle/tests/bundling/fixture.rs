//! A temporary workspace with a package `solution` and a library `helper`.

use std::fs::{self, File};
use std::process::Command;

use bundle::{Bundle, Compiler, Options, Workspace};
use pretty_assertions::assert_eq;
use tempfile::TempDir;

pub const MAIN: &str = "solution/src/main.rs";
pub const HELPER: &str = "helper/src/lib.rs";

pub struct Fixture {
    pub folder: TempDir,
    pub options: Options,
}

impl Fixture {
    /// The solution may use `common`, `helper` and the crates that solutions have.
    pub fn new(main: &str) -> Self {
        let project = std::path::absolute("../..").unwrap();
        let mut options = Options::new(Compiler::find(None).unwrap());
        options.compiler.edition = "2024".to_owned();
        let dependencies = format!(
            "common.path = {:?}\nhelper.path = '../helper'\neither = '1'\n\
             itertools = '0.14'\nproconio = '0.5'\nrustc-hash = '2'\n",
            project.join("common")
        );
        Self { folder: tempfile::tempdir().unwrap(), options }
            .file("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['solution', 'helper']\n")
            .file("Cargo.lock", &fs::read_to_string(project.join("Cargo.lock")).unwrap())
            .manifest("solution", &dependencies)
            .manifest("helper", "")
            .file(HELPER, "")
            .file(MAIN, main)
    }

    pub fn file(self, path: &str, text: &str) -> Self {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// `rest` follows the line `[dependencies]`.
    pub fn manifest(self, package: &str, rest: &str) -> Self {
        let head = format!("[package]\nname = '{package}'\nversion = '1.0.0'\nedition = '2021'\n");
        self.file(&format!("{package}/Cargo.toml"), &format!("{head}[dependencies]\n{rest}"))
    }

    pub fn workspace(&self) -> Workspace {
        Workspace::load(self.folder.path()).unwrap()
    }

    pub fn bundle(&self) -> anyhow::Result<Bundle> {
        self.workspace().bundle("solution", &self.options)
    }

    /// Asserts that the bundle compiles without a warning and answers `input` with `expected`.
    #[track_caller]
    pub fn answers(&self, input: &str, expected: &str) -> String {
        let bundle = self.bundle().unwrap_or_else(|error| panic!("{error:#}"));
        assert_eq!(bundle.warnings, "");
        let stdin = self.folder.path().join("stdin");
        fs::write(&stdin, input).unwrap();
        let run =
            Command::new(bundle.executable()).stdin(File::open(stdin).unwrap()).output().unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        assert_eq!(String::from_utf8_lossy(&run.stdout).trim_end(), expected);
        self.compiles_on_oldest(&bundle.text);
        bundle.text
    }

    #[track_caller]
    pub fn prints(&self, expected: &str) -> String {
        self.answers("", expected)
    }

    /// Asserts that bundling fails with a message that has all these words.
    #[track_caller]
    pub fn fails_with(&self, words: &[&str]) {
        let message = format!("{:#}", self.bundle().map(drop).expect_err("it was bundled"));
        assert!(words.iter().all(|word| message.contains(word)), "{message}");
    }

    /// Checks edition 2021, with the compiler that `OLDEST_RUSTC` names if it is set.
    #[track_caller]
    fn compiles_on_oldest(&self, text: &str) {
        if !self.options.provided.is_empty() {
            return;
        }
        fs::write(self.folder.path().join("old.rs"), text).unwrap();
        let mut rustc = Command::new(std::env::var_os("OLDEST_RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(&self.folder).args([
            "--edition=2021",
            "--emit=metadata",
            "-Dwarnings",
            "old.rs",
        ]);
        let output = rustc.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, words: &[&str]) {
    let found: Vec<_> = words.iter().filter(|word| text.contains(**word)).collect();
    assert!(found.is_empty(), "{found:?} should have been cut from:\n{text}");
}
