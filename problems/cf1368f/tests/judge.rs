//! Lamps on a Circle: a strict referee, four opponents, and an exhaustive search for the score.
//!
//! A case's `.in` is the number of lamps, and its `.out` is the score that John must reach.

use std::process::ExitCode;
use std::sync::OnceLock;

use itertools::Itertools;
use judge::generate::pick;
use judge::{Dialogue, Rng, Validator, parse};

const MOVE_LIMIT: usize = 10_000;
const LARGEST_SEARCHED: usize = 12;

/// Only the first line is an input. The friend's replies are the referee's business.
fn read(input: &mut Validator) -> usize {
    input.line(|input| input.int("n", 1..=1000))
}

fn score_in(output: &str) -> usize {
    output.trim().parse().expect("one number")
}

/// The score under best play. After pass `m`, `score[lit]` is what John can secure from the set
/// `lit` within `m` moves.
fn search(n: usize) -> u32 {
    let all = (1usize << n) - 1;
    let arc = |start: usize, k: usize| (start..start + k).map(|lamp| 1 << (lamp % n)).sum();
    let arcs: Vec<Vec<usize>> = (0..=n).map(|k| (0..n).map(|at| arc(at, k)).collect()).collect();
    let mut score: Vec<u32> = (0..=all).map(usize::count_ones).collect();
    for _ in 0..MOVE_LIMIT {
        let mut longer = score.clone();
        for after in 1..=all {
            for (k, arcs) in arcs.iter().enumerate().take(after.count_ones() as usize + 1).skip(1) {
                let secured = arcs.iter().map(|arc| score[after & !arc]).min().unwrap();
                // Any subset of at most k lamps can be the new ones; the rest were on already.
                let mut new = after;
                while new != 0 {
                    if new.count_ones() as usize <= k {
                        longer[after ^ new] = longer[after ^ new].max(secured);
                    }
                    new = (new - 1) & after;
                }
                longer[after] = longer[after].max(secured);
            }
        }
        if longer == score {
            break;
        }
        score = longer;
    }
    score[0]
}

fn brute_force(text: &str) -> String {
    static SCORES: OnceLock<Vec<u32>> = OnceLock::new();
    let n = parse(text, read);
    judge::ensure_searchable(n <= LARGEST_SEARCHED);
    let scores = SCORES.get_or_init(|| (0..=LARGEST_SEARCHED).map(search).collect());
    format!("{}\n", scores[n])
}

fn best_score(n: usize) -> usize {
    (1..=n).map(|k| (n + 1).saturating_sub(k + n.div_ceil(k))).max().unwrap()
}

fn last_block_stays_dark(text: &str) -> String {
    let n = parse(text, read);
    format!("{}\n", (1..=n).map(|k| (n / k - 1) * (k - 1)).max().unwrap())
}

/// Whoever plays John: the real solution, or a script in the referee's own tests.
trait John {
    fn tell(&mut self, number: i64);
    fn next_word(&mut self) -> Result<String, String>;
}

impl John for Dialogue {
    fn tell(&mut self, number: i64) {
        self.send(number);
    }

    fn next_word(&mut self) -> Result<String, String> {
        self.word()
    }
}

struct Script<'a> {
    words: std::str::SplitWhitespace<'a>,
    heard: Vec<i64>,
}

impl John for Script<'_> {
    fn tell(&mut self, number: i64) {
        self.heard.push(number);
    }

    fn next_word(&mut self) -> Result<String, String> {
        self.words.next().map(String::from).ok_or("John left without ending the game".into())
    }
}

fn read_number(john: &mut impl John) -> Result<usize, String> {
    let word = john.next_word()?;
    let is_plain = word == "0" || !word.starts_with(['+', '0']);
    let number = word.parse().ok().filter(|_| is_plain);
    number.ok_or_else(|| format!("{word:?} is no count or lamp"))
}

