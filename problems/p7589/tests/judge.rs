//! Black and White Counters played from its rules, with every advance and every retreat.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use judge::generate::{awkward, games, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, ensure_searchable};

const NAMES: [&str; 2] = ["Alice", "Bob"];
const WIDEST_GAP: u64 = 1999;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    /// The places of the black and the white counter on each line.
    lines: Vec<[i32; 2]>,
    /// How many Alice has left, and Bob.
    retreats: [u16; 2],
    longest_retreat: u16,
    mover: usize,
    /// The places that a counter could ever reach, so that the picture keeps its size.
    view: RangeInclusive<i32>,
}

static COUNTERS: Rules<Game> = Rules::new(|game: &Game, moves| {
    let Game { ref lines, retreats, longest_retreat, mover, .. } = *game;
    // The sample's second game would use up a whole search before it was declined.
    let retreats_left = usize::from(retreats[0]) + usize::from(retreats[1]);
    ensure_searchable(lines.len() * retreats_left * usize::from(longest_retreat) <= 300);
    for (index, places) in lines.iter().enumerate() {
        let (own, other) = (places[mover], places[1 - mover]);
        let forwards = (other - own).signum();
        let cells = |steps: i32| [own, own + forwards * steps].map(|it| game.cell(index, it));
        let slid_by = |steps: i32| {
            let mut next = Game { mover: 1 - mover, ..game.clone() };
            next.lines[index][mover] += forwards * steps;
            next
        };
        for steps in (1..).take_while(|steps| own + forwards * steps != other) {
            moves.at(cells(steps));
            moves.add(format_args!("line {}: advance {steps}", index + 1), slid_by(steps));
        }
        for steps in (1..=i32::from(longest_retreat)).filter(|_| retreats[mover] > 0) {
            let mut next = slid_by(-steps);
            next.retreats[mover] -= 1;
            moves.at(cells(-steps)).add(format_args!("line {}: retreat {steps}", index + 1), next);
        }
    }
})
.partisan(|game| NAMES[game.mover])
.reader(|input| input.games("T", 1..=100, read_game))
.show(|Game { lines, retreats: [alice, bob], .. }| {
    let lines = lines.iter().map(|[black, white]| format!("B {black}, W {white}"));
    format!("{} (retreats: Alice {alice}, Bob {bob})", Vec::from_iter(lines).join(" | "))
})
.picture(picture)
.measure(
    "gaps",
    "A line's gap is the number of free places between its counters.\n\
     The player to move wins when the xor of the gaps is not 0.",
    |game| line(game.lines.iter().map(gap)).trim_end().to_owned(),
)
.answers("Yes", "No");

impl Game {
    /// The picture's cell for this place on the line with this index.
    fn cell(&self, index: usize, place: i32) -> usize {
        let (first, last) = (self.view.start(), self.view.end());
        index * (last - first + 1) as usize + (place - first) as usize
    }
}

fn picture(game: &Game) -> Picture {
    let (d, [alice, bob]) = (game.longest_retreat, game.retreats);
    let note = format!("retreats left, of up to {d} each: Alice (B) {alice}, Bob (W) {bob}");
    let names = (1..).map(|number| format!("line {number}"));
    if game.view.end() - game.view.start() > 20 {
        let row = |[black, white]: &[i32; 2]| [format!("B {black}"), format!("W {white}")];
        return Picture::grid(game.lines.iter().map(row)).axes(names, 0..0).note(note);
    }
    let row = |places: [i32; 2]| {
        let owner = move |place| places.iter().position(|&it| it == place);
        game.view.clone().map(move |place| owner(place).map_or(".", |owner| ["B", "W"][owner]))
    };
    let rows = game.lines.iter().copied().map(row);
    Picture::grid(rows)
        .axes(names, game.view.clone())
        .paint("B", Mark::Dark)
        .paint("W", Mark::White)
        .note(note)
}

fn read_game(input: &mut Validator) -> Game {
    input.end_line();
    let (n, k, d): (_, u16, u16) =
        input.line(|it| (it.count("n", 1..=100), it.int("k", 0..=100), it.int("d", 1..=20)));
    let mut heights = BTreeSet::new();
    let lines = input.repeat(n, |input| {
        let is_new = heights.insert(input.int("y", -100..=100));
        input.ensure(is_new, "the lines must be at different heights");
        let [black, white] = ["b", "w"].map(|name| i32::from(input.int::<i16>(name, -1000..=1000)));
        input.ensure(black != white, "two counters must not share a place");
        input.end_line();
        [black, white]
    });
    let (places, reach) = (lines.concat(), i32::from(k) * i32::from(d));
    let view =
        places.iter().min().unwrap_or(&0) - reach..=places.iter().max().unwrap_or(&0) + reach;
    Game { lines, retreats: [k; 2], longest_retreat: d, mover: 0, view }
}

