//! A position in the list of lost ones: how large it is, and how it prints.

use rules::{Outcome, Picture, Position, Shape, Solver};

use crate::study::drawing::draw;

/// What the picture weighs, if there is one, and then the text, with the shorter first.
pub type Size = (u64, usize, String);

/// How much of a position is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Text,
    WithNotes,
    /// Its `Debug` form, for rules whose texts and notes leave out something that matters.
    Everything,
}

impl Detail {
    pub const ALL: [Self; 3] = [Self::Text, Self::WithNotes, Self::Everything];
}

/// A position that was reached.
pub struct Entry {
    position: Position,
    pub size: Size,
    pub is_lost: bool,
    /// A line, or a drawing.
    text: String,
    is_drawn: bool,
    /// The lines under its pictures.
    pub notes: String,
    /// What it has in common with the same trees under other vertex numbers.
    pub shape: Option<String>,
}

pub fn size(solver: &mut Solver, position: &Position) -> Size {
    let (pictures, text) = (solver.pictures(position), solver.show(position));
    let has_no_parts = pictures.as_ref().is_some_and(Vec::is_empty);
    let weight = pictures.iter().flatten().map(weight).fold(0, u64::saturating_add);
    (weight, if has_no_parts { 0 } else { text.len() }, text)
}

/// The numbers in a picture added up, where each place counts at least 1. A vertex's number is a name.
fn weight(Picture { shape, places, note }: &Picture) -> u64 {
    let sum = |text: &str| {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        numbers.fold(0, u64::saturating_add)
    };
    let is_graph = matches!(shape, Shape::Graph { .. });
    let weights = places.iter().map(|it| sum(if is_graph { &it.label } else { &it.text }).max(1));
    weights.fold(sum(note), u64::saturating_add)
}

/// A tree without its vertices' numbers, and with each vertex's children in one order.
fn tree_shape(Picture { shape, places, .. }: &Picture) -> Option<String> {
    let Shape::Graph { depths, edges } = shape else { return None };
    let mut subtrees: Vec<(usize, String)> = Vec::new();
    for (&depth, place) in depths.iter().zip(places).rev() {
        let mut children = subtrees.split_off(subtrees.partition_point(|it| it.0 <= depth));
        children.sort();
        let children = String::from_iter(children.into_iter().map(|it| it.1));
        subtrees.push((depth, format!("({:?}{}{children})", place.mark, place.label)));
    }
    subtrees.pop().filter(|_| edges.len() < places.len()).map(|root| root.1)
}

impl Entry {
    pub fn new(solver: &mut Solver, position: Position, size: Size) -> Self {
        let pictures = solver.pictures(&position).unwrap_or_default();
        let mut notes = Vec::from_iter(pictures.iter().map(|it| it.note.as_str()));
        notes.retain(|note| !note.is_empty());
        notes.dedup();
        let drawing = draw(solver, &position);
        let lines = drawing.as_ref().unwrap_or(&size.2).lines().filter(|it| !notes.contains(it));
        let mut text = Vec::from_iter(lines).join("\n");
        let is_drawn = drawing.is_some() || text.contains('\n');
        let mover = solver.mover(&position).map(|it| format!("({it} to move)")).unwrap_or_default();
        if !mover.is_empty() {
            text = format!("{text}{}{mover}", if is_drawn { "\n" } else { "  " });
        }
        let notes = notes.join("; ");
        let shapes = pictures.iter().map(tree_shape).collect::<Option<Vec<_>>>();
        let shape = shapes.filter(|it| !it.is_empty()).map(|mut shapes| {
            shapes.sort();
            shapes.concat() + &mover + &notes
        });
        let is_lost = solver.value(&position).outcome == Outcome::Loss;
        Self { position, size, is_lost, text, is_drawn, notes, shape }
    }

    pub fn print(&self, solver: &Solver, detail: Detail) -> String {
        let text = &self.text;
        let notes = match detail {
            Detail::Text => String::new(),
            Detail::WithNotes => self.notes.clone(),
            Detail::Everything => solver.debug(&self.position),
        };
        match (self.is_drawn, !notes.is_empty()) {
            (true, true) => format!("{text}\n{notes}\n\n"),
            (true, false) => format!("{text}\n\n"),
            (false, true) => format!("{text}  ({notes})\n"),
            (false, false) => format!("{text}\n"),
        }
    }
}
