//! Ids: the name of a problem's folders, its package and its binary.
//!
//! An id has up to 64 letters, digits, `_` and `-`, starts with a letter, and is stored in lower case.
//! It is no crate's name that the workspace uses, and none that Rust, Cargo or Windows reserves.

pub(crate) mod lookup;

use anyhow::{Result, ensure};

use crate::Judge;
use crate::judges::Ids;

const LONGEST: usize = 64;

/// Names that cannot be ids, and what each is.
const RESERVED: [(&str, &str); 4] = [
    (
        "abstract as async await become box break const continue crate do dyn else enum extern \
         false final fn for gen if impl in let loop macro match mod move mut override priv pub \
         ref return self static struct super trait true try type typeof unsafe unsized use \
         virtual where while yield",
        "a Rust keyword",
    ),
    ("alloc core proc_macro std test", "a crate of Rust's own"),
    ("build build_script_build deps examples incremental", "a name that Cargo builds under"),
    (
        "aux con nul prn com0 com1 com2 com3 com4 com5 com6 com7 com8 com9 \
         lpt0 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9",
        "a device on Windows",
    ),
];

impl Judge {
    /// The judge that an id such as `cf1585g`, `P2197` or `abc297_g` belongs to.
    pub fn from_id(id: &str) -> Option<Self> {
        let id = id.to_ascii_lowercase();
        let (prefix, rest) = id.split_at(id.find(|c: char| !c.is_ascii_alphabetic())?);
        let numbered = rest.trim_start_matches(['_', '-', ' ']).starts_with(char::is_numeric);
        let owner = Self::ALL.iter().copied().find(|judge| match judge.row().ids {
            Ids::Joined(prefixes) | Ids::Numbered(prefixes) => {
                numbered && prefixes.contains(&prefix)
            }
            Ids::Named(own) => !numbered && prefix == own,
        });
        owner.or(prefix.parse().ok()).filter(|&judge| judge != Self::Other)
    }
}

/// The id that a person means: `CF 1234A` is `cf1234a`. A lower-case crate name stays as it is.
pub fn from_spelling(spelling: &str) -> Result<String> {
    let spelling = spelling.trim();
    let id = match joined_up(spelling) {
        Some(id) if !spelling.chars().all(is_allowed) => id,
        _ => spelling.to_ascii_lowercase(),
    };
    check(&id)?;
    Ok(id)
}

/// The usual id for a judge's name and a number, however they are spaced.
fn joined_up(spelling: &str) -> Option<String> {
    let bare = spelling.to_ascii_lowercase().replace([' ', '_', '-'], "");
    let (name, number) = bare.split_at(bare.find(|c: char| c.is_ascii_digit())?);
    let prefix = Judge::ALL.iter().find_map(|judge| {
        let Ids::Joined(prefixes) = judge.row().ids else { return None };
        let after_slug = name.strip_prefix(judge.slug());
        let is_meant = |prefix: &&&str| name == **prefix || after_slug == Some(prefix);
        if after_slug == Some("") { prefixes.first() } else { prefixes.iter().find(is_meant) }
    })?;
    Some(format!("{prefix}{number}"))
}

/// What two ids have in common if they differ only in spelling.
pub fn essence(id: &str) -> String {
    joined_up(id).unwrap_or_else(|| id.to_lowercase().replace([' ', '_', '-'], ""))
}

fn is_allowed(c: char) -> bool {
    matches!(c, 'a'..='z' | '0'..='9' | '_' | '-')
}

/// Refuses an id that would leave its folder, or that Cargo or a file system would choke on.
pub fn check(id: &str) -> Result<()> {
    ensure!(id.chars().count() <= LONGEST, "an id has at most {LONGEST} characters");
    ensure!(
        id.chars().all(is_allowed),
        "{id:?} is no crate name: an id has only the letters a to z, digits, `_` and `-`"
    );
    ensure!(
        id.starts_with(|c: char| c.is_ascii_lowercase()),
        "{id:?} is no crate name: an id starts with a letter, as in cf1234a"
    );
    let crate_name = id.replace('-', "_");
    for (names, owner) in RESERVED {
        ensure!(
            !names.split(' ').any(|name| name == crate_name),
            "{id:?} is {owner}; choose another id, such as {id}_game"
        );
    }
    Ok(())
}

/// `id`, then the ids to try when it is taken. A bare `_2` would read as part of a number.
pub fn alternatives(id: &str) -> impl Iterator<Item = String> {
    let stem = &id[..id.len().min(LONGEST - 8)];
    std::iter::once(id.to_owned()).chain((2..).map(move |copy| format!("{stem}_v{copy}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_spellings_give_the_usual_id() {
        for (spelling, id) in [
            ("CF1234A", "cf1234a"),
            ("Codeforces 1234 A", "cf1234a"),
            ("Acwing_900", "acwing900"),
            ("Luogu P1000", "p1000"),
            ("ABC297_G", "abc297_g"),
            ("Coin-Game", "coin-game"),
            ("hdu_1", "hdu_1"),
            ("com10", "com10"),
        ] {
            assert_eq!(from_spelling(spelling).unwrap(), id);
        }
    }

    #[test]
    fn each_refusal_names_its_cause() {
        for (spellings, cause) in [
            (&["../x", "/x", "a\\b", ".", "a.b", "my game", "石子", "cf1/..", "a\nb"][..], "only"),
            (&["", "1234A", "-x", "_"], "starts with a letter"),
            (&["fn", "Self", "gen"], "keyword"),
            (&["std", "test", "proc-macro"], "Rust's own"),
            (&["build", "deps", "examples", "incremental"], "Cargo"),
            (&["CON", "nul", "com1", "lpt9"], "Windows"),
            (&[&"x".repeat(65)], "at most 64"),
        ] {
            for spelling in spellings {
                let error = from_spelling(spelling).unwrap_err().to_string();
                assert!(error.contains(cause), "{spelling:?}: {error}");
            }
        }
    }
}
