//! What a task tells whoever asked for it.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::verdict::report::Report;

#[derive(Serialize, Deserialize)]
pub enum Event {
    Progress(String),
    Judged {
        title: String,
        report: Report,
    },
    Measured(Measurement),
    /// What the task was asked to print.
    Output(String),
    /// The task cannot be done, for this reason. It comes in place of `Done`.
    Refused(String),
    Done,
}

/// The best runs of a solution and of the baseline on one worst case.
#[derive(Serialize, Deserialize)]
pub struct Measurement {
    pub case: String,
    pub input_bytes: u64,
    pub report: Report,
    /// The solution's one-line error, if it refused an input beyond the judge's limits.
    pub refusal: Option<String>,
    pub baseline: Option<Duration>,
}

/// Where events go. An error, such as a closed pipe, ends the work.
pub type Listener<'a> = &'a mut dyn FnMut(Event) -> Result<()>;
