//! The tofu game played from its rules: every cut is tried, and each piece is searched for a pepper.

use std::array;
use std::iter::once;
use std::ops::Range;
use std::process::ExitCode;

use judge::generate::{awkward, games, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, ensure_searchable};

const SIDE: u64 = 1_000_000_000;
const AXES: [&str; 3] = ["x", "y", "z"];

type Cell = [u64; 3];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Block {
    /// As the input gives them.
    sides: [u64; 3],
    peppers: Vec<Cell>,
    /// The layers along each axis that nobody has eaten.
    left: [Range<u64>; 3],
}

impl Block {
    fn new(sides: [u64; 3], peppers: Vec<Cell>) -> Self {
        Self { sides, peppers, left: sides.map(|side| 0..side) }
    }

    /// Whether it is small enough for the picture to show every cell.
    fn is_drawn(&self) -> bool {
        let [width, height, depth] = self.sides;
        (width + 1) * depth <= 24 && height <= 12
    }

    /// Where the picture has what is left of these `layers` along `axis`.
    fn places_of(&self, axis: usize, layers: Range<u64>) -> impl Iterator<Item = usize> {
        let ([width, _, depth], mut piece) = (self.sides, self.left.clone());
        piece[axis] = layers;
        let [xs, ys, zs] = piece;
        let lines = ys.flat_map(move |y| zs.clone().map(move |z| y * depth + z));
        lines.flat_map(move |line| xs.clone().map(move |x| (line * (width + 1) + 1 + x) as usize))
    }

    fn spell(&self) -> String {
        line(self.sides) + &games(self.peppers.iter().map(line))
    }
}

// Eating a pepper loses at once, so it is as good as having no move.
static TOFU: Rules<Vec<Block>, Block> = Rules::sum("block", |block: &Block, moves| {
    // Cuts that are not safe cost the search nothing, so it would not stop by itself.
    ensure_searchable(block.sides.iter().all(|&side| side <= 1000));
    for (axis, name) in AXES.into_iter().enumerate() {
        let Range { start, end } = block.left[axis];
        for cut in start + 1..end {
            for (sign, eaten, kept) in [("<", start..cut, cut..end), (">=", cut..end, start..cut)] {
                if !block.peppers.iter().any(|pepper| eaten.contains(&pepper[axis])) {
                    let mut next = block.clone();
                    next.left[axis] = kept;
                    if block.is_drawn() {
                        moves.at(block.places_of(axis, eaten));
                    }
                    moves.add(format_args!("eat {name} {sign} {cut}"), next);
                }
            }
        }
    }
})
.reader(|input| vec![input.games("N", 1..=1000, read_block)])
.show(|Block { left, peppers, .. }| {
    let [x, y, z] = left.clone().map(|layers| format!("{} to {}", layers.start, layers.end - 1));
    let peppers = Vec::from_iter(peppers.iter().map(|[x, y, z]| format!("({x}, {y}, {z})")));
    format!("x {x}, y {y}, z {z}, pepper at {}", peppers.join(" "))
})
.picture(picture)
.answers("WIN", "LOSE");

/// The layers along z stand side by side, each after an empty column that names it.
fn picture(block: &Block) -> Picture {
    let Block { sides: [width, height, depth], peppers, left } = block;
    if !block.is_drawn() {
        let layers = left.iter().map(|layers| format!("{} to {}", layers.start, layers.end - 1));
        return Picture::row(layers).labels(AXES).note(format_args!("peppers at {peppers:?}"));
    }
    let text = |cell: Cell| match (0..3).all(|axis| left[axis].contains(&cell[axis])) {
        true if peppers.contains(&cell) => "P",
        true => ".",
        false => "",
    };
    let layer = |y, z| once("").chain((0..*width).map(move |x| text([x, y, z])));
    let names = |z| once(format!("z{z}:")).chain((0..*width).map(|x| format!("x{x}")));
    Picture::grid((0..*height).map(|y| (0..*depth).flat_map(move |z| layer(y, z))))
        .axes((0..).map(|y| format!("y{y}")), (0..*depth).flat_map(names))
        .paint("P", Mark::Green)
        .note("P is a pepper")
}

fn read_block(input: &mut Validator) -> Block {
    let sides = input.line(|input| ["X", "Y", "Z"].map(|name| input.one_of(name, 1..=SIDE)));
    let peppers = input.games("M", 1..=100, |input| {
        input.line(|input| array::from_fn(|axis| input.one_of(AXES[axis], 0..=sides[axis] - 1)))
    });
    input.ensure(!peppers.is_empty(), "a block must hold a pepper");
    Block::new(sides, peppers)
}

/// The thickest safe piece at each end of an axis.
fn thickest(block: &Block, axis: usize) -> [u64; 2] {
    let mut layers = Vec::from_iter(block.peppers.iter().map(|pepper| pepper[axis]));
    layers.sort_unstable();
    [layers[0], block.sides[axis] - (layers[layers.len() - 1] + 1)]
}

/// The xor over all the axes of all the blocks, where `value` is what one axis adds.
fn xor_of(blocks: &[Block], value: fn([u64; 2]) -> u64) -> u64 {
    let axes = blocks.iter().flat_map(|block| [0, 1, 2].map(|axis| thickest(block, axis)));
    axes.fold(0, |xor, pieces| xor ^ value(pieces))
}

