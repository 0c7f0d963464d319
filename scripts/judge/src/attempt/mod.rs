//! Turns a learner's file, or a command, into something to run.

pub mod package;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use package::Package;
use plumbing::console::tell;
use plumbing::text::shell_word;

use crate::process::Launch;
use crate::{Problem, cpp};

/// `gnu++2a` is C++20 by the name that older compilers know too.
const CPP_FLAGS: [&str; 5] = ["-x", "c++", "-std=gnu++2a", "-O2", "-DONLINE_JUDGE"];

/// Prints the interpreter's own path, since `python3` is often a wrapper that is slow to start.
const PYTHON_CHECK: &str = "\
import sys, traceback
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
sys.stdout.buffer.write(sys.executable.encode())";

/// The inner error is the compiler's message.
type Built = Result<Result<Launch>>;

/// Builds `source` in the temporary `folder`, where it will also run.
pub fn build(problem: &Problem, source: &Path, folder: &Path) -> Built {
    let name = source.display();
    let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ensure!(source.is_file(), "there is no file {name}");
    let build = match &*extension {
        "rs" => rust,
        "cpp" | "cc" | "cxx" | "c++" => cpp,
        "py" => python,
        _ => bail!("{name} does not end in .rs, .cpp or .py; run it with --command"),
    };
    let bytes = fs::read(source).with_context(|| format!("cannot read {name}"))?;
    ensure!(!bytes.contains(&0), "{name} is not text in UTF-8; save it as that");
    let binary = folder.join(format!("attempt{EXE_SUFFIX}"));
    let built = build(problem, &std::path::absolute(source)?, &binary)?;
    Ok(built.map(|launch| Launch { folder: Some(folder.into()), ..launch }))
}

/// A shell command, run in the current folder. It gets `source` at its end unless it names it.
pub fn command(command: &str, source: Option<&Path>) -> Result<Launch> {
    ensure!(!command.trim().is_empty(), "the command is empty");
    let mut command = command.to_owned();
    if let Some(source) = source {
        ensure!(source.exists(), "there is no file {}", source.display());
        if !command.contains(&*source.file_name().unwrap_or_default().to_string_lossy()) {
            command = format!("{command} {}", shell_word(std::path::absolute(source)?));
        }
    }
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let arguments = vec![flag.into(), command.into()];
    Ok(Launch { program: shell.into(), arguments, folder: Some(env::current_dir()?.into()) })
}

/// Judges offer one edition or both, so a file that needs the other is still judged.
fn rust(problem: &Problem, source: &Path, binary: &Path) -> Built {
    let [usual, other] = match problem.judge.rust().value {
        Some(rust) if rust.edition == "2024" => ["2024", "2021"],
        _ => ["2021", "2024"],
    };
    let Err(message) = Package::new(problem, source, usual)?.compile(problem, binary) else {
        return Ok(Ok(Launch::of(binary)));
    };
    if Package::new(problem, source, other)?.compile(problem, binary).is_err() {
        return Ok(Err(message));
    }
    tell(format!("note: it compiles as edition {other}, but not as {}'s {usual}", problem.judge));
    Ok(Ok(Launch::of(binary)))
}

fn cpp(_: &Problem, source: &Path, binary: &Path) -> Built {
    Ok(cpp::Compiler::find()?.compile(&CPP_FLAGS, source, binary).map(|()| Launch::of(binary)))
}

fn python(_: &Problem, source: &Path, _: &Path) -> Built {
    let name = if cfg!(windows) { "python" } else { "python3" };
    let check =
        Command::new(name).args(["-c", PYTHON_CHECK]).arg(source).stdin(Stdio::null()).output();
    let check = check.with_context(|| format!("cannot run {name}"))?;
    if !check.status.success() {
        return Ok(Err(anyhow::anyhow!("{}", String::from_utf8_lossy(&check.stderr).trim_end())));
    }
    let program = OsString::from(&*String::from_utf8_lossy(&check.stdout));
    // `-B` leaves no `__pycache__` beside the user's file.
    Ok(Ok(Launch { program, arguments: vec!["-B".into(), source.into()], folder: None }))
}
