//! What a problem's `tests/judge.rs` is written with.

pub mod examples;
pub mod referee;
pub mod stages;
pub mod valid;

use std::fmt::Display;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use catalog::Workspace;
use fastrand::Rng;
use plumbing::place;
use rules::Validator;
use rules::{AnyRules, Validation};

use self::referee::{CustomRules, Referee};
use crate::run::Program;
use crate::verdict::dialogue::Dialogue;
use crate::verdict::panic::Panic;
use crate::verdict::report::Report;

/// Starts the [`Suite`] of the problem whose `tests/judge.rs` this is.
#[macro_export]
macro_rules! suite {
    () => {
        $crate::Suite::new(
            env!("CARGO_MANIFEST_DIR"),
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
        )
    };
}

pub type Solver = Box<dyn Fn(&str) -> String + Send + Sync>;
pub type Generator = Box<dyn Fn(&mut Rng, usize) -> String + Send + Sync>;
pub type Classifier = Box<dyn Fn(&str) -> Vec<&'static str> + Send + Sync>;
pub type Inputs = &'static [&'static str];
pub type Test = Box<dyn Fn(&Solution) + Send + Sync>;

/// A problem's evidence beyond its stored cases. Every part is optional.
///
/// `cargo test -p ID` runs it as tests, and the verbs of `cargo xtask` draw on it.
///
/// ```no_run
/// # mod judge { pub use ::judge::{Rng, Rules}; macro_rules! suite { () => { ::judge::Suite::new("", "") } } pub(crate) use suite; }
/// use judge::{Rng, Rules};
///
/// /// Take one or two stones; whoever cannot move loses.
/// static GAME: Rules<usize> = Rules::new(|&stones: &usize, moves| {
///     (1..=stones.min(2)).for_each(|take| moves.add(format_args!("take {take}"), stones - take));
/// })
/// .reader(|input| vec![input.line(|input| input.int("n", 0..=1_000_000))])
/// .answers("YES", "NO");
///
/// fn generate(rng: &mut Rng, size: usize) -> String {
///     format!("{}\n", rng.usize(0..=2 * size))
/// }
///
/// fn main() -> std::process::ExitCode {
///     judge::suite!().rules(&GAME).generator(generate).outcomes(&["YES", "NO"]).run()
/// }
/// ```
#[derive(Default)]
#[must_use = "a suite does nothing until it is run"]
pub struct Suite {
    pub(crate) manifest_dir: PathBuf,
    pub(crate) binary: PathBuf,
    pub(crate) comparison: CustomRules,
    pub(crate) rules: Option<&'static dyn AnyRules>,
    pub(crate) why_no_rules: Option<String>,
    pub(crate) starts: Inputs,
    pub(crate) side_games: Vec<(&'static str, &'static dyn AnyRules, Inputs)>,
    /// Whether the brute force is other than the rules.
    pub(crate) has_own_brute_force: bool,
    pub(crate) brute_force: Option<Solver>,
    pub(crate) validator: Option<Validation>,
    pub(crate) generator: Option<Generator>,
    pub(crate) generator_beyond_bounds: Option<Generator>,
    pub(crate) middle_generator: Option<Generator>,
    pub(crate) quick_inputs: Option<u64>,
    pub(crate) outcomes: Vec<(Vec<&'static str>, Classifier)>,
    pub(crate) reference: Option<Solver>,
    pub(crate) known_wrong: Vec<KnownWrong>,
    pub(crate) worst_cases: Vec<WorstCase>,
    pub(crate) cases_beyond_bounds: &'static [&'static str],
    pub(crate) checks_input: bool,
    pub(crate) refusals: Vec<Refusal>,
    pub(crate) tests: Vec<(String, Pace, Test)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Quick,
    /// Ignored by default.
    Slow,
}

pub struct WorstCase {
    pub(crate) name: String,
    pub(crate) generate: Generator,
    pub(crate) is_beyond_bounds: bool,
    /// At scale 1. It is slow to make, and several tests need it.
    input: OnceLock<Result<String, Panic>>,
}

pub struct KnownWrong {
    pub(crate) name: String,
    pub(crate) solve: Solver,
    /// Words of the panic that it must end in. Without them, it must give a wrong answer.
    pub(crate) panic: Option<String>,
}

pub struct Refusal {
    pub(crate) name: String,
    pub(crate) input: String,
    pub(crate) words: String,
}

impl Suite {
    #[doc(hidden)]
    pub fn new(manifest_dir: &str, binary: &str) -> Self {
        Self {
            manifest_dir: place::of_package(manifest_dir),
            binary: place::of_program(binary),
            ..Self::default()
        }
    }

