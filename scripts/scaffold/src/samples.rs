//! Adds samples to `testdata/ID`, beside the cases that are there.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use catalog::Problem;
use serde::Deserialize;

use crate::text;

#[derive(Clone, Debug, Deserialize)]
pub struct Sample {
    input: String,
    output: String,
}

impl Sample {
    pub fn tidied(&self) -> Self {
        Self { input: text::sample(&self.input), output: text::sample(&self.output) }
    }
}

/// What became of the samples, by the names of their cases.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub added: Vec<String>,
    /// Stored with a sample's input and another output, which may be the user's correction.
    pub differing: Vec<String>,
}

/// Stores each sample whose input no case has, under the first free `sample-N`.
pub fn store(problem: &Problem, samples: &[Sample]) -> Result<Tally> {
    // From an input to the name and the output of its case.
    let mut stored = HashMap::new();
    for case in problem.cases().unwrap_or_default() {
        if let Some(input) = stored_content(&case.input) {
            stored.entry(input).or_insert((case.name, stored_content(&case.expected)));
        }
    }
    let mut names = (1..).map(|number| format!("sample-{number}"));

    let mut tally = Tally::default();
    for sample in samples {
        let (input, output) = (content(&sample.input), Some(content(&sample.output)));
        match stored.get(&input) {
            Some((_, stored_output)) if *stored_output == output => {}
            Some((name, _)) => tally.differing.push(name.clone()),
            None => {
                let name = problem.add_case(&mut names, &sample.input, &sample.output)?;
                tally.added.push(name.clone());
                stored.insert(input, (name, output));
            }
        }
    }
    Ok(tally)
}

fn stored_content(path: &Path) -> Option<String> {
    Some(content(&text::sample(&plumbing::file::read(path).ok()?)))
}

/// Leaves out the blanks that an editor may add or strip at the end of a line or a file.
fn content(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}
