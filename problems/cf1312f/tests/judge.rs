//! Attack on Red Kingdom from its rules, with all the castles searched together.

use std::collections::HashMap;
use std::process::ExitCode;

use itertools::{Itertools, iproduct};
use judge::{Rng, Validator, search::Search};
use proconio::{input, source::once::OnceSource};

/// Soldiers removed by a mixed, an infantry and a cavalry attack.
type Damage = [u64; 3];
/// Soldiers left, and the kind of the latest attack.
type Castle = (u64, usize);

const MIXED: usize = 0;
const CASTLES: usize = 300_000;
const MOST_SOLDIERS: u64 = 1_000_000_000_000_000_000;

fn answer_each(text: &str, mut winning_moves: impl FnMut(Damage, Vec<Castle>) -> usize) -> String {
    let mut source = OnceSource::from(text);
    input! { from &mut source, tests: usize }
    let mut output = String::new();
    for _ in 0..tests {
        input! { from &mut source, count: usize, x: u64, y: u64, z: u64, soldiers: [u64; count] }
        let castles = soldiers.into_iter().map(|soldiers| (soldiers, MIXED)).collect();
        output += &format!("{}\n", winning_moves([x, y, z], castles));
    }
    output
}

fn attacks(damage: Damage, (soldiers, latest): Castle) -> impl Iterator<Item = Castle> {
    let allowed = (0..3).filter(move |&kind| soldiers > 0 && (kind == MIXED || kind != latest));
    allowed.map(move |kind| (soldiers.saturating_sub(damage[kind]), kind))
}

fn brute_force(text: &str) -> String {
    answer_each(text, |damage, castles| {
        let moves = |castles: &Vec<Castle>| {
            let mut options = Vec::new();
            for (index, &castle) in castles.iter().enumerate() {
                for attacked in attacks(damage, castle) {
                    let mut next = castles.clone();
                    next[index] = attacked;
                    options.push(next);
                }
            }
            options
        };
        let mut search = Search::new(moves);
        moves(&castles).iter().filter(|next| !search.wins(next)).count()
    })
}

/// Grundy values by soldiers and latest kind.
fn table(damage: Damage, sizes: u64) -> Vec<[u8; 3]> {
    let mut table: Vec<[u8; 3]> = Vec::new();
    for soldiers in 0..sizes {
        table.push([0, 1, 2].map(|latest| {
            let options = attacks(damage, (soldiers, latest));
            let seen =
                options.fold(0u8, |seen, (left, kind)| seen | 1 << table[left as usize][kind]);
            seen.trailing_ones() as u8
        }));
    }
    table
}

/// Sprague-Grundy, trusting that every table repeats with `period` from `start` soldiers on.
fn by_period(text: &str, start: u64, period: u64) -> String {
    let mut tables = HashMap::new();
    answer_each(text, |damage, castles| {
        let table = tables.entry(damage).or_insert_with(|| table(damage, start + period));
        let value = |(soldiers, latest): Castle| {
            let reduced =
                if soldiers < start { soldiers } else { start + (soldiers - start) % period };
            table[reduced as usize][latest]
        };
        let total = castles.iter().fold(0, |total, &castle| total ^ value(castle));
        let winning_attacks = |&castle: &Castle| {
            attacks(damage, castle).filter(|&next| value(next) == total ^ value(castle)).count()
        };
        castles.iter().map(winning_attacks).sum()
    })
}

/// What the reference relies on. Five rows fix all later ones, so this proves the period.
fn every_table_repeats() {
    for (x, y, z) in iproduct!(1..=5, 1..=5, 1..=5) {
        let table = table([x, y, z], 26 + 2520 + 5);
        assert_eq!(table[26..26 + 5], table[26 + 2520..], "{x} {y} {z}");
    }
}

