//! Nim searched from its rules, with several positions to an input and empty piles allowed.

use itertools::Itertools;
use judge::generate::{games, list, pick, summing_to};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

type Piles = Vec<u32>;

static NIM: Rules<Piles, u32> = Rules::sum("pile", |&pile: &u32, moves| {
    for take in 1..=pile {
        moves.stones(0, take).add(format_args!("take {take}"), pile - take);
    }
})
.reader(read)
.picture(|&pile| Picture::heaps([pile]))
.answers("Yes", "No");

/// The sample has an empty pile.
fn read(input: &mut Validator) -> Vec<Piles> {
    input.games("T", 1..=10, |input| input.list("n", 1..=10_000, "a pile", 0..=9999))
}

/// Bouton's own form of the test: some binary column holds an odd number of ones.
fn has_odd_column(piles: &Piles) -> bool {
    (0..14).any(|bit| piles.iter().filter(|&pile| pile >> bit & 1 == 1).count() % 2 == 1)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size).map(|_| {
        let count = rng.usize(1..=size.div_ceil(2));
        let tries = (0..5).map(|_| (0..count).map(|_| rng.u32(0..=size as u32)).collect());
        list(tries.find_or_last(|piles| !NIM.wins(piles)).unwrap())
    }))
}

/// Balanced piles, half of the time with one bit of the xor left over.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..size).map(|_| {
        let count = rng.usize(1..=size.pow(3));
        let pile = |_| pick([0, 9999, rng.u32(..10_000), rng.u32(..10_000)], rng);
        let mut piles = (0..count).map(pile).collect_vec();
        let left_over = rng.u32(0..=1) << rng.u32(..14);
        // The xor may pass the largest pile, so its top bit gets a pile of its own.
        let total = piles.iter().fold(left_over, |sum, pile| sum ^ pile);
        piles.extend([total & 8192, total % 8192]);
        rng.shuffle(&mut piles);
        list(piles)
    }))
}

/// Each size occurs twice, which loses, unless one pile is then changed.
fn twins(rng: &mut Rng, scale: usize) -> String {
    games((0..10 * scale).map(|_| {
        let mut piles = (0..5000).flat_map(|_| [rng.u32(1000..10_000); 2]).collect_vec();
        piles[0] ^= rng.u32(0..2);
        rng.shuffle(&mut piles);
        list(piles)
    }))
}

/// The largest pile all along the line, so that the last pile alone decides, by one bit.
fn last_pile_decides(rng: &mut Rng, scale: usize) -> String {
    games((0..10 * scale).map(|game| {
        let last = if game % 2 == 0 { 9999 } else { 9999 - pick([1, 256, 8192], rng) };
        list([vec![9999; 9999], vec![last]].concat())
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .starts(&[
            "1\n3\n1 2 3\n",
            "1\n3\n1 3 4\n",
            "1\n2\n4 4\n",
            "1\n2\n3 5\n",
            "1\n3\n2 3 4\n",
            "1\n3\n1 4 5\n",
            "1\n3\n3 5 7\n",
            "1\n3\n2 4 6\n",
            "1\n4\n1 3 5 7\n",
            "1\n3\n3 6 9\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Yes", "No"])
        .reference(|text| NIM.answer_with(text, has_odd_column))
        .known_wrong("only-equal-pairs-lose", |text| {
            NIM.answer_with(text, |piles| {
                piles.iter().counts().iter().any(|(&&a, n)| a > 0 && n % 2 == 1)
            })
        })
        .worst_case("twins", twins)
        .worst_case("empty-piles", |_, scale| games(vec![list([0; 10_000]); 10 * scale]))
        .worst_case("last-pile-decides", last_pile_decides)
        // A lone pile wins, unless a narrow type has made it 0.
        .worst_case("lone-piles", |_, scale| {
            games((4..14).cycle().take(10 * scale).map(|bit| list([1 << bit])))
        })
        // In 16 bits these totals are 0, as if every pile were empty.
        .worst_case("wrapping-totals", |rng, scale| {
            games((0..10 * scale).map(|_| list(summing_to(rng, 1 << 16, 20, 0..=9999))))
        })
        .checks_input()
        .run()
}
