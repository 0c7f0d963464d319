//! Running Cargo.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// Something that `cargo build` made.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Artifact {
    pub manifest_path: PathBuf,
    pub executable: Option<PathBuf>,
    filenames: Vec<PathBuf>,
    target: Target,
}

#[derive(Debug, Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

impl Artifact {
    /// Whether it is the `bin`, `test` or `example` of this name.
    pub fn is(&self, kind: &str, name: &str) -> bool {
        self.target.name == name && self.target.kind == [kind]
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
            let stack = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
            let all = format!("-Clink-arg={stack}268435456{separator}{flags}");
            cargo.env(name, all.trim_end_matches(separator));
        }
    }
    cargo
}

/// What the command prints. The error is Cargo's own complaint.
pub fn output(cargo: &mut Command) -> Result<String> {
    cargo.env("CARGO_TERM_QUIET", "true").env("CARGO_TERM_COLOR", "never");
    let output = cargo.env_remove("CARGO_TERM_VERBOSE").output().context("cannot run cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.trim().trim_start_matches("error: "));
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a `cargo build` as far as it can go. Its progress and messages go to standard error.
pub fn build(cargo: &mut Command) -> Result<Vec<Artifact>> {
    cargo.args(["--keep-going", "--message-format=json-render-diagnostics"]);
    let (output, _) = launcher::build(cargo).context("cannot run cargo")?;
    Ok(artifacts(&String::from_utf8_lossy(&output.stdout)))
}

/// What a build has made, given the JSON that it printed.
pub fn artifacts(messages: &str) -> Vec<Artifact> {
    messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}
