//! The stick game searched from its rules. Play starts from n, and the output covers 1 to n.

use itertools::Itertools;
use judge::generate::{list, pick};
use judge::{Picture, Rng, Rules, Validator, parse};
use std::{iter::repeat_with, process::ExitCode, sync::Arc};

const LARGEST: usize = 1_000_000;

/// The sticks left, and the amounts that a move may take.
type Heap = (usize, Arc<[usize]>);

static STICKS: Rules<Heap> = Rules::new(|(sticks, amounts): &Heap, moves| {
    for &take in amounts.iter().filter(|&take| take <= sticks) {
        moves.stones(0, take).add(format_args!("take {take}"), (sticks - take, amounts.clone()));
    }
})
.reader(|input| vec![read(input)])
.show(|(sticks, _)| format!("a heap of {sticks}"))
.picture(|(sticks, amounts)| {
    let amounts = amounts.iter().sorted().join(", ");
    Picture::heaps([sticks]).note(format_args!("amounts that you may take: {amounts}"))
})
.output(|heaps| {
    let (n, amounts) = &heaps[0];
    letters((1..=*n).map(|sticks| STICKS.wins(&(sticks, amounts.clone()))))
});

/// The largest heap, and the amounts.
fn read(input: &mut Validator) -> Heap {
    let (n, k) = input.line(|input| (input.int("n", 1..=LARGEST), input.count("k", 1..=100)));
    let amounts = input.line(|input| input.ints("an amount", k, 1..=n));
    input.ensure(!amounts.contains(&0), "a move must take a stick");
    input.ensure(amounts.iter().all_unique(), "the amounts are distinct");
    input.ensure(amounts.contains(&1), "1 is an amount");
    (n, amounts.into())
}

fn letters(are_won: impl IntoIterator<Item = bool>) -> String {
    are_won.into_iter().map(|is_won| if is_won { 'W' } else { 'L' }).chain(['\n']).collect()
}

/// Looks back from each heap for a lost one. Stopping early needs the amounts in rising order.
fn look_back(n: usize, amounts: &[usize]) -> Vec<bool> {
    let table = &mut vec![false; n + 1][..];
    for heap in 1..=n {
        let mut legal = amounts.iter().take_while(|&&take| take <= heap);
        table[heap] = legal.any(|take| !table[heap - take]);
    }
    table.to_vec()
}

/// The results of the heaps from 0 to n.
fn table(text: &str) -> Vec<bool> {
    let (n, amounts) = parse(text, read);
    look_back(n, &amounts.iter().copied().sorted().collect_vec())
}

/// The amount 1 and the others, each once, in any order.
fn to_input(rng: &mut Rng, n: usize, others: impl IntoIterator<Item = usize>) -> String {
    let mut amounts = others.into_iter().chain([1]).unique().collect_vec();
    rng.shuffle(&mut amounts);
    format!("{n} {}", list(amounts))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=3 * size);
    let others = (0..rng.usize(..=size / 2)).map(|_| rng.usize(1..=n)).collect_vec();
    to_input(rng, n, others)
}

/// Small amounts, large ones, those around a machine word, and n itself.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=50 * size.pow(3));
    let count = pick([0, 3, 99, rng.usize(..100)], rng);
    let amount = || pick([n, rng.usize(1..=9), rng.usize(62..=66), rng.usize(1..=n)], rng);
    let others = repeat_with(amount).take(count).map(|take| take.min(n)).collect_vec();
    to_input(rng, n, others)
}

/// A few amounts in the thousands, where a short stretch of results says little of the later ones.
fn late_period(rng: &mut Rng, scale: usize) -> String {
    let others = (0..9).map(|_| rng.usize(1_000..=70_000)).collect_vec();
    to_input(rng, LARGEST * scale, others)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&STICKS)
        .starts(&[
            "5 2\n1 2\n",
            "6 2\n1 2\n",
            "10 3\n1 3 4\n",
            "12 2\n1 4\n",
            "14 3\n1 3 4\n",
            "17 3\n1 4 5\n",
            "20 3\n1 2 6\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["won", "lost"], |output| {
            output.trim().chars().map(|letter| if letter == 'W' { "won" } else { "lost" }).collect()
        })
        .reference(|text| letters(table(text).split_off(1)))
        .known_wrong("prints-the-empty-heap", |text| letters(table(text)))
        .known_wrong("assumes-sorted-amounts", |text| {
            let (n, amounts) = parse(text, read);
            letters(look_back(n, &amounts).split_off(1))
        })
        // Every even heap is lost, and no game has more lost heaps.
        .worst_case("odd-amounts", |rng, scale| to_input(rng, LARGEST * scale, (1..200).step_by(2)))
        .worst_case("one-to-a-hundred", |rng, scale| to_input(rng, LARGEST * scale, 1..=100))
        .worst_case("spread-out", |rng, scale| {
            let n = LARGEST * scale;
            let others = (0..98).map(|_| rng.usize(1..=n)).chain([n]).collect_vec();
            to_input(rng, n, others)
        })
        .worst_case("late-period", late_period)
        // Only the last results differ from those of the amount 1 alone.
        .worst_case("largest-amounts", |rng, scale| {
            to_input(rng, LARGEST * scale, LARGEST * scale - 98..=LARGEST * scale)
        })
        .checks_input()
        .refuses("heap-beyond-the-table", "10000001 1\n1\n", "n")
        .refuses("takes-nothing", "3 2\n1 0\n", "an amount must be positive")
        .run()
}
