//! Printing that survives a reader such as `head`, and how a command ends.

use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};

/// Whether the reader of our output has gone.
pub fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes to standard output. A reader that stops early is no error.
pub fn print(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Asks for what is `wanted` if the source is a terminal, where a silent wait looks like a hang.
pub fn ask_for<Source: IsTerminal>(source: Source, wanted: &str) -> Source {
    if source.is_terminal() {
        tell(format!("Type {wanted}, then Ctrl-D (on Windows, Ctrl-Z and Enter)."));
    }
    source
}

/// The next typed line, or `None` at the end of input, and what to print to end the prompt's line.
/// Bytes that are no text become typos.
pub fn read_line() -> Result<(Option<String>, &'static str)> {
    let mut bytes = Vec::new();
    let length = io::stdin().lock().take(1 << 20).read_until(b'\n', &mut bytes)?;
    ensure!(length < 1 << 20, "a line of input is over 1 MB");
    // A terminal has already echoed the end of the line.
    let echo = if length > 0 && io::stdin().is_terminal() { "" } else { "\n" };
    Ok(((length > 0).then(|| crate::text::one_line(&String::from_utf8_lossy(&bytes))), echo))
}

/// The end of `main`: an error is told, and is a failure.
pub fn finish(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        tell(format_args!("error: {error:#}"));
        ExitCode::FAILURE
    })
}
