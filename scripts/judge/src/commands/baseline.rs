//! Builds solutions with a judge's flags, and the baseline that only reads their input.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::cargo::Build;
use crate::{Judge, Problem};

const SOURCE: &str = include_str!("../../baseline/read_tokens.rs");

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
        // The baseline needs `common` even if no solution does.
        if problems.iter().any(|problem| problem.root().join("common").is_dir()) {
            flags.push("--package=common".to_owned());
        }
        Build::new(problems, &flags)
    }

    /// Compiles the baseline into `folder`, with the very `common` that `build` gave the solutions.
    pub fn baseline(self, build: &Build, folder: &Path) -> Result<PathBuf> {
        let source = folder.join("read_tokens.rs");
        let binary = source.with_extension(env::consts::EXE_EXTENSION);
        fs::write(&source, SOURCE)?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2021", &format!("-Copt-level={}", self.opt_level)]);
        rustc.args(self.lto.then_some("-Clto")).arg(source).arg("-o").arg(&binary);
        for name in ["common", "proconio"] {
            let library = build.library(name).with_context(|| format!("{name} was not built"))?;
            let mut external = OsString::from(format!("{name}="));
            external.push(library);
            rustc.arg("--extern").arg(external).arg("-L").arg(library.with_file_name(""));
        }
        let output = rustc.output().context("cannot run rustc")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        Ok(binary)
    }
}
