//! Ids: the name of a problem's folders, its package and its binary.

use anyhow::{Result, ensure};

const LONGEST: usize = 64;
const LONGEST_FROM_TITLE: usize = 40;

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

/// How a judge's problems are spelled, and the prefix that their ids have here.
const PREFIXES: [(&str, &str); 9] = [
    ("acwing", "acwing"),
    ("cf", "cf"),
    ("codeforces", "cf"),
    ("cses", "cses"),
    ("gym", "gym"),
    ("hdu", "hdu"),
    ("luogu", "p"),
    ("luogup", "p"),
    ("poj", "poj"),
];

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
    let (judge, number) = bare.split_at(bare.find(|c: char| c.is_ascii_digit())?);
    let (_, prefix) = PREFIXES.iter().find(|(spelled, _)| *spelled == judge)?;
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

/// A valid id made of a title's words. Other scripts are spelled in Latin letters.
pub fn from_title(title: &str) -> String {
    let latin = deunicode::deunicode_with_tofu(title, " ").to_ascii_lowercase().replace('\'', "");
    let words = latin.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut id = words.collect::<Vec<_>>().join("_");
    if id.len() > LONGEST_FROM_TITLE {
        id.truncate(id[..=LONGEST_FROM_TITLE].rfind('_').unwrap_or(LONGEST_FROM_TITLE));
    }
    match check(&id) {
        Ok(()) => id,
        Err(_) => format!("problem_{id}").trim_end_matches('_').to_owned(),
    }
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

    #[test]
    fn any_title_gives_an_id() {
        for (title, id) in [
            ("Grundy's Game (easy)", "grundys_game_easy"),
            ("取石子游戏", "qu_shi_zi_you_xi"),
            ("Ещё игра", "eshchio_igra"),
            ("2048", "problem_2048"),
            ("Match", "problem_match"),
            ("../..", "problem"),
            (&"stones ".repeat(20), "stones_stones_stones_stones_stones"),
        ] {
            assert_eq!(from_title(title), id);
        }
    }
}
