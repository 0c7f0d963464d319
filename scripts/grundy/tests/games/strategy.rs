//! The solver's verdicts, its moves and its referee, against exhaustive search of the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fastrand::Rng;
use grundy::no_progress;
use grundy::solve::{Position, Solver, Verdict};

/// Heap sizes, a heap and its limit, or the vertices of tokens.
type State = Vec<u64>;

struct Rules<'a> {
    game: String,
    options: &'a dyn Fn(&State) -> Vec<State>,
    /// The one spelling of a state, for games in which order does not matter.
    canonical: fn(State) -> State,
}

fn multiset(mut heaps: State) -> State {
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    heaps
}

fn sorted(mut tokens: State) -> State {
    tokens.sort_unstable();
    tokens
}

fn text(state: &[u64]) -> String {
    let words: Vec<String> = state.iter().map(u64::to_string).collect();
    if words.is_empty() { "0".into() } else { words.join(" ") }
}

fn numbers(text: &str) -> State {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// Every list of `len` numbers up to `max`.
fn lists(len: u32, max: u64) -> Vec<State> {
    let digits =
        |code: u64| (0..len).map(|place| code / (max + 1).pow(place) % (max + 1)).collect();
    (0..(max + 1).pow(len)).map(digits).collect()
}

impl Rules<'_> {
    fn options_of(&self, state: &State) -> BTreeSet<State> {
        (self.options)(state).into_iter().map(self.canonical).collect()
    }

    fn solver(&self, state: &State) -> (Solver, Position) {
        Solver::new(&self.game.parse().unwrap(), &text(state), &no_progress).unwrap()
    }

    fn state(&self, solver: &Solver, position: &Position) -> State {
        (self.canonical)(numbers(&solver.show(position)))
    }

    /// Labels all that `starts` can reach, until nothing changes. What is left is drawn.
    fn search(&self, starts: &[State]) -> BTreeMap<State, Verdict> {
        let mut moves = BTreeMap::new();
        let mut pending: Vec<State> = starts.iter().cloned().map(self.canonical).collect();
        while let Some(state) = pending.pop() {
            moves.entry(state).or_insert_with_key(|state| {
                pending.extend(self.options_of(state));
                self.options_of(state)
            });
        }
        let mut verdicts: BTreeMap<_, _> =
            moves.keys().map(|s| (s.clone(), Verdict::Draw)).collect();
        loop {
            let before = verdicts.clone();
            for (state, options) in &moves {
                let last_mover_lost = self.game == "misere-nim" && options.is_empty();
                if last_mover_lost || options.iter().any(|to| verdicts[to] == Verdict::Loss) {
                    verdicts.insert(state.clone(), Verdict::Win);
                } else if options.iter().all(|to| verdicts[to] == Verdict::Win) {
                    verdicts.insert(state.clone(), Verdict::Loss);
                }
            }
            if verdicts == before {
                return verdicts;
            }
        }
    }

    /// Checks every position reachable from `starts`, and offers `attempts` as moves from each
    /// start. Returns the verdicts met.
    fn check(&self, starts: &[State], attempts: &[State]) -> Vec<Verdict> {
        let verdicts = self.search(starts);
        let mut replies = BTreeMap::new();
        for (state, &verdict) in &verdicts {
            let case = format!("{} {state:?}", self.game);
            let (solver, position) = self.solver(state);
            assert_eq!(solver.verdict(&position), verdict, "{case}");
            assert!(!solver.explain(&position).is_empty(), "{case}");
            let options = self.options_of(state);
            let best = solver.best_move(&position).unwrap();
            assert_eq!(best.is_some(), !options.is_empty(), "{case}");
            let Some(best) = best else { continue };
            let reply = self.state(&solver, &best.leaves);
            assert!(options.contains(&reply), "{case} has no move to {reply:?}");
            let retyped = solver.read_move(&position, &solver.show(&best.leaves)).unwrap();
            assert_eq!(retyped.leaves, best.leaves, "{case}");
            let spoken = solver.read_move(&position, &best.description).unwrap();
            assert_eq!(self.state(&solver, &spoken.leaves), reply, "{case}");
            match verdict {
                Verdict::Win => assert_eq!(verdicts[&reply], Verdict::Loss, "{case}"),
                Verdict::Draw => assert_eq!(verdicts[&reply], Verdict::Draw, "{case}"),
                Verdict::Loss => {}
            }
            if verdict == Verdict::Win {
                replies.insert(state.clone(), self.options_of(&reply));
            }
        }
        // However the loser plays, the winner's moves must end the game and never go round.
        while !replies.is_empty() {
            let unfinished: BTreeSet<State> = replies.keys().cloned().collect();
            replies.retain(|_, next| !next.is_disjoint(&unfinished));
            assert!(replies.len() < unfinished.len(), "{} cycles in {unfinished:?}", self.game);
        }
        starts.iter().for_each(|start| self.check_referee(start, attempts));
        verdicts.into_values().collect()
    }

    /// The typed moves that are accepted must be exactly the legal ones.
    fn check_referee(&self, start: &State, attempts: &[State]) {
        let (solver, position) = self.solver(start);
        let mut accepted = BTreeSet::new();
        for attempt in attempts {
            if let Ok(made) = solver.read_move(&position, &text(attempt)) {
                let left = self.state(&solver, &made.leaves);
                assert!(left.starts_with(&(self.canonical)(attempt.clone())), "{attempt:?}");
                accepted.insert(left);
            }
        }
        assert_eq!(accepted, self.options_of(start), "{} {start:?}", self.game);
    }

    fn check_decided(&self, starts: &[State], attempts: &[State]) {
        let verdicts = self.check(starts, attempts);
        assert!(verdicts.contains(&Verdict::Win) && verdicts.contains(&Verdict::Loss));
    }
}

