//! One row for each language that is built and run by its file's ending.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Built, Job, java, native, package, python};
use crate::run::{Limits, MB};

pub struct Language {
    extensions: &'static [&'static str],
    pub(super) build: fn(&Job) -> Built,
    /// What its runtime may take beyond the memory limit.
    runtime_bytes: u64,
    /// What to say after a `TLE`.
    pub if_slow: Option<&'static str>,
}

const LANGUAGES: [Language; 5] = [
    compiled(&["rs"], package::build),
    compiled(&["cpp", "cc", "cxx", "c++"], native::cpp),
    compiled(&["c"], native::c),
    Language {
        extensions: &["java"],
        build: java::build,
        runtime_bytes: 96 * MB,
        if_slow: Some("some judges give Java more time, as `--time-factor 2` does here"),
    },
    Language {
        extensions: &["py"],
        build: python::build,
        runtime_bytes: 0,
        if_slow: Some(
            "this was CPython; for PyPy add `--command pypy3 --memory-factor 2`, \
             or check the answers alone with `--time-factor 10`",
        ),
    },
];

const fn compiled(extensions: &'static [&'static str], build: fn(&Job) -> Built) -> Language {
    Language { extensions, build, runtime_bytes: 0, if_slow: None }
}

impl Language {
    pub fn of(source: &Path) -> Result<&'static Self> {
        let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().find(|it| it.extensions.contains(&&*extension)).with_context(|| {
            let (name, known) = (source.display(), Self::endings());
            format!(
                "{name} ends in none of {known}; build it if need be, and run it with --command"
            )
        })
    }

    pub(super) fn endings() -> String {
        let endings = LANGUAGES.iter().flat_map(|it| it.extensions);
        Vec::from_iter(endings.map(|ending| format!(".{ending}"))).join(" ")
    }

    pub fn widen(&self, limits: Limits) -> Limits {
        Limits { memory_bytes: limits.memory_bytes + self.runtime_bytes, ..limits }
    }
}
