//! The long stress behind `cargo xtask stress`, run inside the test binary.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Suite;
use super::examples::{Contestant, Examples, Failure};
use crate::protocol::{Event, Listener, StressTask};
use crate::referee::Referee;
use crate::report::{Report, Verdict};

/// The least time spent looking for a shorter failure, should the first come at the very end.
const SHRINKING_TIME: Duration = Duration::from_secs(1);

pub fn run(suite: &Suite, referee: &Referee, task: &StressTask, listener: Listener) -> Result<()> {
    let (title, report) = random_inputs(suite, referee, task, listener)
        .unwrap_or_else(|error| ("random".to_owned(), Report::failed(error)));
    listener(Event::Judged { title, report })?;

    for (index, (name, _)) in suite.worst_cases.iter().enumerate() {
        listener(Event::Progress(format!("worst case {name}")))?;
        let (input, expected) = suite.worst_example(index)?;
        for program in &task.on_worst_cases {
            let mut report = referee.judge(program, &input, expected.as_deref());
            if expected.is_none() && report.verdict == Verdict::Accepted {
                report.detail = "no reference to compare with".to_owned();
            }
            listener(Event::Judged { title: program.title(name), report })?;
        }
    }
    Ok(())
}

fn random_inputs(
    suite: &Suite,
    referee: &Referee,
    task: &StressTask,
    listener: Listener,
) -> Result<(String, Report)> {
    let search = Examples::new(suite, referee)?;
    let programs = task.on_small_inputs.iter();
    let contestants: Vec<(String, Contestant)> = programs
        .map(|program| (program.title("random"), Contestant::Program(program)))
        .chain(
            suite
                .independent_reference()
                .map(|f| ("random (reference)".into(), Contestant::Function(f))),
        )
        .collect();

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
        if !tried.insert(hasher.hash_one(search.input(seed)?)) {
            continue;
        }
        let example = search.example(seed)?;
        for (title, contestant) in &contestants {
            let Some(failure) = search.failure(*contestant, &example) else { continue };
            listener(Event::Progress(format!("seed {seed} fails; looking for a shorter input")))?;
            let time_left = task.duration.saturating_sub(start.elapsed());
            let deadline = Instant::now() + time_left.max(SHRINKING_TIME.min(task.duration));
            let failure = search.shorten(*contestant, failure, deadline);
            let report = if task.save { save(referee, failure) } else { failure.report };
            return Ok((title.clone(), report));
        }
    }
    let inputs = if tried.len() == 1 { "input" } else { "distinct inputs" };
    let summary = format!("{} {inputs} from seed {}", tried.len(), task.first_seed);
    Ok(("random".to_owned(), Report::unjudged(Verdict::Accepted, summary)))
}

fn save(referee: &Referee, Failure { example, report }: Failure) -> Report {
    let (problem, stem) = (&referee.problem, format!("stress-{}", example.seed));
    let pair = (example.input.clone().into_bytes(), example.expected.clone().into_bytes());
    let mut stored = problem.cases().unwrap_or_default().into_iter();
    let copies = (2..).map(|copy| format!("{stem}-{copy}"));
    let name = match stored.find(|case| case.read().is_ok_and(|old| old == pair)) {
        Some(case) => Ok(case.name),
        None => problem.add_case(
            [stem.clone()].into_iter().chain(copies),
            &example.input,
            &example.expected,
        ),
    };
    report.with(|| match name {
        Ok(name) => format!("saved as testdata/{}/{name}.in and .out", problem.id),
        Err(error) => format!("not saved: {error:#}"),
    })
}
