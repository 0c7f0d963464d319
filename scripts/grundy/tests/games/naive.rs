//! Every fast table against the plain mex over all moves.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use grundy::period::{self, Period};
use grundy::wythoff::Grid;
use grundy::{Game, Sequence, no_progress, table};

pub fn mex(options: impl IntoIterator<Item = u32>) -> u32 {
    let options: HashSet<u32> = options.into_iter().collect();
    (0..).find(|value| !options.contains(value)).unwrap()
}

/// The first `len` values of a code such as `0.77`, or of Grundy's game.
fn naive(code: &str, len: usize) -> Vec<u32> {
    let unequal = code == "grundy";
    let digits: Vec<u8> =
        if unequal { vec![4] } else { code.replace('.', "").bytes().map(|d| d - b'0').collect() };
    let mut values: Vec<u32> = Vec::new();
    let mut seen_by = vec![usize::MAX; 1 << 17];
    for heap in 0..len {
        let mut see = |value: u32| seen_by[value as usize] = heap;
        for (take, digit) in digits.iter().enumerate().take(heap + 1) {
            let left = heap - take;
            if digit & 1 != 0 && left == 0 {
                see(0);
            }
            if digit & 2 != 0 && left > 0 {
                see(values[left]);
            }
            if digit & 4 != 0 {
                let splits = if unequal { left.saturating_sub(1) / 2 } else { left / 2 };
                let parts = values.get(1..left).unwrap_or_default();
                let pairs = parts[..splits].iter().zip(parts.iter().rev());
                pairs.for_each(|(small, large)| see(small ^ large));
            }
        }
        values.push(seen_by.iter().position(|&by| by != heap).unwrap() as u32);
    }
    values
}

fn random_code(rng: &mut Rng) -> String {
    let most = [3, 3, 5, 80][rng.usize(..4)];
    let len = rng.usize(1..=most);
    // A long code is mostly zeros, so that its few moves take more than a block of heaps.
    let digits: String =
        (0..len).map(|_| if rng.usize(..len) < 5 { rng.digit(8) } else { '0' }).collect();
    format!("{}.{digits}", if rng.usize(..8) == 0 { 4 } else { 0 })
}

/// Extends both instruction sets' sequences in uneven steps.
fn check(code: &str, len: usize, rng: &mut Rng) {
    let name = if code == "grundy" { code.to_owned() } else { format!("octal:{code}") };
    let Ok(Game::Splitting(rules)) = name.parse() else { panic!("{name} does not parse") };
    let expected = naive(code, len);
    for mut sequence in [Sequence::new(rules.clone()), Sequence::portable(rules)] {
        while sequence.values().len() < len {
            sequence.extend_to(len.min(sequence.values().len() + rng.usize(..len / 4)));
        }
        let wrong = sequence.values().iter().zip(&expected).position(|(a, &b)| a != b);
        assert_eq!(wrong, None, "the first wrong heap of {code}");
    }
}

#[test]
fn random_octal_codes() {
    let mut rng = Rng::with_seed(1);
    (0..300).for_each(|_| check(&random_code(&mut rng), 2000, &mut rng));
}

#[test]
#[ignore = "slow"]
fn every_three_digit_code_and_long_random_ones() {
    let mut rng = Rng::with_seed(2);
    (0..512).for_each(|code| check(&format!("0.{code:03o}"), 8000, &mut rng));
    (0..60).for_each(|_| check(&random_code(&mut rng), 20_000, &mut rng));
}

/// Unequal splits, values over 255, classes that follow parity, and no sparse space at all.
#[test]
#[ignore = "slow"]
fn long_runs_of_each_kind() {
    let mut rng = Rng::with_seed(3);
    for code in ["grundy", "0.6", "0.127", "0.007", "0.56", "0.376"] {
        check(code, 30_000, &mut rng);
    }
}

/// No game reaches a value of 2^16 quickly, so the wide cells are forced on two that do not.
#[test]
fn every_width_gives_the_same_values() {
    for code in ["0.6", "0.16"] {
        let [mut narrow, mut wide] = [code; 2].map(|code| Sequence::new(code.parse().unwrap()));
        narrow.extend_to(20_000);
        wide.extend_to(9000);
        for len in [15_000, 20_000] {
            wide.widen();
            wide.extend_to(len);
        }
        assert!(wide.values().iter().eq(narrow.values().iter()));
    }
}

/// The least period and preperiod of values that are periodic over their second half.
fn plain_period(values: &[u32]) -> Option<Period> {
    let half = values.len() / 2;
    let period =
        (1..half / 2).find(|&p| values[half..].iter().eq(&values[half - p..values.len() - p]))?;
    let preperiod = (0..half).rfind(|&n| values[n] != values[n + period]).map_or(0, |n| n + 1);
    Some(Period { preperiod: preperiod as u64, period: period as u64 })
}