/// The options of a sum of heaps, where `allows(heap, a, b)` says whether a heap may become the
/// parts `a <= b`, either of which may be empty.
fn heap_options(heaps: &State, allows: impl Fn(u64, u64, u64) -> bool) -> Vec<State> {
    let mut options = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for (a, b) in (0..heap).flat_map(|b| (0..=b.min(heap - b)).map(move |a| (a, b))) {
            if allows(heap, a, b) {
                options.push([&heaps[..index], &[a, b], &heaps[index + 1..]].concat());
            }
        }
    }
    options
}

fn check_heap_game(game: &str, allows: impl Fn(u64, u64, u64) -> bool) {
    let options = |heaps: &State| heap_options(heaps, &allows);
    let rules = Rules { game: game.into(), options: &options, canonical: multiset };
    rules.check_decided(&lists(2, 7), &lists(3, 8));
    rules.check_decided(&[vec![16]], &lists(2, 17));
}

#[test]
#[ignore = "slow"]
fn taking_games() {
    check_heap_game("nim", |_, a, _| a == 0);
    check_heap_game("misere-nim", |_, a, _| a == 0);
    check_heap_game("bash:3", |heap, a, b| a == 0 && heap - b <= 3);
    check_heap_game("subtract:4,1,3", |heap, a, b| a == 0 && [1, 3, 4].contains(&(heap - b)));
    check_heap_game("subtract:2,5,99", |heap, a, b| a == 0 && [2, 5].contains(&(heap - b)));
    check_heap_game("subtract:squares", |heap, a, b| a == 0 && [1, 4, 9, 16].contains(&(heap - b)));
    check_heap_game("subtract:2..5", |heap, a, b| a == 0 && (2..=5).contains(&(heap - b)));
    let primes = [2, 3, 5, 7, 11, 13];
    check_heap_game("subtract:primes", |heap, a, b| a == 0 && primes.contains(&(heap - b)));
    check_heap_game("subtract:powers:2", |heap, a, b| a == 0 && (heap - b).is_power_of_two());
    check_heap_game("subtract:powers:3", |heap, a, b| a == 0 && [1, 3, 9].contains(&(heap - b)));
    let options = |heaps: &State| heap_options(heaps, |_, a, _| a == 0);
    let misere = Rules { game: "misere-nim".into(), options: &options, canonical: multiset };
    misere.check_decided(&lists(4, 3), &lists(4, 3));
}

