//! Exhaustive search that uses nothing from `common`.

use std::collections::HashMap;
use std::hash::Hash;

pub struct Search<P, Moves> {
    moves: Moves,
    stuck_player_wins: bool,
    wins: HashMap<P, bool>,
    values: HashMap<P, u64>,
}

impl<P: Clone + Eq + Hash, Moves: Fn(&P) -> Vec<P>> Search<P, Moves> {
    pub fn normal(moves: Moves) -> Self {
        Self { moves, stuck_player_wins: false, wins: HashMap::new(), values: HashMap::new() }
    }

    pub fn misere(moves: Moves) -> Self {
        Self { stuck_player_wins: true, ..Self::normal(moves) }
    }

    pub fn wins(&mut self, position: &P) -> bool {
        if let Some(&known) = self.wins.get(position) {
            return known;
        }
        let options = (self.moves)(position);
        let wins = if options.is_empty() {
            self.stuck_player_wins
        } else {
            options.iter().any(|option| !self.wins(option))
        };
        self.wins.insert(position.clone(), wins);
        wins
    }

    pub fn value(&mut self, position: &P) -> u64 {
        if let Some(&known) = self.values.get(position) {
            return known;
        }
        let options: Vec<u64> = (self.moves)(position).iter().map(|p| self.value(p)).collect();
        let value = (0..).find(|value| !options.contains(value)).unwrap();
        self.values.insert(position.clone(), value);
        value
    }

    /// Checks a theorem's verdict, and that its move is legal, wins, and exists when it should.
    #[track_caller]
    pub fn check(&mut self, position: &P, is_win: bool, after_move: Option<P>)
    where
        P: std::fmt::Debug,
    {
        assert_eq!(is_win, self.wins(position), "verdict on {position:?}");
        let options = (self.moves)(position);
        assert_eq!(after_move.is_some(), is_win && !options.is_empty(), "move in {position:?}");
        if let Some(after) = after_move {
            assert!(options.contains(&after), "{position:?} to {after:?} is illegal");
            assert!(!self.wins(&after), "{position:?} to {after:?} does not win");
        }
    }
}

/// Every list of up to `max_length` numbers, each at most `max_value`.
pub fn all_lists(max_length: usize, max_value: u64) -> Vec<Vec<u64>> {
    let mut lists = vec![vec![]];
    let mut next = 0;
    while next < lists.len() && lists[next].len() < max_length {
        for value in 0..=max_value {
            lists.push([&lists[next][..], &[value]].concat());
        }
        next += 1;
    }
    lists
}
