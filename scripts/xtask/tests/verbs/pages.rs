//! Workspaces with chapters and worked solutions, for `list`, `show`, `index` and `book`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::fixture::{Fixture, Outcome, repository, xtask_program};

pub const MARKERS: &str = "<!-- problems:start -->\n<!-- problems:end -->\n";
pub const ODD_TITLE: &str = "\"A\" | $x$ <b>&amp;</b>\n{{#include Cargo.toml}} [c](d)";

pub const PAGE: &str = r"# Codeforces 9A: Hard one

<https://example.com/9A>

## Problem

Heaps hold $1 \le a_i \le 10^9$ stones, as in [Nim](../../docs/theory/nim.md#proof).

## Hints

<details>
<summary>Hint 1</summary>

Gentle.

</details>

<details>
<summary>Hint 2</summary>

Strong.

</details>

## Idea

Spoiler.

## Proof

1. First, a sentence that is long enough to need a second line on a screen of eighty columns.
2. Then $$a \oplus b = 0$$

## Example

| Heap | Value |
| --- | --- |
| 10 | $2^3$ |

![Two heaps](heaps.svg)

## Complexity

See [the source](src/main.rs).

## Traps

See [the manifest](Cargo.toml) and [the cases](../../testdata/cf9a).

## See also

[The easy one](../p10/README.md)
";

/// A workspace with three chapters and two finished problems, `cf9a` and `p10`.
pub fn finished() -> Fixture {
    let mut fixture = Fixture::temporary();
    // The verbs must find the root themselves.
    fixture.current_dir.push("docs");
    fixture.write("Cargo.toml", "[workspace]\nmembers = ['problems/*']\n");
    fixture.write("README.md", format!("# Front\n\n{MARKERS}\nAfter.\n"));
    fixture.write("docs/course.md", format!("# Course\n\n{MARKERS}"));
    fixture.write("docs/theory/bash.md", format!("# Bash (巴什博弈)\n\n{MARKERS}"));
    fixture.write("docs/theory/nim.md", format!("# Nim (尼姆博弈)\n\n## Proof\n\n{MARKERS}"));
    fixture.write("docs/theory/wythoff.md", format!("# Wythoff\n\n{MARKERS}"));
    let hard = "url = 'https://example.com/9A'\ntopics = ['nim']\ndifficulty = 4\n\
                unconfirmed = ['time-limit']";
    add(&fixture, "cf9a", "codeforces", "Hard one", hard);
    add(&fixture, "p10", "luogu", "Easy one", "topics = ['nim', 'bash']\ndifficulty = 1");
    for id in ["cf9a", "p10"] {
        fixture.write(&format!("problems/{id}/README.md"), PAGE);
        fixture.write(&format!("problems/{id}/heaps.svg"), "<svg/>");
    }
    fixture.case("cf9a", "sample-1", "2\n3 3\n", "NO\n");
    fixture
}

/// Adds `mine`, with an odd title, no topics and no page, and `broken`, with bad metadata.
pub fn unfinished() -> Fixture {
    let fixture = finished();
    add(&fixture, "mine", "other", ODD_TITLE, "");
    add(&fixture, "broken", "other", "Broken", "difficulty = 9");
    fixture
}

pub fn add(fixture: &Fixture, id: &str, judge: &str, title: &str, more: &str) {
    let manifest = format!(
        "[package]\nname = '{id}'\n[package.metadata.problem]\nformat = 1\njudge = '{judge}'\n\
         title = {title:?}\ntime-limit-ms = 1500\nmemory-limit-mb = 64\n{more}\n"
    );
    fixture.write(&format!("problems/{id}/Cargo.toml"), manifest);
    fixture.write(&format!("problems/{id}/src/main.rs"), "fn main() {} // {{#include x}}\n");
}

/// The folder of this workspace's own site, built once.
pub fn real_site() -> &'static Path {
    static SITE: LazyLock<PathBuf> = LazyLock::new(|| {
        let mut xtask = Command::new(xtask_program());
        Outcome::of(xtask.arg("book").current_dir(repository())).passes();
        repository().join("target/book")
    });
    &SITE
}
