//! Running Cargo.

use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;

use crate::console::tell;

/// Something that `cargo build` made.
#[derive(Debug, Deserialize)]
pub struct Artifact {
    pub manifest_path: PathBuf,
    pub executable: Option<PathBuf>,
    filenames: Vec<PathBuf>,
    target: Target,
}

/// One crate of a package.
#[derive(Debug, Deserialize)]
pub struct Target {
    pub name: String,
    pub src_path: PathBuf,
    kind: Vec<String>,
}

impl Target {
    /// Whether it is a `bin`, a `lib`, a `proc-macro` or whatever else Cargo calls `kind`.
    pub fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|it| it == kind)
    }
}

impl Artifact {
    /// Whether it is the `bin`, `test` or `example` of this name.
    pub fn is(&self, kind: &str, name: &str) -> bool {
        self.target.name == name && self.target.is(kind)
    }

    /// What `--extern` takes: the `.rlib`, or a procedural macro's only file.
    pub fn library(&self) -> Option<&PathBuf> {
        let rlib = self.filenames.iter().find(|file| file.extension() == Some("rlib".as_ref()));
        rlib.or(self.filenames.first())
    }
}

/// The Cargo that started this program, to be run in `folder`.
pub fn command(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).stdin(Stdio::null());
    // These would take the place of the stack's flag in `.cargo/config.toml`.
    for (name, separator) in [("RUSTFLAGS", " "), ("CARGO_ENCODED_RUSTFLAGS", "\x1f")] {
        if let (Ok(flags), true) = (env::var(name), cfg!(windows)) {
            let stack = windows_stack_flag(cfg!(target_env = "msvc"));
            let all = format!("-Clink-arg={stack}{separator}{flags}");
            cargo.env(name, all.trim_end_matches(separator));
        }
    }
    cargo
}

/// The linker's flag for a judge's stack in place of 1 MB, as `.cargo/config.toml` has it.
pub fn windows_stack_flag(is_msvc: bool) -> &'static str {
    if is_msvc { "/STACK:268435456" } else { "-Wl,--stack,268435456" }
}

/// What the command prints. The error is Cargo's own complaint.
pub fn output(cargo: &mut Command) -> Result<String> {
    let (printed, complaint) = quietly(cargo)?;
    complaint.map_or(Ok(printed), |it| Err(anyhow!("{}", it.trim_start_matches("error: "))))
}

/// What the command prints, and Cargo's complaint if it fails. Only a wait for a lock is told.
pub fn quietly(cargo: &mut Command) -> Result<(String, Option<String>)> {
    cargo.env("CARGO_TERM_COLOR", "never").env_remove("CARGO_TERM_VERBOSE");
    relay(cargo, |status| status.starts_with("Blocking"))
}

/// Runs a `cargo build` as far as it can go. Its progress and messages go to standard error.
pub fn build(cargo: &mut Command) -> Result<Vec<Artifact>> {
    cargo.args(["--keep-going", "--message-format=json-render-diagnostics"]);
    // Cargo sees only a pipe, so it cannot tell by itself.
    let is_chosen = ["CARGO_TERM_COLOR", "NO_COLOR"].iter().any(|it| env::var_os(it).is_some());
    if !is_chosen && io::stderr().is_terminal() && env::var("TERM").is_ok_and(|it| it != "dumb") {
        cargo.arg("--color=always");
    }
    // Cargo says this even when all is built.
    Ok(artifacts(&relay(cargo, |status| !status.starts_with("Finished"))?.0))
}

/// Runs Cargo, and passes on each line that `is_news` as it comes.
fn relay(cargo: &mut Command, is_news: fn(&str) -> bool) -> Result<(String, Option<String>)> {
    let child = cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.context("cannot run cargo")?;
    let said = BufReader::new(child.stderr.take().expect("it is piped"));
    let listener = thread::spawn(move || {
        let is_colour_or_blank = |c: char| c.is_ascii_digit() || "\x1b[;m ".contains(c);
        let mut complaint = String::new();
        for line in said.split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line);
            if is_news(line.trim_start_matches(is_colour_or_blank)) {
                tell(line);
            } else if line.starts_with("error") || !complaint.is_empty() {
                complaint.extend([&line, "\n"]);
            }
        }
        complaint.trim_end().to_owned()
    });
    let output = child.wait_with_output()?;
    let complaint = listener.join().expect("relaying does not panic");
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    Ok((printed, (!output.status.success()).then_some(complaint)))
}

/// What the compiler said, given the JSON that a build printed.
pub fn diagnostics(messages: &str) -> String {
    let messages = messages.lines().flat_map(serde_json::from_str::<serde_json::Value>);
    messages.filter_map(|it| Some(it["message"]["rendered"].as_str()?.to_owned())).collect()
}

/// What a build has made, given the JSON that it printed.
pub fn artifacts(messages: &str) -> Vec<Artifact> {
    messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}