fn nim_sum(blocks: &[Block]) -> u64 {
    xor_of(blocks, |[low, high]| low ^ high)
}

/// Misère Nim differs from Nim only where no heap is above 1.
fn last_safe_cut_loses(blocks: &[Block]) -> bool {
    let is_small = |block| (0..3).flat_map(|axis| thickest(block, axis)).all(|piece| piece <= 1);
    (nim_sum(blocks) != 0) != blocks.iter().all(is_small)
}

/// A block with `count` peppers, which lie at random in the box `core`.
fn scatter(rng: &mut Rng, sides: [u64; 3], core: [Range<u64>; 3], count: usize) -> Block {
    Block::new(sides, (0..count).map(|_| core.clone().map(|layers| rng.u64(layers))).collect())
}

/// The blocks share a few layers between them, which keeps the search small.
fn generate(rng: &mut Rng, size: usize) -> String {
    let mut all_sides = vec![[1; 3]; rng.usize(1..=size.div_ceil(4))];
    for _ in 0..=size {
        let block = rng.usize(..all_sides.len());
        all_sides[block][rng.usize(..3)] += 1;
    }
    games(all_sides.into_iter().map(|sides| {
        let count = pick([1, 1, 2, 3], rng);
        scatter(rng, sides, sides.map(|side| 0..side), count).spell()
    }))
}

/// The input of `blocks` and one more, which brings the xor of the margins to `wanted`.
fn with_xor(rng: &mut Rng, mut blocks: Vec<Block>, wanted: u64) -> String {
    let missing = nim_sum(&blocks) ^ wanted;
    // No side is long enough for every xor of 30 digits, so two margins share it.
    let (top, rest) = (missing & 1 << 29, missing & !(1 << 29));
    blocks.push(Block::new([top + 1, rest + 1, 1], vec![[top, 0, 0]]));
    rng.shuffle(&mut blocks);
    games(blocks.iter().map(Block::spell))
}

/// Lost, or won by one binary digit.
fn middle(rng: &mut Rng, size: usize) -> String {
    let block = |_| {
        let (sides, count) = ([(); 3].map(|_| awkward(rng, 1..=SIDE)), rng.usize(1..=size));
        let core = sides.map(|side| {
            let start = awkward(rng, 0..=side - 1);
            start..awkward(rng, start + 1..=side)
        });
        scatter(rng, sides, core, count)
    };
    let blocks = (0..size).map(block).collect();
    let wanted = pick([0, 1 << rng.u32(..30)], rng);
    with_xor(rng, blocks, wanted)
}

/// The most blocks, of the largest size, with the most peppers in the layers `core` of each axis.
fn full(rng: &mut Rng, scale: usize, core: Range<u64>, wanted: u64) -> String {
    let block = |_| scatter(rng, [SIDE; 3], [(); 3].map(|_| core.clone()), 100);
    let blocks = (1..1000 * scale).map(block).collect();
    with_xor(rng, blocks, wanted)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TOFU)
        .starts(&[
            "1\n6 1 1\n1\n2 0 0\n",
            "1\n3 3 1\n1\n1 1 0\n",
            "1\n5 4 1\n1\n1 1 0\n",
            "1\n6 5 1\n2\n1 3 0\n3 4 0\n",
            "1\n4 3 2\n1\n1 0 1\n",
            "2\n5 2 1\n1\n3 0 0\n4 4 1\n2\n0 2 0\n2 3 0\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["WIN", "LOSE"])
        .reference(|text| TOFU.answer_with(text, |blocks| nim_sum(blocks) != 0))
        .known_wrong("one-heap-to-an-axis", |text| {
            TOFU.answer_with(text, |blocks| xor_of(blocks, |[low, high]| low + high) != 0)
        })
        .known_wrong("cells-counted-from-1", |text| {
            let shifted = |[low, high]: [u64; 2]| low.wrapping_sub(1) ^ (high + 1);
            TOFU.answer_with(text, |blocks| xor_of(blocks, shifted) != 0)
        })
        .known_wrong("first-pepper-only", |text| {
            let thinned = |block: &Block| Block::new(block.sides, vec![block.peppers[0]]);
            TOFU.answer_with(text, |it| nim_sum(&Vec::from_iter(it.iter().map(thinned))) != 0)
        })
        .known_wrong("misere", |text| TOFU.answer_with(text, |blocks| last_safe_cut_loses(blocks)))
        .known_wrong("won-blocks-counted", |text| {
            TOFU.answer_with(text, |it| it.chunks(1).filter(|it| nim_sum(it) != 0).count() % 2 == 1)
        })
        .worst_case("scattered", |rng, scale| full(rng, scale, 0..SIDE, 0))
        .worst_case("far-corner", |rng, scale| full(rng, scale, SIDE - 1000..SIDE, 0))
        .worst_case("won-by-the-top-digit", |rng, scale| {
            full(rng, scale, SIDE / 2..SIDE / 2 + 3, 1 << 29)
        })
        .checks_input()
        .refuses("flat-block", "1\n2 0 2\n1\n0 0 0\n", "a side")
        .refuses("no-pepper", "1\n2 2 2\n0\n", "M")
        .refuses("pepper-outside", "1\n2 2 2\n1\n0 2 0\n", "a coordinate")
        .run()
}
