//! Finds or makes the problem that a payload describes, and stores its samples.

use std::{fmt, fs};

use anyhow::{Context, Result};
use catalog::{Address, Comparison, Judge, Problem, Unconfirmed, Workspace, id};

use crate::create::{Names, create, read_toml};
use crate::template::Facts;
use crate::{Payload, samples, text, title};

/// What an import did. `Display` says it to the user.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    pub id: String,
    pub is_new: bool,
    /// The names of the cases that were added.
    pub added: Vec<String>,
    /// What the user should look at, a line each.
    pub notes: Vec<String>,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (id, count) = (&self.id, self.added.len());
        let samples = if count == 1 { "sample" } else { "samples" };
        if self.is_new {
            write!(
                f,
                "created {id} with {count} {samples}: solve it in problems/{id}/src/main.rs"
            )?;
        } else {
            write!(f, "found {id}: added {count} new {samples} to testdata/{id}")?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n  note: {note}"))
    }
}

/// Makes the problem unless the workspace has it, and adds the samples that are not yet stored.
pub fn import(workspace: &Workspace, payload: &Payload) -> Result<Imported> {
    let wanted = Wanted::new(payload);
    let existing = wanted.find(workspace)?;
    let is_new = existing.is_none();
    let problem = match existing {
        Some(problem) => {
            if is_untitled(&problem) {
                complete_metadata(&problem, &wanted.facts)
                    .with_context(|| format!("cannot write problems/{}/Cargo.toml", problem.id))?;
            }
            problem
        }
        None => {
            let id = wanted.free_id(workspace)?;
            create(workspace, &id, &wanted.facts)?;
            workspace.problem(&id)?
        }
    };

    let mut notes = Vec::new();
    let mut samples = &payload.samples[..];
    // An interactive sample is the record of a dialogue, which no finished interactor can play.
    match (problem.compare == Comparison::Interactor, is_new) {
        (true, true) => {
            notes.push("it is interactive: write the interactor in tests/judge.rs".into())
        }
        (true, false) => {
            notes.push("it is interactive, so its cases are left to you".into());
            samples = &[];
        }
        (false, _) if wanted.facts.is_interactive => {
            notes
                .push("it is interactive: set `compare = \"interactor\"` in its Cargo.toml".into());
        }
        (false, _) => {}
    }
    let tally = samples::store(&problem, samples)?;
    let kept = |name| format!("kept {name}, which has a sample's input but not its output");
    notes.extend(tally.differing.iter().map(kept));
    Ok(Imported { id: problem.id, is_new, added: tally.added, notes })
}

/// The problem that a payload describes.
pub(crate) struct Wanted {
    pub facts: Facts,
    pub id: String,
    /// Whether the id is the judge's own name for the problem, and not made from a title.
    is_official: bool,
}

impl Wanted {
    pub fn new(payload: &Payload) -> Self {
        let mut facts = payload.facts.clone();
        let Some(mut id) = facts.address.as_ref().and_then(Address::id) else {
            // Without an address, only the contest tells one problem "A" from another.
            let group = if facts.address.is_none() { &payload.group } else { "" };
            let id = title::to_id(&format!("{group} {}", facts.title));
            return Self { facts, id, is_official: false };
        };
        if let Some((label, title)) = payload.facts.title.split_once(' ') {
            let (is_marked, title) = match title.strip_prefix("- ") {
                Some(title) => (true, title),
                None => (label.ends_with('.'), title),
            };
            let label = label.trim_end_matches('.').to_lowercase();
            if is_marked && facts.judge(&id) == Judge::AcWing {
                id = acwing_id(&id, &label).unwrap_or(id);
            }
            // `A. Stones` and `P1000 Stones` repeat the id, but `A Game` does not.
            if id == label || (is_marked && id.ends_with(&label)) {
                facts.title = title.to_owned();
            }
        }
        Self { facts, id, is_official: true }
    }

    fn find(&self, workspace: &Workspace) -> Result<Option<Problem>> {
        let mut found = Vec::new();
        for id in workspace.ids() {
            let has_the_id = id::essence(&id) == id::essence(&self.id);
            match workspace.problem(&id) {
                Ok(problem) if self.is(&problem) => found.push((!has_the_id, problem)),
                // It may be the one, and a second copy would help nobody.
                Err(error) if has_the_id => return Err(error),
                _ => {}
            }
        }
        Ok(found.into_iter().min_by_key(|(is_renamed, _)| *is_renamed).map(|(_, problem)| problem))
    }

    fn is(&self, problem: &Problem) -> bool {
        let mut titles = std::iter::once(&problem.title).chain(&problem.original_title);
        let has_the_title = titles.any(|title| text::one_line(title) == self.facts.title);
        let address = problem.url.as_deref().and_then(|url| Address::parse(url).ok());
        match (&self.facts.address, address) {
            // Some sites show all the problems of a contest at one address.
            (Some(ours), Some(theirs)) => {
                ours.is_same(&theirs) && (self.is_official || has_the_title || is_untitled(problem))
            }
            (Some(_), None) => {
                self.is_official && id::essence(&problem.id) == id::essence(&self.id)
            }
            (None, None) => {
                let copy = problem.id.strip_prefix(&self.id);
                has_the_title && copy.is_some_and(|end| end.is_empty() || end.starts_with("_v"))
            }
            (None, Some(_)) => false,
        }
    }

    fn free_id(&self, workspace: &Workspace) -> Result<String> {
        let names = Names::in_use(workspace)?;
        // Cases left behind under an id made from a title may be any problem's.
        let has_stray_cases = |id: &str| {
            let cases = fs::read_dir(workspace.root().join("testdata").join(id));
            !self.is_official && cases.is_ok_and(|mut cases| cases.next().is_some())
        };
        let is_free = |id: &String| names.owner_of(id).is_none() && !has_stray_cases(id);
        Ok(id::alternatives(&self.id).find(is_free).expect("the ids never run out"))
    }
}

/// The number in AcWing's address is usually the problem's plus 2. A title that starts with a
/// number close to that knows better.
fn acwing_id(id: &str, label: &str) -> Option<String> {
    let guess: u32 = id.strip_prefix("acwing")?.parse().ok()?;
    let shown: u32 = label.parse().ok()?;
    (shown.abs_diff(guess) <= 5).then(|| format!("acwing{shown}"))
}

/// Whether it still has the stand-in title that `new` gave it.
fn is_untitled(problem: &Problem) -> bool {
    problem.title == problem.id && problem.unconfirmed.contains(&Unconfirmed::TimeLimit)
}

/// Replaces the stand-ins that `new` wrote, and keeps the rest of the manifest as it is.
fn complete_metadata(problem: &Problem, facts: &Facts) -> Result<()> {
    let path = problem.dir.join("Cargo.toml");
    let mut manifest = read_toml(&path)?;
    facts.fill_in(&mut manifest["package"]["metadata"]["problem"], &problem.id);
    plumbing::file::replace(&path, &manifest.to_string())
}