fn validate(input: &mut Validator) {
    let tests = input.count("t", 1..=1000);
    input.end_line();
    let counts = input.repeat(tests, |input| {
        let n = input.count("n", 1..=CASTLES);
        for name in ["x", "y", "z"] {
            input.int(name, 1..=5);
        }
        input.end_line();
        input.ints("a castle", n, 1..=MOST_SOLDIERS);
        input.end_line();
        n
    });
    input.ensure(counts.iter().sum::<usize>() <= CASTLES, "the sum of n is at most 300000");
}

fn test_case(damage: Damage, soldiers: &[u64]) -> String {
    format!("{} {}\n{}\n", soldiers.len(), damage.iter().join(" "), soldiers.iter().join(" "))
}

fn print(tests: Vec<String>) -> String {
    format!("{}\n{}", tests.len(), tests.concat())
}

fn random_test(rng: &mut Rng, castles: usize, most: u64) -> String {
    let soldiers: Vec<_> = (0..castles).map(|_| rng.u64(1..=most)).collect();
    test_case([(); 3].map(|()| rng.u64(1..=5)), &soldiers)
}

/// Few castles may be large, to get well past the point where the values start to repeat.
fn generate(rng: &mut Rng, size: usize) -> String {
    let mut small_test = || {
        let castles = rng.usize(1..=size.div_ceil(3));
        let most = [20 * size, 3 * size, size, 4][castles - 1].min(3 * size * size);
        random_test(rng, castles, most as u64)
    };
    print((0..size.div_ceil(4)).map(|_| small_test()).collect())
}

/// Castles in the irregular start, a whole number of periods past it, and at the top of the range.
/// Values stay below 4, so lost tests are common by chance.
fn middle(rng: &mut Rng, size: usize) -> String {
    let castle = |rng: &mut Rng| {
        let periods = rng.u64(..MOST_SOLDIERS / 2520) >> rng.u32(..50);
        let (few, any) = (rng.u64(1..=40), rng.u64(1..=MOST_SOLDIERS));
        rng.choice([1, few, periods * 2520 + few, any, MOST_SOLDIERS - few, MOST_SOLDIERS]).unwrap()
    };
    let tests = (0..20 * size).map(|_| {
        let soldiers: Vec<_> = (0..rng.usize(1..=size)).map(|_| castle(rng)).collect();
        test_case([(); 3].map(|()| rng.u64(1..=5)), &soldiers)
    });
    print(tests.collect())
}

fn every_triple(rng: &mut Rng, scale: usize) -> String {
    let triples = iproduct!(0..8 * scale, 1..=5, 1..=5, 1..=5);
    let tests = triples.map(|(_, x, y, z)| {
        let soldiers: Vec<_> = (0..CASTLES / 1000).map(|_| rng.u64(1..=MOST_SOLDIERS)).collect();
        test_case([x, y, z], &soldiers)
    });
    print(tests.collect())
}

fn lost_in_pairs(rng: &mut Rng, scale: usize) -> String {
    let half: Vec<_> = (0..CASTLES * scale / 2).map(|_| MOST_SOLDIERS - rng.u64(..9999)).collect();
    print(vec![test_case([1, 4, 5], &half.repeat(2))])
}

fn every_move_wins(_: &mut Rng, scale: usize) -> String {
    print(vec![test_case([1, 1, 1], &vec![MOST_SOLDIERS - 1; CASTLES * scale - 1])])
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            output.lines().map(|line| if line == "0" { "zero" } else { "positive" }).collect()
        })
        .reference(|text| by_period(text, 26, 2520))
        .known_wrong("36-is-a-common-period", |text| by_period(text, 36, 36))
        .worst_case("random", |rng, scale| {
            print(vec![random_test(rng, CASTLES * scale, MOST_SOLDIERS)])
        })
        .worst_case("every-triple", every_triple)
        .worst_case("lost-in-pairs", lost_in_pairs)
        .worst_case("every-move-wins", every_move_wins)
        .test("every-table-repeats", every_table_repeats)
        .checks_input()
        .refuses("harmless-attack", "1\n1 0 1 1\n5\n", "damage")
        .run()
}
