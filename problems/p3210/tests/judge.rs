//! Checks both totals against minimax over the sets of piles already taken.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{Order, list, pick};
use judge::{Picture, Rng, Rules, Validator, parse};

const LARGEST: i64 = 100_000_000;

/// The piles, where 0 is one that has been taken.
static ROW: Rules<Vec<i64>> = Rules::new(|piles: &Vec<i64>, moves| {
    for (i, &stones) in piles.iter().enumerate() {
        let is_beside_a_gap = piles[..i].ends_with(&[0]) || piles[i + 1..].starts_with(&[0]);
        if stones > 0 && is_beside_a_gap {
            let mut left = piles.clone();
            left[i] = 0;
            moves.at([i]).score(format_args!("take pile #{}", i + 1), left, stones);
        }
    }
})
.scored()
.reader(|input| vec![read(input)])
.show(|piles| piles.iter().join(" "))
.picture(|piles| {
    let cells =
        piles.iter().map(|&stones| if stones == 0 { ".".into() } else { stones.to_string() });
    Picture::row(cells)
        .labels((1..).map(|number| format!("#{number}")))
        .note("take a whole pile that is next to a gap")
})
.output(|rows| totals(&rows[0], ROW.lead(&rows[0])));

/// Both players' stones, if the first ends `lead` ahead.
fn totals(piles: &[i64], lead: i64) -> String {
    let total = piles.iter().sum::<i64>();
    format!("{} {}\n", (total + lead) / 2, (total - lead) / 2)
}

/// Replaces each peak `x, y, z` of a run by `x - y + z`, where `beats` compares `y` with a side.
fn fuse(run: &[i64], beats: fn(&i64, &i64) -> bool) -> Vec<i64> {
    let mut fused = Vec::new();
    for &pile in run {
        fused.push(pile);
        while let [.., x, y, z] = fused[..] {
            if !(beats(&y, &x) && beats(&y, &z)) {
                break;
            }
            fused.truncate(fused.len() - 3);
            fused.push(x - y + z);
        }
    }
    fused
}

/// The textbook method: fuse the peaks, set aside the bad pairs at the walls, deal the rest.
fn greedy(text: &str, fuse: fn(&[i64]) -> Vec<i64>) -> String {
    let piles = parse(text, read);
    let mut runs = piles.split(|&stones| stones == 0).map(fuse).collect_vec();
    let mut penalty = 0;
    let last = runs.len() - 1;
    runs[0].reverse();
    for at_wall in [0, last] {
        while let [.., inner, outer] = runs[at_wall][..] {
            if outer < inner {
                break;
            }
            penalty += inner - outer;
            let kept = runs[at_wall].len() - 2;
            runs[at_wall].truncate(kept);
        }
    }
    let ascending = runs.into_iter().flatten().sorted_unstable();
    totals(&piles, ascending.fold(penalty, |lead, pile| pile - lead))
}

fn drops_fused_zeros(text: &str) -> String {
    greedy(text, |run| fuse(run, i64::ge).into_iter().filter(|&x| x != 0).collect())
}

fn read(input: &mut Validator) -> Vec<i64> {
    let piles = input.list("N", 2..=1_000_000, "a pile", 0..=LARGEST as u32);
    input.ensure(piles.contains(&0), "some pile must be 0");
    piles.into_iter().map(i64::from).collect()
}

/// Small values make the ties that the judge's own tests lack.
fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(2..=size * 3 / 2 + 1);
    let largest = pick([2, 3, 7, 7, 100, LARGEST], rng);
    let mut piles = (0..n).map(|_| rng.i64(1..=largest)).collect_vec();
    for _ in 0..rng.usize(1..=n.div_ceil(4)) {
        piles[rng.usize(..n)] = 0;
    }
    list(piles)
}

