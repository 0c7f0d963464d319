//! The card game solved from its rules, as one linear program over its whole tree.
//!
//! Every question and every guess is a move, and a player's choice may depend on all that he has
//! seen. Nothing here knows of bluffs, belief or smaller games. The one shortcut is that cards
//! which nobody has named yet are alike, so a card is numbered when it is first named.

use std::collections::HashMap;

/// Where a card was dealt: 0 is Shrek's hand and 1 is Donkey's.
const TABLE: usize = 2;

#[derive(Clone, Default)]
struct Play {
    /// How many cards in each place have not been named, and the place of each that has.
    unnamed: [usize; 3],
    named: Vec<usize>,
    /// Each question so far, and whether its card was shown.
    questions: Vec<(usize, bool)>,
    /// Each player's latest choice, as an index of `Tree::choices`.
    latest: [usize; 2],
}

/// What a player has seen: the questions, and which of the named cards were dealt to him.
type View = (Vec<(usize, bool)>, Vec<bool>);

#[derive(Default)]
struct Tree {
    /// Numbers for the views and for the choices made in them. Choice 0 stands for none yet.
    views: HashMap<View, usize>,
    choices: HashMap<(usize, usize, bool), usize>,
    /// For each view, its player and his choice before it.
    before: Vec<(usize, usize)>,
    /// Shrek's wins: the players' latest choices, and the chance that the cards lie so.
    wins: Vec<([usize; 2], f64)>,
}

impl Tree {
    /// Adds every way to go on from `play`. On turn `last`, the mover must guess.
    fn grow(&mut self, play: &Play, chance: f64, last: usize) {
        let (me, new) = (play.questions.len() % 2, play.named.len());
        let view = (play.questions.clone(), play.named.iter().map(|&at| at == me).collect());
        let view = *self.views.entry(view).or_insert_with(|| {
            self.before.push((me, play.latest[me]));
            self.before.len() - 1
        });
        // He picks a card that was named before, a new one of his own, or a new one of the rest.
        for pick in 0..new + 2 {
            let places = if pick == new { vec![me] } else { vec![1 - me, TABLE] };
            let among: usize = places.iter().map(|&at| play.unnamed[at]).sum();
            let deal = |&at: &usize| {
                let mut next = play.clone();
                next.unnamed[at] = play.unnamed[at].checked_sub(1)?;
                next.named.push(at);
                Some((next, chance * play.unnamed[at] as f64 / among as f64))
            };
            let deals = match pick < new {
                true => vec![(play.clone(), chance)],
                false => places.iter().filter_map(deal).collect(),
            };
            for (mut next, chance) in deals {
                let card = pick.min(new);
                next.latest[me] = self.choice(view, pick, true);
                if (next.named[card] == TABLE) == (me == 0) {
                    self.wins.push((next.latest, chance));
                }
                if play.questions.len() + 1 < last {
                    next.latest[me] = self.choice(view, pick, false);
                    let is_gone = play.questions.contains(&(card, true));
                    next.questions.push((card, next.named[card] == 1 - me && !is_gone));
                    self.grow(&next, chance, last);
                }
            }
        }
    }

    fn choice(&mut self, view: usize, pick: usize, is_guess: bool) -> usize {
        let unused = self.choices.len() + 1;
        *self.choices.entry((view, pick, is_guess)).or_insert(unused)
    }

    /// The sequence form of the game. An unknown for each choice of Shrek's is how often he plays
    /// towards it, and these share out the choice before. An unknown for each view of Donkey's is
    /// what Shrek wins from there, which is at most what any choice in it leaves him.
    fn value(&self) -> f64 {
        // Row 0 is the goal, and row 1 says that the game is played once, which is unknown 0.
        let mut rows = vec![Row::new(), Row::from([(0, 1.0), (BOUND, 1.0)])];
        let choices = self.choices.len() + 1;
        rows.resize(2 + choices + self.before.len(), Row::new());
        let row = |index: usize| if index == 0 { 0 } else { index + 1 };
        let mut add = |at, unknown, amount| *rows[row(at)].entry(unknown).or_default() += amount;
        for (view, &(player, before)) in self.before.iter().enumerate() {
            let (at, unknown) = [(choices + view, before), (before, choices + view)][player];
            add(at, unknown, -1.0);
        }
        for (&(view, ..), &choice) in &self.choices {
            let player = self.before[view].0;
            let (at, unknown) = [(choices + view, choice), (choice, choices + view)][player];
            add(at, unknown, 1.0);
        }
        for &([shrek, donkey], chance) in &self.wins {
            add(donkey, shrek, -chance);
        }
        rows.retain(|row| !row.is_empty());
        simplex(rows)
    }
}

/// The factors of the unknowns in a sum, and under `BOUND` the most that it may be.
type Row = std::collections::BTreeMap<usize, f64>;
const BOUND: usize = usize::MAX;
/// The bound raised by a tiny, irregular amount. Steering by it keeps the method from cycling.
const NUDGED: usize = usize::MAX - 1;

/// The greatest value of minus the first row, over unknowns of at least 0 that meet the others.
fn simplex(mut rows: Vec<Row>) -> f64 {
    let get = |row: &Row, key| row.get(&key).copied().unwrap_or(0.0);
    for (index, row) in rows.iter_mut().enumerate().skip(1) {
        row.insert(NUDGED, get(row, BOUND) + 1e-7 * (2.0 + (index as f64).sin()));
    }
    loop {
        let best = rows[0].range(..NUDGED).min_by(|a, b| a.1.total_cmp(b.1));
        let Some((&unknown, _)) = best.filter(|&(_, &factor)| factor < 0.0) else {
            assert!(rows.iter().all(|row| get(row, BOUND) > -1e-10), "the nudge was too large");
            return get(&rows[0], BOUND);
        };
        let room = |&index: &usize| get(&rows[index], NUDGED) / get(&rows[index], unknown);
        let limiting = (1..rows.len()).filter(|&index| get(&rows[index], unknown) > 1e-9);
        let tightest = limiting.min_by(|a, b| room(a).total_cmp(&room(b))).unwrap();
        let mut pivot = std::mem::take(&mut rows[tightest]);
        let scale = pivot.insert(unknown, 1.0).unwrap();
        pivot.values_mut().for_each(|factor| *factor /= scale);
        for row in &mut rows {
            let Some(times) = row.remove(&unknown) else { continue };
            for (&key, factor) in &pivot {
                match get(row, key) - times * factor {
                    rest if rest.abs() < 1e-12 => row.remove(&key),
                    rest => row.insert(key, rest),
                };
            }
        }
        rows[tightest] = pivot;
    }
}

/// Shrek's chance. A deadline can only hurt the player who must guess at it, so deadlines on odd
/// and even turns bound the chance from below and from above. They move out until the bounds meet.
pub fn shrek_chance(shrek: usize, donkey: usize) -> f64 {
    let start = Play { unnamed: [shrek, donkey, 1], ..Play::default() };
    let mut bounds = [0.0, 1.0];
    for last in 1.. {
        let mut tree = Tree::default();
        tree.grow(&start, 1.0, last);
        bounds[1 - last % 2] = tree.value();
        if bounds[1] - bounds[0] < 1e-11 {
            break;
        }
    }
    bounds[0]
}