fn gap(&[black, white]: &[i32; 2]) -> usize {
    (black.min(white) + 1..black.max(white)).len()
}

/// Looks for a power of two that is in an odd number of gaps.
fn reference(text: &str) -> String {
    COUNTERS.answer_with(text, |game| {
        let gaps_with = |bit: u32| game.lines.iter().filter(|it| gap(it) >> bit & 1 == 1).count();
        (0..16).any(|bit| gaps_with(bit) % 2 == 1)
    })
}

fn by_xor_of(text: &str, heap: fn(&[i32; 2]) -> i32) -> String {
    COUNTERS.answer_with(text, |game| game.lines.iter().fold(0, |xor, it| xor ^ heap(it)) != 0)
}

/// A game with these gaps. Its counters stand within `edge` of 0, with black on either side.
fn spell(rng: &mut Rng, gaps: &[u64], k: u16, d: u16, edge: i32) -> String {
    let mut heights = Vec::from_iter((-100..=100).cycle().take(gaps.len().max(201)));
    rng.shuffle(&mut heights);
    let mut text = format!("\n{} {k} {d}\n", gaps.len());
    for (&gap, y) in gaps.iter().zip(heights) {
        let distance = gap as i32 + 1;
        let left = rng.i32(-edge..=edge - distance);
        text += &line(pick([[y, left, left + distance], [y, left + distance, left]], rng));
    }
    text
}

/// The more lines there are, the fewer retreats the search can afford.
fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..1 + size % 2).map(|_| {
        let lines = rng.usize(1..=size.div_ceil(3).min(3));
        let mut gaps = Vec::from_iter((0..lines).map(|_| rng.u64(..=3)));
        if rng.bool() {
            gaps[0] = gaps[1..].iter().fold(0, |xor, gap| xor ^ gap);
        }
        let (k, d) = (rng.u16(..=4 - lines as u16), rng.u16(1..=4 - lines as u16));
        spell(rng, &gaps, k, d, 3)
    }))
}

/// A game that is lost, or won by one binary digit. Two more gaps than `gaps` see to that.
fn nearly_lost(rng: &mut Rng, mut gaps: Vec<u64>) -> String {
    let wanted = pick([0, 1 << rng.u32(..=10)], rng);
    let missing = gaps.iter().fold(wanted, |xor, gap| xor ^ gap);
    gaps.extend([missing & 1024, missing & 1023]);
    rng.shuffle(&mut gaps);
    let (k, d) = (pick([0, 1, rng.u16(..=100), 100], rng), pick([1, rng.u16(1..=20), 20], rng));
    spell(rng, &gaps, k, d, 1000)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..2 * size).map(|_| {
        let gaps = (0..rng.usize(..=2 * size)).map(|_| awkward(rng, 0..=WIDEST_GAP)).collect();
        nearly_lost(rng, gaps)
    }))
}

/// The most games of the most lines, with all but two gaps in `range`.
fn full(rng: &mut Rng, scale: usize, range: RangeInclusive<u64>) -> String {
    games((0..100 * scale).map(|_| {
        let gaps = (0..98).map(|_| rng.u64(range.clone())).collect();
        nearly_lost(rng, gaps)
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&COUNTERS)
        .starts(&[
            "1\n\n1 1 2\n1 0 4\n",
            "1\n\n2 0 1\n1 0 4\n2 3 1\n",
            "1\n\n2 1 1\n1 0 2\n2 3 1\n",
            "1\n\n2 1 1\n1 0 4\n2 1 4\n",
            "1\n\n3 0 1\n1 0 2\n2 1 4\n3 4 0\n",
            "1\n\n3 1 1\n1 0 2\n2 3 1\n3 0 3\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["Yes", "No"])
        .reference(reference)
        .known_wrong("distance-as-heap", |text| by_xor_of(text, |[b, w]| (w - b).abs()))
        .known_wrong("black-always-on-the-left", |text| by_xor_of(text, |[b, w]| w - b - 1))
        .known_wrong("one-step-at-a-time", |text| by_xor_of(text, |it| gap(it) as i32 % 2))
        .known_wrong("a-retreat-saves-alice", |text| {
            COUNTERS.answer_with(text, |game| game.retreats[0] % 2 == 1 || COUNTERS.wins(game))
        })
        .worst_case("any-gaps", |rng, scale| full(rng, scale, 0..=WIDEST_GAP))
        .worst_case("widest-gaps", |rng, scale| full(rng, scale, WIDEST_GAP..=WIDEST_GAP))
        .worst_case("narrow-gaps", |rng, scale| full(rng, scale, 0..=1))
        .checks_input()
        .refuses("shared-place", "1\n\n1 0 1\n0 5 5\n", "share a place")
        .run()
}
