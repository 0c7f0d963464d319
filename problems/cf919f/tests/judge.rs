//! A Game With Numbers from its rules. The whole game is small enough to search at full size.

use std::ops::Range;
use std::process::ExitCode;
use std::sync::OnceLock;

use itertools::{Itertools, iproduct};
use judge::generate::{games, line, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator};

/// How many cards show each value. Were their order kept, there would be too many positions.
type Hand = [u8; 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Game {
    mover: Hand,
    other: Hand,
    is_alices_turn: bool,
}

/// A player who faces only zeros has no card to add, and so has lost.
static NUMBERS: Rules<Game> = Rules::new(|game: &Game, moves| {
    let (own_row, other_row) = if game.is_alices_turn { (0, 1) } else { (1, 0) };
    for own in playable(game.mover) {
        for added in playable(game.other) {
            let other = replace(game.mover, own, (own + added) % 5);
            let next = Game { mover: game.other, other, is_alices_turn: !game.is_alices_turn };
            moves.at(cells(own_row, game.mover, own)).at(cells(other_row, game.other, added));
            moves.add(format_args!("add the opponent's {added} to a {own}"), next);
        }
    }
})
.partisan(|game| if game.is_alices_turn { "Alice" } else { "Bob" })
.reader(read)
.show(|&Game { mover, other, is_alices_turn }| {
    let (alice, bob) = if is_alices_turn { (mover, other) } else { (other, mover) };
    format!("Alice {}, Bob {}", to_cards(alice).iter().join(" "), to_cards(bob).iter().join(" "))
})
.picture(|&Game { mover, other, is_alices_turn }| {
    let (alice, bob) = if is_alices_turn { (mover, other) } else { (other, mover) };
    Picture::grid([to_cards(alice), to_cards(bob)])
        .axes(["Alice", "Bob"], 0..0)
        .paint("0", Mark::Dark)
        .note("add one of the opponent's cards to one of yours; take 5 off a sum of 5 or more")
})
.output(|games| winners(games, |game| NUMBERS.outcome(game)));

fn read(input: &mut Validator) -> Vec<Game> {
    input.games("T", 1..=100_000, |input| {
        let is_alices_turn = input.line(|input| input.one_of("f", 0..=1u8)) == 0;
        let (alice, bob) = (input.line(read_hand), input.line(read_hand));
        let (mover, other) = if is_alices_turn { (alice, bob) } else { (bob, alice) };
        input.ensure(playable(mover).count() > 0, "the starter has a card other than 0");
        Game { mover, other, is_alices_turn }
    })
}

fn read_hand(input: &mut Validator) -> Hand {
    to_hand(&[(); 8].map(|()| input.one_of("a card", 0..=4)))
}

fn to_hand(cards: &[u8]) -> Hand {
    [0, 1, 2, 3, 4].map(|value| cards.iter().filter(|&&card| card == value).count() as u8)
}

fn to_cards(hand: Hand) -> Vec<usize> {
    (0..5).flat_map(|value| vec![value; hand[value].into()]).collect()
}

/// Where the cards with this value are in the picture, if the hand lies in this row.
fn cells(row: usize, hand: Hand, value: usize) -> Range<usize> {
    let first = 8 * row + usize::from(hand[..value].iter().sum::<u8>());
    first..first + usize::from(hand[value])
}

/// The values other than 0 in a hand, each once.
fn playable(hand: Hand) -> impl Iterator<Item = usize> {
    (1..5).filter(move |&value| hand[value] > 0)
}

fn replace(mut hand: Hand, old: usize, new: usize) -> Hand {
    hand[old] -= 1;
    hand[new] += 1;
    hand
}

fn winners(games: &[Game], outcome: impl Fn(&Game) -> Outcome) -> String {
    let winner = |game: &Game| match (outcome(game), game.is_alices_turn) {
        (Outcome::Draw, _) => "Deal\n",
        (Outcome::Win, true) | (Outcome::Loss, false) => "Alice\n",
        _ => "Bob\n",
    };
    games.iter().map(winner).collect()
}

/// Every hand, in falling order. The first is eight zeros.
fn hands() -> &'static [Hand] {
    static HANDS: OnceLock<Vec<Hand>> = OnceLock::new();
    let all = (0..5).combinations_with_replacement(8);
    HANDS.get_or_init(|| all.map(|cards| to_hand(&cards)).collect())
}

fn number(hand: Hand) -> usize {
    hands().binary_search_by(|other| hand.cmp(other)).unwrap()
}

