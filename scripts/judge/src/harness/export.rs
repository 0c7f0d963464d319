//! Writes tests as files for `cargo xtask cases`, run inside the test binary.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use catalog::Case;
use plumbing::console::tell;

use crate::remote::event::{Event, Listener};
use crate::remote::protocol::ExportTask;
use crate::suite::Suite;
use crate::suite::examples::{Example, Examples, Origin};
use crate::suite::referee::Referee;
use crate::suite::stages::{Budget, Stage};

/// Seeds tried for each input that is wanted, since some repeat an earlier input.
const SEEDS_FOR_EACH: u64 = 50;

pub fn run(suite: &Suite, referee: &Referee, task: &ExportTask, listener: Listener) -> Result<()> {
    let large = Examples::by_solution(suite, referee, task.solution.as_ref());
    let small = Examples::by_brute_force(suite, referee).unwrap_or(large);
    let count = task.random_inputs;
    let seeds = SEEDS_FOR_EACH * count as u64;
    let for_middle = if suite.middle_generator.is_some() { count / 2 } else { 0 };

    let (mut tests, mut random, mut worst) = (Vec::new(), Vec::new(), Vec::new());
    for stage in suite.stages(Budget { first_seed: task.first_seed, small: seeds, middle: seeds }) {
        match stage {
            Stage::Stored => {
                let cases = referee.problem.cases().unwrap_or_default().into_iter();
                for case in cases.filter(Case::is_sample) {
                    match large.sent_for(&case)? {
                        Ok(example) => tests.push((case.name, example)),
                        Err(why) => tell(format!("note: {} is left out: {why}", case.name)),
                    }
                }
            }
            Stage::Small(origins) if suite.generator.is_some() => {
                random.extend(small.valid_examples(origins).take(count - for_middle));
            }
            Stage::Middle(origins) if for_middle > 0 => {
                random.extend(large.valid_examples(origins).take(count - random.len()));
            }
            Stage::Small(_) | Stage::Middle(_) => {}
            Stage::Worst(origin) => worst.extend(large.valid_examples([origin])),
        }
    }
    random.sort_by_key(|example| example.as_ref().map_or(0, |example| example.input.len()));
    for example in random.into_iter().chain(worst) {
        let example = example?;
        let kind = if let Origin::Worst { .. } = example.origin { "worst-" } else { "" };
        tests.push((format!("{kind}{}", suite.name_of(example.origin)), example));
    }
    let (mut seen, generated) = (HashSet::new(), tests.len());
    tests.retain(|(_, example)| example.expected.is_some());
    let unanswered = generated - tests.len();
    tests.retain(|(_, example)| seen.insert(example.input.clone()));
    ensure!(
        !tests.is_empty(),
        "{} has no sample, and no generator with a right solution",
        referee.problem.id
    );

    let digits = tests.len().to_string().len().max(2);
    let mut files = Vec::new();
    for (number, (name, Example { input, expected, .. })) in (1..).zip(&tests) {
        let name = name.replace(|c: char| !c.is_alphanumeric(), "-");
        let path = |extension| task.folder.join(format!("{number:0digits$}-{name}.{extension}"));
        files.extend([
            (path("in"), &**input),
            (path("out"), expected.as_deref().unwrap_or_default()),
        ]);
    }
    plumbing::file::create_all(&files)?;
    if unanswered > 0 {
        tell(format!("note: {unanswered} more are left out, as no right solution answers them"));
    }
    listener(Event::Output(format!("Wrote {} tests to {}\n", tests.len(), task.folder.display())))
}
