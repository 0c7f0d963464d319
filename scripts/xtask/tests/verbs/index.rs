use pretty_assertions::assert_eq;

use crate::pages::{MARKERS, PAGE, add, finished, unfinished};

#[test]
fn each_list_is_written_between_its_markers() {
    let fixture = unfinished();
    fixture.xtask("index").passes();
    assert_eq!(
        fixture.read("README.md"),
        r#"# Front

<!-- problems:start -->

| Chapter | Problems, from easy to hard |
| --- | --- |
| [Bash](docs/theory/bash.md) |  |
| [Nim](docs/theory/nim.md) | [p10](problems/p10/README.md), [cf9a](problems/cf9a/README.md) |
| [Wythoff](docs/theory/wythoff.md) |  |
| None yet | [mine](problems/mine) |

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
    let order = ["[Bash]", "[Nim]", "[p10]", "[cf9a]", "[Wythoff]"];
    assert!(order.iter().all(|part| course.matches(part).count() == 1), "{course}");
    assert!(order.map(|part| course.find(part)).is_sorted(), "{course}");
    assert!(!course.contains("mine"), "a problem with no topic is in the course");
}

#[test]
fn a_page_with_markers_follows_its_samples_and_folds_its_solution() {
    let fixture = finished();
    let path = "problems/cf9a/README.md";
    fixture.write(path, format!("{PAGE}\n<!-- generated:start -->\n<!-- generated:end -->\n"));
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
