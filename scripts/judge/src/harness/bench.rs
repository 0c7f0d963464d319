//! The measurements behind `cargo xtask bench`, run inside the test binary.

use anyhow::{Result, ensure};
use catalog::Comparison;

use super::bad_input;
use crate::remote::event::{Event, Listener, Measurement};
use crate::remote::protocol::BenchTask;
use crate::run::{Program, Usage};
use crate::suite::examples::{Example, Examples, Origin};
use crate::suite::referee::Referee;
use crate::suite::{Suite, WorstCase};
use crate::verdict::report::{Report, Verdict};

const RUNS: usize = 5;

pub fn run(suite: &Suite, referee: &Referee, task: &BenchTask, listener: Listener) -> Result<()> {
    let id = &referee.problem.id;
    ensure!(
        !suite.worst_cases.is_empty(),
        "a benchmark needs a `.worst_case(...)` in problems/{id}/tests/judge.rs"
    );
    // Only an interactor needs the expected output here: `stress` checks the answers.
    let is_interactive = referee.problem.compare == Comparison::Interactor;
    let mut examples = Examples::by_reference(suite, referee);
    examples.oracle.take_if(|_| !is_interactive);
    for (index, WorstCase { name, .. }) in suite.worst_cases.iter().enumerate() {
        listener(Event::Progress(name.clone()))?;
        let Example { input, expected, .. } =
            examples.example(Origin::Worst { index, scale: task.scale })?;
        let baseline = task.baseline.as_ref().filter(|_| !is_interactive);

        // In turns, so that both meet the same load on the machine.
        let mut report = referee.judge(&task.solution, &input, expected.as_deref());
        ensure!(!report.was_left_out(), report.detail);
        let mut baseline_times = Vec::new();
        for run in 1..=RUNS {
            if report.verdict.is_failure() {
                break;
            }
            baseline_times
                .extend(baseline.and_then(|program| usage(program, &input)).map(|u| u.cpu));
            if run < RUNS {
                report = better(report, referee.judge(&task.solution, &input, expected.as_deref()));
            }
        }
        // Within the judge's limits, a refusal is a failure like any other.
        let may_refuse = task.scale > 1 && report.verdict == Verdict::RuntimeError;
        let rerun = may_refuse.then(|| task.solution.run(&input)).transpose()?;
        listener(Event::Measured(Measurement {
            case: name.clone(),
            input_bytes: input.len() as u64,
            report,
            refusal: rerun.as_ref().and_then(bad_input::refusal).map(String::from),
            baseline: baseline_times.into_iter().min(),
        }))?;
    }
    Ok(())
}

fn usage(program: &Program, input: &[u8]) -> Option<Usage> {
    let report = Report::of_run(&program.run(input).ok()?);
    report.usage.filter(|_| report.verdict == Verdict::Accepted)
}

/// The lesser time and the greater memory. A failure in any run stands.
fn better(best: Report, next: Report) -> Report {
    let (Some(old), Some(new), false) = (best.usage, next.usage, next.verdict.is_failure()) else {
        return next;
    };
    let memory_bytes = old.memory_bytes.max(new.memory_bytes);
    Report { usage: Some(Usage { cpu: old.cpu.min(new.cpu), memory_bytes }), ..next }
}