/// The lamps that a move switches on, counted from 0. None at all ends the game.
fn read_move(john: &mut impl John, n: usize, moves_made: usize) -> Result<Vec<usize>, String> {
    let k = read_number(john)?;
    if k > n {
        return Err(format!("a move of {k} lamps on a ring of {n}"));
    }
    let (mut lamps, mut is_named) = (Vec::with_capacity(k), vec![false; n + 1]);
    while lamps.len() < k {
        let lamp = read_number(john)?;
        if lamp == 0 || lamp > n {
            return Err(format!("there is no lamp {lamp}"));
        } else if is_named[lamp] {
            return Err(format!("lamp {lamp} is named twice"));
        }
        is_named[lamp] = true;
        lamps.push(lamp - 1);
    }
    if k > 0 && moves_made == MOVE_LIMIT {
        return Err(format!("more than {MOVE_LIMIT} moves"));
    }
    Ok(lamps)
}

/// Chooses where the arc starts, given the lit lamps and those that John has just named.
type Friend = fn(&[bool], &[usize], &mut Rng) -> usize;

fn referee(n: usize, target: usize, friend: Friend, john: &mut impl John) -> Result<(), String> {
    let mut lit = vec![false; n];
    let mut rng = Rng::with_seed(n as u64);
    john.tell(n as i64);
    for moves_made in 0.. {
        let lamps = read_move(john, n, moves_made).map_err(|fault| {
            john.tell(-1);
            fault
        })?;
        if lamps.is_empty() {
            break;
        }
        lamps.iter().for_each(|&lamp| lit[lamp] = true);
        let start = friend(&lit, &lamps, &mut rng);
        (start..start + lamps.len()).for_each(|lamp| lit[lamp % n] = false);
        john.tell(start as i64 + 1);
    }
    match lit.iter().filter(|&&on| on).count() {
        score if score < target => Err(format!("the score is {score}, short of {target}")),
        _ => Ok(()),
    }
}

/// Every start of an arc of `k`, with the number of lit lamps in that arc.
fn arcs(lit: &[bool], k: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
    let on = |lamp: usize| usize::from(lit[lamp % lit.len()]);
    (0..lit.len()).scan((0..k).map(on).sum(), move |count: &mut usize, start| {
        let arc = (start, *count);
        *count = *count + on(start + k) - on(start);
        Some(arc)
    })
}

/// Puts out all he can, which makes the longest games. Ties go to the arc that may wrap round.
fn greedy(lit: &[bool], lamps: &[usize], _: &mut Rng) -> usize {
    arcs(lit, lamps.len()).max_by_key(|&(_, count)| count).unwrap().0
}

/// Puts out as few as he can, so that the score jumps and may pass the target.
fn generous(lit: &[bool], lamps: &[usize], _: &mut Rng) -> usize {
    arcs(lit, lamps.len()).min_by_key(|&(_, count)| count).unwrap().0
}

/// Always covers lamp `n` and lamp 1 if he can, which catches a forgotten wrap.
fn wrapping(lit: &[bool], lamps: &[usize], _: &mut Rng) -> usize {
    lit.len() - lamps.len().div_ceil(2)
}

fn random(lit: &[bool], _: &[usize], rng: &mut Rng) -> usize {
    rng.usize(..lit.len())
}

fn against(friend: Friend) -> impl Fn(&str, &str, &mut Dialogue) -> Result<(), String> {
    move |input, expected, john| referee(parse(input, read), score_in(expected), friend, john)
}

/// The ruling on a fixed `script`, and all that John was told.
fn replay(n: usize, friend: Friend, script: &str) -> (Result<(), String>, Vec<i64>) {
    let mut john = Script { words: script.split_whitespace(), heard: Vec::new() };
    (referee(n, best_score(n), friend, &mut john), john.heard)
}

fn referee_rejects_illegal_moves() {
    for (script, cause) in [
        ("two 1 3\n", "\"two\""),
        ("-1\n", "\"-1\""),
        ("2 01 3\n", "\"01\""),
        ("2 +1 3\n", "\"+1\""),
        ("1 99999999999999999999\n", "no count or lamp"),
        ("5 1 2 3 4 1\n", "5 lamps on a ring of 4"),
        ("2 1\n", "without ending"),
        ("2 0 2\n", "no lamp 0"),
        ("2 3 5\n", "no lamp 5"),
        ("3 1 3 1\n", "lamp 1 is named twice"),
        (&"1 1\n".repeat(MOVE_LIMIT + 1), "more than 10000 moves"),
    ] {
        let (ruling, heard) = replay(4, greedy, script);
        assert!(ruling.as_ref().is_err_and(|fault| fault.contains(cause)), "{cause}: {ruling:?}");
        assert_eq!(heard.last(), Some(&-1), "{cause}");
    }
}

