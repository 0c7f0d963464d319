//! Runs solutions under limits, compares, interacts and stresses.
//!
//! A problem's `tests/judge.rs` describes its evidence with a [`Suite`], and [`tool`] has the verbs of
//! `cargo xtask` that draw on it. `docs/checking.md` is the manual.
//!
//! On Unix, every executable that links this crate gains a hook before `main`. It does nothing
//! unless the executable was started as the supervisor of a run; `run/supervisor.rs` says why.

mod compile;
pub mod generate;
mod harness;
mod remote;
mod run;
mod study;
mod suite;
pub mod tool;
mod verdict;

pub use fastrand::Rng;
pub use rules::{Mark, Moves, Outcome, Picture, Rules, Validator, ensure_searchable, parse};
pub use suite::{Solution, Suite};
pub use verdict::dialogue::Dialogue;

#[test]
fn each_folder_imports_only_from_those_under_it() {
    let folders = ["tool", "harness", "study", "suite", "remote", "compile", "verdict", "run"];
    let source = plumbing::place::of_package(env!("CARGO_MANIFEST_DIR")).join("src");
    for (depth, folder) in folders.iter().enumerate() {
        for file in walkdir::WalkDir::new(source.join(folder)) {
            let path = file.unwrap().into_path();
            let code = plumbing::file::read(&path).unwrap_or_default();
            let above = folders[..depth].iter().find(|it| code.contains(&format!("crate::{it}")));
            assert_eq!(above, None, "{}", path.display());
        }
    }
}
