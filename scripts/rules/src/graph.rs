//! The positions met so far, each under a number, and what they have cost.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use crate::value::{Outcome, Value};

/// What one question may cost, in units of about one move. That is some seconds and 300 MB at most.
pub const BUDGET: usize = 30_000_000;
/// What it costs to keep a position, apart from its contents.
const NODE_COST: usize = 20;

/// How often in one budget a search gives a [`SIGN_OF_WORK`].
pub const SIGNS_IN_A_BUDGET: usize = 20;

/// What a search calls as it goes on, so that a watcher can tell a slow machine from a hang.
pub static SIGN_OF_WORK: OnceLock<fn()> = OnceLock::new();

pub type Id = u32;

/// What a search unwinds with when it has spent its budget.
#[derive(Debug)]
pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the position is too large to search")
    }
}

impl std::error::Error for TooLarge {}

/// What `work` returns, unless it declines a position. Any other panic passes through.
pub fn unless_too_large<T>(work: impl FnOnce() -> T) -> Result<T, TooLarge> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|cause| *cause.downcast().unwrap_or_else(|bug| panic::resume_unwind(bug)))
}

/// Declines a position as too large to search unless it `is_small`, as the search itself would.
pub fn ensure_searchable(is_small: bool) {
    if !is_small {
        // Unlike `panic!`, this prints nothing.
        panic::resume_unwind(Box::new(TooLarge));
    }
}

/// A part of a position, or several parts that are played side by side.
#[derive(Default)]
pub struct Node {
    /// For a sum, in rising order.
    pub parts: Option<Arc<[Id]>>,
    pub options: Option<Arc<Options>>,
    /// The number of the latest search that came here. One that was given up leaves no value.
    pub search: u32,
    pub value: Option<Value>,
}

/// Where each move leads.
#[derive(Default)]
pub struct Options {
    pub nodes: Vec<Id>,
    /// What each move scores, in a game with scores.
    pub points: Vec<i64>,
    /// How it has ended for the player to move, if the rules say so.
    pub end: Option<Outcome>,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    sums: FxHashMap<Arc<[Id]>, Id>,
    pub spent: usize,
    /// What had been spent when the current question was asked.
    pub spent_before: usize,
    /// The part of the budget that no question may use.
    pub withheld: usize,
    /// Whether somebody waits for the answer, so that slow moves must not drag a refusal out.
    pub is_awaited: bool,
}

impl Graph {
    pub fn spend(&mut self, cost: usize) {
        const STRETCH: usize = BUDGET / SIGNS_IN_A_BUDGET;
        self.spent += cost;
        if self.spent % STRETCH < cost {
            SIGN_OF_WORK.get().inspect(|sign| sign());
        }
        ensure_searchable(self.spent - self.spent_before <= BUDGET - self.withheld);
    }

    pub fn add(&mut self, bytes: usize) -> Id {
        self.spend(NODE_COST + bytes / 8);
        self.nodes.push(Node::default());
        self.nodes.len() as Id - 1
    }

    /// The node of these parts together, in any order.
    pub fn sum(&mut self, parts: &mut [Id]) -> Id {
        if let [only] = parts {
            return *only;
        }
        self.spend(parts.len());
        parts.sort_unstable();
        if let Some(&id) = self.sums.get(&*parts) {
            return id;
        }
        let (id, parts) = (self.add(size_of_val(parts)), Arc::<[Id]>::from(&*parts));
        self.nodes[id as usize].parts = Some(Arc::clone(&parts));
        self.sums.insert(parts, id);
        id
    }
}
