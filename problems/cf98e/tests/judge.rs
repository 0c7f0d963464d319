//! Tiny hands are solved from the rules alone, in `whole_game`. Larger ones rest on the page's
//! matrix, which the reference solves from the other player's side.

mod whole_game;

use judge::generate::{line, pick};
use judge::{Rng, Validator, ensure_searchable, parse};
use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Mutex;

const MOST: usize = 1000;
/// The most cards in both hands for which the whole game is solved. The stored cases with six
/// took it a second or two each.
const SEARCHED: usize = 5;

fn read(input: &mut Validator) -> (usize, usize) {
    input.line(|input| (input.int("m", 0..=MOST), input.int("n", 0..=MOST)))
}

fn answer(shrek: f64) -> String {
    format!("{shrek:.12} {:.12}\n", 1.0 - shrek)
}

fn brute_force(text: &str) -> String {
    static KNOWN: Mutex<BTreeMap<(usize, usize), f64>> = Mutex::new(BTreeMap::new());
    let (m, n) = parse(text, read);
    ensure_searchable(m + n <= SEARCHED);
    answer(*KNOWN.lock().unwrap().entry((m, n)).or_insert_with(|| whole_game::shrek_chance(m, n)))
}

/// The mover's chances, when the opponent doubts so often that a bluff gains nothing.
fn table(most: usize) -> Vec<Vec<f64>> {
    let mut f = vec![vec![1.0; most + 1]; most + 1];
    for total in 1..=2 * most {
        for n in total.saturating_sub(most).max(1)..=total.min(most) {
            let (m, miss) = (total - n, 1.0 / (n + 1) as f64);
            f[m][n] = miss;
            if m > 0 {
                let hit = (1.0 - miss) * (1.0 - f[n - 1][m]);
                let doubt = (1.0 - hit) / (miss + f[n][m - 1]);
                assert!((0.0..=1.0).contains(&doubt), "no chance of doubt fits {m} {n}");
                f[m][n] = hit + doubt * miss;
            }
        }
    }
    f
}

fn reference(text: &str) -> String {
    let (m, n) = parse(text, read);
    answer(table(m.max(n))[m][n])
}

/// Confirms the inequalities that the page derives.
fn inequalities_of_the_proof() {
    let f = table(MOST);
    for (m, n) in (1..=MOST).flat_map(|m| (1..=MOST).map(move |n| (m, n))) {
        let (guess, pass) = (1.0 / (n + 1) as f64, 1.0 - f[n][m]);
        assert!(f[m][n] > guess.max(pass) - 1e-12, "{m} {n}");
    }
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let total = size.div_ceil(2).min(SEARCHED);
    let m = rng.usize(..=total);
    line([m, total - m])
}

fn middle(rng: &mut Rng, size: usize) -> String {
    line([(); 2].map(|()| pick([rng.usize(..4), rng.usize(..=10 * size), rng.usize(..=MOST)], rng)))
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("the hands are hidden, and best play chooses its moves at random")
        .validator(read)
        .brute_force(brute_force)
        .generator(generate)
        .middle_generator(middle)
        .reference(reference)
        .test("inequalities-of-the-proof", inequalities_of_the_proof)
        .worst_case("full-hands", |_, scale| line([MOST * scale, MOST * scale]))
        .worst_case("shrek-has-one", |_, scale| line([1, MOST * scale]))
        .worst_case("donkey-has-one", |_, scale| line([MOST * scale, 1]))
        .worst_case("shrek-has-none", |_, scale| line([0, MOST * scale]))
        .worst_case("donkey-has-none", |_, scale| line([MOST * scale, 0]))
        // With equal hands, a table whose two sides are mixed up still gives the right answer.
        .worst_case("nearly-full-hands", |_, scale| line([MOST * scale - 1, MOST * scale]))
        .checks_input()
        .refuses("hands-too-large", "1000000 1000000\n", "m")
        .run()
}