    /// The game's [`Rules`](crate::Rules), for `explain`, `play` and `table`. They are the brute force
    /// too, and their reader is the validator, unless others are given.
    pub fn rules(mut self, rules: &'static dyn AnyRules) -> Self {
        self.rules = Some(rules);
        self.validator = self.validator.or_else(|| rules.validator());
        self.brute_force.get_or_insert_with(|| Box::new(|input| rules.brute_force(input)));
        self
    }

    /// Inputs to play from, the easiest first, in place of a choice from the samples and the generator.
    /// Of each, the last game is played. A start may have 40 moves, and its play 50 KB of data.
    pub fn starts(self, inputs: &'static [&'static str]) -> Self {
        Self { starts: inputs, ..self }
    }

    /// A game other than the problem's, which a chapter can open with as `ID.NAME`.
    pub fn side_game(
        mut self,
        name: &'static str,
        rules: &'static dyn AnyRules,
        starts: &'static [&'static str],
    ) -> Self {
        self.side_games.push((name, rules, starts));
        self
    }

    /// Why the problem has no rules, in words that follow "ID has nothing to explain:".
    pub fn nothing_to_explain(mut self, reason: &str) -> Self {
        self.why_no_rules = Some(reason.to_owned());
        self
    }

    /// Turns a small input into its output by playing the game's rules.
    pub fn brute_force(mut self, solve: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        self.has_own_brute_force = true;
        self.brute_force = Some(Box::new(solve));
        self
    }

    /// Reads an input as the statement describes it. Attempts get only inputs that pass.
    /// [`parse`](crate::parse) gives what it returns.
    pub fn validator<T>(
        mut self,
        read: impl Fn(&mut Validator) -> T + Send + Sync + 'static,
    ) -> Self {
        self.validator = Some(Box::new(move |input| _ = read(input)));
        self
    }

    /// Makes an input small enough for the brute force, given a size from 1 to 10.
    pub fn generator(
        mut self,
        generate: impl Fn(&mut Rng, usize) -> String + Send + Sync + 'static,
    ) -> Self {
        self.generator = Some(Box::new(generate));
        self
    }

    /// A second such generator, whose inputs the statement rules out. No attempt gets them.
    pub fn generator_beyond_bounds(
        mut self,
        generate: impl Fn(&mut Rng, usize) -> String + Send + Sync + 'static,
    ) -> Self {
        self.generator_beyond_bounds = Some(Box::new(generate));
        self
    }

    /// Makes a valid input that is past the brute force and yet quick to solve, given a size from 1
    /// to 10. This is the place for large numbers.
    pub fn middle_generator(
        mut self,
        generate: impl Fn(&mut Rng, usize) -> String + Send + Sync + 'static,
    ) -> Self {
        self.middle_generator = Some(Box::new(generate));
        self
    }

    /// How many inputs the quick stress generates, where the usual 200 would take too long. Those
    /// past the first 50 are for a slow test.
    pub fn quick_inputs(mut self, count: u64) -> Self {
        assert!(count > 0, "a stress needs at least one input");
        self.quick_inputs = Some(count);
        self
    }

    /// Demands that each of `lines` be at least 10% of the brute force's output lines.
    pub fn outcomes(self, lines: &[&'static str]) -> Self {
        let known = lines.to_vec();
        self.outcomes_by(lines, move |output| {
            let name = |line: &str| known.iter().copied().find(|&name| name == line.trim());
            output.trim().lines().map(|line| name(line).unwrap_or("(other)")).collect()
        })
    }

    /// Demands that each of `names` be at least 10% of what `classify` finds in those outputs.
    pub fn outcomes_by(
        mut self,
        names: &[&'static str],
        classify: impl Fn(&str) -> Vec<&'static str> + Send + Sync + 'static,
    ) -> Self {
        self.outcomes.push((names.to_vec(), Box::new(classify)));
        self
    }

    /// A plain solution that copes with full size. It is checked against the stored cases and the
    /// brute force, and gives the worst cases their expected output. Where it shares the solution's
    /// idea, it catches slips at full size, and only the brute force can catch a wrong idea.
    pub fn reference(mut self, solve: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        self.reference = Some(Box::new(solve));
        self
    }

    /// A tempting mistake, which must give a wrong answer on a stored case or in the quick stress.
    pub fn known_wrong(
        self,
        name: &str,
        solve: impl Fn(&str) -> String + Send + Sync + 'static,
    ) -> Self {
        self.add_known_wrong(name, Box::new(solve), None)
    }

    /// A tempting mistake, such as an overflow, which must panic there with `words` in its message.
    pub fn known_panic(
        self,
        name: &str,
        words: &str,
        solve: impl Fn(&str) -> String + Send + Sync + 'static,
    ) -> Self {
        self.add_known_wrong(name, Box::new(solve), Some(words))
    }

    /// Makes a hard input, given a scale: 1 is the judge's limits, and 10 is ten times the input.
    pub fn worst_case(
        self,
        name: &str,
        generate: impl Fn(&mut Rng, usize) -> String + Send + Sync + 'static,
    ) -> Self {
        self.add_worst_case(name, Box::new(generate), false)
    }

    /// A worst case `NAME-KIND` for each of `kinds`, such as some [`Shape`](crate::generate::Shape)s
    /// or [`Order`](crate::generate::Order)s.
    pub fn worst_cases<Kind: Display + Copy + Send + Sync + 'static>(
        self,
        name: &str,
        kinds: impl IntoIterator<Item = Kind>,
        generate: fn(&mut Rng, usize, Kind) -> String,
    ) -> Self {
        kinds.into_iter().fold(self, |suite, kind| {
            suite
                .worst_case(&format!("{name}-{kind}"), move |rng, scale| generate(rng, scale, kind))
        })
    }

    /// A worst case that the statement rules out even at scale 1. No attempt gets it.
    pub fn worst_case_beyond_bounds(
        self,
        name: &str,
        generate: impl Fn(&mut Rng, usize) -> String + Send + Sync + 'static,
    ) -> Self {
        self.add_worst_case(name, Box::new(generate), true)
    }

    /// The stored cases that the statement rules out on purpose. `try` leaves them out without a word.
    pub fn cases_beyond_bounds(self, names: &'static [&'static str]) -> Self {
        Self { cases_beyond_bounds: names, ..self }
    }

    /// Tries untidy and damaged copies of the first stored case on the Rust solution.
    ///
    /// CRLF, a BOM, a final 0x1A and blank lines must change nothing. An input that is cut short,
    /// or has a word for a number, must be refused: one `error:` line and a non-zero exit. With 0,
    /// -1 or 10^18 for a number it may answer or refuse, but not panic or hang.
    pub fn checks_input(mut self) -> Self {
        self.checks_input = true;
        self
    }

    /// Demands that the Rust solution refuse `input` with one `error:` line containing `words`.
    /// One or two letters must stand there as a word of their own.
    pub fn refuses(mut self, name: &str, input: &str, words: &str) -> Self {
        self.refusals.push(Refusal { name: name.into(), input: input.into(), words: words.into() });
        self
    }

    /// For `compare = "checker"`: judges by the input, the expected output and the actual one.
    pub fn checker(
        mut self,
        check: impl Fn(&str, &str, &str) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        self.comparison.checker = Some(Box::new(check));
        self
    }

    /// For `compare = "interactor"`: an opponent, given a case's `.in` and `.out`. Every opponent
    /// plays every case.
    pub fn interactor(
        mut self,
        name: &str,
        play: impl Fn(&str, &str, &mut Dialogue) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        self.comparison.interactors.push((name.to_owned(), Box::new(play)));
        self
    }

    /// One more test, which fails by panicking.
    pub fn test(mut self, name: &str, test: impl Fn() + Send + Sync + 'static) -> Self {
        self.tests.push((name.to_owned(), Pace::Quick, Box::new(move |_| test())));
        self
    }

    /// A test that can run the solution, and that `cargo test` ignores by default.
    pub fn slow_test(
        mut self,
        name: &str,
        test: impl Fn(&Solution) + Send + Sync + 'static,
    ) -> Self {
        self.tests.push((name.to_owned(), Pace::Slow, Box::new(test)));
        self
    }

    // These are not generic, so that no suite compiles them again.
    fn add_worst_case(mut self, name: &str, generate: Generator, is_beyond_bounds: bool) -> Self {
        let (name, input) = (name.to_owned(), OnceLock::new());
        self.worst_cases.push(WorstCase { name, generate, is_beyond_bounds, input });
        self
    }

    fn add_known_wrong(mut self, name: &str, solve: Solver, panic: Option<&str>) -> Self {
        self.known_wrong.push(KnownWrong {
            name: name.into(),
            solve,
            panic: panic.map(String::from),
        });
        self
    }

    pub(crate) fn take_referee(&mut self, inside_workspace: &Path) -> anyhow::Result<Referee> {
        let id = self.manifest_dir.file_name().unwrap_or_default().to_string_lossy();
        let problem = Workspace::containing(inside_workspace)?.problem(&id)?;
        Referee::new(problem, mem::take(&mut self.comparison))
    }
}

/// The problem's real binary, for [`Suite::slow_test`].
pub struct Solution(pub(crate) Program);

impl Solution {
    /// Its output on `input`.
    ///
    /// # Panics
    ///
    /// If it crashes, hangs or passes the memory limit.
    #[track_caller]
    pub fn run(&self, input: &str) -> String {
        let output = self.0.run(input.as_bytes()).and_then(|run| {
            Report::of_run(&run).with_evidence(input.as_bytes(), &run).into_result()?;
            Ok(String::from_utf8_lossy(&run.stdout).into_owned())
        });
        match output {
            Ok(output) => output,
            Err(error) => panic!("{error:#}"),
        }
    }
}
