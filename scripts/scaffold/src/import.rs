//! Finds or makes the problem that a payload describes, and stores its samples.
//!
//! A problem is known by its address, whatever its id. An address of no known form may show a whole
//! contest, so there the title must match too. If another problem has the id, `_v2` and so on is added.

use std::{fmt, fs};

use anyhow::{Context, Result, bail};
use catalog::{Address, Comparison, Judge, Problem, Unconfirmed, Workspace, id};

use crate::create::{Names, create, read_toml};
use crate::template::Facts;
use crate::{Payload, samples, text, title};

/// What an import did. `Display` says it to the user.
#[derive(Clone, Debug)]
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
            workspace.problem(&problem.id)?
        }
        None => {
            let id = wanted.free_id(workspace)?;
            create(workspace, &id, &wanted.facts)?;
            workspace.problem(&id)?
        }
    };

    let mut notes = Vec::from_iter(note_on_files(&problem, &wanted.facts));
    match (&payload.chosen_id, is_new) {
        (None, true) if wanted.is_a_guess => notes.push(
            "the number is a guess from the address; if the page shows another, delete the \
             problem's two folders and import it with --id"
                .into(),
        ),
        (Some(id), false) if *id != problem.id => {
            notes.push(format!("it is here already, so {id} is not made"))
        }
        _ => {}
    }
    // An interactive sample is the record of a dialogue, which no interactor can play.
    let has_interactor = problem.compare == Comparison::Interactor;
    let is_interactive = has_interactor || wanted.facts.is_interactive;
    if is_interactive {
        let advice = match (has_interactor, is_new) {
            (true, true) => "write the interactor in tests/judge.rs, and its cases",
            (true, false) => "its cases are left to you",
            (false, _) => "set `compare = \"interactor\"` in its Cargo.toml",
        };
        notes.push(format!(
            "it is interactive, so its samples are dialogues and no cases; {advice}"
        ));
    }
    let samples = if is_interactive { &[] } else { &payload.samples[..] };
    let tally = samples::store(&problem, samples)?;
    let kept = |name| format!("kept {name}, which has a sample's input but not its output");
    notes.extend(tally.differing.iter().map(kept));
    Ok(Imported { id: problem.id, is_new, added: tally.added, notes })
}

fn note_on_files(problem: &Problem, facts: &Facts) -> Option<String> {
    let note = catalog::note_on_files(facts.input_file.as_deref(), facts.output_file.as_deref())?;
    if (&problem.input_file, &problem.output_file) == (&facts.input_file, &facts.output_file) {
        Some(note + "; its cases are run that way")
    } else {
        Some(note + "; set `input-file` and `output-file` in its Cargo.toml")
    }
}

/// The problem that a payload describes.
pub(crate) struct Wanted {
    pub facts: Facts,
    pub id: String,
    /// Whether the id is the judge's own name for the problem, and not made from a title.
    is_official: bool,
    is_chosen: bool,
    is_a_guess: bool,
}

impl Wanted {
    pub fn new(payload: &Payload) -> Self {
        let mut facts = payload.facts.clone();
        facts.address =
            facts.address.map(|address| own_page(&address, &facts.title).unwrap_or(address));
        let mut official = facts.address.as_ref().and_then(Address::id);
        let mut is_a_guess = false;
        if let Some(id) = &mut official {
            if facts.judge(id) == Judge::AcWing {
                let shown = acwing_id(id, &facts.title);
                is_a_guess = shown.is_none();
                *id = shown.unwrap_or(id.clone());
            }
            facts.title = title::without_number(&facts.title, id).to_owned();
        }
        // Without an address, only the contest tells one problem "A" from another.
        let group = if facts.address.is_none() { &payload.group } else { "" };
        let (is_official, is_chosen) = (official.is_some(), payload.chosen_id.is_some());
        let id = payload.chosen_id.clone().or(official);
        let id = id.unwrap_or_else(|| title::to_id(&format!("{group} {}", facts.title)));
        Self { facts, id, is_official, is_chosen, is_a_guess }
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
            (_, None) if self.is_chosen => problem.id == self.id,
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
        if self.is_chosen {
            return match names.owner_of(&self.id) {
                Some(owner) => bail!("{:?} is taken by {owner}", self.id),
                None => Ok(self.id.clone()),
            };
        }
        // Cases left behind under an id made from a title may be any problem's.
        let has_stray_cases = |id: &str| {
            let cases = fs::read_dir(workspace.root().join("testdata").join(id));
            !self.is_official && cases.is_ok_and(|mut cases| cases.next().is_some())
        };
        let is_free = |id: &String| names.owner_of(id).is_none() && !has_stray_cases(id);
        Ok(id::alternatives(&self.id).find(is_free).expect("the ids never run out"))
    }
}

/// Codeforces shows a whole contest at `/problems`, where only the title has the problem's letter.
fn own_page(address: &Address, title: &str) -> Option<Address> {
    let contest = address
        .as_str()
        .split(['?', '#'])
        .next()?
        .trim_end_matches('/')
        .strip_suffix("/problems")?;
    let page = Address::parse(&format!("{contest}/problem/{}", title.split_once(". ")?.0)).ok()?;
    page.id().map(|_| page)
}

/// The number in AcWing's address is often the problem's plus 2. A title that starts with a
/// number close to that knows better.
fn acwing_id(id: &str, title: &str) -> Option<String> {
    let guess: u32 = id.strip_prefix("acwing")?.parse().ok()?;
    let shown: u32 = title.split_once(". ").or(title.split_once(" - "))?.0.parse().ok()?;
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
    plumbing::file::save_edit(&path, &manifest.to_string())
}
