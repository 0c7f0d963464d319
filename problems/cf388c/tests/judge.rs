//! Fox and Card Game by minimax over every choice of pile.

mod purse_game;

use itertools::Itertools;
use judge::generate::{games, line, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

/// Cards from top to bottom.
type Pile = Vec<i64>;

/// The piles, and whether Ciel is to move.
type Table = (Vec<Pile>, bool);

static CARDS: Rules<Table> = Rules::new(|(piles, ciel_moves): &Table, moves| {
    let longest = piles.iter().map(Vec::len).max().unwrap_or(0);
    for index in piles.iter().positions(|pile| !pile.is_empty()) {
        let mut left = piles.clone();
        let (end, place) = if *ciel_moves { ("top", 0) } else { ("bottom", left[index].len() - 1) };
        let card = left[index].remove(place);
        moves.at([index * longest + place]).score(
            format_args!("pile {}: take the {end} card ({card})", index + 1),
            (left, !ciel_moves),
            card,
        );
    }
})
.scored()
.partisan(|&(_, ciel_moves)| if ciel_moves { "Ciel" } else { "Jiro" })
.reader(|input| vec![(read(input), true)])
.show(|(piles, _)| piles.iter().map(|pile| format!("[{}]", pile.iter().join(" "))).join(" "))
.picture(|(piles, _)| {
    Picture::grid(piles)
        .axes((1..).map(|number| format!("pile {number}")), 0..0)
        .note("Ciel takes from the top of a pile (left), and Jiro from its bottom (right)")
})
.output(|tables| sums(&tables[0].0, CARDS.lead(&tables[0])));

fn read(input: &mut Validator) -> Vec<Pile> {
    input.games("n", 1..=100, |input| {
        let cards = input.count("the size of a pile", 1..=100);
        input.line(|input| input.ints("a card", cards, 1..=1000))
    })
}

/// Both players' sums, if Ciel ends `lead` ahead.
fn sums(piles: &[Pile], lead: i64) -> String {
    let total: i64 = piles.iter().flatten().sum();
    format!("{} {}\n", (total + lead) / 2, (total - lead) / 2)
}

/// Each player gets the nearer half of every pile. The middle cards are put in order by `arrange`,
/// and dealt from the front.
fn by_halves(text: &str, arrange: fn(&mut [i64])) -> String {
    let (piles, _) = &CARDS.starts(text)[0];
    let (mut lead, mut middles) = (0, Vec::new());
    for pile in piles {
        let mut rest = &pile[..];
        while let [top, inner @ .., bottom] = rest {
            lead += top - bottom;
            rest = inner;
        }
        middles.extend(rest);
    }
    arrange(&mut middles);
    sums(piles, lead + middles.iter().rfold(0, |later, card| card - later))
}

fn takes_the_largest_card(text: &str) -> String {
    let (piles, _) = &CARDS.starts(text)[0];
    let (mut left, mut lead) = (piles.clone(), 0);
    for turn in 0..piles.concat().len() {
        let place = |pile: &Pile| if turn % 2 == 0 { 0 } else { pile.len() - 1 };
        let open = left.iter_mut().filter(|pile| !pile.is_empty());
        let pile = open.max_by_key(|pile| pile[place(pile)]).unwrap();
        lead += [1, -1][turn % 2] * pile.remove(place(pile));
    }
    sums(piles, lead)
}

fn to_input(count: usize, mut pile: impl FnMut() -> Pile) -> String {
    games((0..count).map(|_| pile()).map(|pile| format!("{} {}", pile.len(), line(pile))))
}

fn random_pile(rng: &mut Rng, cards: usize, largest: i64) -> Pile {
    (0..cards).map(|_| rng.i64(1..=largest)).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(rng.usize(size.min(2)..=size.min(4)), || {
        let cards = rng.usize(1..=2 + size / 3);
        random_pile(rng, cards, 9)
    })
}

/// The shortest and longest piles, of one parity or of both. The cards have few ties, or many at
/// either end of their range.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (least, most) = pick([(1, 2), (999, 1000), (1, 1000), (1, 1000)], rng);
    let any = [1, 2, 99, 100, rng.usize(1..=100), rng.usize(1..=100)];
    let lengths: &[usize] = pick([&[1][..], &[1, 3, 99], &[2, 100], &any, &any, &any], rng);
    to_input(pick([1, 10 * size - 1, 10 * size, 10 * size], rng), || {
        (0..pick(lengths, rng)).map(|_| rng.i64(least..=most)).collect()
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CARDS)
        .starts(&[
            "2\n1 3\n3 2 7 1\n",
            "2\n2 4 6\n3 1 5 8\n",
            "3\n2 5 1\n3 2 9 3\n1 4\n",
            "3\n3 1 3 7\n3 2 8 6\n2 5 4\n",
            "3\n3 6 2 1\n3 3 9 4\n4 2 7 5 1\n",
            "3\n3 2 4 9\n5 5 1 7 3 8\n3 1 6 5\n",
            "3\n3 7 3 9\n3 1 4 8\n4 5 2 6 7\n",
        ])
        .generator(generate)
        .quick_inputs(150)
        .middle_generator(middle)
        .outcomes_by(&["Ciel ahead", "not ahead"], |output| {
            let sums = output.split_whitespace().map(|sum| sum.parse::<i64>().unwrap());
            let (ciel, jiro) = sums.collect_tuple().unwrap();
            vec![if ciel > jiro { "Ciel ahead" } else { "not ahead" }]
        })
        .reference(|text| by_halves(text, |middles| middles.sort_by_key(|card| -card)))
        .known_wrong("largest-card", takes_the_largest_card)
        .known_wrong("unsorted-middles", |text| by_halves(text, |_| {}))
        .known_wrong("smallest-middle-first", |text| by_halves(text, <[i64]>::sort))
        .worst_case("odd-piles", |rng, scale| to_input(100 * scale, || random_pile(rng, 99, 1000)))
        .worst_case("largest-sums", |_, scale| to_input(100 * scale, || vec![1000; 100]))
        .worst_case("all-for-jiro", |_, scale| {
            to_input(100 * scale, || [[1; 50], [1000; 50]].concat())
        })
        .worst_case("all-for-ciel", |_, scale| {
            to_input(100 * scale, || [[1000; 50], [1; 50]].concat())
        })
        .checks_input()
        .side_game("purse", &purse_game::RULES, purse_game::STARTS)
        .run()
}
