//! Games in which a move may split a heap: the octal games and Grundy's game.
//!
//! A heap of n has about n/2 splits, so the plain method is quadratic. Many of these games have a
//! *sparse space*: under some bit mask, nearly every value has an odd number of one bits. Two such
//! values xor to a rare one, so every common option comes from a split with a rare part.

mod classes;
mod dense;
mod kernels;
mod rules;
mod solver;
mod sparse;
mod splits;

pub use rules::Rules;
use solver::Solver;

use crate::values::{Cells, Values};

/// The values of an octal game or of Grundy's game, each computed from the rules.
///
/// ```
/// let mut kayles = grundy::Sequence::new("0.77".parse()?);
/// kayles.extend_to(8);
/// assert!(kayles.values().iter().eq([0, 1, 2, 3, 1, 4, 3, 2]));
/// # anyhow::Ok(())
/// ```
pub struct Sequence {
    rules: Rules,
    values: Values,
    solver: AnySolver,
    allow_avx2: bool,
}

/// The solver for the current width of the values.
enum AnySolver {
    Narrow(Solver<u8>),
    Medium(Solver<u16>),
    Wide(Solver<u32>),
}

impl AnySolver {
    fn new(rules: &Rules, values: &Values) -> Self {
        match &values.0 {
            Cells::Narrow(cells) => AnySolver::Narrow(Solver::new(rules, cells)),
            Cells::Medium(cells) => AnySolver::Medium(Solver::new(rules, cells)),
            Cells::Wide(cells) => AnySolver::Wide(Solver::new(rules, cells)),
        }
    }
}

impl Sequence {
    /// A sequence with no values yet, which uses the best vector instructions at hand.
    pub fn new(rules: Rules) -> Self {
        let values = Values::new();
        Sequence { solver: AnySolver::new(&rules, &values), rules, values, allow_avx2: true }
    }

    /// Like [`Sequence::new`], with only the instructions that every processor has.
    pub fn portable(rules: Rules) -> Self {
        Sequence { allow_avx2: false, ..Sequence::new(rules) }
    }

    /// Computes the values of all heaps below `len`, which must be less than 2^32.
    pub fn extend_to(&mut self, len: usize) {
        self.values.reserve(len);
        loop {
            let avx2 = self.allow_avx2;
            let result = match (&mut self.solver, &mut self.values.0) {
                (AnySolver::Narrow(solver), Cells::Narrow(cells)) => {
                    solver.extend(cells, len, avx2)
                }
                (AnySolver::Medium(solver), Cells::Medium(cells)) => {
                    solver.extend(cells, len, avx2)
                }
                (AnySolver::Wide(solver), Cells::Wide(cells)) => solver.extend(cells, len, avx2),
                _ => unreachable!("the solver is replaced whenever the values widen"),
            };
            if result.is_ok() {
                return;
            }
            self.widen();
        }
    }

    /// Goes from 8 bits a value to 16, or from 16 to 32, as it does by itself when a value needs them.
    pub fn widen(&mut self) {
        self.values.widen();
        self.solver = AnySolver::new(&self.rules, &self.values);
    }

    /// The values so far.
    pub fn values(&self) -> &Values {
        &self.values
    }

    pub(crate) fn into_values(self) -> Values {
        self.values
    }

    /// Makes room for `len` values at once, so that small extensions do not each move the table.
    pub(crate) fn reserve(&mut self, len: usize) {
        self.values.reserve(len);
    }

    /// Roughly the steps that the next heap costs. It is the same on every machine.
    pub(crate) fn cost(&self) -> u64 {
        let heap = self.values.len();
        (match &self.solver {
            AnySolver::Narrow(solver) => solver.cost(heap),
            AnySolver::Medium(solver) => solver.cost(heap),
            AnySolver::Wide(solver) => solver.cost(heap),
        }) as u64
    }
}
