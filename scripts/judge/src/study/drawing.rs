//! Positions as the terminal prints them.

use plumbing::text;
use rules::{Mark, Picture, Place, Position, Shape, Solver};

/// The position in lines, if it has a grid or a graph. Heaps, rows and rings read well in one.
pub fn draw(solver: &Solver, position: &Position) -> Option<String> {
    let parts = solver.pictures(position)?.into_iter().map(|picture| lines(&picture));
    let mut parts = parts.collect::<Option<Vec<_>>>().filter(|parts| !parts.is_empty())?;
    if let (Some(name), 2..) = (solver.kind().part_name, parts.len()) {
        (1..).zip(&mut parts).for_each(|(number, it)| it.insert(0, format!("{name} {number}:")));
    }
    Some(parts.concat().join("\n"))
}

/// A position after its title: on the same line, or below it if it is drawn or has several lines.
pub fn titled(title: &str, shown: &str, drawing: Option<&str>) -> String {
    match drawing.unwrap_or(shown).trim_end() {
        line if drawing.is_none() && !line.contains('\n') => format!("{title}: {line}\n"),
        lines => format!("{title}:\n  {}\n", lines.replace('\n', "\n  ")),
    }
}

/// A move, and what it leaves if that suits one line, which a drawing does not.
pub fn with_result(text: &str, leaves: &str, is_drawn: bool) -> String {
    match is_drawn {
        true => text.to_owned(),
        false => format!("{text} -> {}", leaves.trim_end().replace('\n', " / ")),
    }
}

fn lines(Picture { shape, places, note }: &Picture) -> Option<Vec<String>> {
    let mut lines = match shape {
        Shape::Heaps | Shape::Row | Shape::Ring => return None,
        Shape::Grid { width, rows, columns } => grid(places, *width, rows, columns),
        Shape::Graph { depths, edges } => tree(places, depths, edges),
    };
    lines.extend((!note.is_empty()).then(|| note.clone()));
    Some(lines)
}

fn name(Place { text, mark, label }: &Place) -> String {
    let text = if *mark == Some(Mark::Token) { format!("[{text}]") } else { text.clone() };
    if label.is_empty() { text } else { format!("{text} ({label})") }
}

fn grid(places: &[Place], width: usize, row_names: &[String], columns: &[String]) -> Vec<String> {
    let mut rows = Vec::from_iter((!columns.is_empty()).then(|| columns.to_vec()));
    let headings = rows.len();
    rows.extend(places.chunks(width).map(|row| row.iter().map(name).collect()));
    if !row_names.is_empty() {
        for (index, row) in rows.iter_mut().enumerate() {
            let name = index.checked_sub(headings).and_then(|index| row_names.get(index));
            row.insert(0, name.map(|name| format!("{name}:")).unwrap_or_default());
        }
    }
    text::pad(&mut rows, |_| false);
    Vec::from_iter(rows.iter().map(|row| row.join(" ").trim_end().to_owned()))
}

/// The spanning tree, and then the edges that close cycles.
fn tree(places: &[Place], depths: &[usize], edges: &[(usize, usize)]) -> Vec<String> {
    let (mut lines, mut others) = (Vec::new(), edges.to_vec());
    for (index, &depth) in depths.iter().enumerate() {
        let goes_on = |level| depths[index + 1..].iter().find(|&&it| it <= level) == Some(&level);
        let twig = |level| match (level == depth, goes_on(level)) {
            (true, true) => "├─ ",
            (true, false) => "└─ ",
            (false, true) => "│  ",
            (false, false) => "   ",
        };
        lines.push((1..=depth).map(twig).collect::<String>() + &name(&places[index]));
        let parent = depths[..index].iter().rposition(|&it| it < depth).unwrap_or(usize::MAX);
        if let Some(at) =
            others.iter().position(|&it| it == (parent, index) || it == (index, parent))
        {
            others.remove(at);
        }
    }
    let others = Vec::from_iter(
        others.iter().map(|&(a, b)| format!("{}-{}", places[a].text, places[b].text)),
    );
    lines.extend((!others.is_empty()).then(|| format!("also joined: {}", others.join(" "))));
    lines
}
