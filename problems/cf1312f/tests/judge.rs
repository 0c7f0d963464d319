//! Attack on Red Kingdom from its rules, with all the castles searched together.

use std::collections::HashMap;
use std::process::ExitCode;

use itertools::{Itertools, iproduct};
use judge::generate::{awkward, games, line, pick};
use judge::{Picture, Rng, Rules, Validator};

/// Soldiers removed by a mixed, an infantry and a cavalry attack.
type Damage = [u64; 3];

const KINDS: [&str; 3] = ["mixed", "infantry", "cavalry"];
const MIXED: usize = 0;
const CASTLES: usize = 300_000;
const MOST_SOLDIERS: u64 = 1_000_000_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Castle {
    soldiers: u64,
    /// The kind of the latest attack. An untouched castle is like one after a mixed attack.
    latest: usize,
    damage: Damage,
}

/// The castle after each legal attack.
fn attacks(Castle { soldiers, latest, damage }: Castle) -> impl Iterator<Item = Castle> {
    let allowed = (0..3).filter(move |&kind| soldiers > 0 && (kind == MIXED || kind != latest));
    let left = move |kind: usize| soldiers.saturating_sub(damage[kind]);
    allowed.map(move |kind| Castle { soldiers: left(kind), latest: kind, damage })
}

static KINGDOM: Rules<Vec<Castle>, Castle> = Rules::sum("castle", |&castle: &Castle, moves| {
    for next in attacks(castle) {
        let removed = castle.soldiers - next.soldiers;
        moves.stones(0, removed);
        moves.add(format_args!("{} attack removes {removed}", KINDS[next.latest]), next);
    }
})
.reader(read)
.show(|&Castle { soldiers, latest, .. }| match (soldiers, latest) {
    (0, _) | (_, MIXED) => soldiers.to_string(),
    _ => format!("{soldiers} after {}", KINDS[latest]),
})
.picture(|&Castle { soldiers, latest, damage: [x, y, z] }| {
    let barred = if soldiers == 0 || latest == MIXED { "" } else { KINDS[latest] };
    Picture::heaps([soldiers]).label(0, barred).note(format_args!(
        "mixed removes {x}, infantry {y}, cavalry {z}; a kind named under a castle is barred there"
    ))
})
.output(|tests| {
    let winning_moves = |test| KINGDOM.options(test).iter().filter(|it| !KINGDOM.wins(it)).count();
    tests.iter().map(winning_moves).join("\n") + "\n"
});

fn read(input: &mut Validator) -> Vec<Vec<Castle>> {
    let tests = input.games("t", 1..=1000, |input| {
        let n = input.count("n", 1..=CASTLES);
        let damage = ["x", "y", "z"].map(|name| input.int(name, 1..=5));
        input.ensure(!damage.contains(&0), "an attack must remove a soldier");
        input.end_line();
        let castles = input.line(|input| input.ints("a castle", n, 1..=MOST_SOLDIERS));
        castles.into_iter().map(|soldiers| Castle { soldiers, latest: MIXED, damage }).collect()
    });
    input.ensure(tests.iter().flatten().count() <= CASTLES, "the sum of n is at most 300000");
    tests
}

/// Grundy values by soldiers and latest kind.
fn table(damage: Damage, sizes: u64) -> Vec<[u8; 3]> {
    let mut table: Vec<[u8; 3]> = Vec::new();
    for soldiers in 0..sizes {
        table.push([0, 1, 2].map(|latest| {
            let options = attacks(Castle { soldiers, latest, damage });
            let values = options.map(|next| table[next.soldiers as usize][next.latest]);
            values.fold(0u8, |seen, value| seen | 1 << value).trailing_ones() as u8
        }));
    }
    table
}

