//! What the alias `cargo xtask` runs: builds the lightest binary that has the verb, and becomes it.

use std::process::{Command, ExitCode, Stdio};
use std::{env, io};

fn main() -> ExitCode {
    launch().unwrap_or_else(|error| {
        eprintln!("error: cannot start xtask: {error}");
        ExitCode::FAILURE
    })
}

fn launch() -> io::Result<ExitCode> {
    let (binary, features) = match env::args_os().nth(1).unwrap_or_default().to_str() {
        Some("book" | "bundle" | "import" | "new") => ("xtask", "default"),
        Some("bench") if env::args_os().any(|it| it == "--bundle") => ("xtask", "default"),
        Some("index" | "list" | "show") => ("xtask-studying", "studying"),
        _ => ("xtask-judging", "judging"),
    };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--package=xtask", "--no-default-features"]).stdin(Stdio::null());
    let (built, has_compiled) = launcher::build(cargo.args(["--bin", binary, "-F", features]))?;
    if !built.status.success() {
        return Ok(ExitCode::FAILURE);
    }
    let mut xtask = Command::new(env::current_exe()?.with_file_name(binary));
    if has_compiled && env::var_os("CARGO_TERM_QUIET").is_none() {
        // The verb's own builds come next, and would be silent in a pipe.
        xtask.env("CARGO_TERM_QUIET", "false");
    }
    hand_over(xtask.args(env::args_os().skip(1)))
}

#[cfg(unix)]
fn hand_over(xtask: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(xtask))
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn hand_over(xtask: &mut Command) -> io::Result<ExitCode> {
    unsafe extern "system" {
        safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    }
    // Ctrl-C reaches the verb too, which must be left to tidy up.
    extern "system" fn ignore(_event: u32) -> i32 {
        1
    }
    SetConsoleCtrlHandler(ignore, 1);
    std::process::exit(xtask.status()?.code().unwrap_or(1))
}
