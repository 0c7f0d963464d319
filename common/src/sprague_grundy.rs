//! Grundy values of any finite impartial game, by memoised search.

use std::fmt;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::mex::Mex;
use crate::nim;

/// Finds Grundy values from a game's rules.
///
/// The rules map a position to its options. An option is the list of independent positions that
/// the move leaves: usually one, several after a split, or none. Each position is expanded once,
/// and the search keeps its own stack, so long games do not overflow the real one.
///
/// ```
/// // Grundy's game: split a heap into two of different sizes.
/// let mut solver = common::Solver::new(|&heap: &u32| {
///     (1..heap.div_ceil(2)).map(|small| vec![small, heap - small]).collect()
/// });
/// assert_eq!(solver.value(&13), Ok(3));
/// assert_eq!(solver.winning_move(&[6])?.map(|winning| winning.leaves), Some(vec![2, 4]));
/// # Ok::<(), common::sprague_grundy::Cycle<u32>>(())
/// ```
pub struct Solver<P, Rules> {
    rules: Rules,
    /// `None` marks a position on the search stack.
    values: FxHashMap<P, Option<u64>>,
}

/// A move in a sum of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move<P> {
    /// The index of the part to move in.
    pub part: usize,
    /// The positions that replace it.
    pub leaves: Vec<P>,
}

/// Play can return to this position, so Grundy values do not apply. See [`crate::graph`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle<P>(pub P);

impl<P: fmt::Debug> fmt::Display for Cycle<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the game has a cycle through the position {:?}", self.0)
    }
}

impl<P: fmt::Debug> std::error::Error for Cycle<P> {}

enum Task<P> {
    Expand(P),
    Evaluate(P, Vec<Vec<P>>),
}

impl<P: Clone + Eq + Hash> Solver<P, ()> {
    /// A solver for a game in which each move leaves one position, and `moves` lists those.
    ///
    /// ```
    /// // Take at most half of a heap.
    /// let mut solver = common::Solver::without_splits(|&heap: &u32| heap.div_ceil(2)..heap);
    /// assert_eq!(solver.value(&10), Ok(5));
    /// ```
    pub fn without_splits<Moves: IntoIterator<Item = P>>(
        mut moves: impl FnMut(&P) -> Moves,
    ) -> Solver<P, impl FnMut(&P) -> Vec<Vec<P>>> {
        Solver::new(move |position: &P| {
            moves(position).into_iter().map(|next| vec![next]).collect()
        })
    }
}

impl<P: Clone + Eq + Hash, Rules: FnMut(&P) -> Vec<Vec<P>>> Solver<P, Rules> {
    /// A solver for the game in which `rules` lists each position's options.
    pub fn new(rules: Rules) -> Self {
        Self { rules, values: FxHashMap::default() }
    }

    /// The Grundy value of `position`. Linear in the options of the positions not seen before.
    pub fn value(&mut self, position: &P) -> Result<u64, Cycle<P>> {
        if let Some(&Some(value)) = self.values.get(position) {
            return Ok(value);
        }
        let mut mex = Mex::new();
        let mut tasks = vec![Task::Expand(position.clone())];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Expand(position) => match self.values.get(&position) {
                    Some(Some(_)) => {}
                    Some(None) => {
                        // Forget the abandoned search, so that other positions can still be asked.
                        self.values.retain(|_, value| value.is_some());
                        return Err(Cycle(position));
                    }
                    None => {
                        let options = (self.rules)(&position);
                        self.values.insert(position.clone(), None);
                        tasks.push(Task::Evaluate(position, options.clone()));
                        tasks.extend(options.into_iter().flatten().map(Task::Expand));
                    }
                },
                Task::Evaluate(position, options) => {
                    let value = mex.of(options.iter().map(|parts| self.known_sum(parts)));
                    self.values.insert(position, Some(value));
                }
            }
        }
        Ok(self.known(position))
    }

    /// The Grundy value of `parts` played side by side. It is 0 exactly when they are lost.
    pub fn sum(&mut self, parts: &[P]) -> Result<u64, Cycle<P>> {
        parts.iter().try_fold(0, |sum, part| Ok(sum ^ self.value(part)?))
    }

    /// A winning move in the sum of `parts`, or `None` if the sum is lost.
    pub fn winning_move(&mut self, parts: &[P]) -> Result<Option<Move<P>>, Cycle<P>> {
        let values = parts.iter().map(|part| self.value(part)).collect::<Result<Vec<_>, _>>()?;
        // Play Nim on the values. By the definition of mex, every smaller value is an option.
        Ok(nim::winning_move(&values).and_then(|nim::Move { heap: part, take }| {
            let mut options = (self.rules)(&parts[part]).into_iter();
            let leaves = options.find(|leaves| self.known_sum(leaves) == values[part] - take)?;
            Some(Move { part, leaves })
        }))
    }

    fn known(&self, position: &P) -> u64 {
        self.values[position].expect("options are evaluated before their position")
    }

    fn known_sum(&self, parts: &[P]) -> u64 {
        nim::sum(parts.iter().map(|part| self.known(part)))
    }
}
