//! The stored cases: `NAME.in` and `NAME.out` pairs in `testdata/ID`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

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

    /// Stores a case as `stem`, or `stem-2` and so on if that is taken, and returns its name.
    /// An input that is already stored is not stored again.
    pub(crate) fn save_case(&self, stem: &str, input: &str, expected: &str) -> Result<String> {
        let is_same =
            |case: &Case| case.read().is_ok_and(|old| old == (input.into(), expected.into()));
        if let Some(case) = self.cases().unwrap_or_default().into_iter().find(is_same) {
            return Ok(case.name);
        }
        fs::create_dir_all(&self.testdata)?;
        let paths =
            |name: &str| ["in", "out"].map(|end| self.testdata.join(format!("{name}.{end}")));
        let name = std::iter::once(stem.to_owned())
            .chain((2..).map(|copy| format!("{stem}-{copy}")))
            .find(|name| !paths(name).iter().any(|path| path.exists()))
            .expect("the names never run out");
        for (path, text) in paths(&name).iter().zip([input, expected]) {
            File::create_new(path)
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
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
    pub(crate) fn read(&self) -> Result<(Vec<u8>, Vec<u8>)> {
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
    let from_utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units).into_bytes()
    };
    let mut text = match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec(),
        _ => bytes,
    };
    if let Some(before) = text.trim_ascii_end().strip_suffix(b"\x1a") {
        text.truncate(before.len());
    }
    if !text.contains(&b'\n') {
        text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    Ok(text)
}
