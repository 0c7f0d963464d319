//! Writes tests as files for `cargo xtask cases`, run inside the test binary.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::Suite;
use super::examples::{Example, Examples, Origin};
use crate::protocol::{Event, ExportTask, Listener};
use crate::referee::Referee;

/// Seeds tried for each input that is wanted, since some repeat an earlier input.
const SEEDS_FOR_EACH: u64 = 50;

pub fn run(suite: &Suite, referee: &Referee, task: &ExportTask, listener: Listener) -> Result<()> {
    let large = Examples::by_solution(suite, referee, task.solution.as_ref());
    let small = Examples::by_brute_force(suite, referee).unwrap_or(large);
    let count = task.random_inputs;
    let seeds =
        || (0..SEEDS_FOR_EACH * count as u64).map(|step| task.first_seed.wrapping_add(step));
    let wanted_middle = if suite.middle_generator.is_some() { count / 2 } else { 0 };
    let wanted_small = if suite.generator.is_some() { count - wanted_middle } else { 0 };

    let mut random = Vec::new();
    random.extend(
        small.valid_examples(seeds().map(|seed| Origin::Small { seed })).take(wanted_small),
    );
    let wanted_middle = if wanted_middle > 0 { count - random.len() } else { 0 };
    random.extend(
        large.valid_examples(seeds().map(|seed| Origin::Middle { seed })).take(wanted_middle),
    );
    random.sort_by_key(|example| example.as_ref().map_or(0, |example| example.input.len()));

    let mut tests = large.valid_stored_cases().unwrap_or_default();
    tests.retain(|(name, _)| name.starts_with("sample"));
    for example in random.into_iter().chain(large.valid_examples(suite.worst_origins())) {
        let example = example?;
        let kind = if let Origin::Worst { .. } = example.origin { "worst-" } else { "" };
        tests.push((format!("{kind}{}", suite.name_of(example.origin)), example));
    }
    let mut seen = HashSet::new();
    tests.retain(|(_, example)| example.expected.is_some() && seen.insert(example.input.clone()));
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
    listener(Event::Output(format!("Wrote {} tests to {}\n", tests.len(), task.folder.display())))
}
