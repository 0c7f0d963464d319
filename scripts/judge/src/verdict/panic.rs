//! Why a function of `tests/judge.rs` gave no answer.

use std::any::Any;
use std::fmt;

use rules::{Fault, TooLarge};

#[derive(Clone, Debug)]
pub struct Panic {
    /// Such as "the reference".
    pub who: String,
    pub cause: Cause,
    /// Where in the source it was, if that is known.
    pub place: String,
    /// Lines that tell which input it was working on.
    pub context: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    TooLarge,
    /// With what is wrong with the input.
    Unreadable(String),
    /// An ordinary panic, with its message.
    Bug(String),
}

impl Cause {
    pub fn of(payload: &dyn Any) -> Self {
        if payload.is::<TooLarge>() {
            return Self::TooLarge;
        } else if let Some(Fault(fault)) = payload.downcast_ref() {
            return Self::Unreadable(fault.clone());
        }
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        Self::Bug(owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned())
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => TooLarge.fmt(f),
            Self::Unreadable(fault) => write!(f, "cannot read the input: {fault}"),
            Self::Bug(message) => f.write_str(message),
        }
    }
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { who, cause, place, context } = self;
        match cause {
            Cause::Bug(_) => write!(f, "{who} panicked: {cause}{place}{context}"),
            _ => write!(f, "{cause}{context}"),
        }
    }
}

impl std::error::Error for Panic {}
