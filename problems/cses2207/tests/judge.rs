//! Checks Grundy's game against a search of whole positions, and recomputes the cut-off.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{games, line, pick};
use judge::{Picture, Rng, Rules, Solution, Validator};

const LARGEST: usize = 1_000_000;

/// OEIS A036685, without the empty heap.
const LOST: [usize; 41] = [
    1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276, 282, 285, 288, 316, 334, 337, 340, 346, 359,
    362, 365, 386, 389, 392, 566, 630, 633, 636, 639, 673, 676, 682, 685, 923, 926, 929, 932, 1222,
];

static GRUNDYS_GAME: Rules<Vec<usize>, usize> = Rules::sum("heap", |&heap: &usize, moves| {
    for small in 1..heap.div_ceil(2) {
        moves.stones(0, small);
        moves.split(format_args!("split into {small} and {}", heap - small), [small, heap - small]);
    }
})
.reader(read)
.picture(|&heap| Picture::heaps([heap]).note("split a heap into two of different sizes"))
.answers("first", "second");

fn read(input: &mut Validator) -> Vec<Vec<usize>> {
    input.games("t", 1..=100_000, |input| vec![input.line(|input| input.int("n", 1..=LARGEST))])
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size).map(|_| line([rng.usize(1..=3 * size)])))
}

/// Lost heaps and their neighbours, heaps on both sides of the last loss, the largest, and heaps
/// that are lost ones if cut to 16 bits.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..10 * size).map(|_| {
        let lost = pick(LOST, rng);
        let (near, any) = (rng.usize(1..=5_000), rng.usize(1..=LARGEST));
        line([pick(
            [lost, lost, lost + 1, lost.max(2) - 1, near, any, LARGEST, lost + (1 << 16)],
            rng,
        )])
    }))
}

/// The xor of two values that are not rare is rare. Few heaps have a rare value, but only the
/// speed of `grundy_values` depends on that.
fn is_rare(value: u8) -> bool {
    (value >> 1).count_ones() & 1 == 0
}

/// The values of the heaps below `count`, by the sparse-space method.
fn grundy_values(count: usize) -> Box<[u8]> {
    // A slice, because the test profile does not inline the indexing of a `Vec`.
    let mut values = vec![0; count].into_boxed_slice();
    let mut rare_heaps = Vec::new();
    for n in 1..count {
        // A common option has a rare part, so this finds all the common options.
        let mut seen = [false; 256];
        for &part in &rare_heaps {
            if 2 * part != n {
                seen[usize::from(values[part] ^ values[n - part])] = true;
            }
        }
        // Only a rare value can still turn up, so stop once the least unseen one is common.
        let (mut mex, mut part) = (0, 1);
        loop {
            while seen[usize::from(mex)] {
                mex += 1;
            }
            if !is_rare(mex) {
                break;
            }
            while !seen[usize::from(mex)] && 2 * part < n {
                seen[usize::from(values[part] ^ values[n - part])] = true;
                part += 1;
            }
            if !seen[usize::from(mex)] {
                rare_heaps.push(n);
                break;
            }
        }
        values[n] = mex;
    }
    values
}

/// Finds the lost heaps up to 10^6 afresh, and asks the solution about every heap.
fn every_heap_in_range(solution: &Solution) {
    // One split into equal values shows a heap is won, and one near the middle serves. So half
    // of the table is enough; were it not, the list below would come out too long.
    let values = grundy_values(LARGEST / 2 + 5_000);
    let is_won = |n: usize| {
        let mut larger_parts = n / 2 + 1..n.min(values.len());
        larger_parts.any(|part| values[part] == values[n - part])
    };
    assert_eq!((1..=LARGEST).filter(|&n| !is_won(n)).collect_vec(), LOST);

    let output = solution.run(&games((1..=LARGEST).map(|n| line([n]))));
    assert_eq!(output.lines().count(), LARGEST);
    for (n, line) in (1..).zip(output.lines()) {
        let expected = if LOST.contains(&n) { "second" } else { "first" };
        assert_eq!(line, expected, "a heap of {n}");
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&GRUNDYS_GAME)
        .starts(&["1\n5\n", "1\n6\n", "1\n7\n", "1\n8\n", "1\n10\n", "1\n11\n", "1\n13\n"])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["first", "second"])
        .reference(|text| GRUNDYS_GAME.answer_with(text, |heaps| !LOST.contains(&heaps[0])))
        .known_wrong("every-third-heap", |text| {
            GRUNDYS_GAME.answer_with(text, |heaps| heaps[0] > 2 && heaps[0] % 3 != 1)
        })
        .worst_case("random", |rng, scale| {
            games((0..100_000 * scale).map(|_| line([rng.usize(1..=LARGEST)])))
        })
        .worst_case("around-the-cut-off", |rng, scale| {
            games((0..100_000 * scale).map(|_| line([rng.usize(1..=2_500)])))
        })
        .worst_case("all-lost", |rng, scale| {
            games((0..100_000 * scale).map(|_| line([pick(LOST, rng)])))
        })
        // Wherever a table ends, its last entry and the one past it are asked for.
        .worst_case("every-small-heap", |_, scale| games((1..=100_000 * scale).map(|n| line([n]))))
        .worst_case("all-largest", |_, scale| games(vec![line([LARGEST]); 100_000 * scale]))
        .checks_input()
        .refuses("heap-beyond-the-search", "1\n34359738369\n", "a heap")
        .slow_test("every-heap-in-range", every_heap_in_range)
        .run()
}
