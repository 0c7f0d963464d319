//! The workspace and the problems in it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::Problem;
use crate::id::lookup;

/// A Cargo workspace with a crate for each problem in `problems/` and its cases in `testdata/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    root: PathBuf,
}

impl Workspace {
    /// The workspace that holds the current folder.
    pub fn find() -> Result<Self> {
        Self::containing(&env::current_dir().context("cannot tell the current folder")?)
    }

    /// As in Cargo, the nearest folder upwards whose `Cargo.toml` has a `[workspace]` table.
    pub fn containing(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder)?;
        let is_root = |folder: &&Path| {
            read_manifest(&folder.join("Cargo.toml")).is_ok_and(|top| top.contains_key("workspace"))
        };
        let root = folder.ancestors().find(is_root);
        let root = root.with_context(|| format!("{} is in no workspace", folder.display()))?;
        Ok(Self { root: root.to_owned() })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The id of every problem, broken or not, in natural order (`cf138d` before `cf1221e`).
    pub fn ids(&self) -> Vec<String> {
        let mut ids: Vec<String> = fs::read_dir(self.root.join("problems"))
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.path().join("Cargo.toml").is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !name.starts_with('.'))
            .collect();
        ids.sort_by_cached_key(|id| natural_key(id));
        ids
    }

    /// The ids that `spellings` stand for, each once, or every id when there are no spellings.
    pub fn select(&self, spellings: &[String]) -> Result<Vec<String>> {
        let ids = self.ids();
        if spellings.is_empty() {
            return Ok(ids);
        }
        let mut selected = Vec::new();
        let mut rest = spellings;
        while let Some(first) = rest.first() {
            // Without quotes, `AcWing 891` arrives as two words.
            let mut found = lookup::find(first, &ids).map(|id| (id, 1));
            if let (Err(_), Some(pair)) = (&found, rest.get(..2)) {
                found = lookup::find(&pair.join(" "), &ids).map(|id| (id, 2)).or(found);
            }
            let (id, words) = found?;
            if !selected.iter().any(|earlier| earlier == id) {
                selected.push(id.to_owned());
            }
            rest = &rest[words..];
        }
        Ok(selected)
    }

    /// One problem, by its id in any usual spelling. An unknown id's error suggests near ones.
    pub fn problem(&self, spelling: &str) -> Result<Problem> {
        Problem::load(&self.root, lookup::find(spelling, &self.ids())?)
    }

    /// Every problem. One with bad metadata gives an error that names it, and hides no other.
    pub fn problems(&self) -> Vec<Result<Problem>> {
        self.ids().iter().map(|id| Problem::load(&self.root, id)).collect()
    }
}

pub(crate) fn read_manifest(path: &Path) -> Result<toml::Table> {
    let text = plumbing::file::read(path)?;
    text.parse().map_err(|error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        anyhow::anyhow!("line {line}: {}", error.message())
    })
}

/// Sorts as people do: `sample-2` before `sample-10`.
pub(crate) fn natural_key(name: &str) -> String {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(String::from_utf8_lossy)
        .map(|run| match run.starts_with(|c: char| c.is_ascii_digit()) {
            true => format!("{run:0>20}"),
            false => run.into_owned(),
        })
        .collect()
}