/// Long runs with many ties or with totals past 32 bits, and gaps at the walls or side by side.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(2..=30 * size * size);
    let (least, most) = pick([(1, 3), (1, 20), (1, LARGEST), (LARGEST - 3, LARGEST)], rng);
    let mut piles = (0..n).map(|_| rng.i64(least..=most)).collect_vec();
    if rng.u32(..4) == 0 {
        // A valley has no peak to fuse, and both of its sides rise to a wall.
        piles.sort_unstable();
        piles[..rng.usize(..n)].reverse();
    }
    for _ in 0..pick([1, 2, n.div_ceil(20), n / 2], rng) {
        piles[pick([0, n - 1, rng.usize(..n), rng.usize(..n), rng.usize(..n)], rng)] = 0;
    }
    list(piles)
}

fn who_leads(output: &str) -> Vec<&'static str> {
    let totals: Vec<i64> = output.split_whitespace().map(|word| word.parse().unwrap()).collect();
    vec![if totals[0] > totals[1] { "first" } else { "second or tie" }]
}

/// A full row of `pile(index)`, with a gap wherever the index plus one is a multiple of `period`.
fn full_row(scale: usize, period: usize, mut pile: impl FnMut(usize) -> i64) -> String {
    let piles = (0..1_000_000 * scale).map(|i| if (i + 1) % period == 0 { 0 } else { pile(i) });
    list(piles)
}

/// Nothing fuses in a valley, so all its piles reach the sort, and in no useful order.
fn short_valleys(rng: &mut Rng, scale: usize) -> String {
    let band = LARGEST / 11;
    full_row(scale, 20, |i| (i % 20).abs_diff(9) as i64 * band + rng.i64(1..=band))
}

/// One run between two gaps. A valley reaches the sort whole. In a peak each fusion allows just the
/// next one, so a program that sweeps the row again and again is quadratic.
fn one_run(rng: &mut Rng, scale: usize, order: Order) -> String {
    list([vec![0], order.arrange(rng, 3..=1_000_000 * scale), vec![0]].concat())
}

/// A gap after each pile makes the most runs, and brings the piles to the sort in their order.
fn lone_piles(piles: Vec<usize>) -> String {
    list(piles.into_iter().flat_map(|pile| [pile, 0]))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&ROW)
        .starts(&[
            "4\n9 2 0 1\n",
            "5\n1 2 0 5 9\n",
            "6\n4 1 0 2 7 3\n",
            "7\n5 1 0 3 4 9 6\n",
            "7\n2 8 3 0 1 6 1\n",
            "8\n6 1 0 3 5 2 0 4\n",
            "8\n1 2 0 3 7 4 0 9\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["first", "second or tie"], who_leads)
        .reference(|text| greedy(text, |run| fuse(run, i64::ge)))
        .known_wrong("strict-peaks", |text| greedy(text, |run| fuse(run, i64::gt)))
        .known_wrong("drops-fused-zeros", drops_fused_zeros)
        .worst_cases("one-run", [Order::Valley, Order::Peak], one_run)
        .worst_cases("lone-piles", [Order::Rising, Order::TwoRuns], |rng, scale, order| {
            lone_piles(order.arrange(rng, 1..=500_000 * scale))
        })
        // The equal piles are an odd number, which 16 bits hold as a negative one.
        .worst_case("lone-piles-equal", |_, scale| {
            lone_piles([vec![7; 500_000 * scale - 1], vec![9]].concat())
        })
        .worst_case("random-pairs", |rng, scale| full_row(scale, 3, |_| rng.i64(1..=LARGEST)))
        .worst_case("short-valleys", short_valleys)
        .worst_case("all-equal", |_, scale| full_row(scale, 1_000_000 * scale, |_| LARGEST))
        // The whole row fuses into one pile of about -5 * 10^13.
        .worst_case("overflow", |_, scale| {
            full_row(scale, 1_000_000 * scale, |i| [1, LARGEST][i % 2])
        })
        // Every pile grows towards the wall, so all go into the penalty.
        .worst_case("rising-to-the-wall", |_, scale| {
            full_row(scale, 1_000_000 * scale, |i| LARGEST - i as i64 * 9)
        })
        // Attempts often have separate code for each wall.
        .worst_case("rising-to-the-right-wall", |_, scale| {
            list((0..1_000_000 * scale).map(|i| i * 9))
        })
        .checks_input()
        .refuses("no-gap", "2\n1 2\n", "no pile is 0")
        .run()
}