#[test]
fn proved_periods_hold_far_beyond_their_proof() {
    let mut rng = Rng::with_seed(4);
    let mut proved = 0;
    for _ in 0..600 {
        let code = random_code(&mut rng);
        let game: Game = format!("octal:{code}").parse().unwrap();
        let max_heap = [rng.u64(..16), rng.u64(..300)][rng.usize(..2)];
        if let Some(found) = period::find(&game, Some(max_heap), &no_progress).unwrap().proved() {
            let expected = naive(&code, 1500);
            assert_eq!(Some(found), plain_period(&expected), "{code} up to {max_heap}");
            assert!(table::values(&game, 1499, &no_progress).unwrap().iter().eq(expected));
            proved += 1;
        }
    }
    assert!(proved > 100, "only {proved} periods were proved");
}

/// Checks the table, and the period that is found among the heaps up to `max_heap`.
fn check_subtraction(name: &str, amounts: &[usize], max_heap: Option<u64>) {
    let game: Game = format!("subtract:{name}").parse().unwrap();
    let mut expected: Vec<u32> = Vec::new();
    for heap in 0..1500_usize {
        let options = amounts.iter().filter_map(|&amount| heap.checked_sub(amount));
        expected.push(mex(options.map(|left| expected[left])));
    }
    let found = period::find(&game, max_heap, &no_progress).unwrap().proved();
    assert_eq!(found, plain_period(&expected), "{game}");
    assert!(table::values(&game, 1499, &no_progress).unwrap().iter().eq(expected), "{game}");
}

#[test]
fn subtraction_games() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..200 {
        let amounts: Vec<usize> = (0..rng.usize(1..5)).map(|_| rng.usize(1..14)).collect();
        let list: Vec<String> = amounts.iter().map(usize::to_string).collect();
        check_subtraction(&list.join(","), &amounts, None);
    }
}

#[test]
fn one_huge_amount_has_twice_its_size_as_period() {
    let found = period::find(&"subtract:100000".parse().unwrap(), None, &no_progress).unwrap();
    assert_eq!(found.proved(), Some(Period { preperiod: 0, period: 200_000 }));
}

#[test]
fn games_with_formulas() {
    for (game, most, splits) in [("nim", 300, false), ("bash:4", 4, false), ("lasker", 300, true)] {
        let mut expected: Vec<u32> = Vec::new();
        for heap in 0..=300_usize {
            let taken = (heap.saturating_sub(most)..heap).map(|left| expected[left]);
            let split = (1..heap).filter(|_| splits).map(|a| expected[a] ^ expected[heap - a]);
            expected.push(mex(taken.chain(split)));
        }
        let found = table::values(&game.parse().unwrap(), 300, &no_progress).unwrap();
        assert!(found.iter().eq(expected), "{game}");
    }
}

#[test]
fn ranges_primes_and_powers() {
    let check = |name: &str, amounts: &[usize]| check_subtraction(name, amounts, Some(1499));
    check("2..5", &[2, 3, 4, 5]);
    check("9,1..2,4..4", &[1, 2, 4, 9]);
    let is_prime = |&n: &usize| (2..n).all(|divisor| n % divisor != 0);
    check("primes", &Vec::from_iter((2..1500).filter(is_prime)));
    for base in 2..12_usize {
        check(&format!("powers:{base}"), &Vec::from_iter((0..11).map(|power| base.pow(power))));
    }
}

#[test]
fn fibonacci_nim() {
    let mut value: HashMap<(u32, u32), u32> = HashMap::new();
    for heap in 0..=200 {
        for limit in 0..=heap {
            let options =
                (1..=limit).map(|take| value[&(heap - take, (2 * take).min(heap - take))]);
            value.insert((heap, limit), mex(options));
        }
    }
    for max_heap in [0, 1, 2, 7, 200] {
        let found = table::values(&Game::Fibonacci, max_heap.into(), &no_progress).unwrap();
        assert!(found.iter().eq((0..=max_heap).map(|n: u32| value[&(n, n.saturating_sub(1))])));
    }
}

#[test]
fn wythoff_grid() {
    const SIDE: usize = 140;
    let grid = Grid::new(SIDE as u64 - 1, &no_progress).unwrap();
    let mut value = vec![[0; SIDE]; SIDE];
    for (a, b) in (0..SIDE * SIDE).map(|cell| (cell / SIDE, cell % SIDE)) {
        let one_heap = (0..a).map(|x| value[x][b]).chain((0..b).map(|y| value[a][y]));
        value[a][b] = mex(one_heap.chain((1..=a.min(b)).map(|take| value[a - take][b - take])));
        assert_eq!(grid.at(a, b), value[a][b], "({a}, {b})");
    }
}
