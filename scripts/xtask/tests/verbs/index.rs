use pretty_assertions::assert_eq;

use crate::pages::{MARKERS, add, finished, unfinished};

#[test]
fn each_list_is_written_between_its_markers() {
    let fixture = unfinished();
    fixture.xtask("index").passes();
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
    let fixture = unfinished();
    fixture.xtask("index").passes();
    let course = fixture.read("docs/course.md");
    let order = ["[Bash]", "[Nim]", "[p10]", "The hard problems", "[cf9a]", "no chapter", "[mine]"];
    assert!(order.iter().all(|part| course.matches(part).count() == 1), "{course}");
    assert!(order.map(|part| course.find(part)).is_sorted(), "{course}");
}

#[test]
fn a_data_file_orders_the_chapters_and_a_new_one_needs_nothing_else() {
    let fixture = finished();
    fixture.write("docs/theory/order.txt", "\u{feff}wythoff\r\n\r\nnim\r\nbash");
    fixture.write("docs/theory/added.md", format!("# Added\n\n{MARKERS}"));
    fixture.write("docs/theory/notes.md", "# Notes\n");
    fixture.xtask("index").passes();
    let course = fixture.read("docs/course.md");
    let places = ["[Wythoff]", "[Nim]", "[Bash]", "[Added]"].map(|name| course.find(name).unwrap());
    assert!(places.is_sorted() && !course.contains("Notes"), "{course}");
}

#[test]
fn check_fails_exactly_when_a_list_is_out_of_date() {
    let fixture = finished();
    fixture.xtask("index").passes();
    fixture.xtask("index --check").passes();
    let readme = fixture.read("README.md");
    add(&fixture, "new", "other", "<!-- problems:end -->", "topics = ['bash']");
    assert_eq!(
        fixture.xtask("index --check").error(),
        "error: out of date: README.md, docs/course.md, docs/theory/bash.md; run `cargo xtask index`\n"
    );
    assert_eq!(fixture.read("README.md"), readme);
    fixture.xtask("index").passes();
    fixture.xtask("index --check").passes();
}

#[test]
fn a_file_keeps_its_bom_and_line_ends() {
    let (clean, windows) = (finished(), finished());
    let as_on_windows = |text: String| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    windows.write("README.md", as_on_windows(clean.read("README.md")));
    clean.xtask("index").passes();
    windows.xtask("index").passes();
    assert_eq!(windows.read("README.md"), as_on_windows(clean.read("README.md")));
}

#[test]
fn damaged_markers_stop_every_write() {
    let reversed = "<!-- problems:end -->\n<!-- problems:start -->\n";
    for text in ["<!-- problems:start -->\nMy notes.\n", reversed, &MARKERS.repeat(2)] {
        let fixture = finished();
        let readme = fixture.read("README.md");
        fixture.write("docs/course.md", text);
        assert!(fixture.xtask("index").error().starts_with("error: docs/course.md needs one line"));
        assert_eq!([fixture.read("README.md"), fixture.read("docs/course.md")], [&readme, text]);
    }
}
