//! The card game searched from its rules.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, Order, equal_keys, list, pick};
use judge::{Picture, Rng, Rules, Validator};

const MOST: u32 = 100_000;

/// The cards that are left, in rising order.
static CARDS: Rules<Vec<u32>> = Rules::new(|cards: &Vec<u32>, moves| {
    for (index, card) in cards.iter().enumerate() {
        let mut next = cards.clone();
        next.remove(index);
        next.retain(|other| other >= card);
        moves.at([index]).add(format_args!("pick {card}"), next);
    }
})
.reader(read)
.show(|cards| format!("cards [{}]", cards.iter().join(" ")))
.picture(|cards| Picture::row(cards).note("the card picked goes, and so do all that show less"))
.answers("Conan", "Agasa");

fn read(input: &mut Validator) -> Vec<Vec<u32>> {
    vec![input.list("n", 1..=100_000, "a card", 1..=MOST).into_iter().sorted().collect()]
}

/// Shuffled pairs of numbers up to `largest`, and the `singles`.
fn deal(rng: &mut Rng, pairs: usize, largest: u32, singles: &[u32]) -> String {
    let mut cards = (0..pairs).flat_map(|_| [rng.u32(1..=largest); 2]).collect_vec();
    cards.extend(singles);
    rng.shuffle(&mut cards);
    list(cards)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let singles = (0..pick([0, 0, 1, 2, 3], rng)).map(|_| rng.u32(1..=5)).collect_vec();
    deal(rng, size.div_ceil(2), 5, &singles)
}

/// For each size of a middle input, cards that a shortcut takes for pairs, or overlooks.
const EXTRAS: [&[u32]; 10] = [
    // The game stays lost.
    &[],
    &[MOST, MOST],
    // The ends of the range.
    &[1],
    &[MOST],
    &[1, MOST],
    // Their xor is 0, in an odd and in an even number of cards. So is that of the latter's squares.
    &[3, 5, 6],
    &[5, 7, 9, 11],
    // They agree in their low 16 bits.
    &[1, 65_537],
    // No card is alone.
    &[7, 7, 7, 9, 9, 9],
    // The cards at both ends are paired.
    &[1, 1, 500, 502, MOST, MOST],
];

fn middle(rng: &mut Rng, size: usize) -> String {
    let largest = pick([1, 10, MOST], rng);
    deal(rng, 50 * size, largest, EXTRAS[size - 1])
}

/// A quicksort with a middle pivot is quadratic on the valley or on the peak of these pairs.
fn ordered_pairs(rng: &mut Rng, scale: usize, order: Order) -> String {
    list(order.arrange(rng, (0..MOST * scale as u32).map(|index| index / 2 + 1)))
}

fn reference(text: &str) -> String {
    CARDS.answer_with(text, |cards| cards.iter().counts().values().any(|count| count % 2 == 1))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CARDS)
        .starts(&[
            "3\n1 2 2\n",
            "4\n1 1 2 2\n",
            "5\n1 1 1 3 3\n",
            "6\n2 2 4 4 5 5\n",
            "7\n1 1 2 3 3 4 4\n",
            "8\n1 1 3 3 3 3 6 6\n",
            "8\n2 3 3 3 5 5 7 7\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["Conan", "Agasa"])
        .reference(reference)
        .worst_case("all-pairs", |rng, scale| deal(rng, 50_000 * scale, MOST, &[]))
        .worst_case("two-singles", |rng, scale| {
            deal(rng, 50_000 * scale - 1, MOST, &[MOST - 1, MOST])
        })
        .worst_case("all-equal", |_, scale| list(vec![MOST; 100_000 * scale - 1]))
        .worst_case("rising", |_, scale| list(1..=MOST * scale as u32))
        .worst_case("falling-pairs", |_, scale| {
            list((0..MOST * scale as u32).rev().map(|index| index / 2 + 1))
        })
        .worst_case("all-equal-and-lost", |_, scale| list(vec![MOST; 100_000 * scale]))
        .worst_cases("pairs", [Order::Valley, Order::Peak], ordered_pairs)
        // The number of cards is even, and in 16 bits both counts are negative.
        .worst_case("two-odd-counts", |rng, scale| {
            let odd = ODD_PAST_16_BITS + (1 << 16) * (scale - 1);
            list(equal_keys(rng, [(4, odd), (6, odd + 2), (9, 2)]))
        })
        .checks_input()
        .run()
}
