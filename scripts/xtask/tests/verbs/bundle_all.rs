//! Every problem's bundle passes its cases, is small, and compiles cleanly on every judge's Rust.
//! Its page gives that very file.
//!
//! `OLDEST_RUSTC` names a rustc 1.75.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use catalog::Judge;

use crate::adding::{full, lift_time_limit, load};
use crate::fixture::REAL_TARGET;
use crate::pages::real_site;
use crate::site_downloads::downloads;

const LARGEST: usize = 16_000;
/// What the libraries may add to the median solution.
const USUAL_ADDITION: usize = 4000;
/// The simplest problem shows what every bundle pays for input alone.
const SIMPLEST: (&str, usize) = ("acwing891", 3500);

#[test]
#[ignore = "compiles every problem four times, and needs rustc 1.75 and mdBook"]
fn every_bundle_is_small_and_compiles_everywhere() {
    let oldest = env::var("OLDEST_RUSTC").expect("OLDEST_RUSTC should name a rustc 1.75");
    let (fixture, folder) = (full(), tempfile::tempdir().unwrap());
    let workspace = catalog::Workspace::find().unwrap();
    let ids = workspace.ids();
    ids.iter().for_each(|id| lift_time_limit(&fixture, id));
    let bundle = |ids: Vec<&String>, flags: &str| {
        let mut xtask = fixture.xtask_command(&format!("bundle {flags} --out-dir"));
        assert!(xtask.arg(folder.path()).args(ids).status().unwrap().success());
    };
    let whose_judge = |is_meant: fn(Judge) -> bool| {
        Vec::from_iter(ids.iter().filter(|id| is_meant(workspace.problem(id).unwrap().judge)))
    };
    // This compiles each file alone and runs it on its cases.
    bundle(whose_judge(|_| true), "");
    for id in &ids {
        let (name, given) = downloads(real_site(), id).pop().unwrap();
        assert!(
            fs::read(folder.path().join(&name)).unwrap() == given,
            "the page's {name} is not the one that `bundle` gives"
        );
    }
    bundle(whose_judge(|judge| !judge.takes_rust()), "--lang=rust");

    assert!(ids.iter().any(|id| id == SIMPLEST.0));
    for id in &ids {
        let size = fs::read(folder.path().join(format!("{id}.rs"))).unwrap().len();
        let limit = if id == SIMPLEST.0 { SIMPLEST.1 } else { LARGEST };
        assert!(size <= limit, "{id} has {size} bytes");
    }
    // AtCoder's files lean on its crates, so the bare compilers get the form for any other judge.
    bundle(whose_judge(|judge| judge == Judge::AtCoder), "--judge=other --no-check");
    let size = |path: PathBuf| fs::read(path).unwrap().len();
    let mut additions = Vec::from_iter(ids.iter().map(|id| {
        let solution = workspace.problem(id).unwrap().dir.join("src/main.rs");
        size(folder.path().join(format!("{id}.rs"))) - size(solution)
    }));
    additions.sort();
    assert!(additions[ids.len() / 2] <= USUAL_ADDITION, "{additions:?}");

    // A checker or an interactor is built in the real workspace.
    let _turn = REAL_TARGET.lock();
    let check = |id: &String| {
        let mut problem = workspace.problem(id).unwrap();
        problem.time_limit_ms = load(&fixture, id).time_limit_ms;
        let file = folder.path().join(format!("{id}.rs"));
        let text = fs::read_to_string(&file).unwrap();
        assert!(
            text.contains(&fs::read_to_string(problem.dir.join("src/main.rs")).unwrap()),
            "{id} is edited"
        );
        assert_eq!(file.with_extension("cpp").exists(), !problem.judge.takes_rust(), "{id}.cpp");

        compile(&file, "rustc", &["--edition=2021", "--emit=metadata"]);
        compile(&file, "rustc", &["--edition=2024", "--emit=metadata"]);
        compile(&file, &oldest, &["--edition=2021", "-Ccodegen-units=1", "-Cstrip=symbols"]);
        judge::tool::check_program(&problem, &file.with_extension(env::consts::EXE_EXTENSION))
            .unwrap();
    };
    judge::tool::in_order(ids.iter(), check, Ok).unwrap();
}

fn compile(file: &Path, rustc: &str, flags: &[&str]) {
    let mut command = Command::new(rustc);
    command
        .args(["-Cdebug-assertions=off", "-Dwarnings"])
        .args(flags)
        .arg(file)
        .arg("--out-dir")
        .arg(file.with_file_name(""));
    assert!(command.status().unwrap().success(), "{command:?}");
}
