//! How a tool and a problem's test binary talk. `docs/architecture.md` has the outline.

pub mod event;
pub mod protocol;
pub mod table;
pub mod watch;