fn octal(digits: &[u64]) -> impl Fn(u64, u64, u64) -> bool {
    move |heap, a, b| {
        let left = u32::from(a > 0) + u32::from(b > 0);
        digits.get((heap - a - b) as usize).is_some_and(|digit| digit & (1 << left) != 0)
    }
}

#[test]
fn splitting_games() {
    check_heap_game("lasker", |heap, a, b| a == 0 || a + b == heap);
    check_heap_game("grundy", |heap, a, b| a + b == heap && a != b);
    check_heap_game("kayles", octal(&[0, 7, 7]));
    check_heap_game("dawson", octal(&[0, 1, 3, 7]));
    check_heap_game("octal:0.4", octal(&[0, 4]));
    check_heap_game("octal:4.205", octal(&[4, 2, 0, 5]));
    check_heap_game("octal:0.6", octal(&[0, 6]));
}

#[test]
fn wythoff() {
    let options = |heaps: &State| {
        let (a, b) = (heaps[0], heaps[1]);
        let one_heap = (0..a).map(|x| vec![x, b]).chain((0..b).map(|y| vec![a, y]));
        one_heap.chain((1..=a.min(b)).map(|take| vec![a - take, b - take])).collect()
    };
    let rules = Rules { game: "wythoff".into(), options: &options, canonical: |state| state };
    rules.check_decided(&lists(2, 16), &lists(2, 17));
}

#[test]
fn fibonacci_nim() {
    let options = |state: &State| {
        (1..=state[1]).map(|take| vec![state[0] - take, (2 * take).min(state[0] - take)]).collect()
    };
    let rules = Rules { game: "fibonacci".into(), options: &options, canonical: |state| state };
    let openings: Vec<State> = (0..60_u64).map(|heap| vec![heap, heap.saturating_sub(1)]).collect();
    rules.check_decided(&openings, &lists(1, 61));
    for opening in openings {
        assert_eq!(rules.solver(&opening[..1].to_vec()).1, rules.solver(&opening).1);
    }
}

#[test]
fn staircase() {
    let options = |steps: &State| {
        let carry = |step: usize, amount: u64| {
            let mut with_ground = [&[0], &steps[..]].concat();
            with_ground[step + 1] -= amount;
            with_ground[step] += amount;
            with_ground[1..].to_vec()
        };
        let moves = (0..steps.len()).flat_map(|step| (1..=steps[step]).map(move |n| (step, n)));
        moves.map(|(step, amount)| carry(step, amount)).collect()
    };
    let rules = Rules { game: "staircase".into(), options: &options, canonical: |state| state };
    rules.check_decided(&lists(4, 2), &lists(4, 4));
    rules.check_decided(&lists(3, 3), &lists(3, 6));
}

#[test]
fn moores_nim() {
    for k in [1, 2, 3, 9] {
        let all = lists(4, 3);
        let options = |heaps: &State| {
            let is_option = |to: &&State| {
                let changed = to.iter().zip(heaps).filter(|(a, b)| a != b).count();
                (1..=k).contains(&changed) && to.iter().zip(heaps).all(|(a, b)| a <= b)
            };
            all.iter().filter(is_option).cloned().collect()
        };
        let rules =
            Rules { game: format!("moore:{k}"), options: &options, canonical: |state| state };
        rules.check_decided(&all, &all);
    }
}

