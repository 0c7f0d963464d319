use pretty_assertions::assert_eq;

use crate::fixture::{Fixture, MARKERS};

#[test]
fn each_list_is_written_between_its_markers() {
    let fixture = Fixture::with_unfinished_problems();
    fixture.stdout("index");
    assert_eq!(
        fixture.read("README.md"),
        r#"# Front

<!-- problems:start -->

| Problem | Title | Topics | Difficulty | Judge |
| --- | --- | --- | :-: | --- |
| [p10](problems/p10/README.md) | Easy one | [nim](docs/theory/nim.md), [bash](docs/theory/bash.md) | 1 | Luogu |
| [cf9a](problems/cf9a/README.md) | Hard one | [nim](docs/theory/nim.md) | 4 | [Codeforces](https://example.com/9A) † |
| [mine](problems/mine) | "A" \| <span>\$</span>x<span>\$</span> \<b\>\&amp;\</b\> \{\{\#include Cargo.toml\}\} \[c\](d) |  | - | Other |

† Some facts, such as a limit or a sample, are unconfirmed. `cargo xtask show ID` names them.

<!-- problems:end -->

After.
"#
    );
    assert!(fixture.read("docs/theory/nim.md").contains(
        "- [p10](../../problems/p10/README.md): Easy one (1)\n\
         - [cf9a](../../problems/cf9a/README.md): Hard one (4)\n"
    ));
}

#[test]
fn the_course_has_each_problem_once_after_the_chapters_it_needs() {
    let fixture = Fixture::with_unfinished_problems();
    fixture.stdout("index");
    let course = fixture.read("docs/course.md");
    let order = ["[Bash]", "[Nim]", "[p10]", "The hard problems", "[cf9a]", "no chapter", "[mine]"];
    assert!(order.iter().all(|part| course.matches(part).count() == 1), "{course}");
    assert!(order.map(|part| course.find(part)).is_sorted(), "{course}");
}

#[test]
fn check_fails_exactly_when_a_list_is_out_of_date() {
    let fixture = Fixture::new();
    fixture.stdout("index");
    fixture.stdout("index --check");
    let readme = fixture.read("README.md");
    fixture.add("new", "other", "<!-- problems:end -->", "topics = ['bash']");
    assert_eq!(
        fixture.error("index --check"),
        "error: out of date: README.md, docs/course.md, docs/theory/bash.md; run `cargo xtask index`\n"
    );
    assert_eq!(fixture.read("README.md"), readme);
    fixture.stdout("index");
    fixture.stdout("index --check");
}

#[test]
fn a_file_keeps_its_bom_and_line_ends() {
    let (clean, windows) = (Fixture::new(), Fixture::new());
    let as_on_windows = |text: String| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    windows.write("README.md", &as_on_windows(clean.read("README.md")));
    clean.stdout("index");
    windows.stdout("index");
    assert_eq!(windows.read("README.md"), as_on_windows(clean.read("README.md")));
}

#[test]
fn damaged_markers_stop_every_write() {
    let reversed = "<!-- problems:end -->\n<!-- problems:start -->\n";
    for text in ["<!-- problems:start -->\nMy notes.\n", reversed, &MARKERS.repeat(2)] {
        let fixture = Fixture::new();
        let readme = fixture.read("README.md");
        fixture.write("docs/course.md", text);
        assert!(fixture.error("index").starts_with("error: docs/course.md needs one line"));
        assert_eq!([fixture.read("README.md"), fixture.read("docs/course.md")], [&readme, text]);
    }
}
