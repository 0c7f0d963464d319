//! The tables of `scoring.md`, in the order of the page.

use crate::Table;

pub fn tables() -> Vec<Table> {
    vec![crate::leads()]
}
