//! Bad input ends a solution with one line on stderr and exit code 1.

use std::fmt::Display;
use std::panic;

pub(super) const ENDED_EARLY: &str = "the input ends too early";

/// Prints `error: {cause}` on stderr and exits with code 1. Buffered output is dropped.
#[cold]
pub fn refuse(cause: impl Display) -> ! {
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
        if message.starts_with("failed to parse the input") || message.contains(" as a Usize1") {
            refuse(message.split("; ensure").next().unwrap_or(message))
        }
        usual_hook(panic)
    }));
}
