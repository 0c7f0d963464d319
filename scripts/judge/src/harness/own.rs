//! Stresses an attempt with the user's own generator, brute force, or both.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use catalog::Case;

use super::failure::Failure;
use crate::remote::event::{Event, Listener};
use crate::remote::protocol::OwnFiles;
use crate::run::{Limits, Program, cores};
use crate::suite::examples::{Contestant, Example, Examples, Origin};
use crate::verdict::report::{Report, Verdict};
use crate::verdict::{excerpt, helper};

/// How long the search goes on after a failure, for a shorter one.
const TIME_FOR_SHORTER: Duration = Duration::from_secs(2);
/// A generator that prints one input for this many seeds is taken to have no other.
const SEEDS_TO_DIFFER: u64 = 30;

/// A stress under way, as its threads share it.
pub struct Stress<'a> {
    examples: Examples<'a>,
    attempt: &'a Program,
    own: &'a OwnFiles,
    wanted: Mutex<Wanted>,
}

/// Which inputs are still worth a run.
struct Wanted {
    until: Instant,
    shorter_than: usize,
    /// Only hashes are kept, as a long stress tries millions of inputs.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Stress<'a> {
    pub fn new(examples: Examples<'a>, attempt: &'a Program, own: &'a OwnFiles) -> Result<Self> {
        let id = &examples.referee.problem.id;
        let has_inputs = own.generator.is_some() || examples.suite.generator.is_some();
        ensure!(has_inputs, "{id} has no generator, so --brute needs --gen FILE or --input FILE");
        ensure!(
            examples.oracle.is_some(),
            "{id} has no brute force, and no finished solution that passes a sample; add --brute FILE"
        );
        own.brute_force.iter().try_for_each(|it| check_on_samples(&examples, it))?;
        let (until, (tried, hasher)) = (Instant::now() + own.duration, Default::default());
        let wanted = Mutex::new(Wanted { until, shorter_than: usize::MAX, tried, hasher });
        Ok(Self { examples, attempt, own, wanted })
    }

    /// The inner error is the shortest failure that was met, with a line on where it is from.
    pub fn run(&self, listener: Listener) -> Result<Result<Report, (Failure, String)>> {
        let (start, OwnFiles { first_seed, duration, .. }) = (Instant::now(), self.own);
        let steps = (0..).take_while(|&step| step == 0 || Instant::now() < self.wanted().until);
        let seeds = steps.map(|step| first_seed.wrapping_add(step));
        let (mut compared, mut next_progress) = (0, Duration::ZERO);
        let (mut first, mut slowest, mut shortest) = (None, None, None::<(u64, Failure)>);
        let judge = |seed| Ok((seed, self.judge(seed)?));
        cores::in_order(seeds, judge, |judged: Result<_>| {
            let (seed, Some((example, report))) = judged? else { return Ok(()) };
            compared += 1;
            if start.elapsed() >= next_progress {
                let clock = format!("{} of {duration:?}", start.elapsed().as_secs());
                listener(Event::Progress(format!("{clock}, {compared} inputs compared")))?;
                next_progress = start.elapsed() + Duration::from_millis(200);
            }
            if !report.verdict.is_failure() {
                first.get_or_insert((seed, example.input));
                slowest = Some(Report::slowest(slowest.take().into_iter().chain([report])));
            } else if example.input.len() < self.wanted().shorter_than {
                let (failure, mut wanted) = (Failure::new(example, report), self.wanted());
                wanted.shorter_than = failure.example.input.len();
                if !failure.is_worth_shrinking() {
                    wanted.until = Instant::now();
                } else if shortest.is_none() {
                    wanted.until = Instant::now() + TIME_FOR_SHORTER.min(*duration);
                }
                shortest = Some((seed, failure));
            }
            Ok(())
        })?;

        let count = format!("{compared} distinct input{}", if compared == 1 { "" } else { "s" });
        if let Some((seed, failure)) = shortest {
            let remark = self.remark_on_seed(seed, &failure.example.input)?;
            let source =
                format!("seed {seed} gave the shortest failure among {count} compared{remark}");
            return Ok(Err((failure, source)));
        }
        let ((seed, input), slowest) =
            first.zip(slowest).context("the validator accepts none of the generated inputs")?;
        if compared == 1 && !duration.is_zero() {
            self.demand_another_input(&input)?;
        }
        let (oracle, remark) = (self.examples.oracle_name(), self.remark_on_seed(seed, &input)?);
        Ok(Ok(slowest.saying(format!("{count} against {oracle}{remark}"))))
    }

