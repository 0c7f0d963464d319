//! The tables of `patterns.md`, in the order of the page.

use crate::Table;

pub fn tables() -> Vec<Table> {
    vec![crate::kayles_by_twelves(), crate::runs()]
}