#[test]
#[ignore = "slow"]
fn tokens_on_random_graphs() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("edges.txt");
    let mut rng = Rng::with_seed(6);
    let mut verdicts = Vec::new();
    for round in 0..90 {
        let (last, tokens) = [(11, 1), (7, 2), (4, 3)][round % 3];
        // Mostly downhill, since many cycles would make every position a draw.
        let mut edges: Vec<(u64, u64)> =
            (0..2 * last).map(|_| (rng.u64(..=last), rng.u64(..=last))).collect();
        edges
            .iter_mut()
            .filter(|_| rng.u8(..4) > 0)
            .for_each(|(a, b)| (*a, *b) = (*a.max(b), *a.min(b)));
        edges.retain(|(a, b)| a != b || rng.u8(..4) == 0);
        let lines = edges.iter().map(|(a, b)| format!("{a} {b}\n"));
        fs::write(&file, lines.chain((0..=last).map(|v| format!("{v}\n"))).collect::<String>())
            .unwrap();

        let options = |state: &State| {
            let slides =
                (0..state.len()).flat_map(|token| edges.iter().map(move |edge| (token, edge)));
            let legal = slides.filter(|&(token, edge)| state[token] == edge.0);
            legal
                .map(|(token, edge)| [&state[..token], &[edge.1], &state[token + 1..]].concat())
                .collect()
        };
        let rules = Rules {
            game: format!("graph:{}", file.display()),
            options: &options,
            canonical: sorted,
        };
        let all = lists(tokens, last);
        verdicts.extend(rules.check(&all, &all));
    }
    for verdict in [Verdict::Win, Verdict::Loss, Verdict::Draw] {
        assert!(
            verdicts.iter().filter(|&&met| met == verdict).count() > 100,
            "{verdict:?} is scarce"
        );
    }
}

/// Search cannot reach these heaps, so the published last rows of the tables judge the moves.
#[test]
fn huge_heaps_of_periodic_games() {
    let kayles = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];
    let dawson = numbers("8 1 1 2 0 3 1 1 0 3 3 2 2 4 4 5 5 9 3 3 0 1 1 3 0 2 1 1 0 4 5 3 7 4");
    let mut rng = Rng::with_seed(7);
    for (game, cycle, digits) in [
        ("kayles", &kayles[..], &[0, 7, 7][..]),
        ("dawson", &dawson[..], &[0, 1, 3, 7][..]),
        ("subtract:1,3,4", &[0, 1, 0, 1, 2, 3, 2][..], &[0, 3, 0, 3, 3][..]),
        ("bash:2", &[0, 1, 2][..], &[0, 3, 3][..]),
    ] {
        let game = game.parse().unwrap();
        let small = grundy::table::values(&game, 100, &no_progress).unwrap();
        let value = |&heap: &u64| match heap {
            ..100 => small.at(heap as usize).into(),
            _ => cycle[(heap % cycle.len() as u64) as usize],
        };
        let xor = |heaps: &[u64]| heaps.iter().map(value).fold(0, |xor, value| xor ^ value);
        for _ in 0..300 {
            let heaps = [10_u64.pow(18) - rng.u64(..50), u64::MAX - rng.u64(..50)];
            let (solver, position) = Solver::new(&game, &text(&heaps), &no_progress).unwrap();
            assert_eq!(solver.verdict(&position) == Verdict::Win, xor(&heaps) != 0, "{heaps:?}");
            let mut left =
                numbers(&solver.show(&solver.best_move(&position).unwrap().unwrap().leaves));
            assert_eq!(xor(&left) == 0, xor(&heaps) != 0, "{heaps:?}");
            let moved = if left[0] == heaps[0] { heaps[1] } else { heaps[0] };
            left.retain(|heap| *heap == moved || !heaps.contains(heap));
            left.resize(2, 0);
            assert!(octal(digits)(moved, left[0], left[1]), "{heaps:?} to {left:?}");
        }
    }
}
