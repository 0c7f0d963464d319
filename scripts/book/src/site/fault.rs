//! What the site's build reports.

use crate::markdown::one_line;

/// Something wrong in a page. It doesn't keep the rest of the site from being built.
#[derive(Debug)]
pub struct Fault {
    /// One line that names the file and the cause.
    pub message: String,
    /// Whether the site is broken there, rather than merely unfinished.
    pub is_broken: bool,
}

impl Fault {
    pub(super) fn broken(message: impl std::fmt::Display) -> Self {
        Self { message: one_line(&format!("{message:#}")), is_broken: true }
    }

    pub fn unfinished(message: impl std::fmt::Display) -> Self {
        Self { is_broken: false, ..Self::broken(message) }
    }
}
