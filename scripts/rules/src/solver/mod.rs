//! Answers questions about the positions of one game.

mod search;

use std::any::Any;
use std::collections::HashMap;

use crate::graph::{BUDGET, Graph, Id, TooLarge, unless_too_large};
use crate::moves::{Described, List};
use crate::picture::{Picture, Spot};
use crate::value::{Outcome, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Whole positions, each only until a winning move turns up. It finds no Grundy values.
    Search,
    /// Every position that can arise, and the parts of a sum one by one where the theory allows.
    Grundy,
}

#[derive(Clone, Copy)]
pub struct Kind {
    /// What the parts of a sum are called.
    pub part_name: Option<&'static str>,
    pub is_misere: bool,
    pub is_scored: bool,
    pub is_partisan: bool,
    /// The player who wins endless play.
    pub escaper: Option<&'static str>,
    /// The name and the meaning of what the game's theory measures a position by.
    pub measure: Option<(&'static str, &'static str)>,
}

impl Kind {
    fn has_grundy(self) -> bool {
        !(self.is_misere || self.is_scored || self.is_partisan)
    }
}

/// The parts, in the order that a reader sees.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(crate) Vec<Id>);

pub struct Move {
    pub text: String,
    pub leaves: Position,
    pub points: i64,
    /// The index of the part that it is made in.
    pub part: usize,
    /// Where it is in that part's picture. Equal cards, say, give several ways to make one move.
    pub ways: Vec<Vec<Spot>>,
}

/// What only the game's own types can do.
pub trait Parts: Any + Send {
    fn read(&mut self, input: &str, graph: &mut Graph) -> Vec<Position>;
    fn list_moves(&mut self, part: Id, list: &mut List, graph: &mut Graph);
    fn show(&self, part: Id) -> String;
    fn debug(&self, part: Id) -> String;
    fn measure(&self, part: Id) -> Option<String>;
    fn picture(&self, part: Id) -> Option<Picture>;
    fn mover(&self, part: Id) -> Option<&'static str>;
}

/// Remembers all that it has solved. Any method may unwind with [`TooLarge`](crate::TooLarge), and
/// what it had solved by then is kept.
pub struct Solver {
    kind: Kind,
    method: Method,
    searches: u32,
    /// Whether moves say where they are, which only the site needs.
    pub wants_spots: bool,
    pub(crate) graph: Graph,
    pub(crate) parts: Box<dyn Parts>,
}

impl Solver {
    pub(crate) fn new(kind: Kind, method: Method, parts: Box<dyn Parts>) -> Box<Self> {
        Box::new(Self {
            kind,
            method,
            searches: 0,
            wants_spots: false,
            graph: Graph::default(),
            parts,
        })
    }

    /// Gives what follows a whole budget of its own.
    pub fn renew_budget(&mut self) {
        self.graph.spent_before = self.graph.spent;
    }

    /// Leaves what follows only a share of a budget.
    pub fn ration_budget(&mut self, share: f64) {
        self.graph.withheld = ((1.0 - share) * BUDGET as f64) as usize;
    }

    /// How many whole budgets it has spent so far.
    pub fn spent(&self) -> f64 {
        self.graph.spent as f64 / BUDGET as f64
    }

