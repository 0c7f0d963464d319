//! Builds solutions with a judge's flags, and the baseline that only reads their input.

use std::path::Path;

use anyhow::Result;
use catalog::{Judge, Problem};

use crate::compile::cargo::Build;

/// The example of `common` that only reads its input.
const BASELINE: &str = "read_tokens";

/// The flags of a judge that bear on speed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flags {
    pub opt_level: u8,
    pub lto: bool,
}

impl Flags {
    /// A judge without Rust gets those of `rustc -O`.
    pub fn of(judge: Judge) -> Self {
        let rust = judge.rust().value;
        Self { opt_level: rust.map_or(3, |rust| rust.opt_level), lto: rust.is_some_and(|r| r.lto) }
    }

    /// Each set of flags has its own Cargo profile, so that none undoes another's build.
    pub fn build(self, problems: &[&Problem]) -> Result<Build> {
        let Self { opt_level, lto } = self;
        let profile = format!("judge-o{opt_level}{}", if lto { "-lto" } else { "" });
        let settings = [
            "inherits='release'".to_owned(),
            format!("opt-level={opt_level}"),
            format!("lto={lto}"),
        ];
        let mut flags: Vec<_> = settings.map(|s| format!("--config=profile.{profile}.{s}")).into();
        flags.push(format!("--profile={profile}"));
        let example = format!("common/examples/{BASELINE}.rs");
        if problems.iter().any(|problem| problem.root().join(&example).is_file()) {
            flags.extend(["--package=common", "--bins", "--example", BASELINE].map(String::from));
        }
        Build::new(problems, &flags)
    }
}

pub fn baseline(build: &Build) -> Option<&Path> {
    build.executable("common", "example", BASELINE)
}
