//! Compiles a bundle as a judge does: bare rustc, in a folder with nothing else in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

/// The first minor version of Rust with edition 2024.
const FIRST_WITH_2024: u32 = 85;

/// How to compile a bundle.
#[derive(Clone, Debug)]
pub struct Compiler {
    /// Its version, such as `1.75.0`.
    pub version: String,
    /// Falls back to 2021 on a compiler that is too old for 2024.
    pub edition: String,
    /// Names to pass with `--cfg`.
    pub cfgs: Vec<String>,
    /// Whether to produce a program. Only checking is several times faster.
    pub links: bool,
    pub(crate) opt_level: u8,
    program: OsString,
    /// The system that it builds for, such as `x86_64-pc-windows-msvc`.
    host: String,
}

impl Compiler {
    /// The rustc at `program`, or else the one that `RUSTC` names, or else the one on the path.
    pub fn find(program: Option<&Path>) -> Result<Self> {
        let chosen = program.map(PathBuf::from).or_else(|| env::var_os("RUSTC").map(PathBuf::from));
        let program = match chosen.filter(|path| !path.as_os_str().is_empty()) {
            // It runs in another folder, where a relative path would lead nowhere.
            Some(path) if path.components().count() > 1 => std::path::absolute(path)?,
            other => other.unwrap_or_else(|| "rustc".into()),
        };
        let output = Command::new(&program).args(["--version", "--verbose"]).output();
        let output = output.with_context(|| format!("cannot run {}", program.display()))?;
        let answer = String::from_utf8_lossy(&output.stdout);
        let Some(version) =
            answer.strip_prefix("rustc ").and_then(|rest| rest.split_whitespace().next())
        else {
            bail!("{} is not rustc", program.display())
        };
        let (version, edition) = (version.to_owned(), "2021".to_owned());
        let host = answer.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
        let (program, host) = (program.into(), host.to_owned());
        Ok(Self { version, edition, cfgs: Vec::new(), links: true, opt_level: 3, program, host })
    }

    /// The edition that it will really compile as.
    pub fn effective_edition(&self) -> &str {
        let minor = minor_version(&self.version);
        if minor.is_some_and(|minor| minor < FIRST_WITH_2024) { "2021" } else { &self.edition }
    }

    /// Compiles `text` to [`executable_in`] `folder`. Both warnings and errors are rustc's words.
    pub(crate) fn compile(
        &self,
        text: &str,
        folder: &Path,
        crates: &[(String, PathBuf)],
    ) -> Result<String> {
        let source = folder.join("bundle.rs");
        fs::write(&source, text)?;
        let mut command = Command::new(&self.program);
        command.current_dir(folder);
        command.arg(format!("-Copt-level={}", self.opt_level));
        command.args(["--edition", self.effective_edition(), "bundle.rs"]);
        command.args(self.cfgs.iter().flat_map(|name| ["--cfg", name]));
        command.args((!self.links).then_some("--emit=metadata"));
        command.args(self.links.then(|| self.stack_flag()).flatten()).env("TMPDIR", folder);
        for (name, library) in crates {
            command.arg("--extern").arg(format!("{name}={}", library.display()));
            command.arg("-L").arg(library.with_file_name(""));
        }
        // `cargo xtask` sets these, which would let an `env!` pass that fails on the judge.
        let is_from_cargo = |name: &str| name.starts_with("CARGO") && name != "CARGO_HOME";
        for (name, _) in env::vars_os().filter(|(name, _)| is_from_cargo(&name.to_string_lossy())) {
            command.env_remove(name);
        }
        let output = command.output().context("cannot run rustc")?;
        let messages = String::from_utf8_lossy(&output.stderr).trim_end().to_owned();
        ensure!(output.status.success(), messages);
        Ok(messages)
    }

    /// On Windows, what gives the program a judge's stack in place of 1 MB.
    fn stack_flag(&self) -> Option<String> {
        let flag = plumbing::cargo::windows_stack_flag(self.host.ends_with("msvc"));
        self.host.contains("windows").then(|| format!("-Clink-arg={flag}"))
    }
}

/// The 75 of `1.75.0`.
pub(crate) fn minor_version(version: &str) -> Option<u32> {
    version.split('.').nth(1)?.parse().ok()
}

pub(crate) fn executable_in(folder: &Path) -> PathBuf {
    folder.join("bundle").with_extension(env::consts::EXE_EXTENSION)
}
