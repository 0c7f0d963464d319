use pretty_assertions::assert_eq;

use crate::fixture::Fixture;
use crate::pages::{PAGE, finished, unfinished};

const STATEMENT: &str = "\
Codeforces 9A: Hard one
=======================

- Id: cf9a, on Codeforces
- Limits: 1.5 s, 64 MB
- Difficulty: 4 of 5
- Unconfirmed: time limit

https://example.com/9A

Problem
-------

Heaps hold 1 ≤ a_i ≤ 10^9 stones, as in Nim (docs/theory/nim.md).

Sample
------

Input:

    2
    3 3

Output:

    NO

";

fn show(fixture: &Fixture, words: &str) -> String {
    fixture.xtask(&format!("show {words}")).passes().stdout.clone()
}

#[test]
fn hints_stay_folded_until_asked_for() {
    let fixture = unfinished();
    let first = "Hint 1:    cargo xtask show cf9a --hint 1\n";
    let rest = "Hint 2:    cargo xtask show cf9a --hint 2\n\
                Solution:  cargo xtask show cf9a --solution\n\
                Try it:    cargo xtask try cf9a FILE\n";
    assert_eq!(show(&fixture, "Codeforces 9A"), format!("{STATEMENT}{first}{rest}"));
    let first = "Hint 1 of 2\n-----------\n\nGentle.\n\n";
    assert_eq!(show(&fixture, "9A --hint 1"), format!("{STATEMENT}{first}{rest}"));
    let both = show(&fixture, "cf9a --hint 2");
    assert!(both.contains("Gentle.") && both.contains("Strong.") && !both.contains("Spoiler"));
    let outcome = fixture.xtask("show cf9a --hint 3");
    assert_eq!(outcome.error(), "error: there is no hint 3: cf9a has 2\n");
}

#[test]
fn the_solution_is_laid_out_for_a_terminal() {
    let text = show(&finished(), "cf9a --solution");
    for part in [
        "Strong.\n\nTopics\n------\n\nnim (docs/theory/nim.md)\n\nIdea\n----\n\nSpoiler.\n",
        "1. First, a sentence that is long enough to need a second line on a screen of\n   eighty",
        "2. Then\n\n       a ⊕ b = 0\n",
        "Heap  Value\n───────────\n10    2^3\n",
        "[Figure problems/cf9a/heaps.svg: Two heaps]",
        "    fn main() {} // {{#include x}}\n",
    ] {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[test]
fn a_page_saved_on_windows_reads_the_same() {
    let fixture = finished();
    let clean = show(&fixture, "cf9a --solution");
    let page = format!("\u{feff}\n{}", PAGE.trim_end()).replace('\n', "\r\n");
    fixture.write("problems/cf9a/README.md", page);
    assert_eq!(show(&fixture, "cf9a --solution"), clean);
}

#[test]
fn an_unfinished_problem_shows_what_it_has_and_spoils_nothing() {
    let fixture = unfinished();
    let text = show(&fixture, "mine");
    assert!(
        text.starts_with("\"A\" | $x$ <b>&amp;</b> {{#include Cargo.toml}} [c](d)\n"),
        "{text}"
    );
    assert!(text.contains("There is no worked solution in problems/mine/README.md."));

    fixture.write("problems/mine/README.md", "## Notes\nSpoiler.\n## Problem\nRules\x1b[2J.");
    let text = show(&fixture, "mine");
    assert!(text.contains("Rules[2J.") && !text.contains("Spoiler"), "{text}");
    assert!(fixture.xtask("show broken").error().contains("`difficulty` must be 1 to 5"));
    assert!(fixture.xtask("show cf9b").error().contains("did you mean cf9a"));
}