/// Works backwards from the finished games, undoing one move at a time.
/// The table goes by the number of the mover's hand, then of the other's.
fn retrograde() -> Vec<Vec<Outcome>> {
    let count = hands().len();
    let usable = hands().iter().map(|&hand| playable(hand).collect_vec()).collect_vec();
    let before_adding = |hand: Hand, added: usize| {
        let sums = (0..5).filter(|&sum| hand[sum] > 0 && sum != added);
        sums.map(|sum| number(replace(hand, sum, (sum + 5 - added) % 5))).collect_vec()
    };
    let earlier = hands().iter().map(|&hand| [0, 1, 2, 3, 4].map(|card| before_adding(hand, card)));
    let earlier = earlier.collect_vec();
    let mut outcomes = vec![vec![Outcome::Draw; count]; count];
    let mut refuted = vec![vec![0; count]; count];
    let mut settled = (1..count).map(|mover| (mover, 0)).collect_vec();
    outcomes[1..].iter_mut().for_each(|row| row[0] = Outcome::Loss);
    while let Some((mover, other)) = settled.pop() {
        let outcome = outcomes[mover][other];
        for &before in usable[mover].iter().flat_map(|&card| &earlier[other][card]) {
            refuted[before][mover] += 1;
            let moves = usable[before].len() * usable[mover].len();
            let is_settled = outcome == Outcome::Loss || refuted[before][mover] == moves;
            if is_settled && outcomes[before][mover] == Outcome::Draw {
                outcomes[before][mover] = outcome.reversed();
                settled.push((before, mover));
            }
        }
    }
    outcomes
}

fn reference(text: &str) -> String {
    static OUTCOMES: OnceLock<Vec<Vec<Outcome>>> = OnceLock::new();
    let outcomes = OUTCOMES.get_or_init(retrograde);
    winners(&NUMBERS.starts(text), |game| outcomes[number(game.mover)][number(game.other)])
}

/// Prints (mover, other) positions as queries, with shuffled cards and a random first player.
fn print(rng: &mut Rng, positions: &[(usize, usize)]) -> String {
    games(positions.iter().map(|&(mover, other)| {
        let first = rng.usize(..2);
        let [alice, bob] = if first == 0 { [mover, other] } else { [other, mover] }.map(|hand| {
            let mut cards = to_cards(hands()[hand]);
            rng.shuffle(&mut cards);
            line(cards)
        });
        format!("{first}\n{alice}{bob}")
    }))
}

fn random_queries(rng: &mut Rng, count: usize) -> String {
    let hands = hands().len();
    let positions: Vec<_> = (0..count).map(|_| (rng.usize(1..hands), rng.usize(..hands))).collect();
    print(rng, &positions)
}

/// Hands with any number of zeros and few kinds of card, which random hands seldom are.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..100 * size).map(|_| {
        let first = rng.usize(..2);
        let [alice, bob] = [0, 1].map(|player| {
            let kinds: Vec<_> = (0..rng.usize(1..=6)).map(|_| rng.u8(1..=4)).collect();
            let in_play = rng.usize(usize::from(player == first)..=8);
            let mut cards = [0; 8];
            cards[..in_play].fill_with(|| pick(&kinds, rng));
            rng.shuffle(&mut cards);
            line(cards)
        });
        format!("{first}\n{alice}{bob}")
    }))
}

/// The game has more positions than one input may hold, and the three thirds hold them all.
fn third_of_all(rng: &mut Rng, scale: usize, third: usize) -> String {
    let hands = hands().len();
    let positions = iproduct!(1..hands, 0..hands).skip(third - 1).step_by(3).collect_vec();
    print(rng, &positions.repeat(scale))
}

fn every_position(solution: &judge::Solution) {
    let hands = hands().len();
    let positions: Vec<_> = iproduct!(1..hands, 0..hands).collect();
    for chunk in positions.chunks(100_000) {
        let text = print(&mut Rng::with_seed(1), chunk);
        let expected = NUMBERS.brute_force(&text);
        assert!(solution.run(&text) == expected, "wrong from position {:?} on", chunk[0]);
        assert!(reference(&text) == expected, "the reference is wrong from {:?} on", chunk[0]);
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NUMBERS)
        // With more cards in play, a game has too many positions for a page.
        .starts(&[
            "1\n0\n0 0 0 0 0 0 1 2\n0 0 0 0 0 0 0 3\n",
            "1\n0\n0 0 0 0 0 0 1 4\n0 0 0 0 0 0 0 1\n",
            "1\n0\n0 0 0 0 0 0 0 1\n0 0 0 0 0 0 2 3\n",
            "1\n0\n0 0 0 0 0 0 1 2\n0 0 0 0 0 0 0 1\n",
            "1\n0\n0 0 0 0 0 0 1 2\n0 0 0 0 0 0 0 2\n",
            "1\n0\n0 0 0 0 0 0 1 3\n0 0 0 0 0 0 2 2\n",
            "1\n0\n0 0 0 0 0 0 2 3\n0 0 0 0 0 0 0 4\n",
            "1\n0\n0 0 0 0 0 0 0 3\n0 0 0 0 0 0 1 3\n",
        ])
        .generator(|rng, size| random_queries(rng, size.pow(3)))
        .middle_generator(middle)
        .quick_inputs(40) // the solution builds its whole table on every start
        .outcomes(&["Alice", "Bob", "Deal"])
        .reference(reference)
        .worst_case("most-queries", |rng, scale| random_queries(rng, 100_000 * scale))
        .worst_cases("third", 1..=3, third_of_all)
        .slow_test("every-position", every_position)
        .checks_input()
        .refuses("card-of-5", "1\n0\n5 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n", "a card")
        .refuses("third-player", "1\n2\n", "the starter")
        .refuses("finished-game", "1\n0\n0 0 0 0 0 0 0 0\n1 1 1 1 1 1 1 1\n", "already over")
        .run()
}