    fn wanted(&self) -> std::sync::MutexGuard<'_, Wanted> {
        self.wanted.lock().expect("no thread panics while it holds the lock")
    }

    /// Gives `None` for an input that is not worth a run.
    fn judge(&self, seed: u64) -> Result<Option<(Example, Report)>> {
        let is_wanted = |input: &Vec<u8>| {
            let Wanted { shorter_than, tried, hasher, .. } = &mut *self.wanted();
            input.len() < *shorter_than && tried.insert(hasher.hash_one(input))
        };
        let Some(input) = self.input(seed)?.filter(is_wanted) else { return Ok(None) };
        let example = self.examples.answer(Origin::File, &*input);
        let example = example.map_err(|error| self.blame(error, seed, &input))?;
        let report = self.examples.judge(Contestant::Program(self.attempt), &example);
        if report.verdict == Verdict::Failed {
            bail!("{}", report.detail.lines().next().unwrap_or_default());
        }
        Ok(Some((example, report)))
    }

    /// Gives `None` where the suite's generator goes beyond the bounds, as it may on purpose.
    fn input(&self, seed: u64) -> Result<Option<Vec<u8>>> {
        let Some(generator) = &self.own.generator else {
            let input = self.examples.input(Origin::Small { seed })?;
            let is_meant = !self.examples.suite.is_beyond_bounds(Origin::Small { seed });
            return Ok((is_meant && self.examples.is_valid(&input)?).then(|| input.into()));
        };
        let input =
            helper::generate(generator, seed).map_err(|it| anyhow!("{it:#} (seed {seed})"))?;
        let valid = self.examples.as_valid(&input)?.context(generator.name().to_owned());
        valid.map(Some).map_err(|error| self.blame(error, seed, &input))
    }

    /// The error in one line, with the input's seed and file.
    fn blame(&self, error: anyhow::Error, seed: u64, input: &[u8]) -> anyhow::Error {
        crate::run::interrupt::hush();
        let example = Example { origin: Origin::File, input: input.into(), expected: None };
        let saved = self.examples.save(&example, None).ok().and_then(|[input, ..]| input);
        let saved = saved.map(|path| format!(", saved as {}", path.display())).unwrap_or_default();
        let error = format!("{error:#}");
        anyhow!("{} (seed {seed}{saved})", error.lines().next().unwrap_or_default())
    }

    /// Names a generator that does not print `input` for `seed` a second time.
    fn remark_on_seed(&self, seed: u64, input: &[u8]) -> Result<String> {
        Ok(match &self.own.generator {
            Some(generator) if self.input(seed)?.as_deref() != Some(input) => {
                format!("; {} ignores its seed, as the same one gave two inputs", generator.name())
            }
            _ => String::new(),
        })
    }

    fn demand_another_input(&self, only: &[u8]) -> Result<()> {
        let Some(generator) = &self.own.generator else { return Ok(()) };
        for step in 1..SEEDS_TO_DIFFER {
            if self.input(self.own.first_seed.wrapping_add(step))?.as_deref() != Some(only) {
                return Ok(());
            }
        }
        let name = generator.name();
        bail!("{name} ignores its seed, the first argument: {SEEDS_TO_DIFFER} seeds gave one input")
    }
}

/// A wrong brute force would blame a right attempt. A sample may well be too large for it, though.
fn check_on_samples(examples: &Examples, brute_force: &Program) -> Result<()> {
    let referee = examples.referee;
    let Limits { cpu, wall, .. } = Limits::of(&referee.problem);
    let hurried =
        Program { limits: Limits { cpu, wall, ..brute_force.limits }, ..brute_force.clone() };
    for case in referee.problem.cases().unwrap_or_default().into_iter().filter(Case::is_sample) {
        let Ok(Example { input, expected, .. }) = examples.sent_for(&case)? else { continue };
        let Ok(output) = helper::output(&hurried, &input) else { break };
        let agrees = referee.check_answer(&input, &expected.unwrap_or_default(), &output).is_ok();
        let printed = excerpt::clip(&output, 0);
        ensure!(agrees, "{} is wrong on {}, where it prints {printed}", hurried.name(), case.name);
    }
    Ok(())
}
