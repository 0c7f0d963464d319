//! Workspaces and payloads for `new` and `import`.

use std::path::Path;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use catalog::{Problem, Workspace};
use serde_json::{Value, json};

use crate::fixture::{
    Fixture, Outcome, REAL_TARGET, copy_tree, repository, scratch, xtask_program,
};

const TINY_MANIFEST: &str = r#"
[workspace]
resolver = "2"
members = [PROBLEMS "libraries/*"]
package = { version = "0.1.0", edition = "2021", rust-version = "1.75", license = "MIT", publish = false }
lints = {}

[workspace.dependencies]
"#;

/// One problem, `cf1585g`, and empty libraries: enough for Cargo to load, and no more.
pub fn tiny() -> Fixture {
    let fixture = Fixture::temporary();
    let real = std::fs::read_to_string(repository().join("Cargo.toml")).unwrap();
    let problems = real.lines().find(|line| line.contains("\"problems/")).unwrap();
    let mut manifest = TINY_MANIFEST.replace("PROBLEMS", problems);
    for name in ["common", "itertools", "judge", "proconio", "rustc-hash"] {
        manifest += &format!("{name}.path = 'libraries/{name}'\n");
        let package = format!("[package]\nname = '{name}'\nedition = '2021'\n");
        fixture.write(&format!("libraries/{name}/Cargo.toml"), package);
        fixture.write(&format!("libraries/{name}/src/lib.rs"), "");
    }
    fixture.write("Cargo.toml", manifest);
    fixture.copy("problems/cf1585g/Cargo.toml").copy("problems/cf1585g/src/main.rs");
    fixture.write("problems/cf1585g/tests/judge.rs", "");
    fixture.cargo("generate-lockfile --offline").passes();
    fixture
}

/// A fresh copy of the real workspace, which the tests of one run use in turn.
///
/// Its `target` starts with copies of the libraries already built, to save building them
/// again. Sharing the real `target` would leave binaries there that point into the copy.
pub fn full() -> MutexGuard<'static, Fixture> {
    static COPY: LazyLock<Mutex<Fixture>> = LazyLock::new(|| {
        let fixture = Fixture::empty(scratch().join("full"));
        let root = &fixture.root;
        let is_source = |path: &Path| {
            let is_personal = [".git", ".bundles", ".progress.toml", "attempts"]
                .iter()
                .any(|it| path == repository().join(it));
            !is_personal && !path.join("CACHEDIR.TAG").exists() && path != root
        };
        copy_tree(&repository(), root, is_source);

        let _turn = REAL_TARGET.lock();
        let built = xtask_program().with_file_name("");
        let is_library = |path: &Path| {
            let end = path.extension().unwrap_or_default();
            ["rlib", "rmeta", "so", "dylib", "dll", "d"].iter().any(|it| end == *it)
        };
        // Bundling for AtCoder builds the solution. Test programs would be most of the bulk.
        let is_small = |path: &Path| path.metadata().is_ok_and(|it| it.len() < 1 << 20);
        let target = root.join("target/debug");
        copy_tree(&built.join("deps"), &target.join("deps"), |it| is_library(it) || is_small(it));
        copy_tree(&built.join("build"), &target.join("build"), |_| true);
        copy_tree(&built.join(".fingerprint"), &target.join(".fingerprint"), |_| true);
        Mutex::new(fixture)
    });
    COPY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives a problem a time limit that a right program keeps even on a slow machine.
pub fn lift_time_limit(fixture: &Fixture, id: &str) {
    let limit = format!("time-limit-ms = {}", load(fixture, id).time_limit_ms);
    fixture.replace(&format!("problems/{id}/Cargo.toml"), &limit, "time-limit-ms = 60000");
}

/// Demands one line of error that contains `cause`, and no change to any file.
#[track_caller]
pub fn refuses(fixture: &Fixture, arguments: &[&str], cause: &str) {
    let before = fixture.files();
    let outcome = Outcome::of(fixture.xtask_command("").args(arguments));
    assert!(outcome.says(cause).error().starts_with("error: "), "{}", outcome.text);
    assert_eq!((outcome.code, &*outcome.stdout), (Some(1), ""), "{arguments:?}");
    assert!(fixture.files() == before, "{arguments:?} changed a file");
}

/// Imports `payload` from a file, and returns what was printed.
#[track_caller]
pub fn import(fixture: &Fixture, payload: &Value) -> String {
    fixture.write("problem.json", payload.to_string());
    fixture.xtask("import problem.json").passes().text.clone()
}

pub fn ids(fixture: &Fixture) -> Vec<String> {
    Workspace::containing(&fixture.root).unwrap().ids()
}

#[track_caller]
pub fn load(fixture: &Fixture, id: &str) -> Problem {
    Workspace::containing(&fixture.root).unwrap().problem(id).unwrap()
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
