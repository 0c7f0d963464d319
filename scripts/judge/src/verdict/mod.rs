//! What came of a run, and how that is told.

pub mod compare;
pub mod dialogue;
pub mod excerpt;
pub mod helper;
pub mod panic;
pub mod report;
