//! The tables of `control.md`, in the order of the page.

use crate::Table;

pub fn tables() -> Vec<Table> {
    Vec::new()
}
