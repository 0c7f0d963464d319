//! What the site's build reports.

use crate::markdown::one_line;

/// Something wrong in a page. It doesn't keep the rest of the site from being built.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fault {
    /// One line that names the file and the cause.
    pub message: String,
    /// Whether a formula is at fault, rather than a page that is merely unfinished.
    pub is_bad_formula: bool,
}

impl Fault {
    pub(super) fn new(message: impl std::fmt::Display) -> Self {
        Self { message: one_line(&format!("{message:#}")), is_bad_formula: false }
    }
}
