//! Words for bad input, which a bundle does without.

use std::cell::Cell;
use std::fmt::Display;
use std::sync::Once;
use std::{io, panic};

use super::{ensure, refuse};

const ENDED_EARLY: &str = "the input ends too early";

/// Refuses `token`, or the lack of one. `name` is what was wanted, and `terms` what would have done.
#[cold]
pub fn refuse_token(name: impl Display, terms: impl Display, token: Option<&str>) -> ! {
    let Some(token) = token else { refuse(format_args!("{ENDED_EARLY}: expected {name}")) };
    let start: String = token.chars().take(40).collect();
    let more = if start.len() < token.len() { "..." } else { "" };
    refuse(format_args!("expected {name} {terms}, found {start:?}{more}"))
}

#[cold]
pub fn refuse_unreadable(error: io::Error) -> ! {
    ensure(error.kind() != io::ErrorKind::InvalidData, "the input is not UTF-8 text");
    refuse(format_args!("cannot read the input: {error}"))
}

thread_local!(pub static IS_READING: Cell<bool> = const { Cell::new(false) });

/// An `input!` holds standard input until it ends, so a read inside it would wait for ever.
pub fn begin_reading() {
    ensure(!IS_READING.replace(true), "a read stands inside `input!`; give its value a name first");
    proconios_panics();
}

/// proconio's own readers (`usize`, `Chars`, ...) panic on bad input, with only a text to tell why.
/// Just those panics are reworded: any other is a bug, and keeps its location and backtrace.
fn proconios_panics() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            refuse_if_proconios(panic.payload().downcast_ref().map_or("", String::as_str));
            usual_hook(panic)
        }));
    });
}

fn refuse_if_proconios(message: &str) {
    if message.starts_with("failed to get the next token") {
        refuse(ENDED_EARLY)
    }
    let unparsed = message.strip_prefix("failed to parse the input `");
    if let Some((token, rest)) = unparsed.and_then(|it| it.rsplit_once("` to the value of type `"))
    {
        refuse_token("a value of type", rest.split('`').next().unwrap_or(rest), Some(token))
    }
    if message.contains(" as a Usize1") {
        refuse(message.split("; ensure").next().unwrap_or(message))
    }
}
