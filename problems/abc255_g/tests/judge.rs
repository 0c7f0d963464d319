//! Nim with banned moves, searched from its rules.

use itertools::Itertools;
use judge::generate::{Order, awkward, line, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::{collections::BTreeMap, process::ExitCode, sync::Arc};

const MOST: usize = 200_000;
const LARGEST: u64 = 1_000_000_000_000_000_000;

/// A heap's size, and the amount that may not be taken from it.
type Ban = (u64, u64);

/// A heap's stones, and all the bans in rising order.
type Heap = (u64, Arc<[Ban]>);

static NIM: Rules<Vec<Heap>, Heap> = Rules::sum("heap", |(stones, bans): &Heap, moves| {
    for take in (1..=*stones).filter(|&take| bans.binary_search(&(*stones, take)).is_err()) {
        moves.stones(0, take).add(format_args!("take {take}"), (stones - take, bans.clone()));
    }
})
.reader(|input| vec![read(input)])
.show(|(stones, _)| stones.to_string())
.picture(|(stones, bans)| {
    let listed = bans.iter().take(10).map(|(x, y)| format!("{y} from a heap of {x}")).join("; ");
    let more = if bans.len() > 10 { "; and more" } else { "" };
    Picture::heaps([stones]).note(format_args!("banned: taking {listed}{more}"))
})
.answers("Takahashi", "Aoki");

fn read(input: &mut Validator) -> Vec<Heap> {
    let (n, m) = input.line(|input| (input.count("N", 1..=MOST), input.count("M", 1..=MOST)));
    let heaps = input.line(|input| input.ints("a heap", n, 1..=LARGEST));
    let bans = input.repeat(m, |input| input.line(read_ban));
    let bans: Arc<[Ban]> = bans.into_iter().sorted_unstable().collect();
    input.ensure(bans.windows(2).all(|pair| pair[0] != pair[1]), "the bans are distinct");
    heaps.into_iter().map(|stones| (stones, bans.clone())).collect()
}

fn read_ban(input: &mut Validator) -> Ban {
    let x = input.one_of("X", 1..=LARGEST);
    (x, input.one_of("Y", 1..=x))
}

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    BansTheSizeLeft,
    OneBanHidesAValue,
    GoesOnFromTheRepeat,
    ValuesIn32Bits,
}

/// Size 0 or a size with bans, its Grundy value, and the greatest value up to there.
struct Mark {
    size: u64,
    value: u64,
    greatest: u64,
}

/// Each size after a mark has a new greatest value.
fn grundy(marks: &[Mark], size: u64) -> u64 {
    let mark = &marks[marks.partition_point(|mark| mark.size <= size) - 1];
    if mark.size == size { mark.value } else { mark.greatest + (size - mark.size) }
}

fn marks(sorted_bans: &[Ban], mistake: Option<Mistake>) -> Vec<Mark> {
    let makes = |this| mistake == Some(this);
    let mut marks = vec![Mark { size: 0, value: 0, greatest: 0 }];
    let mut holders = BTreeMap::new();
    for (size, bans) in &sorted_bans.iter().chunk_by(|ban| ban.0) {
        let last = marks.last().unwrap();
        let fresh = last.greatest + (size - last.size);
        let left = |&(_, y): &Ban| if makes(Mistake::BansTheSizeLeft) { y } else { size - y };
        let cut_off =
            bans.map(|ban| grundy(&marks, left(ban))).sorted_unstable().dedup_with_count();
        let mut hidden = cut_off.filter(|(count, value)| {
            makes(Mistake::OneBanHidesAValue) || count == holders.get(value).unwrap_or(&1)
        });
        let value = hidden.next().map_or(fresh, |(_, value)| value);
        if value < fresh {
            *holders.entry(value).or_insert(1) += 1;
        }
        let greatest =
            if makes(Mistake::GoesOnFromTheRepeat) { value } else { value.max(fresh - 1) };
        marks.push(Mark { size, value, greatest });
    }
    marks
}

fn answer(text: &str, mistake: Option<Mistake>) -> String {
    NIM.answer_with(text, |heaps| {
        let marks = marks(&heaps[0].1, mistake);
        let xor = heaps.iter().fold(0, |sum, heap| sum ^ grundy(&marks, heap.0));
        if mistake == Some(Mistake::ValuesIn32Bits) { xor as u32 != 0 } else { xor != 0 }
    })
}

fn to_input(rng: &mut Rng, heaps: &[u64], bans: Vec<Ban>, order: Order) -> String {
    let bans = order.arrange(rng, bans);
    let lines = bans.iter().map(|(x, y)| line([x, y])).join("");
    line([heaps.len(), bans.len()]) + &line(heaps) + &lines
}

/// Bans some of the moves between these rising sizes, and at least one. They come out sorted.
fn bans_among(rng: &mut Rng, sizes: &[u64]) -> Vec<Ban> {
    let all = sizes.iter().tuple_combinations().map(|(left, &x)| (x, x - left)).collect_vec();
    let count = rng.usize(1..=all.len());
    rng.choose_multiple(all, count).into_iter().sorted_unstable().collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let largest = size as u64 + 1;
    let bans = bans_among(rng, &(0..=largest).collect_vec());
    let heaps = (0..rng.usize(1..=size.min(3))).map(|_| rng.u64(1..=largest)).collect_vec();
    to_input(rng, &heaps, bans, Order::Shuffled)
}

