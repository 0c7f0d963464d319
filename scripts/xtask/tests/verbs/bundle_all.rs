//! Every problem's bundle passes its cases, is small, and compiles cleanly on every judge's Rust.
//!
//! `OLDEST_RUSTC` names a rustc 1.75.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use crate::fixture::{REAL_TARGET, xtask_program};

const LARGEST: usize = 13_000;
/// What the libraries may add to the median solution.
const USUAL_ADDITION: usize = 3000;
/// The simplest problem shows what every bundle pays for input alone.
const SIMPLEST: (&str, usize) = ("acwing891", 2500);

#[test]
#[ignore = "compiles every problem four times, and needs rustc 1.75"]
fn every_bundle_is_small_and_compiles_everywhere() {
    let oldest = env::var("OLDEST_RUSTC").expect("OLDEST_RUSTC should name a rustc 1.75");
    let _turn = REAL_TARGET.lock();
    let folder = tempfile::tempdir().unwrap();
    let bundle = |arguments: &[&str]| {
        let mut xtask = Command::new(xtask_program());
        xtask.arg("bundle").args(arguments).arg("--out-dir").arg(folder.path());
        assert!(xtask.status().unwrap().success());
    };
    bundle(&["--all"]);

    let workspace = judge::Workspace::find().unwrap();
    let ids = workspace.ids();
    assert!(ids.iter().any(|id| id == SIMPLEST.0));
    for id in &ids {
        let size = fs::read(folder.path().join(format!("{id}.rs"))).unwrap().len();
        let limit = if id == SIMPLEST.0 { SIMPLEST.1 } else { LARGEST };
        assert!(size <= limit, "{id} has {size} bytes");
    }
    // AtCoder's files lean on its crates, so the bare compilers get the form for any other judge.
    let is_on_atcoder = |id: &&str| workspace.problem(id).unwrap().judge == judge::Judge::AtCoder;
    let on_atcoder = ids.iter().map(String::as_str).filter(is_on_atcoder);
    bundle(&Vec::from_iter(on_atcoder.chain(["--judge=other", "--no-check"])));
    let size = |path: PathBuf| fs::read(path).unwrap().len();
    let mut additions = Vec::from_iter(ids.iter().map(|id| {
        let solution = workspace.problem(id).unwrap().dir.join("src/main.rs");
        size(folder.path().join(format!("{id}.rs"))) - size(solution)
    }));
    additions.sort();
    assert!(additions[ids.len() / 2] <= USUAL_ADDITION, "{additions:?}");

    let check = |id: &String| {
        let problem = workspace.problem(id).unwrap();
        let file = folder.path().join(format!("{id}.rs"));
        let text = fs::read_to_string(&file).unwrap();
        assert!(
            text.contains(&fs::read_to_string(problem.dir.join("src/main.rs")).unwrap()),
            "{id} is edited"
        );
        assert_eq!(file.with_extension("cpp").exists(), !problem.judge.takes_rust(), "{id}.cpp");

        compile(&file, "rustc", &["--edition=2021", "--emit=metadata"]);
        compile(&file, "rustc", &["--edition=2024", "--emit=metadata"]);
        compile(&file, &oldest, &["--edition=2021"]);
        judge::check_program(&problem, &file.with_extension(env::consts::EXE_EXTENSION)).unwrap();
    };
    let share = ids.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        for ids in ids.chunks(share) {
            scope.spawn(|| ids.iter().for_each(check));
        }
    });
}

fn compile(file: &Path, rustc: &str, flags: &[&str]) {
    let mut command = Command::new(rustc);
    command
        .args(["-O", "-Dwarnings"])
        .args(flags)
        .arg(file)
        .arg("--out-dir")
        .arg(file.with_file_name(""));
    assert!(command.status().unwrap().success(), "{command:?}");
}
