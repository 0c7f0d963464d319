//! What each online judge accepts.

mod crates;
mod table;

use std::fmt;
use std::str::FromStr;

use anyhow::Context;
pub use crates::ProvidedCrate;
use plumbing::text::simplify;
pub(crate) use table::Ids;
pub use table::Judge;

use crate::Comparison;

/// Something known about a judge, and how well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact<T> {
    pub value: T,
    /// Stated by the judge itself, rather than reported by users or assumed.
    pub confirmed: bool,
}

/// How a judge compiles Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rust {
    pub version: &'static str,
    pub edition: &'static str,
    /// The value of `-C opt-level`.
    pub opt_level: u8,
    pub lto: bool,
    /// Whether it passes `--cfg ONLINE_JUDGE`.
    pub online_judge_cfg: bool,
    own_cfg: Option<&'static str>,
}

impl Rust {
    /// Each name that it passes with `--cfg`.
    pub fn cfgs(self) -> impl Iterator<Item = &'static str> {
        self.online_judge_cfg.then_some("ONLINE_JUDGE").into_iter().chain(self.own_cfg)
    }
}

/// How a judge builds the other languages, and reads an output.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// For a problem that names none.
    pub compare: Comparison,
    /// Whether a blank at the end of a line is a Presentation Error.
    pub minds_blanks: bool,
    /// Macros in C and C++, and properties in Java.
    pub defines: &'static [&'static str],
    /// In the order to try them, the usual one first.
    pub cpp_standards: &'static [&'static str],
    /// The class that it starts, unless any will do.
    pub java_class: Option<&'static str>,
    /// What it sets to 1 in a program's environment.
    pub variables: &'static [&'static str],
    /// Whether, of the editions 2021 and 2024, it is known to offer only its usual one.
    pub lacks_other_edition: bool,
    /// If so, C and C++ may say `__int64` and `%I64d`.
    pub runs_on_windows: bool,
    pub gcc: Gcc,
    /// Whether `#pragma GCC optimize` and the attribute of that name are errors.
    pub refuses_optimize: bool,
}

/// Whether a judge's GCC is from before version 10.
#[derive(Clone, Copy, Debug)]
pub enum Gcc {
    Old,
    New,
    /// It offers both, or nothing is known.
    Either,
}

impl Judge {
    pub fn habits(self) -> Habits {
        self.row().habits
    }

    /// The spelling in metadata and flags, such as `library-checker`.
    pub fn slug(self) -> &'static str {
        self.row().slug
    }

    /// The name for people, such as `Library Checker`. `Display` prints it too.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What its own users call it, such as 洛谷, where that is not its [name](Self::name).
    pub fn local_name(self) -> Option<&'static str> {
        self.row().local_name
    }

    /// How the judge compiles Rust, or `None` where it takes no Rust.
    pub fn rust(self) -> Fact<Option<Rust>> {
        self.row().rust
    }

    pub fn takes_rust(self) -> bool {
        self.rust().value.is_some()
    }

    /// What to choose in the submit form: Rust where there is one, and C++ elsewhere.
    pub fn language_entry(self) -> &'static str {
        self.row().language_entry
    }

    /// The entry for edition 2021, on a judge that offers it beside its usual 2024.
    pub fn entry_for_2021(self) -> Option<&'static str> {
        self.row().entry_for_2021
    }

    /// The largest source file, in bytes. Where nothing is known, it is the usual 64 KiB.
    pub fn source_limit(self) -> Fact<usize> {
        self.row().source_limit
    }

    /// The crates a submission may use as they are.
    pub fn provided_crates(self) -> Fact<&'static [ProvidedCrate]> {
        self.row().crates
    }

    /// A rule to know before submitting one of this workspace's solutions, in one line.
    pub fn warning(self) -> Option<&'static str> {
        self.row().warning
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Accepts a slug or a name, in any letter case, and `cf`.
impl FromStr for Judge {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let letters = simplify(text);
        let is_meant = |judge: &Self| {
            simplify(judge.slug()) == letters || judge.row().short_name == Some(&letters)
        };
        Self::ALL.iter().copied().find(is_meant).with_context(|| {
            let slugs: Vec<_> = Self::ALL.iter().map(|judge| judge.slug()).collect();
            format!("unknown judge {text:?}; the judges are {}", slugs.join(", "))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Judge::{self, *};

    #[test]
    fn slugs_and_names_parse() {
        for &judge in Judge::ALL {
            assert_eq!(judge.slug().parse::<Judge>().unwrap(), judge);
            assert_eq!(judge.name().parse::<Judge>().unwrap(), judge);
        }
        assert!("uva".parse::<Judge>().unwrap_err().to_string().contains("library-checker"));
    }

    #[test]
    fn ids_name_their_judge() {
        let ids = ["CF1585G", "p2197", "abc297_g", "lc_nim", "hdu_1846", "poj2234", "acwing891"];
        let judges = [Codeforces, Luogu, AtCoder, LibraryChecker, Hdu, Poj, AcWing];
        assert_eq!(ids.map(Judge::from_id), judges.map(Some));
        assert_eq!(["pawns", "p_game", "lc292", "arc_game", ""].map(Judge::from_id), [None; 5]);
    }

    #[test]
    fn only_the_host_of_a_url_counts() {
        assert_eq!(Judge::from_url("https://m1.Codeforces.com/contest/1"), Some(Codeforces));
        assert_eq!(Judge::from_url("acm.hdu.edu.cn/showproblem.php?pid=1846"), Some(Hdu));
        assert_eq!(Judge::from_url("https://example.com/codeforces.com"), None);
        assert_eq!(Judge::from_url("https://notpoj.org/"), None);
    }
}
