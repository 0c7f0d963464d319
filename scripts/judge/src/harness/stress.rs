//! The long stress behind `cargo xtask stress`, run inside the test binary.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::failure::Failure;
use crate::remote::event::{Event, Listener};
use crate::remote::protocol::StressTask;
use crate::suite::Suite;
use crate::suite::examples::{Contestant, Example, Examples, Origin};
use crate::suite::referee::Referee;
use crate::suite::stages::{Budget, Stage, nothing_large};
use crate::verdict::report::{Report, Verdict};

/// Stops at the first TLE, since every further run might take the whole limit.
pub fn run(suite: &Suite, referee: &Referee, task: &StressTask, listener: Listener) -> Result<()> {
    let examples = Examples::by_reference(suite, referee);
    for stage in suite.stages(Budget { first_seed: task.first_seed, ..Budget::STRESS }) {
        let group = match stage {
            Stage::Stored => continue,
            Stage::Small(_) => {
                let (title, report) = small_inputs(suite, referee, task, listener)
                    .unwrap_or_else(|error| ("random".to_owned(), Report::failed(error)));
                if is_too_slow(title, report, listener)? {
                    return Ok(());
                }
                continue;
            }
            Stage::Middle(origins) => origins,
            Stage::Worst(origin) => vec![origin],
        };
        let name = suite.name_of(group[0]);
        listener(Event::Progress(name.to_owned()))?;
        let group = group.into_iter().map(|origin| examples.example(origin));
        let group = group.collect::<Result<Vec<_>>>()?;
        for program in &task.on_large_inputs {
            let judge = |example: &Example| {
                examples.smallest_failure(Contestant::Program(program), example.clone(), false)
            };
            let report = match group.iter().map(judge).collect::<Result<Vec<_>, _>>() {
                Err(failure) => tell(&examples, &failure, task),
                Ok(passed) => Report::slowest(passed),
            };
            if is_too_slow(program.title(name), report, listener)? {
                return Ok(());
            }
        }
    }
    if suite.middle_generator.is_none() && suite.worst_cases.is_empty() {
        let (title, report) = nothing_large();
        listener(Event::Judged { title, report })?;
    }
    Ok(())
}

fn is_too_slow(title: String, report: Report, listener: Listener) -> Result<bool> {
    let is_too_slow = report.verdict == Verdict::TimeLimit;
    listener(Event::Judged { title, report }).map(|()| is_too_slow)
}

fn small_inputs(
    suite: &Suite,
    referee: &Referee,
    task: &StressTask,
    listener: Listener,
) -> Result<(String, Report)> {
    let examples = Examples::by_brute_force(suite, referee)?;
    let programs = task.on_small_inputs.iter();
    let mut contestants: Vec<_> = programs
        .map(|it| (it.label.as_deref().unwrap_or_default(), Contestant::Program(it)))
        .collect();
    let reference = Examples::by_reference(suite, referee).oracle;
    contestants.extend(reference.map(|reference| ("reference", reference)));

    let start = Instant::now();
    let mut next_progress = Duration::ZERO;
    // Only hashes are kept, as a long stress tries millions of inputs.
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    for seed in (0..).map(|step| task.first_seed.wrapping_add(step)) {
        let (elapsed, passed) = (start.elapsed(), tried.len());
        if passed > 0 && elapsed >= task.duration {
            break;
        }
        if elapsed >= next_progress {
            let clock = format!("{} of {} s", elapsed.as_secs(), task.duration.as_secs_f64());
            listener(Event::Progress(format!("{clock}, {passed} inputs passed")))?;
            next_progress = elapsed + Duration::from_millis(200);
        }
        let input = examples.input(Origin::Small { seed })?;
        if !tried.insert(hasher.hash_one(&input)) {
            continue;
        }
        let example = examples.answer(Origin::Small { seed }, input)?;
        for &(label, contestant) in &contestants {
            let may_reseed = !task.duration.is_zero();
            if let Err(failure) = examples.smallest_failure(contestant, example.clone(), may_reseed)
            {
                return Ok((format!("random ({label})"), tell(&examples, &failure, task)));
            }
        }
    }
    let inputs = if tried.len() == 1 { "input" } else { "distinct inputs" };
    let summary = format!("{} {inputs} from seed {}", tried.len(), task.first_seed);
    let labels = Vec::from_iter(contestants.iter().map(|&(label, _)| label)).join(", ");
    Ok((format!("random ({labels})"), Report::unjudged(Verdict::Accepted, summary)))
}

fn tell(examples: &Examples, failure: &Failure, task: &StressTask) -> Report {
    let Example { origin, input, expected } = &failure.example;
    let report = examples.tell(failure, |_| examples.source(*origin));
    let (true, Origin::Small { seed } | Origin::Middle { seed }, Some(expected)) =
        (task.save, origin, expected)
    else {
        return report;
    };
    let (problem, stem) = (&examples.referee.problem, format!("stress-{seed}"));
    let pair = (input.clone(), expected.clone());
    let [input, expected] = &[input, expected].map(|it| String::from_utf8_lossy(it));
    let mut stored = problem.cases().unwrap_or_default().into_iter();
    let copies = (2..).map(|copy| format!("{stem}-{copy}"));
    let name = match stored.find(|case| case.read().is_ok_and(|old| old == pair)) {
        Some(case) => Ok(case.name),
        None => problem.add_case([stem.clone()].into_iter().chain(copies), input, expected),
    };
    report.with(|| match name {
        Ok(name) => format!("saved as testdata/{}/{name}.in and .out", problem.id),
        Err(error) => format!("not saved: {error:#}"),
    })
}