/// Adds heaps that bring the xor to `target`. What it lacks may pass every value, so its top bit
/// gets a heap of its own.
fn steer(heaps: &mut Vec<u64>, sorted_bans: &[Ban], target: u64) {
    let marks = marks(sorted_bans, None);
    let xor = heaps.iter().fold(target, |sum, &heap| sum ^ grundy(&marks, heap));
    for value in [xor & 1 << 59, xor % (1 << 59)].into_iter().filter(|&value| value > 0) {
        let mark = marks.iter().rfind(|mark| mark.greatest < value).unwrap();
        heaps.push(mark.size + (value - mark.greatest));
    }
}

/// Bans within three clusters of sizes, and heaps there: lost, won by one bit, or with one more.
fn middle(rng: &mut Rng, size: usize) -> String {
    let width = 2 * size as u64;
    let starts = [0, awkward(rng, width..=LARGEST - width) - width / 2, LARGEST - width];
    let near = |rng: &mut Rng| (pick(starts, rng) + rng.u64(..=width)).max(1);
    let sizes = (0..3 * size).map(|_| near(rng)).chain([0]).sorted_unstable().dedup().collect_vec();
    let bans = bans_among(rng, &sizes);
    let mut heaps = (0..rng.usize(1..=5 * size)).map(|_| near(rng)).collect_vec();
    steer(&mut heaps, &bans, pick([0, 0, 1 << pick([0, 31, 32, rng.u32(..60)], rng)], rng));
    if rng.u32(..6) == 0 {
        heaps.push(near(rng));
    }
    to_input(rng, &heaps, bans, Order::Shuffled)
}

/// A lost game in which half of the heaps have a size with a ban, so one wrong value shows.
fn lost_among(rng: &mut Rng, sorted_bans: Vec<Ban>, order: Order) -> String {
    let heap = |_| pick(&sorted_bans, rng).0 - rng.u64(..2);
    let mut heaps = (2..sorted_bans.len()).map(heap).collect_vec();
    steer(&mut heaps, &sorted_bans, 0);
    to_input(rng, &heaps, sorted_bans, order)
}

/// Nearly every ban makes its size repeat a value. The sizes all meet in a table that hashes by the
/// low 20 bits, or by a prime that GCC's `unordered_map` grows to.
fn scattered(rng: &mut Rng, scale: usize) -> String {
    let (count, modulus) = ((MOST * scale) as u64, 172_933 << 20);
    let sizes = (1..=count).map(|index| index * (LARGEST / modulus / count) * modulus);
    let bans = sizes.map(|x| (x, rng.u64(1..=x))).collect_vec();
    lost_among(rng, bans, Order::Shuffled)
}

/// Each of a run of sizes bans a short move, so its value depends on those just before it.
fn neighbours(rng: &mut Rng, scale: usize) -> String {
    let bans = (4..).take(MOST * scale).map(|x| (x, rng.u64(1..=4))).collect();
    lost_among(rng, bans, Order::Valley)
}

/// One size has no move at all, and nearly every heap has that size. The three others cancel.
fn all_on_one_size(rng: &mut Rng, scale: usize) -> String {
    let x = (MOST * scale) as u64;
    let heaps = [vec![x; MOST * scale - 3], vec![1, x + 1, x + 2]].concat();
    to_input(rng, &heaps, (1..=x).map(|y| (x, y)).collect(), Order::Shuffled)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .starts(&[
            "2 1\n2 3\n3 1\n",
            "2 1\n4 5\n4 2\n",
            "3 1\n1 3 4\n4 2\n",
            "3 2\n3 5 6\n3 2\n5 5\n",
            "3 3\n2 4 6\n3 1\n6 4\n6 5\n",
            "3 3\n1 5 7\n2 2\n5 1\n7 3\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Takahashi", "Aoki"])
        .reference(|text| answer(text, None))
        .known_wrong("bans-the-size-left", |text| answer(text, Some(Mistake::BansTheSizeLeft)))
        .known_wrong("one-ban-hides-a-value", |text| answer(text, Some(Mistake::OneBanHidesAValue)))
        .known_wrong("goes-on-from-the-repeat", |text| {
            answer(text, Some(Mistake::GoesOnFromTheRepeat))
        })
        .known_wrong("values-in-32-bits", |text| answer(text, Some(Mistake::ValuesIn32Bits)))
        .worst_case("scattered", scattered)
        .worst_case("neighbours", neighbours)
        .worst_case("all-on-one-size", all_on_one_size)
        .checks_input()
        .refuses("ban-on-taking-nothing", "1 1\n2\n2 0\n", "Y must be from 1 to X")
        .refuses("ban-on-taking-too-many", "1 1\n2\n2 3\n", "Y must be from 1 to X")
        .run()
}
