//! Times `grundy` beside each solver of the `ogs` crate, and checks that their values agree.
//!
//! Every value is computed from the rules: neither side may copy from a period.

use std::time::Duration;

use cpu_time::ProcessTime;
use grundy::{Game, Rules, Sequence};
use ogs::{NaiveSolver, RC2Solver, RCSolver, Solver};

const ROUNDS: usize = 3;

/// Above this size the naive solver would take minutes, and it is far from the best anyway.
const NAIVE_LIMIT: usize = 1 << 16;

/// The CPU time of a run, and the values it gave.
type Run = (Duration, Vec<u32>);

fn run_ours(start: fn(Rules) -> Sequence, game: &str, len: usize) -> Run {
    let Ok(Game::Splitting(rules)) = game.parse() else { panic!("{game} splits no heaps") };
    let clock = ProcessTime::now();
    let mut sequence = start(rules);
    sequence.extend_to(len);
    (clock.elapsed(), sequence.values().iter().collect())
}

fn run_ogs<S: Solver<Stats = ()>>(code: &str, len: usize) -> Run {
    let clock = ProcessTime::now();
    let mut solver = S::with_capacity(code.parse().expect("the code is octal"), len);
    solver.nth(len - 1);
    (clock.elapsed(), solver.nimbers().iter().map(|&value| value.into()).collect())
}

/// The best time of each contender. They take turns, so that a busy spell slows them alike.
fn race(contenders: &[&dyn Fn() -> Run]) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contenders.len()];
    let mut agreed: Option<Vec<u32>> = None;
    for _ in 0..ROUNDS {
        for (best, contender) in best.iter_mut().zip(contenders) {
            let (time, values) = contender();
            assert!(*agreed.get_or_insert_with(|| values.clone()) == values, "the values differ");
            *best = best.min(time.as_secs_f64());
        }
    }
    best
}

fn main() {
    println!("| Game | Values | `grundy` | Portable | Best of `ogs` | Ratio |");
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    for (code, power) in [("0.16", 20), ("0.56", 20), ("0.6", 18), ("0.007", 16)] {
        let (game, len) = (format!("octal:{code}"), 1 << power);
        let contenders: [&dyn Fn() -> Run; 7] = [
            &|| run_ours(Sequence::new, &game, len),
            &|| run_ours(Sequence::portable, &game, len),
            &|| run_ogs::<RCSolver<true>>(code, len),
            &|| run_ogs::<RCSolver<false>>(code, len),
            &|| run_ogs::<RC2Solver<true>>(code, len),
            &|| run_ogs::<RC2Solver<false>>(code, len),
            &|| run_ogs::<NaiveSolver>(code, len),
        ];
        let times = race(&contenders[..contenders.len() - usize::from(len > NAIVE_LIMIT)]);
        let (ours, portable) = (times[0], times[1]);
        let theirs = times[2..].iter().copied().fold(f64::INFINITY, f64::min);
        let ratio = theirs / ours;
        println!(
            "| {code} | 2^{power} | {ours:.3} s | {portable:.3} s | {theirs:.3} s | {ratio:.1}× |"
        );
    }
    let times = race(&[&|| run_ours(Sequence::new, "grundy", 1 << 20), &|| {
        run_ours(Sequence::portable, "grundy", 1 << 20)
    }]);
    println!("| Grundy's game | 2^20 | {:.3} s | {:.3} s | not in `ogs` | |", times[0], times[1]);
}
