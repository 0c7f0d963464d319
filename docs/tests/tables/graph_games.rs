//! The tables of `graph-games.md`, in the order of the page.

use crate::Table;

pub fn tables() -> Vec<Table> {
    vec![crate::graph_game()]
}
