//! How rules list their moves, and where a game's own positions get their numbers.

use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHasher};

use crate::graph::{Graph, Id, Options};
use crate::picture::Spot;
use crate::value::Outcome;

/// What it costs to keep a move with its text.
const DESCRIBING_COST: usize = 100;

/// Takes the moves from one position, or from one part of a sum.
///
/// A move's text is written only when somebody reads it, so `format_args!` costs a search nothing.
///
/// Before a move, say where in the [picture](crate::Picture) of this position it is. The site marks
/// those places, and a touch on one of them selects the move.
///
/// ```
/// # use rules::{Picture, Rules};
/// static KAYLES: Rules<Vec<usize>, usize> = Rules::sum("row", |&pins: &usize, moves| {
///     for pin in 0..pins {
///         moves.at([pin]).split(format_args!("hit {}", pin + 1), [pin, pins - pin - 1]);
///     }
///     for pin in 1..pins {
///         let text = format!("hit {pin} and {}", pin + 1);
///         moves.at([pin - 1, pin]).split(text, [pin - 1, pins - pin - 1]);
///     }
/// })
/// .picture(|&pins| Picture::row(1..=pins));
/// ```
pub struct Moves<'a, Part> {
    pub(crate) store: &'a mut Store<Part>,
    pub(crate) list: &'a mut List,
    pub(crate) graph: &'a mut Graph,
}

impl<Part: Eq + Hash> Moves<'_, Part> {
    /// The next move is at these places: those that a player would point at, not all that it changes.
    pub fn at(&mut self, places: impl IntoIterator<Item = usize>) -> &mut Self {
        if self.list.wants_spots {
            for place in places {
                self.list.note(Spot::Place(place), self.graph);
            }
        }
        self
    }

    /// The next move takes or shifts the top `count` stones of the picture's heap with this index.
    pub fn stones(&mut self, heap: usize, count: impl TryInto<usize>) -> &mut Self {
        if self.list.wants_spots {
            let count = count.try_into().unwrap_or(usize::MAX);
            self.list.note(Spot::Stones { heap, count }, self.graph);
        }
        self
    }

    /// The next move is at an edge between these vertices.
    pub fn edge(&mut self, one: usize, other: usize) -> &mut Self {
        if self.list.wants_spots {
            self.list.note(Spot::Edge(one, other), self.graph);
        }
        self
    }

    /// A move that leads to `next`.
    pub fn add(&mut self, text: impl Display, next: Part) {
        let next = self.store.id(next, self.graph);
        self.list.push(&text, &mut [next], 0, self.graph);
    }

    /// In a [sum](crate::Rules::sum), a move that leaves any number of parts in place of this one.
    pub fn split(&mut self, text: impl Display, parts: impl IntoIterator<Item = Part>) {
        let mut parts = Vec::from_iter(parts.into_iter().map(|it| self.store.id(it, self.graph)));
        self.list.push(&text, &mut parts, 0, self.graph);
    }

    /// In a [scored](crate::Rules::scored) game, a move that earns its maker `points`.
    pub fn score(&mut self, text: impl Display, next: Part, points: i64) {
        assert!(self.list.is_scored, "a move that scores needs `.scored()` in its rules");
        let next = self.store.id(next, self.graph);
        self.list.push(&text, &mut [next], points, self.graph);
    }

    /// In place of any move: the game is over, for the reason `why`, and this is its `outcome` for the
    /// player whose turn it would be. A sum and a scored game end only when no move is left.
    pub fn end(&mut self, why: impl Display, outcome: Outcome) {
        self.list.options.end = Some(outcome);
        self.list.why_over = self.list.described.is_some().then(|| why.to_string());
    }
}

#[derive(Default)]
pub struct List {
    pub is_scored: bool,
    pub options: Options,
    /// Each move as a reader meets it, if that is wanted.
    pub described: Option<Vec<Described>>,
    pub why_over: Option<String>,
    pub wants_spots: bool,
    /// Those of the move to come.
    pub spots: Vec<Spot>,
}

pub struct Described {
    pub text: String,
    /// What the move leaves, in the game's own order.
    pub parts: Vec<Id>,
    pub spots: Vec<Spot>,
}

impl List {
    fn note(&mut self, spot: Spot, graph: &mut Graph) {
        graph.spend(1);
        self.spots.push(spot);
    }

    fn push(&mut self, text: &dyn Display, parts: &mut [Id], points: i64, graph: &mut Graph) {
        if let Some(described) = &mut self.described {
            graph.spend(DESCRIBING_COST);
            let spots = std::mem::take(&mut self.spots);
            described.push(Described { text: text.to_string(), parts: parts.to_vec(), spots });
        }
        self.options.nodes.push(graph.sum(parts));
        if self.is_scored {
            graph.spend(1);
            self.options.points.push(points);
        }
    }
}

pub struct Store<Part> {
    index: Index,
    /// By id. The ids of sums have no entry.
    parts: Vec<Option<Arc<Part>>>,
}

impl<Part: Eq + Hash> Store<Part> {
    pub fn new() -> Self {
        Self { index: Index::default(), parts: Vec::new() }
    }

    pub fn id(&mut self, part: Part, graph: &mut Graph) -> Id {
        let (mut size, mut hasher) = (Size(0), FxHasher::default());
        part.hash(&mut size);
        part.hash(&mut hasher);
        // A string or a list is built item by item. What is longer than this is mostly shared.
        let is_built = graph.is_awaited && std::mem::needs_drop::<Part>();
        graph.spend(1 + size.0 / 32 + if is_built { size.0.min(128) / 8 } else { 0 });
        let key = match self.index.find(hasher.finish(), &|id| **self.get(id) == part) {
            Ok(id) => return id,
            Err(key) => key,
        };
        let id = graph.add(size.0);
        self.index.insert(key, id);
        while self.parts.len() < id as usize {
            self.parts.push(None);
        }
        self.parts.push(Some(Arc::new(part)));
        id
    }

    pub fn get(&self, id: Id) -> &Arc<Part> {
        self.parts[id as usize].as_ref().expect("the id is a part's")
    }
}

/// The ids of parts by their hashes. A map of the parts themselves would be compiled in every suite.
#[derive(Default)]
struct Index(FxHashMap<u64, Id>);

impl Index {
    /// The id that `is_it`, or else the key for a new one. A part whose hash is taken gets the next number.
    #[inline(never)]
    fn find(&self, hash: u64, is_it: &dyn Fn(Id) -> bool) -> Result<Id, u64> {
        let mut key = hash;
        while let Some(&id) = self.0.get(&key) {
            if is_it(id) {
                return Ok(id);
            }
            key = key.wrapping_add(1);
        }
        Err(key)
    }

    #[inline(never)]
    fn insert(&mut self, key: u64, id: Id) {
        self.0.insert(key, id);
    }
}

/// Measures a value by the bytes that it hashes.
struct Size(usize);

impl Hasher for Size {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
