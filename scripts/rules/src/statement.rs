//! A game as a problem's test states it.
//!
//! What is generic here is compiled again in every suite, where a loop is cheaper than an adapter.

use std::any::Any;
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use crate::graph::{Graph, Id};
use crate::moves::{List, Moves, Store};
use crate::picture::Picture;
use crate::solver::{Kind, Method, Parts, Position, Solver};
use crate::validator::{Validator, parse};
use crate::value::{Outcome, Value};

/// The rules of a game with positions `P`, which in a [sum](Self::sum) are lists of `Part`s.
///
/// The players alternate, and whoever cannot move loses, unless the game is [misère](Self::misere),
/// is [scored](Self::scored) or [ends](Moves::end) otherwise. Endless play is a draw, unless the
/// game has an [escaper](Self::escaper). Keep in a position all that its moves depend on.
///
/// Rules are a `static`, so all who ask share what has been solved.
///
/// ```
/// # use rules::Rules;
/// static NIM: Rules<Vec<u32>, u32> = Rules::sum("heap", |&heap: &u32, moves| {
///     for take in 1..=heap {
///         moves.add(format_args!("take {take}"), heap - take);
///     }
/// })
/// .reader(|input| vec![input.list("n", 1..=100, "a heap", 0..=1000)])
/// .answers("Yes", "No");
///
/// assert!(NIM.wins(&vec![5, 6, 7]));
/// assert_eq!(NIM.brute_force("3\n1 2 3\n"), "No\n");
/// ```
pub struct Rules<P: 'static, Part: 'static = P> {
    kind: Kind,
    moves: fn(&Part, &mut Moves<Part>),
    parts: fn(P) -> Vec<Part>,
    join: fn(Vec<Part>) -> P,
    read: Read<P>,
    show: fn(&Part) -> String,
    picture: Option<fn(&Part) -> Picture>,
    mover: Option<fn(&Part) -> &'static str>,
    measure: Option<fn(&Part) -> String>,
    output: Output<P>,
    memo: Memo,
}

/// The solver that all questions share. It is out of its place while it works, so a search that
/// unwinds leaves no half of it behind.
struct Memo(Mutex<Option<Box<Solver>>>);

impl Memo {
    fn take(&self, afresh: &dyn Fn() -> Box<Solver>) -> Box<Solver> {
        let kept = self.0.lock().expect("nothing panics under the lock").take();
        let mut solver = kept.filter(|solver| solver.spent() < 1.0).unwrap_or_else(afresh);
        solver.renew_budget();
        solver
    }

    fn put_back(&self, solver: Box<Solver>) {
        *self.0.lock().expect("nothing panics under the lock") = Some(solver);
    }
}

#[derive(Clone)]
enum Read<P> {
    Text(fn(&str) -> Vec<P>),
    Reader(fn(&mut Validator) -> Vec<P>),
}

impl<P> Read<P> {
    fn starts(&self, input: &str) -> Vec<P> {
        match self {
            Self::Text(read) => read(input),
            Self::Reader(read) => parse(input, read),
        }
    }
}

enum Output<P> {
    Words { win: &'static str, loss: &'static str },
    Function(fn(&[P]) -> String),
}

/// What a position, or a part of one, must be.
pub trait Hashable: Clone + Debug + Eq + Hash + Send + Sync + 'static {}
impl<T: Clone + Debug + Eq + Hash + Send + Sync + 'static> Hashable for T {}

impl<P: Hashable> Rules<P> {
    /// A game in which `moves` lists every legal move from a position.
    pub const fn new(moves: fn(&P, &mut Moves<P>)) -> Self {
        let join = |mut parts: Vec<P>| parts.pop().expect("only a sum's moves may split");
        Self::of_parts(None, moves, |position| vec![position], join)
    }

    /// The players have different moves. A position then holds whose turn it is, and `mover` gives
    /// that player's name.
    pub const fn partisan(mut self, mover: fn(&P) -> &'static str) -> Self {
        self.mover = Some(mover);
        self.kind.is_partisan = true;
        self
    }

    /// Endless play is a win for the player whom [`partisan`](Self::partisan) gives this `name`.
    pub const fn escaper(mut self, name: &'static str) -> Self {
        assert!(self.kind.is_partisan, "`.escaper(...)` needs `.partisan(...)` before it");
        self.kind.escaper = Some(name);
        self
    }
}

impl<Part: Hashable> Rules<Vec<Part>, Part> {
    /// A game of several parts, each called `name`, where a turn is a move in one of them.
    pub const fn sum(name: &'static str, moves: fn(&Part, &mut Moves<Part>)) -> Self {
        Self::of_parts(Some(name), moves, |parts| parts, |parts| parts)
    }
}