    /// Does `work` with a `share` of a budget. What follows has a whole one.
    pub fn within<T>(
        &mut self,
        share: f64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, TooLarge> {
        self.renew_budget();
        self.ration_budget(share);
        let result = unless_too_large(|| work(self));
        self.renew_budget();
        self.ration_budget(1.0);
        result
    }

    /// Does `work` with Grundy values, or failing that with a search that looks at fewer positions.
    /// The two have one `share` of a budget between them, and the method that was last tried stays.
    pub fn by_either_method<T>(
        &mut self,
        share: f64,
        mut work: impl FnMut(&mut Self) -> T,
    ) -> Result<T, TooLarge> {
        let first_share = share
            * match (self.kind.has_grundy(), self.kind.part_name) {
                // A sum that is too large part by part is seldom smaller as a whole.
                (true, Some(_)) => 0.95,
                (true, None) => 0.25,
                // All that the first method adds here is a shorter line of best play.
                (false, _) => 0.05,
            };
        self.method = Method::Grundy;
        self.within(first_share, &mut work).or_else(|TooLarge| {
            self.method = Method::Search;
            self.within(share - first_share, work)
        })
    }

    fn finds_grundy(&self) -> bool {
        self.method == Method::Grundy && self.kind.has_grundy()
    }

    fn stops_at_a_win(&self) -> bool {
        self.method == Method::Search && !self.kind.is_scored
    }

    /// The starting position of each game in a judge's input.
    pub fn read(&mut self, input: &str) -> Vec<Position> {
        self.parts.read(input, &mut self.graph)
    }

    pub fn value(&mut self, position: &Position) -> Value {
        let node = self.graph.sum(&mut position.0.clone());
        let value = self.solve(node);
        match self.kind.escaper {
            // Such rules have no other draw than endless play.
            Some(escaper) if value.outcome == Outcome::Draw => {
                let is_escapers_turn = self.mover(position) == Some(escaper);
                if !is_escapers_turn {
                    let next = self.options(node).nodes[0];
                    let other = self.parts.mover(next);
                    assert!(other == Some(escaper), "the escaper {escaper:?} is neither player");
                }
                let outcome = if is_escapers_turn { Outcome::Win } else { Outcome::Loss };
                Value { outcome, length: u32::MAX, is_escape: true, ..value }
            }
            _ => value,
        }
    }

    /// The Grundy value of each part, in a sum of several that has them.
    pub fn grundy_of_parts(&mut self, position: &Position) -> Option<Vec<u32>> {
        let has_them = self.finds_grundy() && position.0.len() > 1;
        has_them.then(|| position.0.iter().map(|&part| self.solve(part).grundy).collect())?
    }

    /// Every legal move, once, in the order of the rules.
    pub fn moves(&mut self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, &part) in position.0.iter().enumerate() {
            let List { options, described, .. } = self.list_moves(part, Some(Vec::new()));
            let described = described.unwrap_or_default();
            let name = self.kind.part_name.filter(|_| position.0.len() > 1);
            let place = name.map(|name| format!("{name} {}: ", index + 1)).unwrap_or_default();
            let mut listed = HashMap::new();
            for (number, Described { text, parts, spots }) in described.iter().enumerate() {
                let at = *listed.entry((text, parts)).or_insert(moves.len());
                if at == moves.len() {
                    self.graph.spend(position.0.len());
                    let leaves = [&position.0[..index], parts, &position.0[index + 1..]].concat();
                    let points = options.points.get(number).copied().unwrap_or(0);
                    moves.push(Move {
                        text: place.clone() + text,
                        leaves: Position(leaves),
                        points,
                        part: index,
                        ways: Vec::new(),
                    });
                }
                moves[at].ways.push(spots.clone());
            }
        }
        moves
    }

    /// The one way to write a sum: without the parts that have no move, and the shortest first.
    pub fn tidy(&mut self, Position(mut parts): Position) -> Position {
        if self.kind.part_name.is_some() {
            parts.retain(|&part| !self.options(part).nodes.is_empty());
            let key = |text: String| (text.len(), text);
            parts.sort_by_cached_key(|&part| (key(self.parts.show(part)), part));
        }
        Position(parts)
    }

    pub fn show(&mut self, position: &Position) -> String {
        let parts = Vec::from_iter(position.0.iter().map(|&part| self.parts.show(part)));
        let has_blanks = parts.iter().any(|part| part.contains(char::is_whitespace));
        let shown = parts.join(if has_blanks { " | " } else { " " });
        self.graph.spend(shown.len());
        if shown.is_empty() { "nothing".to_owned() } else { shown }
    }

    /// All that the position holds, where [`show`](Self::show) may leave some of it out.
    pub fn debug(&self, position: &Position) -> String {
        Vec::from_iter(position.0.iter().map(|&part| self.parts.debug(part))).join(" | ")
    }

    /// What the game's theory measures in each part, if the rules say.
    pub fn measure(&self, position: &Position) -> Option<String> {
        let parts = position.0.iter().map(|&part| self.parts.measure(part));
        Some(parts.collect::<Option<Vec<_>>>()?.join(" ")).filter(|it| !it.is_empty())
    }

    /// One for each part, if the rules have them.
    pub fn pictures(&self, position: &Position) -> Option<Vec<Picture>> {
        position.0.iter().map(|&part| self.parts.picture(part)).collect()
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The name of the player to move, in a partisan game.
    pub fn mover(&self, position: &Position) -> Option<&'static str> {
        self.parts.mover(*position.0.first()?)
    }

    /// Why the game is over, if its rules say that it is.
    pub fn why_over(&mut self, position: &Position) -> Option<String> {
        self.list_moves(*position.0.first()?, Some(Vec::new())).why_over
    }

    fn list_moves(&mut self, part: Id, described: Option<Vec<Described>>) -> List {
        let Kind { is_scored, part_name, escaper, .. } = self.kind;
        let wants_spots = self.wants_spots && described.is_some();
        let mut list = List { is_scored, described, wants_spots, ..List::default() };
        self.parts.list_moves(part, &mut list, &mut self.graph);
        if list.options.end.is_some() {
            assert!(part_name.is_none() && !is_scored, "a sum or a scored game cannot `end`");
            assert!(list.options.nodes.is_empty(), "a position that `end`s must have no move");
            let is_drawn = list.options.end == Some(Outcome::Draw);
            assert!(
                escaper.is_none() || !is_drawn,
                "a game with an escaper cannot `end` in a draw"
            );
        }
        list
    }
}
