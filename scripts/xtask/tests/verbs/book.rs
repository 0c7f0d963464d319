use std::fs;

use crate::fixture::Outcome;
use crate::pages::{PAGE, finished, unfinished};

#[test]
fn a_missing_mdbook_is_explained() {
    let fixture = finished();
    let outcome = Outcome::of(fixture.xtask_command("book").env("PATH", fixture.root.join("docs")));
    assert!(outcome.error().contains("cargo install mdbook"));
}

#[test]
fn check_names_each_fault_in_the_markdown() {
    for (sound, damaged, fault) in [
        ("## Traps", "### Traps", ": the section `## Traps` is missing"),
        ("Spoiler.", "<!-- To do. -->", ": the section `## Idea` is empty"),
        (
            "#proof",
            "#prof",
            ":7: bad link `../../docs/theory/nim.md#prof`: there is no such heading",
        ),
        ("heaps.svg", "gone.svg", ":40: bad link `gone.svg`: there is no such file"),
        (
            "../p10/",
            "../../../",
            ":52: bad link `../../../README.md`: it leads out of the workspace",
        ),
        ("2^3", r"\two", r":38: cannot parse the formula `\two`"),
    ] {
        let fixture = finished();
        fixture.write("problems/cf9a/README.md", PAGE.replace(sound, damaged));
        let outcome = fixture.xtask("book --check");
        let expected = format!("error: problems/cf9a/README.md{fault}");
        assert!(outcome.fails().stderr.starts_with(&expected), "{}", outcome.stderr);
    }
}

#[test]
#[ignore = "needs mdBook"]
fn the_site_has_maths_sources_figures_and_linked_files() {
    let fixture = finished();
    fixture.xtask("book --check").passes();
    let page = fixture.read("target/book/problems/cf9a/index.html");
    for part in [
        "<msup><mn>2</mn><mn>3</mn></msup>",
        "1.5 s, 64 MB",
        "fn main() {} // {{#include x}}",
        r#"href="index.html#source-src-main-rs""#,
        r#"href="../../files/problems/cf9a/Cargo.toml.html""#,
    ] {
        assert!(page.contains(part), "{part} is not in:\n{page}");
    }
    assert!(fixture.root.join("target/book/problems/cf9a/heaps.svg").is_file());
    assert!(fixture.read("target/book/files/testdata/cf9a/sample-1.in.html").contains("2\n3 3"));
}

#[test]
#[ignore = "needs mdBook"]
fn unfinished_problems_only_warn_and_their_titles_stay_text() {
    let fixture = unfinished();
    let outcome = fixture.xtask("book");
    assert!(outcome.passes().stderr.contains("warning: problems/mine/README.md is missing"));
    assert!(outcome.stderr.contains("warning: problems/broken/Cargo.toml"), "{}", outcome.stderr);
    for page in ["index.html", "toc.html", "docs/course.html", "problems/mine/index.html"] {
        let html = fixture.read(&format!("target/book/{page}"));
        let title = "&lt;b&gt;&amp;amp;&lt;/b&gt; {{#include Cargo.toml}} [c](d)";
        assert!(html.contains(title) && !html.contains("<b>"), "{page}:\n{html}");
    }
    fixture.xtask("book --check").fails();
}

#[test]
#[ignore = "needs mdBook"]
fn a_bad_formula_fails_the_build_and_a_remote_image_the_check() {
    let fixture = finished();
    fixture.write("docs/more.md", r"$\frac{1}$");
    fixture.xtask("book").fails();
    fs::remove_file(fixture.root.join("docs/more.md")).unwrap();

    fixture.write("docs/other.md", "![](https://example.com/a.png)");
    let outcome = fixture.xtask("book --check");
    assert!(outcome.fails().stderr.contains("it needs the network"), "{}", outcome.stderr);
}