fn referee_rejects_short_scores() {
    let short = Err("the score is 0, short of 1".to_string());
    assert_eq!(replay(4, greedy, "0\n").0, short);
    // Two lamps were lit for a moment, but the arc wraps round and takes both.
    assert_eq!(replay(4, greedy, "2 4 1\n0\n"), (short, vec![4, 4]));
    assert!(replay(4, greedy, "2 1 3\n").0.is_err_and(|fault| fault.contains("without ending")));
}

fn referee_accepts_legal_games() {
    assert_eq!(replay(3, greedy, "0\n"), (Ok(()), vec![3]));
    assert_eq!(replay(4, wrapping, "2\n3 1\n\n0\n"), (Ok(()), vec![4, 4]));
    assert_eq!(replay(4, wrapping, "2 3 1\n0\n"), (Ok(()), vec![4, 4]));
    // Lamp 3 is named again while on, and the score of 2 passes the target.
    assert_eq!(replay(4, wrapping, "2 1 3\n2 3 2\n0\n"), (Ok(()), vec![4, 4, 4]));
    let longest = "1 1\n".repeat(MOVE_LIMIT - 1) + "2 1 3\n0\n";
    assert_eq!(replay(4, greedy, &longest).0, Ok(()));
}

/// The random friend ignores the lamps, so his replies can be sent ahead and checked afterwards.
fn every_ring_size(solution: &judge::Solution) {
    for n in 1..=1000 {
        let mut rng = Rng::with_seed(n as u64);
        let replies = (0..MOVE_LIMIT).map(|_| rng.usize(..n) + 1).join("\n");
        let moves = solution.run(&format!("{n}\n{replies}\n"));
        assert_eq!(replay(n, random, &moves).0, Ok(()), "n = {n}");
    }
}

/// The best block length changes at k * k and k * (k + 1), so most rings are at or beside those.
fn middle(rng: &mut Rng, size: usize) -> String {
    let k = 2 * size + 2;
    let border = k * (k + rng.usize(..2));
    format!("{}\n", pick([border - 1, border, border + 1, border + k / 2], rng))
}

fn main() -> ExitCode {
    judge::suite!()
        .interactor("greedy", against(greedy))
        .interactor("generous", against(generous))
        .interactor("wrapping", against(wrapping))
        .interactor("random", against(random))
        .brute_force(brute_force)
        .nothing_to_explain("it is interactive, and its input is only the number of lamps")
        .validator(read)
        .generator(|rng, size| format!("{}\n", rng.usize(size..=(size + 3).min(LARGEST_SEARCHED))))
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            vec![if score_in(output) == 0 { "zero" } else { "positive" }]
        })
        .reference(|text| format!("{}\n", best_score(parse(text, read))))
        .known_wrong("last-block-stays-dark", last_block_stays_dark)
        .worst_case("largest-ring", |_, scale| format!("{}\n", 1000 * scale))
        .worst_case("perfect-square", |_, scale| format!("{}\n", 961 * scale))
        .worst_case("just-past-a-square", |_, scale| format!("{}\n", 961 * scale + 1))
        .worst_case("just-past-31-by-32", |_, scale| format!("{}\n", 992 * scale + 1))
        .test("referee-rejects-illegal-moves", referee_rejects_illegal_moves)
        .test("referee-rejects-short-scores", referee_rejects_short_scores)
        .test("referee-accepts-legal-games", referee_accepts_legal_games)
        .slow_test("every-ring-size", every_ring_size)
        .checks_input()
        .refuses("reply-of-0", "4\n0\n", "numbered from 1")
        .refuses("reply-past-the-ring", "4\n5\n", "a reply")
        .run()
}
