//! The game searched line by line, from the empty plane.

mod boards;

use boards::{disguised, to_input};
use itertools::{Itertools, iproduct};
use judge::generate::pick;
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::iter::once_with;
use std::process::ExitCode;
use std::sync::Arc;

const SIDE: usize = 500;
const MOST_POINTS: usize = 10_000;

type Point = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Line {
    Vertical(usize),
    Horizontal(usize),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Vertical(x) => write!(f, "x={x}"),
            Self::Horizontal(y) => write!(f, "y={y}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Plane {
    points: Arc<Vec<Point>>,
    drawn: BTreeSet<Line>,
    last: Option<Line>,
}

static LINES: Rules<Plane> = Rules::new(|plane: &Plane, moves| {
    let through = plane.points.iter().map(|&point| lines_through(point));
    let usable = through.filter(|lines| plane.last.iter().all(|last| lines.contains(last)));
    for &line in BTreeSet::from_iter(usable.flatten()).difference(&plane.drawn) {
        let mut next = Plane { last: Some(line), ..plane.clone() };
        next.drawn.insert(line);
        // Lazily, since a search never asks for the cells.
        moves.at(once_with(|| plane.cells(line)).flatten());
        moves.add(format_args!("draw {line}"), next);
    }
})
.reader(|input| vec![Plane { points: Arc::new(read(input)), drawn: BTreeSet::new(), last: None }])
.show(|plane| format!("points {:?}, {}", plane.points, plane.history()))
.picture(picture)
.answers("Mirko", "Slavko");

fn lines_through((x, y): Point) -> [Line; 2] {
    [Line::Vertical(x), Line::Horizontal(y)]
}

impl Plane {
    /// The picture has only the lines with a point: these `x` from the left, and `y` from the top.
    fn axes(&self) -> (Vec<usize>, Vec<usize>) {
        let xs = self.points.iter().map(|point| point.0).sorted().dedup();
        let ys = self.points.iter().map(|point| point.1).sorted().rev().dedup();
        (xs.collect(), ys.collect())
    }

    /// The picture's cells on this line.
    fn cells(&self, line: Line) -> impl Iterator<Item = usize> {
        let (xs, ys) = self.axes();
        iproduct!(ys, xs).positions(move |(y, x)| lines_through((x, y)).contains(&line))
    }

    fn history(&self) -> String {
        match self.last {
            Some(last) => format!("drawn {}, last {last}", self.drawn.iter().join(" ")),
            None => "nothing drawn".to_owned(),
        }
    }
}

/// The drawn lines are dark, but for the points where the next line can cross the last.
fn picture(plane: &Plane) -> Picture {
    let (xs, ys) = plane.axes();
    let cell = |point| match lines_through(point).map(|line| plane.drawn.contains(&line)) {
        _ if plane.points.contains(&point) => "o",
        [true, true] => "+",
        [true, false] => "|",
        [false, true] => "-",
        [false, false] => ".",
    };
    let mut grid = Picture::grid(ys.iter().map(|&y| xs.iter().map(move |&x| cell((x, y)))));
    for (place, (&y, &x)) in iproduct!(&ys, &xs).enumerate() {
        let lines = lines_through((x, y));
        let drawn = lines.iter().filter(|line| plane.drawn.contains(line)).count();
        let is_on_last = plane.last.is_some_and(|last| lines.contains(&last));
        if is_on_last && drawn == 1 && cell((x, y)) == "o" {
            grid = grid.mark(place, Mark::Token);
        } else if drawn > 0 {
            grid = grid.mark(place, Mark::Dark);
        }
    }
    grid.axes(ys.into_iter().map(Line::Horizontal), xs.into_iter().map(Line::Vertical))
        .note(format!("o is a marked point; {}", plane.history()))
}

/// The statement does not rule out a repeated point.
fn read(input: &mut Validator) -> Vec<Point> {
    let n = input.line(|input| input.count("N", 1..=MOST_POINTS));
    input.repeat(n, |input| input.line(|it| (it.int("X", 1..=SIDE), it.int("Y", 1..=SIDE))))
}

/// The size of a maximum matching, by Kuhn's algorithm.
fn most_pairs(points: &[Point]) -> usize {
    type Crossings = BTreeMap<usize, Vec<usize>>;
    fn pair(x: usize, ys: &Crossings, x_of: &mut [Option<usize>], is_tried: &mut [bool]) -> bool {
        let found = ys[&x].iter().find(|&&y| {
            !std::mem::replace(&mut is_tried[y], true)
                && x_of[y].into_iter().all(|rival| pair(rival, ys, x_of, is_tried))
        });
        found.map(|&y| x_of[y] = Some(x)).is_some()
    }
    let ys = Crossings::from_iter(points.iter().copied().into_group_map());
    let length = points.iter().map(|&(_, y)| y + 1).max().unwrap_or(0);
    let mut x_of = vec![None; length];
    ys.keys().filter(|&&x| pair(x, &ys, &mut x_of, &mut vec![false; length])).count()
}

/// How many vertical and how many horizontal lines have a point.
fn line_counts(points: &[Point]) -> [usize; 2] {
    [points.iter().unique_by(|it| it.0).count(), points.iter().unique_by(|it| it.1).count()]
}

fn answer(text: &str, mirko_wins: fn(&[Point]) -> bool) -> String {
    LINES.answer_with(text, |plane| mirko_wins(&plane.points))
}

fn greedy_pairs(points: &[Point]) -> bool {
    let mut covered = BTreeSet::new();
    for lines in points.iter().map(|&point| lines_through(point)) {
        if lines.iter().all(|line| !covered.contains(line)) {
            covered.extend(lines);
        }
    }
    covered.len() < line_counts(points).iter().sum()
}

/// Whether a matching covers all of a small graph, which need not be bipartite.
fn can_pair_off<T: Copy>(vertices: &[T], are_joined: &dyn Fn(T, T) -> bool) -> bool {
    let Some((&first, rest)) = vertices.split_first() else { return true };
    (0..rest.len()).any(|at| {
        are_joined(first, rest[at])
            && can_pair_off(&[&rest[..at], &rest[at + 1..]].concat(), are_joined)
    })
}

fn points_as_vertices(points: &[Point]) -> bool {
    !can_pair_off(points, &|a, b| a.0 == b.0 || a.1 == b.1)
}

fn x_and_y_as_one_vertex(points: &[Point]) -> bool {
    let coordinates = points.iter().flat_map(|&(x, y)| [x, y]).unique().collect_vec();
    !can_pair_off(&coordinates, &|a, b| points.contains(&(a, b)) || points.contains(&(b, a)))
}

/// A built board, sometimes with a point taken away, which may take a line with it.
fn random(rng: &mut Rng, side: usize, count: usize, most: usize) -> String {
    let build = pick([boards::paired, boards::paired_one_way, boards::crowded], rng);
    let mut points = build(rng, side, count);
    if rng.u32(..3) == 0 {
        points.swap_remove(rng.usize(..points.len()));
    }
    disguised(rng, most, points)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    if size <= 3 || rng.u32(..4) == 0 {
        let point = |_| (rng.usize(1..=size.min(4)), rng.usize(1..=size.min(4)));
        return to_input((0..size).map(point).unique());
    }
    let side = rng.usize(3..=2 + size / 3);
    let count = rng.usize(side..=2 * side + 2);
    random(rng, side, count, side + 1)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let side = pick([rng.usize(5..=12), rng.usize(5..=50 * size), 50 * size], rng);
    let count = rng.usize(side..=4 * side);
    random(rng, side, count, SIDE)
}

/// `points_each` points for each vertical line, at the most lines.
fn full_size(
    build: fn(&mut Rng, usize, usize) -> Vec<Point>,
    points_each: usize,
) -> impl Fn(&mut Rng, usize) -> String {
    move |rng, scale| {
        let points = build(rng, SIDE * scale, points_each * SIDE * scale);
        disguised(rng, SIDE * scale, points)
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&LINES)
        .starts(&[
            "3\n1 1\n1 2\n2 1\n",
            "4\n1 1\n1 2\n2 2\n2 3\n",
            "5\n1 1\n1 2\n2 2\n2 3\n3 2\n",
            "7\n1 1\n1 2\n1 3\n2 1\n3 1\n3 4\n4 1\n",
            "8\n1 1\n1 3\n2 1\n2 2\n2 4\n3 3\n4 1\n4 2\n",
            "10\n1 2\n1 4\n2 1\n2 2\n2 3\n3 2\n3 4\n4 3\n4 5\n5 4\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Mirko", "Slavko"])
        .reference(|text| answer(text, |it| line_counts(it) != [most_pairs(it); 2]))
        .known_wrong("points-as-vertices", |text| answer(text, points_as_vertices))
        .known_wrong("x-and-y-as-one-vertex", |text| answer(text, x_and_y_as_one_vertex))
        .known_wrong("empty-lines-count", |text| answer(text, |it| most_pairs(it) < SIDE))
        .known_wrong("counts-alone", |text| answer(text, |it| !line_counts(it).iter().all_equal()))
        .known_wrong("vertical-lines-alone", |text| {
            answer(text, |it| most_pairs(it) < line_counts(it)[0])
        })
        .known_wrong("horizontal-lines-alone", |text| {
            answer(text, |it| most_pairs(it) < line_counts(it)[1])
        })
        .known_wrong("greedy-pairs", |text| answer(text, greedy_pairs))
        .worst_case("paired", full_size(boards::paired, 20))
        .worst_case("paired-sparse", full_size(boards::paired, 4))
        .worst_case("paired-one-way", full_size(boards::paired_one_way, 20))
        .worst_case("crowded", full_size(boards::crowded, 20))
        .worst_case("staircase", |_, scale| to_input(boards::staircase(SIDE * scale)))
        .worst_case("arrow", |_, scale| to_input(boards::arrow(SIDE * scale)))
        .worst_case("triangle", |_, scale| {
            to_input(boards::triangle((2.0 * (MOST_POINTS * scale) as f64).sqrt() as usize - 1))
        })
        .worst_case("nearly-square", |_, scale| to_input(iproduct!(1..=99 * scale, 1..=100)))
        .worst_case("repeats", |_, scale| {
            to_input([(1, 1), (1, SIDE), (SIDE, 1)].into_iter().cycle().take(MOST_POINTS * scale))
        })
        .checks_input()
        .refuses("point-too-far", "1\n1 1000000000\n", "Y")
        .run()
}
