//! The languages that a problem can be submitted in.

use std::path::Path;

use anyhow::{Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rust,
    Cpp,
}

impl Language {
    /// The usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Rust => &["rs"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++", "cp", "c"],
        }
    }

    /// Refuses a name that says the other language, since judges and editors go by it.
    pub(crate) fn check_file_name(self, path: &Path) -> Result<()> {
        let (name, other, flag) = match self {
            Self::Rust => ("Rust", Self::Cpp, "cpp"),
            Self::Cpp => ("C++", Self::Rust, "rust"),
        };
        let extension = path.extension().unwrap_or_default();
        ensure!(
            !other.extensions().iter().any(|it| extension.eq_ignore_ascii_case(it)),
            "{} would hold {name}; end its name in .{}, or ask for `--lang {flag}`",
            path.display(),
            self.extensions()[0]
        );
        Ok(())
    }
}