impl<P: Hashable, Part: Hashable> Rules<P, Part> {
    const fn of_parts(
        part_name: Option<&'static str>,
        moves: fn(&Part, &mut Moves<Part>),
        parts: fn(P) -> Vec<Part>,
        join: fn(Vec<Part>) -> P,
    ) -> Self {
        Self {
            kind: Kind {
                part_name,
                is_misere: false,
                is_scored: false,
                is_partisan: false,
                escaper: None,
                measure: None,
            },
            moves,
            parts,
            join,
            read: Read::Text(|_| panic!("the rules need `.reader(...)`")),
            show: |part| format!("{part:?}"),
            picture: None,
            mover: None,
            measure: None,
            output: Output::Function(|_| {
                panic!("the rules need `.answers(...)` or `.output(...)`")
            }),
            memo: Memo(Mutex::new(None)),
        }
    }

    /// Reads the starting position of each game in a judge's input. It is the suite's validator too,
    /// unless another is given.
    pub const fn reader(mut self, read: fn(&mut Validator) -> Vec<P>) -> Self {
        self.read = Read::Reader(read);
        self
    }

    /// As [`reader`](Self::reader), but from the bare text, of which it checks nothing.
    pub const fn read(mut self, read: fn(&str) -> Vec<P>) -> Self {
        self.read = Read::Text(read);
        self
    }

    /// How a position prints, or in a sum a part. The default is its `Debug` form.
    pub const fn show(mut self, show: fn(&Part) -> String) -> Self {
        self.show = show;
        self
    }

    /// How a position looks, or in a sum a part. Without it, a game is played on its [text](Self::show).
    pub const fn picture(mut self, picture: fn(&Part) -> Picture) -> Self {
        self.picture = Some(picture);
        self
    }

    /// What the game's theory goes by, where that is no Grundy value. `explain` gives it under `name`
    /// for a position, with its `meaning`, and for what each move leaves. No search uses it.
    pub const fn measure(
        mut self,
        name: &'static str,
        meaning: &'static str,
        measure: fn(&Part) -> String,
    ) -> Self {
        self.kind.measure = Some((name, meaning));
        self.measure = Some(measure);
        self
    }

    /// Whoever cannot move wins.
    pub const fn misere(mut self) -> Self {
        self.kind.is_misere = true;
        self
    }

    /// Moves [score](Moves::score), and each player wants the greatest lead when none is left.
    pub const fn scored(mut self) -> Self {
        self.kind.is_scored = true;
        self
    }

    /// The judge's output is a line for each game, by whether the player to move wins.
    pub const fn answers(mut self, win: &'static str, loss: &'static str) -> Self {
        self.output = Output::Words { win, loss };
        self
    }

    /// Any other output, from the starting positions. It can ask these rules who [wins](Self::wins).
    pub const fn output(mut self, output: fn(&[P]) -> String) -> Self {
        self.output = Output::Function(output);
        self
    }

    /// The judge's output for `input`, by a search of whole positions that uses no theorem.
    pub fn brute_force(&self, input: &str) -> String {
        self.output_of(&self.starts(input))
    }

    /// For rules with [`answers`](Self::answers): the judge's output if `wins` were the truth.
    /// This is for references and known mistakes.
    pub fn answer_with(&self, input: &str, mut wins: impl FnMut(&P) -> bool) -> String {
        self.words(&self.starts(input), &mut wins)
    }

    /// The starting position of each game in `input`.
    pub fn starts(&self, input: &str) -> Vec<P> {
        self.read.starts(input)
    }

    pub fn wins(&self, position: &P) -> bool {
        self.outcome(position) == Outcome::Win
    }

    /// How the game ends for the player to move.
    pub fn outcome(&self, position: &P) -> Outcome {
        self.value(position).outcome
    }

    /// By how many points the player to move ends ahead.
    pub fn lead(&self, position: &P) -> i64 {
        self.value(position).lead.expect("the rules need `.scored()`")
    }

    /// The position after each move, in the order of the rules.
    pub fn options(&self, position: &P) -> Vec<P> {
        self.ask(position, |solver, position| {
            let moves = solver.moves(&position);
            let store = &Typed::<P, Part>::of(&mut *solver.parts).store;
            let part = |&id: &Id| Part::clone(store.get(id));
            moves.iter().map(|it| (self.join)(it.leaves.0.iter().map(part).collect())).collect()
        })
    }

    fn value(&self, position: &P) -> Value {
        self.ask(position, |solver, position| solver.value(&position))
    }

