//! A suite's inputs, and who answers them.

use std::borrow::Cow;

use anyhow::{Result, anyhow, bail, ensure};
use fastrand::Rng;
use rules::{Fault, Findings, Reading};

use super::referee::Referee;
use super::{Solver, Suite};
use crate::remote::watch::{self, catching};
use crate::run::Program;
use crate::verdict::report::{Report, Verdict};
use crate::verdict::{excerpt, helper};

/// An input and, if anybody can tell it, the right output. Those of a stored case need not be text.
#[derive(Clone)]
pub struct Example {
    pub origin: Origin,
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
}

impl Example {
    /// The input, as a suite's functions get it.
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.input)
    }
}

#[derive(Clone, Copy)]
pub enum Origin {
    Small { seed: u64 },
    Middle { seed: u64 },
    Worst { index: usize, scale: u32 },
    File,
}

/// Something that answers inputs.
#[derive(Clone, Copy)]
pub enum Contestant<'a> {
    Program(&'a Program),
    /// With what to call it, such as "the reference".
    Function(&'a str, &'a Solver),
}

/// A suite's inputs, with the outputs of one trusted contestant.
#[derive(Clone, Copy)]
pub struct Examples<'a> {
    pub suite: &'a Suite,
    pub referee: &'a Referee,
    pub oracle: Option<Contestant<'a>>,
}

impl<'a> Examples<'a> {
    /// For small inputs. The error says what the suite lacks.
    pub fn by_brute_force(suite: &'a Suite, referee: &'a Referee) -> Result<Self> {
        let missing = match (&suite.generator, &suite.brute_force) {
            (Some(_), Some(solve)) => {
                let oracle = Some(Contestant::Function("the brute force", solve));
                return Ok(Self { suite, referee, oracle });
            }
            (Some(_), None) => "`.rules(&GAME)`",
            (None, Some(_)) => "`.generator(generate)`",
            (None, None) => "`.rules(&GAME)` and `.generator(generate)`",
        };
        let id = &referee.problem.id;
        bail!("a stress needs {missing} turned on in the `main` of problems/{id}/tests/judge.rs")
    }

    /// For inputs of any size. Without a reference, they have no expected output.
    pub fn by_reference(suite: &'a Suite, referee: &'a Referee) -> Self {
        let oracle = suite.reference.as_ref().map(|f| Contestant::Function("the reference", f));
        Self { suite, referee, oracle }
    }

