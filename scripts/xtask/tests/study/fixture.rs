use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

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

/// A workspace with two chapters and two finished problems, `cf9a` and `p10`.
pub struct Fixture(TempDir);

pub struct Run {
    pub ok: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Fixture {
    pub fn new() -> Self {
        let fixture = Self(TempDir::new().unwrap());
        fixture.write("Cargo.toml", "[workspace]\n");
        fixture.write("README.md", &format!("# Front\n\n{MARKERS}\nAfter.\n"));
        fixture.write("docs/course.md", &format!("# Course\n\n{MARKERS}"));
        fixture.write("docs/theory/bash.md", &format!("# Bash (巴什博弈)\n\n{MARKERS}"));
        fixture.write("docs/theory/nim.md", &format!("# Nim (尼姆博弈)\n\n## Proof\n\n{MARKERS}"));
        let hard = "url = 'https://example.com/9A'\ntopics = ['nim']\ndifficulty = 4\n\
                    unconfirmed = ['time-limit']";
        fixture.add("cf9a", "codeforces", "Hard one", hard);
        fixture.add("p10", "luogu", "Easy one", "topics = ['nim', 'bash']\ndifficulty = 1");
        for id in ["cf9a", "p10"] {
            fixture.write(&format!("problems/{id}/README.md"), PAGE);
            fixture.write(&format!("problems/{id}/heaps.svg"), "<svg/>");
        }
        fixture.write("testdata/cf9a/sample-1.in", "2\n3 3\n");
        fixture.write("testdata/cf9a/sample-1.out", "NO\n");
        fixture
    }

    /// Adds `mine`, with an odd title, no topics and no page, and `broken`, with bad metadata.
    pub fn with_unfinished_problems() -> Self {
        let fixture = Self::new();
        fixture.add("mine", "other", ODD_TITLE, "");
        fixture.add("broken", "other", "Broken", "difficulty = 9");
        fixture
    }

    pub fn add(&self, id: &str, judge: &str, title: &str, more: &str) {
        let manifest = format!(
            "[package]\nname = '{id}'\n[package.metadata.problem]\nformat = 1\njudge = '{judge}'\n\
             title = {title:?}\ntime-limit-ms = 1500\nmemory-limit-mb = 64\n{more}\n"
        );
        self.write(&format!("problems/{id}/Cargo.toml"), &manifest);
        self.write(&format!("problems/{id}/src/main.rs"), "fn main() {} // {{#include x}}\n");
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Starts in a subfolder, since the verbs must find the root themselves.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.args(line.split(' ')).current_dir(self.path("docs"));
        command
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    pub fn stdout(&self, line: &str) -> String {
        let run = self.run(line);
        assert!(run.ok, "`{line}` failed: {}", run.stderr);
        run.stdout
    }

    /// The one line with which the command must fail.
    pub fn error(&self, line: &str) -> String {
        let run = self.run(line);
        assert!(!run.ok && run.stderr.lines().count() == 1, "`{line}` said: {}", run.stderr);
        run.stderr
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            ok: output.status.success(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}
