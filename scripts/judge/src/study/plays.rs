//! All that can happen in a game against the perfect opponent, as data for the site's `game/match.js`.

use std::collections::{HashMap, HashSet};

use rules::{Picture, Place, Position, Shape, Solver, Spot, ensure_searchable};
use serde_json::{Value, json};

use super::analysis::{Choice, best, choices, word};

const FIRST_LETTER: u32 = '#' as u32;

/// The JSON of the positions that a reader can meet from `start`, whoever begins. The first is `start`.
///
/// The opponent needs only its best move, which leaves out most of a game. Past about `most_bytes`,
/// this declines as a search does.
///
/// What repeats stands once in `words`, and a node names it by number. A picture is a string, with
/// a character for the number of its frame and of each place.
pub fn of(solver: &mut Solver, start: &Position, most_bytes: usize) -> Value {
    let (mut positions, mut words) = (Numbered::default(), Numbered::default());
    // For each position, whether the reader may have to move in it, and its JSON.
    let mut nodes: HashMap<usize, (bool, Value)> = HashMap::new();
    let (mut pending, mut bytes) = (vec![(start.clone(), false), (start.clone(), true)], 0);
    let mut visited = HashSet::new();
    while let Some((position, is_readers)) = pending.pop() {
        let number = positions.number(position.clone());
        if !visited.insert((number, is_readers)) {
            continue;
        }
        let mut choices = choices(solver, &position);
        let loser_holds_out = true;
        let mut best = best(&choices, loser_holds_out);
        if let (Some(index), false) = (best, is_readers) {
            (choices, best) = (vec![choices.swap_remove(index)], Some(0));
        }
        pending.extend(choices.iter().map(|it| (it.made.leaves.clone(), !is_readers)));
        if nodes.get(&number).is_some_and(|(is_whole, _)| *is_whole) {
            continue;
        }
        let mut intern = |value: Value| {
            let (length, known) = (value.to_string().len(), words.all.len());
            let number = words.number(value);
            bytes += if number == known { length } else { 0 };
            number
        };
        let drawn = solver.pictures(&position);
        let pictures = match &drawn {
            Some(pictures) => Vec::from_iter(pictures.iter().map(pieces)),
            None => vec![vec![json!({ "shape": "text", "note": solver.show(&position) })]],
        };
        let mut spell = |piece| char::from_u32(FIRST_LETTER + intern(piece) as u32);
        let spelled = pictures.into_iter().map(|it| it.into_iter().flat_map(&mut spell).collect());
        let pictures: Vec<String> = spelled.collect();
        let moves = Vec::from_iter(choices.into_iter().map(|Choice { made, .. }| {
            let ways = drawn.as_ref().map(|drawn| keys(&drawn[made.part], &made.ways));
            let word = json!([made.text, made.part, made.points, ways.unwrap_or_default()]);
            [positions.number(made.leaves), intern(word)]
        }));
        let value = solver.value(&position);
        let why_over = best.is_none().then(|| solver.why_over(&position)).flatten();
        let (mover, is_endless) = (solver.mover(&position), value.stands_on_repetition());
        let state = json!([word(value.outcome), value.lead, mover, why_over, is_endless]);
        let node = json!([pictures, moves.concat(), best.unwrap_or(0), intern(state)]);
        bytes += node.to_string().len();
        ensure_searchable(bytes <= most_bytes);
        nodes.insert(number, (is_readers, node));
    }
    let nodes = Vec::from_iter((0..nodes.len()).map(|number| &nodes[&number].1));
    json!({ "nodes": nodes, "words": words.all })
}

/// The frame, and then each place.
fn pieces(Picture { shape, places, note }: &Picture) -> Vec<Value> {
    let place = |Place { text, mark, label }: &Place| {
        json!([text, mark.map(|mark| format!("{mark:?}").to_lowercase()), label])
    };
    let mut frame = match shape {
        Shape::Heaps => json!({ "shape": "heaps" }),
        Shape::Row => json!({ "shape": "row" }),
        Shape::Ring => json!({ "shape": "ring" }),
        Shape::Grid { width, rows, columns } => {
            json!({ "shape": "grid", "width": width, "rows": rows, "columns": columns })
        }
        Shape::Graph { depths, edges } => {
            json!({ "shape": "graph", "depths": depths, "edges": edges })
        }
    };
    frame["note"] = json!(note);
    [frame].into_iter().chain(places.iter().map(place)).collect()
}

/// Each way to make a move, as keys with blanks between: `3` is the place with that index, `3:2` its
/// top two stones, and `e3` an edge. A spot that is not in the picture is passed over.
fn keys(picture: &Picture, ways: &[Vec<Spot>]) -> Vec<String> {
    let mut all = Vec::new();
    for spots in ways {
        let mut spelled = vec![String::new()];
        for keys in spots.iter().map(|&spot| keys_of(picture, spot)).filter(|it| !it.is_empty()) {
            let longer = |way| keys.iter().map(move |key| format!("{way} {key}").trim().to_owned());
            spelled = spelled.iter().flat_map(longer).collect();
        }
        all.extend(spelled.into_iter().filter(|way| !way.is_empty()));
    }
    all
}

/// There are several only for parallel edges, of which any one will do.
fn keys_of(picture: &Picture, spot: Spot) -> Vec<String> {
    let index = |place| picture.index_of(place);
    match (spot, &picture.shape) {
        (Spot::Stones { heap, count: count @ 1.. }, Shape::Heaps) => {
            Vec::from_iter(index(heap).map(|heap| format!("{heap}:{count}")))
        }
        (Spot::Place(place) | Spot::Stones { heap: place, .. }, _) => {
            Vec::from_iter(index(place).map(|index| index.to_string()))
        }
        (Spot::Edge(one, other), Shape::Graph { edges, .. }) => {
            let ends = [index(one).zip(index(other)), index(other).zip(index(one))];
            let joining = (0..edges.len()).filter(|&at| ends.contains(&Some(edges[at])));
            joining.map(|at| format!("e{at}")).collect()
        }
        (Spot::Edge(..), _) => Vec::new(),
    }
}

/// Values, numbered as they come.
struct Numbered<T> {
    all: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { all: Vec::new(), numbers: HashMap::new() }
    }
}

impl<T: Clone + Eq + std::hash::Hash> Numbered<T> {
    fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value.clone()).or_insert_with(|| {
            self.all.push(value);
            self.all.len() - 1
        })
    }
}
