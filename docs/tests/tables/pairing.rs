//! The tables of `pairing.md`, in the order of the page.

use crate::Table;

pub fn tables() -> Vec<Table> {
    Vec::new()
}
