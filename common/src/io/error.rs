//! Bad input ends a solution with one line on stderr and exit code 1.

use std::fmt::Display;
use std::io::{self, Write};
use std::panic;
use std::sync::Mutex;

/// Standard output's buffer stands here, so that a refusal can print the answers found so far.
pub(super) static STDOUT_BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

pub(super) const ENDED_EARLY: &str = "the input ends too early";
const TWO_READERS: &str = "stdin has two readers: make one Input, and give every input! a `from`";

/// Prints the answers found so far, then `error: {cause}` on stderr, and exits with code 1.
#[cold]
pub fn refuse(cause: impl Display) -> ! {
    if let Ok(answers) = STDOUT_BUFFER.try_lock() {
        _ = io::stdout().write_all(&answers).and_then(|()| io::stdout().flush());
    }
    eprintln!("error: {cause}");
    std::process::exit(1)
}

/// Calls [`refuse`] unless `condition` holds.
///
/// ```
/// let pieces = 4;
/// common::io::ensure(pieces % 2 == 0, "the number of pieces must be even");
/// ```
#[inline]
pub fn ensure(condition: bool, cause: impl Display) {
    if !condition {
        refuse(cause)
    }
}

#[cold]
pub(super) fn refuse_token(expected: impl Display, token: &str) -> ! {
    let start: String = token.chars().take(40).collect();
    let more = if start.len() < token.len() { "..." } else { "" };
    refuse(format_args!("expected {expected}, found {start:?}{more}"))
}

/// proconio's own readers (`usize`, `Chars`, ...) panic on bad input. Only those panics are
/// reworded: any other is a bug, and keeps its location and backtrace.
pub(super) fn reword_proconio_panics() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload().downcast_ref::<String>().map_or("", String::as_str);
        if message.starts_with("failed to get the next token") {
            refuse(ENDED_EARLY)
        }
        let unparsed = message.strip_prefix("failed to parse the input `");
        if let Some((token, rest)) =
            unparsed.and_then(|it| it.rsplit_once("` to the value of type `"))
        {
            refuse_token(
                format_args!("a value of type {}", rest.split('`').next().unwrap_or(rest)),
                token,
            )
        }
        if message.contains(" as a Usize1") {
            refuse(message.split("; ensure").next().unwrap_or(message))
        }
        ensure(!message.starts_with("failed to lock the stdin"), TWO_READERS);
        usual_hook(panic)
    }));
}

/// A second reader would wait for ever for stdin's lock. So proconio's own source is poisoned,
/// which makes an `input!` with no `from` fail at once.
#[cfg(feature = "unbundled")]
pub(super) fn shut_out_other_readers() {
    ensure(proconio::STDIN_SOURCE.get().is_none(), TWO_READERS);
    let source = proconio::__acquire_global_stdin_lock();
    if cfg!(panic = "unwind") {
        _ = panic::catch_unwind(|| {
            let _held = source;
            panic::resume_unwind(Box::new(()))
        });
    }
}
