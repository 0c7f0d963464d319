//! A Cargo build that shows its progress, and is silent when it has nothing to do.
#![doc(hidden)]

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::process::{Command, Output, Stdio};
use std::{env, thread};

/// Runs the build and passes on what it says. Also tells whether it compiled anything.
pub fn build(cargo: &mut Command) -> io::Result<(Output, bool)> {
    // Cargo sees only a pipe, so it cannot tell by itself.
    let is_chosen = ["CARGO_TERM_COLOR", "NO_COLOR"].iter().any(|it| env::var_os(it).is_some());
    if !is_chosen && io::stderr().is_terminal() && env::var("TERM").is_ok_and(|it| it != "dumb") {
        cargo.arg("--color=always");
    }
    let mut child = cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let messages = BufReader::new(child.stderr.take().expect("it is piped"));
    let relay = thread::spawn(|| relay(messages));
    Ok((child.wait_with_output()?, relay.join().expect("relaying does not panic")))
}

fn relay(messages: impl BufRead) -> bool {
    let is_colour_or_blank = |c: char| c.is_ascii_digit() || "\x1b[;m ".contains(c);
    let mut has_compiled = false;
    for line in messages.split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let status = line.trim_start_matches(is_colour_or_blank);
        has_compiled |= status.starts_with("Compiling");
        // Cargo says these even when all is built.
        if !status.starts_with("Finished") && !status.starts_with("Blocking") {
            _ = writeln!(io::stderr(), "{line}");
        }
    }
    has_compiled
}
