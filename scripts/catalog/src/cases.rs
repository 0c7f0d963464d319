//! The stored cases: `NAME.in` and `NAME.out` pairs in `testdata/ID`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use plumbing::text;

use crate::Problem;
use crate::workspace::natural_key;

/// A stored case. One of its two files may be missing, which fails the case when it is run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: PathBuf,
}

impl Problem {
    /// The stored cases, samples first. Having none is an error.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let entries = fs::read_dir(&self.testdata).into_iter().flatten().flatten();
        let mut cases: Vec<Case> = entries.filter_map(|entry| Case::of(&entry.path())).collect();
        cases.sort_by_cached_key(|case| {
            (!case.name.starts_with("sample"), natural_key(&case.name), case.input.clone())
        });
        cases.dedup_by(|a, b| a.input == b.input);
        ensure!(!cases.is_empty(), "no cases: put NAME.in and NAME.out in testdata/{}", self.id);
        Ok(cases)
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
        let mut made = Vec::new();
        let written =
            paths(&name).into_iter().zip([input, expected]).try_for_each(|(path, text)| {
                fs::create_dir_all(&self.testdata)?;
                let mut file = File::create_new(&path)?;
                made.push(path);
                file.write_all(text.as_bytes())
            });
        if written.is_err() {
            made.into_iter().try_for_each(fs::remove_file)?;
        }
        written.with_context(|| format!("cannot write testdata/{}/{name}", self.id))?;
        Ok(name)
    }
}

impl Case {
    fn of(path: &Path) -> Option<Self> {
        let name = path.file_stem()?.to_string_lossy().into_owned();
        // Editors and macOS leave hidden files such as `._sample-1.in`.
        let is_case = matches!(path.extension()?.to_str()?, "in" | "out") && !name.starts_with('.');
        let (input, expected) = (path.with_extension("in"), path.with_extension("out"));
        is_case.then_some(Self { name, input, expected })
    }

    /// The input and the expected output.
    pub fn read(&self) -> Result<(Vec<u8>, Vec<u8>)> {
        Ok((read_text(&self.input)?, read_text(&self.expected)?))
    }
}

/// Undoes what editors and shells do to a file and no judge does: UTF-16, a BOM, a final 0x1A,
/// and lines that end in CR alone.
fn read_text(path: &Path) -> Result<Vec<u8>> {
    let name = path.file_name().unwrap_or_default().display();
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("{name} is missing"),
        result => result.with_context(|| format!("cannot read {name}"))?,
    };
    // A case need not be text: format 1 promises that any other bytes arrive as they are.
    let Ok(text) = text::decode(&bytes) else { return Ok(bytes) };
    let mut text = text.into_owned().into_bytes();
    if let Some(before) = text.trim_ascii_end().strip_suffix(b"\x1a") {
        text.truncate(before.len());
    }
    if !text.contains(&b'\n') {
        text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    Ok(text)
}
