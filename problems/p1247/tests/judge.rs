//! Nim's first winning move, found by trying every move in the order of the statement.

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, Order, awkward, congruent_keys, equal_keys, list, pick};
use judge::{Picture, Rng, Rules, Validator, parse};
use std::process::ExitCode;

const LARGEST: u32 = 1_000_000_000;

type Heaps = Vec<u32>;

struct Move {
    index: usize,
    take: u32,
}

static MATCHES: Rules<Heaps, u32> = Rules::sum("heap", |&heap: &u32, moves| {
    for take in 1..=heap {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
})
.reader(|input| vec![read(input)])
.picture(|&heap| Picture::heaps([heap]))
.output(|games| report(&games[0], search));

fn after(heaps: &[u32], played: &Move) -> Heaps {
    let mut heaps = heaps.to_vec();
    heaps[played.index] -= played.take;
    heaps
}

fn search(heaps: &[u32]) -> Option<Move> {
    (0..heaps.len())
        .flat_map(|index| (1..=heaps[index]).map(move |take| Move { index, take }))
        .find(|played| !MATCHES.wins(&after(heaps, played)))
}

/// The winning moves by Bouton's theorem, from the first heap to the last.
fn balancing_moves(heaps: &[u32]) -> impl Iterator<Item = Move> + '_ {
    let total = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    let can_shrink = heaps.iter().positions(move |&heap| heap ^ total < heap);
    can_shrink.map(move |index| Move { index, take: heaps[index] - (heaps[index] ^ total) })
}

fn report(heaps: &[u32], choose: fn(&[u32]) -> Option<Move>) -> String {
    let Some(played) = choose(heaps) else { return "lose\n".into() };
    format!("{} {}\n{}\n", played.take, played.index + 1, after(heaps, &played).iter().join(" "))
}

fn answer(text: &str, choose: fn(&[u32]) -> Option<Move>) -> String {
    report(&parse(text, read), choose)
}

/// Luogu gives no least heap, and other copies of the statement say 1.
fn read(input: &mut Validator) -> Heaps {
    input.list("k", 1..=500_000, "a heap", 1..=LARGEST)
}

/// The tie-break matters only from three heaps on, so most positions have that many.
fn generate(rng: &mut Rng, size: usize, least: u32) -> String {
    let count = rng.usize(size.min(3)..=size.min(5));
    let tries = (0..3).map(|_| (0..count).map(|_| rng.u32(least..=size as u32 + 1)).collect_vec());
    list(tries.find_or_last(|heaps| !MATCHES.wins(heaps)).unwrap())
}

/// Balanced heaps, most often with one heap more, or with one bit of a heap changed. Sorted
/// orders put the first heap that can win far from the front.
fn middle(rng: &mut Rng, size: usize) -> String {
    let heap = |rng: &mut Rng| {
        let border = awkward(rng, 1..=LARGEST.into()) as u32;
        pick([1, LARGEST, 1 << rng.u32(..30), border, rng.u32(1..=LARGEST)], rng)
    };
    let mut heaps = (0..rng.usize(1..=size.pow(3))).map(|_| heap(rng)).collect_vec();
    // The xor may pass the largest heap, so its top bit gets a heap of its own.
    let total = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    heaps.extend([total & 1 << 29, total % (1 << 29)].into_iter().filter(|&heap| heap > 0));
    match rng.u32(..3) {
        0 => heaps.push(heap(rng)),
        1 => heaps[0] = (heaps[0] ^ 1 << rng.u32(..30)).clamp(1, LARGEST),
        _ => {}
    }
    list(pick(Order::ALL, rng).arrange(rng, heaps))
}

/// Heaps below 2^29 that share few remainders by 2^16, and then the only one that can win.
fn only_the_last_heap(_: &mut Rng, scale: usize) -> String {
    let heaps = congruent_keys(500_000 * scale - 1, 1 << 16, (1 << 29) - 1);
    list(heaps.into_iter().chain([LARGEST.into()]))
}

/// Heaps of nine digits, and then their xor.
fn lost(rng: &mut Rng, scale: usize) -> String {
    let heaps = (1..500_000 * scale).map(|_| rng.u32(100_000_000..1 << 29)).collect_vec();
    let total = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    list(heaps.into_iter().chain([total]))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&MATCHES)
        .starts(&[
            "2\n1 2\n",
            "2\n3 3\n",
            "3\n1 2 3\n",
            "3\n2 3 4\n",
            "3\n1 4 5\n",
            "3\n3 4 5\n",
            "3\n2 4 6\n",
            "4\n1 3 5 6\n",
        ])
        .generator(|rng, size| generate(rng, size, 1))
        .generator_beyond_bounds(|rng, size| generate(rng, size, 0))
        .middle_generator(middle)
        .outcomes_by(&["lost", "first heap", "later heap"], |output| {
            vec![match output.split_whitespace().nth(1) {
                None => "lost",
                Some("1") => "first heap",
                Some(_) => "later heap",
            }]
        })
        .reference(|text| answer(text, |heaps| balancing_moves(heaps).next()))
        .known_wrong("largest-heap", |text| {
            answer(text, |heaps| balancing_moves(heaps).max_by_key(|played| heaps[played.index]))
        })
        .known_wrong("fewest-matches", |text| {
            answer(text, |heaps| balancing_moves(heaps).min_by_key(|played| played.take))
        })
        .worst_case("random", |rng, scale| list((0..500_000 * scale).map(|_| rng.u32(1..=LARGEST))))
        .worst_case("only-the-last-heap", only_the_last_heap)
        .worst_case("lost", lost)
        .worst_case("longest-output", |_, scale| list(vec![LARGEST; 500_000 * scale - 1]))
        .worst_case("one-heap", |_, _| list([LARGEST]))
        // Only the heaps of 1 can win. They are too many for 16 bits, and follow all the larger ones.
        .worst_case("winners-among-equal-heaps", |_, scale| {
            let larger = 500_000 * scale - ODD_PAST_16_BITS - 1;
            list([vec![2; larger], vec![1; ODD_PAST_16_BITS]].concat())
        })
        .worst_case("unequal-counts-lost", |rng, _| {
            list(equal_keys(rng, [(1, ODD_PAST_16_BITS), (2, (1 << 16) + 1), (3, 1)]))
        })
        .cases_beyond_bounds(&["emptied-heap-stays"])
        .checks_input()
        .run()
}