    fn output_of(&self, starts: &[P]) -> String {
        let Output::Function(output) = self.output else {
            let is_won = &mut |start: &P| match self.outcome(start) {
                Outcome::Draw => panic!("a draw needs `.output(...)` in place of `.answers(...)`"),
                outcome => outcome == Outcome::Win,
            };
            return self.words(starts, is_won);
        };
        output(starts)
    }

    fn words(&self, starts: &[P], is_won: &mut dyn FnMut(&P) -> bool) -> String {
        let Output::Words { win, loss } = self.output else {
            panic!("the rules have no `.answers`")
        };
        let mut lines = String::new();
        for start in starts {
            lines = lines + if is_won(start) { win } else { loss } + "\n";
        }
        lines
    }

    fn ask<T>(&self, position: &P, question: impl FnOnce(&mut Solver, Position) -> T) -> T {
        let mut solver = self.memo.take(&|| self.typed_solver(Method::Search));
        let Solver { parts, graph, .. } = &mut *solver;
        let position = Typed::<P, Part>::of(&mut **parts).position(position.clone(), graph);
        let answer = question(&mut solver, position);
        self.memo.put_back(solver);
        answer
    }

    fn typed_solver(&self, method: Method) -> Box<Solver> {
        let Self { moves, parts, show, picture, mover, measure, .. } = *self;
        let typed = Typed {
            store: Store::new(),
            moves,
            parts,
            read: self.read.clone(),
            show,
            picture,
            mover,
            measure,
        };
        Solver::new(self.kind, method, Box::new(typed))
    }
}

/// Rules of any type, for the tools.
pub trait AnyRules: Sync {
    fn brute_force(&self, input: &str) -> String;
    fn solver(&self, method: Method) -> Box<Solver>;
    fn validator(&self) -> Option<Validation>;
    /// The judge's words for a won and a lost game.
    fn answers(&self) -> Option<[&'static str; 2]>;
}

pub type Validation = Box<dyn Fn(&mut Validator) + Send + Sync>;

impl<P: Hashable, Part: Hashable> AnyRules for Rules<P, Part> {
    fn brute_force(&self, input: &str) -> String {
        self.brute_force(input)
    }

    fn solver(&self, method: Method) -> Box<Solver> {
        let mut solver = self.typed_solver(method);
        solver.graph.is_awaited = true;
        solver
    }

    fn validator(&self) -> Option<Validation> {
        let Read::Reader(read) = self.read else { return None };
        Some(Box::new(move |input| _ = read(input)))
    }

    fn answers(&self) -> Option<[&'static str; 2]> {
        if let Output::Words { win, loss } = self.output { Some([win, loss]) } else { None }
    }
}

/// Translates between a game's own parts and their numbers.
struct Typed<P, Part> {
    store: Store<Part>,
    moves: fn(&Part, &mut Moves<Part>),
    parts: fn(P) -> Vec<Part>,
    read: Read<P>,
    show: fn(&Part) -> String,
    picture: Option<fn(&Part) -> Picture>,
    mover: Option<fn(&Part) -> &'static str>,
    measure: Option<fn(&Part) -> String>,
}

impl<P: 'static, Part: Hashable> Typed<P, Part> {
    fn of(parts: &mut dyn Parts) -> &mut Self {
        (parts as &mut dyn Any).downcast_mut().expect("rules ask only their own solver")
    }

    fn position(&mut self, position: P, graph: &mut Graph) -> Position {
        let mut ids = Vec::new();
        for part in (self.parts)(position) {
            ids.push(self.store.id(part, graph));
        }
        Position(ids)
    }
}

impl<P: 'static, Part: Hashable> Parts for Typed<P, Part> {
    fn read(&mut self, input: &str, graph: &mut Graph) -> Vec<Position> {
        let mut positions = Vec::new();
        for start in self.read.starts(input) {
            positions.push(self.position(start, graph));
        }
        positions
    }

    fn list_moves(&mut self, part: Id, list: &mut List, graph: &mut Graph) {
        let part = Arc::clone(self.store.get(part));
        (self.moves)(&part, &mut Moves { store: &mut self.store, list, graph });
    }

    fn show(&self, part: Id) -> String {
        (self.show)(self.store.get(part))
    }

    fn debug(&self, part: Id) -> String {
        format!("{:?}", self.store.get(part))
    }

    fn measure(&self, part: Id) -> Option<String> {
        self.measure.map(|measure| measure(self.store.get(part)))
    }

    fn picture(&self, part: Id) -> Option<Picture> {
        self.picture.map(|picture| picture(self.store.get(part)))
    }

    fn mover(&self, part: Id) -> Option<&'static str> {
        self.mover.map(|mover| mover(self.store.get(part)))
    }
}