    /// The oracle, if it is a file of the user's.
    pub fn own_brute_force(&self) -> Option<&'a Program> {
        let Some(Contestant::Program(program)) = self.oracle else { return None };
        program.label.is_some().then_some(program)
    }

    pub fn oracle_name(&self) -> &'a str {
        self.oracle.map_or("nobody", |oracle| match oracle {
            Contestant::Program(program) => program.name(),
            Contestant::Function(who, _) => who,
        })
    }

    /// The same input on every run. A seed fixes the size too.
    pub fn input(&self, origin: Origin) -> Result<String> {
        let suite = self.suite;
        let size = |seed| 1 + (seed % 10) as usize;
        let (generator, seed, size) = match origin {
            Origin::Small { seed } if suite.is_beyond_bounds(origin) => {
                (suite.generator_beyond_bounds.as_ref(), seed, size(seed))
            }
            Origin::Small { seed } => (suite.generator.as_ref(), seed, size(seed)),
            Origin::Middle { seed } => (suite.middle_generator.as_ref(), seed, size(seed)),
            Origin::Worst { index, scale } => {
                (Some(&suite.worst_cases[index].generate), 1, scale as usize)
            }
            Origin::File => (None, 0, 0),
        };
        let generate = generator.ok_or(anyhow!("there is no generator"))?;
        let make = || {
            let generate = || generate(&mut Rng::with_seed(seed), size);
            watch::call("the generator", &self.source(origin), generate)
        };
        Ok(match origin {
            Origin::Worst { index, scale: 1 } => {
                suite.worst_cases[index].input.get_or_init(make).clone()?
            }
            _ => make()?,
        })
    }

    pub fn example(&self, origin: Origin) -> Result<Example> {
        self.answer(origin, self.input(origin)?)
    }

    pub fn answer(&self, origin: Origin, input: impl Into<Vec<u8>>) -> Result<Example> {
        let input = input.into();
        if let Some(brute_force) = self.own_brute_force() {
            return Ok(Example {
                origin,
                expected: Some(helper::output(brute_force, &input)?),
                input,
            });
        }
        let context = excerpt::context(&input) + &self.source(origin);
        let expected = self.oracle.map(|oracle| match oracle {
            Contestant::Function(who, solve) => {
                Ok(watch::call(who, &context, || solve(&String::from_utf8_lossy(&input)).into())?)
            }
            Contestant::Program(program) => {
                let run = program.unmeasured().run(&input)?;
                let report = Report::of_run(&run);
                ensure!(
                    !report.verdict.is_failure(),
                    "the workspace's solution gets {report}{context}"
                );
                Ok(run.stdout)
            }
        });
        Ok(Example { origin, expected: expected.transpose()?, input })
    }

    /// The inner error says why the input is invalid. With no validator, none is.
    pub fn validate(&self, input: &str, reading: Reading) -> Result<Result<Findings, Fault>> {
        let Some(validate) = &self.suite.validator else { return Ok(Ok(Findings::default())) };
        let context = if matches!(reading, Reading::Loose | Reading::Trusting) {
            String::new()
        } else {
            excerpt::context(input.as_bytes())
        };
        Ok(watch::call("the validator", &context, || rules::validate(validate, input, reading))?)
    }

    pub fn is_valid(&self, input: &str) -> Result<bool> {
        Ok(self.validate(input, Reading::Strict)?.is_ok())
    }

    pub fn judge(&self, contestant: Contestant, example: &Example) -> Report {
        let (input, expected) = (&example.input, example.expected.as_deref());
        let (who, solve) = match contestant {
            Contestant::Program(program) => return self.referee.judge(program, input, expected),
            Contestant::Function(who, solve) => (who, solve),
        };
        let shown = excerpt::context(input);
        let context = shown.clone() + &self.source(example.origin);
        let mut report =
            match watch::during(who, &context, || catching("it", || solve(&example.text()))) {
                Err(panic) => Report {
                    panic: Some(panic.cause.clone()),
                    ..Report::unjudged(Verdict::RuntimeError, panic)
                },
                Ok(output) => {
                    let expected = expected.unwrap_or(output.as_bytes());
                    match self.referee.check_answer(input, expected, output.as_bytes()) {
                        Ok(()) => return Report::unjudged(Verdict::Accepted, ""),
                        Err(difference) => Report {
                            printed: output.into(),
                            ..Report::unjudged(Verdict::WrongAnswer, difference)
                        },
                    }
                }
            };
        report.detail += &shown;
        report
    }

    /// A line that tells where an input comes from, and how a stress comes to it again.
    pub fn source(&self, origin: Origin) -> String {
        let stress = format!("repeat with: cargo xtask stress {}", self.referee.problem.id);
        match origin {
            Origin::Small { seed } | Origin::Middle { seed } => {
                format!("\n{stress} --seed {seed} --seconds 0")
            }
            Origin::Worst { .. } => {
                format!("\nworst case {}; {stress} --seconds 0", self.suite.name_of(origin))
            }
            Origin::File => String::new(),
        }
    }
}

impl Suite {
    /// Where a generator goes beyond the statement's bounds, it has a quarter of the seeds.
    pub(crate) fn is_beyond_bounds(&self, origin: Origin) -> bool {
        match origin {
            Origin::Small { seed } => self.generator_beyond_bounds.is_some() && seed / 10 % 4 == 3,
            Origin::Worst { index, .. } => self.worst_cases[index].is_beyond_bounds,
            Origin::Middle { .. } | Origin::File => false,
        }
    }

    /// Those of `origins` whose inputs the judge should be able to send.
    pub(crate) fn within_bounds(
        &self,
        origins: impl Iterator<Item = Origin>,
    ) -> impl Iterator<Item = Origin> {
        origins.filter(|&origin| !self.is_beyond_bounds(origin))
    }

    /// What to call an input in a result line or a file's name.
    pub(crate) fn name_of(&self, origin: Origin) -> &str {
        match origin {
            Origin::Small { .. } => "small",
            Origin::Middle { .. } => "middle",
            Origin::Worst { index, .. } => &self.worst_cases[index].name,
            Origin::File => "input",
        }
    }
}
