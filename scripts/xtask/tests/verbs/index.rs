use pretty_assertions::assert_eq;

use crate::fixture::Fixture;
use crate::pages::{MARKERS, ODD_TITLE, PAGE, add, finished, unfinished};

const PAGE_MARKERS: &str = "<!-- generated:start -->\n<!-- generated:end -->\n";

fn with_a_problem_of_no_topic() -> Fixture {
    let fixture = finished();
    add(&fixture, "mine", "other", ODD_TITLE, "");
    fixture
}

fn without_checksums(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with("<!-- checksum:")).collect()
}

#[test]
fn each_list_is_written_between_its_markers() {
    let fixture = with_a_problem_of_no_topic();
    add(&fixture, "odd", "other", ODD_TITLE, "topics = ['unwritten']");
    add(&fixture, "own", "other", "Own", "topics = ['nim']\npersonal = true");
    fixture.xtask("index").passes();
    assert_eq!(
        without_checksums(&fixture.read("README.md")),
        r#"# Front

<!-- problems:start -->

| Chapter | Problems, from easy to hard |
| --- | --- |
| [Bash](docs/theory/bash.md) |  |
| [Nim](docs/theory/nim.md) | [p10](problems/p10/README.md), [cf9a](problems/cf9a/README.md) |
| [Wythoff](docs/theory/wythoff.md) |  |
| None yet | [odd](problems/odd) |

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
    let fixture = with_a_problem_of_no_topic();
    fixture.xtask("index").passes();
    let course = fixture.read("docs/course.md");
    let order = ["[Bash]", "[Nim]", "[p10]", "[cf9a]", "[Wythoff]"];
    assert!(order.iter().all(|part| course.matches(part).count() == 1), "{course}");
    assert!(order.map(|part| course.find(part)).is_sorted(), "{course}");
    assert!(!course.contains("mine"), "a problem with no topic is in the course");
}

#[test]
fn a_page_with_markers_follows_its_samples_and_folds_its_solution() {
    let fixture = finished();
    let path = "problems/cf9a/README.md";
    fixture.write(path, format!("{PAGE}\n{PAGE_MARKERS}"));
    fixture.xtask("index").passes();
    assert!(!fixture.read(path).contains("explain"), "there are no rules to explain");
    fixture.write("problems/cf9a/tests/judge.rs", "suite.rules(Nim)").xtask("index").passes();
    let page = fixture.read(path);
    let order = [
        "1.5 s, 64 MB",
        "2\n3 3\n",
        "explain cf9a",
        "Gentle.",
        ">Topics<",
        ">Solution<",
        "Spoiler.",
    ];
    assert!(order.map(|part| page.find(part).expect(part)).is_sorted(), "{page}");
    assert!(page.contains("[Previous](../p10/README.md) · [Next](../../docs/theory/wythoff.md)"));
    assert_eq!(fixture.read("problems/p10/README.md"), PAGE);

    let odd_sample = "```\n<!-- generated:end -->\n## Idea\n";
    fixture.case("cf9a", "sample-1", odd_sample, "NO\n");
    assert!(fixture.xtask("index --check").error().contains(path));
    fixture.xtask("index").passes();
    assert!(fixture.read(path).contains(odd_sample));
    fixture.case("cf9a", "sample-1", "2\n3 3\n", "NO\n").xtask("index").passes();
    assert_eq!(fixture.read(path), page);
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
fn hard_problems_close_their_part_with_their_topics_hidden() {
    let fixture = finished();
    fixture.write("docs/theory/order.txt", "# One\nnim\nbash\n\n# Two\nwythoff\n");
    add(&fixture, "cf1a", "codeforces", "Also hard", "topics = ['bash']\ndifficulty = 4");
    fixture.xtask("index").passes();
    let order = ["Part 1: One", "[Nim]", "[Bash]", "[p10]", "Mixed", "[cf1a]", "[cf9a]", "Part 2"];
    for text in [fixture.read("README.md"), fixture.read("docs/course.md")] {
        assert!(order.map(|part| text.find(part).expect(part)).is_sorted(), "{text}");
    }
    let nim = fixture.read("docs/theory/nim.md");
    let (open, folded) = nim.split_once("<details>").unwrap();
    assert!(!open.contains("cf9a") && folded.contains("cf9a"), "{nim}");
}

#[test]
fn a_chapter_ends_with_unsolved_problems_of_its_kind_by_rating() {
    let (fixture, path) = (finished(), "docs/theory/practice.tsv");
    let rows =
        "\u{feff}titles\r\n7B\t1000\t<b>\tnim\r\n\r\n9A\t900\tOurs\tnim\r\n8C2\t800\tX\tnim\r\n";
    fixture.write(path, rows.to_owned() + "6A\t800\tY\tbash").xtask("index").passes();
    assert!(fixture.read("docs/theory/nim.md").contains(
        "\n\n- 800: [8C2 X](https://codeforces.com/contest/8/problem/C2)\n\
         - 1000: [7B \\<b\\>](https://codeforces.com/contest/7/problem/B)\n\n"
    ));
    assert!(fixture.read("docs/theory/wythoff.md").contains("There is no list here."));
    fixture.write(path, "titles\n7B 1000 X nim\n");
    assert!(fixture.xtask("index").error().contains("practice.tsv:2: expected"));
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
    let paths = ["README.md", "problems/cf9a/README.md"];
    clean.write(paths[1], format!("{PAGE}\n{PAGE_MARKERS}"));
    paths.iter().for_each(|path| _ = windows.write(path, as_on_windows(clean.read(path))));
    clean.xtask("index").passes();
    windows.xtask("index").passes();
    for path in paths {
        assert_eq!(windows.read(path).trim_end(), as_on_windows(clean.read(path)));
    }
}

#[test]
fn what_a_user_writes_between_markers_is_never_lost() {
    let page = "problems/cf9a/README.md";
    for (path, generated, edited) in [
        ("README.md", "<!-- problems:end", "My note.\n<!-- problems:end"),
        ("docs/theory/nim.md", "Easy one (1)", "Easy one (1) My note."),
        (page, "3 3\n", "3 3\nMy note.\n"),
        (page, "<summary>Solution</summary>\n", "<summary>Solution</summary>\n\nMy note.\n"),
    ] {
        let fixture = finished();
        fixture.write(page, format!("{PAGE}\n{PAGE_MARKERS}")).xtask("index").passes();
        add(&fixture, "new", "other", "New", "topics = ['bash']");
        let before = fixture.replace(path, generated, edited).files();
        fixture.xtask("index").says(&format!("{path} has text between")).error();
        assert!(fixture.files() == before, "{path}");
    }
    let own = PAGE_MARKERS.replacen('\n', "\nMy note.\n", 1);
    finished().write(page, format!("{PAGE}\n{own}")).xtask("index").says("may be yours").error();
}

#[test]
fn a_list_with_only_generated_lines_needs_no_checksum() {
    let fixture = finished();
    fixture.xtask("index").passes();
    let course = fixture.read("docs/course.md");
    let shortened = without_checksums(&course).replace("1. **[Bash](theory/bash.md)**\n", "");
    assert!(!shortened.contains("Bash"));
    fixture.write("docs/course.md", shortened).xtask("index").passes();
    assert_eq!(fixture.read("docs/course.md"), course);
}

#[test]
fn a_page_that_only_quotes_the_markers_is_left_alone() {
    let (fixture, text) = (finished(), format!("{PAGE}\n```html\n{PAGE_MARKERS}```\n"));
    fixture.write("problems/p10/README.md", &text).xtask("index").passes();
    assert_eq!(fixture.read("problems/p10/README.md"), text);
}

#[test]
fn bad_metadata_stops_every_write() {
    let fixture = unfinished();
    let before = fixture.files();
    for words in ["index", "index --check"] {
        fixture.xtask(words).says("problems/broken/Cargo.toml: `difficulty`").error();
    }
    assert!(fixture.files() == before);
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