/// Sprague-Grundy, trusting that every table repeats with `period` from `start` soldiers on.
fn by_period(text: &str, start: u64, period: u64) -> String {
    let mut tables = HashMap::new();
    let winning_moves = |castles: &Vec<Castle>| {
        let damage = castles[0].damage;
        let table = tables.entry(damage).or_insert_with(|| table(damage, start + period));
        let value = |Castle { soldiers, latest, .. }| {
            let reduced =
                if soldiers < start { soldiers } else { start + (soldiers - start) % period };
            table[reduced as usize][latest]
        };
        let total = castles.iter().fold(0, |total, &castle| total ^ value(castle));
        let winning_attacks = |&castle: &Castle| {
            attacks(castle).filter(|&next| value(next) == total ^ value(castle)).count()
        };
        castles.iter().map(winning_attacks).sum::<usize>()
    };
    KINGDOM.starts(text).iter().map(winning_moves).join("\n") + "\n"
}

/// What the reference relies on. Five rows fix all later ones, so this proves the period.
fn every_table_repeats() {
    for (x, y, z) in iproduct!(1..=5, 1..=5, 1..=5) {
        let table = table([x, y, z], 26 + 2520 + 5);
        assert_eq!(table[26..26 + 5], table[26 + 2520..], "{x} {y} {z}");
    }
}

fn test_case(damage: Damage, soldiers: &[u64]) -> String {
    format!("{} {}{}", soldiers.len(), line(damage), line(soldiers))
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
    games((0..size.div_ceil(4)).map(|_| small_test()))
}

/// Castles in the irregular start, a whole number of periods past it, at the end of a type, and at
/// the top of the range. Values stay below 4, so lost tests are common by chance.
fn middle(rng: &mut Rng, size: usize) -> String {
    let castle = |rng: &mut Rng| {
        let periods = rng.u64(..MOST_SOLDIERS / 2520) >> rng.u32(..50);
        let (few, any) = (rng.u64(1..=40), awkward(rng, 1..=MOST_SOLDIERS));
        pick([1, few, periods * 2520 + few, any, MOST_SOLDIERS - few, MOST_SOLDIERS], rng)
    };
    let tests = (0..20 * size).map(|_| {
        let soldiers: Vec<_> = (0..rng.usize(1..=size)).map(|_| castle(rng)).collect();
        test_case([(); 3].map(|()| rng.u64(1..=5)), &soldiers)
    });
    games(tests)
}

fn every_triple(rng: &mut Rng, scale: usize) -> String {
    let triples = iproduct!(0..8 * scale, 1..=5, 1..=5, 1..=5);
    let tests = triples.map(|(_, x, y, z)| {
        let soldiers: Vec<_> = (0..CASTLES / 1000).map(|_| rng.u64(1..=MOST_SOLDIERS)).collect();
        test_case([x, y, z], &soldiers)
    });
    games(tests)
}

fn lost_in_pairs(rng: &mut Rng, scale: usize) -> String {
    let half: Vec<_> = (0..CASTLES * scale / 2).map(|_| MOST_SOLDIERS - rng.u64(..9999)).collect();
    games([test_case([1, 4, 5], &half.repeat(2))])
}

fn every_move_wins(_: &mut Rng, scale: usize) -> String {
    games([test_case([1, 1, 1], &vec![MOST_SOLDIERS - 1; CASTLES * scale - 1])])
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&KINGDOM)
        .starts(&[
            "1\n1 1 2 3\n5\n",
            "1\n1 1 2 3\n4\n",
            "1\n1 2 1 3\n9\n",
            "1\n2 1 2 2\n4 4\n",
            "1\n2 1 3 4\n7 6\n",
            "1\n2 2 1 3\n5 8\n",
            "1\n3 1 2 3\n3 4 6\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            output.lines().map(|line| if line == "0" { "zero" } else { "positive" }).collect()
        })
        .reference(|text| by_period(text, 26, 2520))
        .known_wrong("36-is-a-common-period", |text| by_period(text, 36, 36))
        .worst_case("random", |rng, scale| {
            games([random_test(rng, CASTLES * scale, MOST_SOLDIERS)])
        })
        .worst_case("every-triple", every_triple)
        .worst_case("lost-in-pairs", lost_in_pairs)
        .worst_case("every-move-wins", every_move_wins)
        .test("every-table-repeats", every_table_repeats)
        .checks_input()
        .refuses("harmless-attack", "1\n1 0 1 1\n5\n", "damage")
        .run()
}
