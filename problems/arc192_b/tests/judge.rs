//! Fennec VS. Snuke 2 played from its rules, stone by stone.

use std::process::ExitCode;

use judge::generate::{ODD_PAST_16_BITS, Order, awkward, equal_keys, list, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules};

const HEAPS: usize = 200_000;
const STONES: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Heap {
    stones: u64,
    is_touched: bool,
}

static TOUCHING: Rules<Vec<Heap>> = Rules::new(|heaps: &Vec<Heap>, moves| {
    if heaps.iter().all(|heap| heap.is_touched) {
        return moves.end("the last heap is touched", Outcome::Loss);
    }
    for (index, heap) in heaps.iter().enumerate().filter(|(_, heap)| heap.stones > 0) {
        let mut next = heaps.clone();
        next[index] = Heap { stones: heap.stones - 1, is_touched: true };
        moves.stones(index, 1).add(format_args!("take from heap {}", index + 1), next);
    }
})
.reader(|input| {
    let sizes = input.list("N", 1..=HEAPS, "a heap", 1..=STONES);
    input.ensure(!sizes.contains(&0), "an empty heap could never be touched");
    vec![sizes.into_iter().map(untouched).collect()]
})
.show(|heaps| {
    let show = |heap: &Heap| match heap.is_touched {
        true => format!("{} (touched)", heap.stones),
        false => heap.stones.to_string(),
    };
    Vec::from_iter(heaps.iter().map(show)).join(", ")
})
.picture(|heaps| {
    let touched = (0..heaps.len()).filter(|&index| heaps[index].is_touched);
    let picture = Picture::heaps(heaps.iter().map(|heap| heap.stones))
        .labels((1..).map(|number| format!("#{number}")));
    touched
        .fold(picture, |picture, index| picture.mark(index, Mark::Dark).label(index, "touched"))
        .note("take one stone; whoever touches the last untouched heap wins")
})
.answers("Fennec", "Snuke");

fn untouched(stones: u64) -> Heap {
    Heap { stones, is_touched: false }
}

fn total(heaps: &[Heap]) -> u64 {
    heaps.iter().map(|heap| heap.stones).sum()
}

/// Plays up to six heaps out, each cut down to 1 or 2 stones. More heaps go by their total.
fn is_won(heaps: &[Heap]) -> bool {
    match heaps.len() {
        ..=6 => TOUCHING.wins(&heaps.iter().map(|heap| untouched(2 - heap.stones % 2)).collect()),
        _ => total(heaps) % 2 == 1,
    }
}

/// Right up to three heaps, and `beyond` decides the rest.
fn from_four_heaps(text: &str, beyond: fn(&[Heap]) -> bool) -> String {
    TOUCHING.answer_with(text, |heaps| match heaps.len() {
        ..=3 => is_won(heaps),
        _ => beyond(heaps),
    })
}

/// Heaps of up to `2 * halves` stones, in which every number of odd heaps is as likely.
fn heaps(rng: &mut Rng, count: usize, halves: u64) -> Vec<u64> {
    let odd = rng.usize(..=count);
    let heap = |index| 2 * awkward(rng, 1..=halves) - u64::from(index < odd);
    let mut heaps = Vec::from_iter((0..count).map(heap));
    rng.shuffle(&mut heaps);
    heaps
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let count = rng.usize(1..=2 + size / 2);
    list(heaps(rng, count, [4, 4, 3, 2, 2, 2, 1][count - 1]))
}

/// Huge heaps, most often at the counts where the rule changes.
fn middle(rng: &mut Rng, size: usize) -> String {
    let count = pick([rng.usize(1..=5), 3, 4, rng.usize(5..=30 * size)], rng);
    list(heaps(rng, count, STONES / 2))
}

/// The largest odd heap `odd` times, and the largest even one for the rest.
fn largest_heaps(rng: &mut Rng, scale: usize, odd: usize) -> String {
    list(equal_keys(rng, [(STONES - 1, odd), (STONES, HEAPS * scale - odd)]))
}

/// Each size comes twice, so Snuke wins.
fn in_order(rng: &mut Rng, scale: usize, order: Order) -> String {
    let sizes = Vec::from_iter((0..HEAPS * scale / 2).map(|_| rng.u64(1..=STONES)));
    list(order.arrange(rng, sizes.repeat(2)))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TOUCHING)
        .starts(&[
            "2\n2 3\n",
            "3\n2 1 2\n",
            "3\n2 2 2\n",
            "3\n4 3 2\n",
            "4\n2 2 3 2\n",
            "4\n1 3 2 3\n",
            "4\n3 2 1 4\n",
            "5\n2 3 1 2 1\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Fennec", "Snuke"])
        .reference(|text| TOUCHING.answer_with(text, |heaps| is_won(heaps)))
        .known_wrong("parity-of-the-total", |text| {
            TOUCHING.answer_with(text, |heaps| total(heaps) % 2 == 1)
        })
        .known_wrong("three-heaps-always-win", |text| {
            TOUCHING.answer_with(text, |heaps| heaps.len() == 3 || is_won(heaps))
        })
        .known_wrong("any-odd-heap-wins", |text| {
            from_four_heaps(text, |heaps| heaps.iter().any(|heap| heap.stones % 2 == 1))
        })
        .known_wrong("total-in-32-bits", |text| {
            from_four_heaps(text, |heaps| total(heaps) as i32 % 2 == 1)
        })
        .worst_case("one-odd-heap", |rng, scale| largest_heaps(rng, scale, 1))
        .worst_case("odd-past-16-bits", |rng, scale| largest_heaps(rng, scale, ODD_PAST_16_BITS))
        .worst_case("all-odd", |rng, scale| largest_heaps(rng, scale, HEAPS * scale))
        .worst_cases("pairs", [Order::Shuffled, Order::Valley], in_order)
        .checks_input()
        .refuses("no-heap", "0\n", "N")
        .refuses("empty-heap", "2\n0 1\n", "a heap")
        .run()
}
