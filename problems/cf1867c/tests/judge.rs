//! The MEX game: a strict referee, two opponents, and an exhaustive search for the result.
//!
//! A case's `.in` holds the starting sets, and its `.out` the result that Alice must reach in each.

use std::collections::{BTreeSet, HashMap};
use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{awkward, congruent_keys, games, list, pick};
use judge::{Dialogue, Rng, Validator, parse};

const MOST: u32 = 1_000_000_000;
/// In the search, Alice may insert any number below this. The members start at least two lower.
const SEARCHED: u32 = 8;

/// Only the sets are an input. Bob's replies are the referee's business.
fn read(input: &mut Validator) -> Vec<Vec<u32>> {
    let sets = input.games("t", 1..=100_000, |input| {
        let set = input.list("n", 1..=100_000, "a member", 0..=MOST);
        input.ensure(set.windows(2).all(|pair| pair[0] < pair[1]), "the members must rise");
        set
    });
    input.ensure(sets.iter().map(Vec::len).sum::<usize>() <= 100_000, "n adds up to at most 10^5");
    sets
}

/// The result from the bits of `set`, with Alice to move and Bob allowed `replies` more moves.
fn search(set: u32, replies: usize, known: &mut HashMap<(u32, usize), u32>) -> u32 {
    if let Some(&result) = known.get(&(set, replies)) {
        return result;
    }
    let results = (0..SEARCHED).filter(|x| set >> x & 1 == 0).map(|x| {
        let set = set | 1 << x;
        let deletions = (0..x).filter(|y| replies > 0 && set >> y & 1 == 1);
        let results = deletions.map(|y| search(set ^ 1 << y, replies - 1, known));
        results.min().unwrap_or(set.trailing_ones())
    });
    let result = results.max().unwrap();
    known.insert((set, replies), result);
    result
}

fn brute_force(text: &str) -> String {
    let mut known = HashMap::new();
    let result = |set: Vec<u32>| {
        judge::ensure_searchable(set.iter().all(|&member| member < SEARCHED - 2));
        search(set.iter().map(|member| 1 << member).sum(), set.len(), &mut known)
    };
    parse(text, read).into_iter().map(result).join("\n") + "\n"
}

fn reference(text: &str) -> String {
    let second_hole = |set: Vec<u32>| (0..).filter(|x| set.binary_search(x).is_err()).nth(1);
    parse(text, read).into_iter().filter_map(second_hole).join("\n") + "\n"
}

/// Chooses a member below Alice's number, if there is one.
type Bob = fn(&BTreeSet<u32>, u32) -> Option<u32>;

/// Punishes a wasted move, as filling the hole that he makes ends the game.
const SMALLEST: Bob = |set, x| set.range(..x).next().copied();
/// Makes the longest games.
const LARGEST: Bob = |set, x| set.range(..x).next_back().copied();

fn insert(set: &mut BTreeSet<u32>, word: &str) -> Result<u32, String> {
    let x = word.parse().ok().filter(|x: &u32| *x <= MOST && x.to_string() == word);
    let x = x.ok_or_else(|| format!("{word:?} is not a number from 0 to 10^9"))?;
    if set.insert(x) { Ok(x) } else { Err(format!("{x} is in the set already")) }
}

/// Plays one game, and gives the result.
fn play(start: &[u32], bob: Bob, alice: &mut Dialogue) -> Result<u32, String> {
    let mut set = BTreeSet::from_iter(start.iter().copied());
    for replies_left in (0..=start.len()).rev() {
        let x = insert(&mut set, &alice.word()?).map_err(|fault| {
            alice.send(-2);
            fault
        })?;
        let Some(y) = bob(&set, x).filter(|_| replies_left > 0) else { break };
        set.remove(&y);
        alice.send(y);
    }
    alice.send(-1);
    Ok((0..).find(|x| !set.contains(x)).unwrap())
}

/// The opponents share the games, since a large input is too slow to play once for each.
fn referee(input: &str, expected: &str, alice: &mut Dialogue) -> Result<(), String> {
    let sets = parse(input, read);
    alice.send(sets.len());
    for (game, (set, target)) in (1..).zip(sets.iter().zip_eq(expected.lines())) {
        alice.send(list(set).trim_end());
        let bob = [SMALLEST, LARGEST][(game + set.len()) % 2];
        let result = play(set, bob, alice).map_err(|fault| format!("game {game}: {fault}"))?;
        if result < target.parse().unwrap() {
            return Err(format!("game {game}: the result is {result}, short of {target}"));
        }
    }
    Ok(())
}

fn referee_rejects_illegal_moves() {
    for line in ["", "x", "-1", "+1", "1 2", "1000000001", "5"] {
        assert!(insert(&mut BTreeSet::from([5]), line).is_err(), "{line:?}");
    }
    assert_eq!(insert(&mut BTreeSet::from([5]), "1000000000"), Ok(MOST));
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(3)).map(|_| {
        let bits = rng.u32(1..1 << (size.div_ceil(2) + 1));
        list((0..SEARCHED).filter(|member| bits >> member & 1 == 1))
    }))
}

/// A run from 0 with up to two holes, and perhaps one member far above it.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let end = rng.u32(3..=10 * size as u32);
        let holes = [pick([0, end, rng.u32(..end)], rng), pick([end, rng.u32(..end)], rng)];
        // In too few bits, this member fills the first hole.
        let alias = holes[0].min(holes[1]) + (1 << pick([8, 16, 24], rng));
        let far = pick([MOST, alias, awkward(rng, u64::from(end)..=MOST.into()) as u32], rng);
        list((0..end).filter(|x| !holes.contains(x)).chain(rng.bool().then_some(far)))
    }))
}

/// The first set's members crowd together in a table that hashes by the low bits. No set holds 0,
/// so each game takes one move.
fn large_then_tiny(_: &mut Rng, scale: usize) -> String {
    let sizes = [vec![80_000 * scale], vec![1; 20_000 * scale]].concat();
    games(sizes.into_iter().map(|n| list(congruent_keys(n, 1 << 20, MOST.into()).iter().sorted())))
}

fn main() -> ExitCode {
    judge::suite!()
        .interactor("smallest-or-largest", referee)
        .brute_force(brute_force)
        .nothing_to_explain("it is interactive, and Alice has about 10^9 moves on every turn")
        .validator(read)
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["up to 2", "more"], |output| {
            output
                .lines()
                .map(|it| if matches!(it, "1" | "2") { "up to 2" } else { "more" })
                .collect()
        })
        .reference(reference)
        .worst_case("longest-game", |_, scale| games([list(0..100_000 * scale)]))
        // The set `0` takes two of Alice's moves, so no input needs more flushes.
        .worst_case("most-games", |_, scale| games(vec![list([0]); 100_000 * scale]))
        .worst_case("longest-line", |_, scale| {
            games([list(MOST + 1 - 100_000 * scale as u32..=MOST)])
        })
        .worst_case("large-then-tiny", large_then_tiny)
        .test("referee-rejects-illegal-moves", referee_rejects_illegal_moves)
        .slow_test("stops-at-a-rejection", |it| assert_eq!(it.run("2\n1\n0\n-2\n"), "1\n"))
        .checks_input()
        .refuses("unsorted-set", "1\n2\n1 0\n-1\n", "must rise")
        .refuses("negative-member", "1\n2\n-1 0\n-1\n", "negative")
        .run()
}
