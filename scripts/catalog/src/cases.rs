//! The stored cases: `NAME.in` and `NAME.out` pairs in `testdata/ID`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use plumbing::{file, text};

use crate::workspace::natural_key;
use crate::{Problem, case_files};

/// A stored case. One of its two files may be missing, which fails the case when it is run.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: PathBuf,
}

impl Problem {
    /// The stored cases, samples first. Having none is an error.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let case_files::Listing { mut cases, unread } = case_files::list(&self.testdata);
        cases.sort_by_cached_key(|case| (!case.is_sample(), natural_key(&case.name)));
        let unread = unread.first().map(|name| format!(" ({name:?} is part of no pair)"));
        let (id, unread) = (&self.id, unread.unwrap_or_default());
        ensure!(!cases.is_empty(), "no cases: put NAME.in and NAME.out in testdata/{id}{unread}");
        Ok(cases)
    }

    /// The files in `testdata/ID` that are part of no case, by their paths from there.
    pub fn unread_files(&self) -> Vec<String> {
        case_files::list(&self.testdata).unread
    }

    /// Stores a case under the first of `names` that is free, and returns that name.
    /// It writes both files or neither, and never over another.
    pub fn add_case(
        &self,
        names: impl IntoIterator<Item = String>,
        input: &str,
        expected: &str,
    ) -> Result<String> {
        let paths =
            |name: &str| ["in", "out"].map(|end| self.testdata.join(format!("{name}.{end}")));
        let is_free = |name: &String| paths(name).iter().all(|it| it.symlink_metadata().is_err());
        let name = names.into_iter().find(is_free).context("every name is taken")?;
        let [input_path, expected_path] = paths(&name);
        file::create_all(&[(input_path, input), (expected_path, expected)])
            .with_context(|| format!("cannot write testdata/{}/{name}", self.id))?;
        Ok(name)
    }
}

impl Case {
    /// Whether it comes from the judge's own page.
    pub fn is_sample(&self) -> bool {
        self.name.to_lowercase().starts_with("sample")
    }

    /// The input and the expected output.
    pub fn read(&self) -> Result<(Vec<u8>, Vec<u8>)> {
        Ok((read_text(&self.input)?, read_text(&self.expected)?))
    }
}

fn read_text(path: &Path) -> Result<Vec<u8>> {
    let name = path.file_name().unwrap_or_default().display();
    ensure!(!path.is_dir(), "cannot read the folder {name}");
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("{name} is missing"),
        result => result.with_context(|| format!("cannot read {name}"))?,
    };
    Ok(text::as_a_judge_stores(bytes))
}
