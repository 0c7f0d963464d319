use std::collections::HashMap;
use std::fs;
use std::path::Path;

use html5gum::{Token, Tokenizer};
use percent_encoding::percent_decode_str;
use walkdir::WalkDir;

use crate::fixture::{Fixture, LIMITS, Outcome};
use crate::pages::{PAGE, add, finished, real_site, unfinished};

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
        r##"href="#source-src-main-rs""##,
        r#"href="../../files/problems/cf9a/Cargo.toml.html""#,
    ] {
        assert!(page.contains(part), "{part} is not in:\n{page}");
    }
    assert!(page.contains(r#"<a href="../p10/index.html">Previous</a>"#), "{page}");
    assert!(fixture.root.join("target/book/problems/cf9a/heaps.svg").is_file());
    assert!(fixture.read("target/book/files/testdata/cf9a/sample-1.in.html").contains("2\n3 3"));
}

#[test]
#[ignore = "needs mdBook"]
fn unfinished_problems_only_warn_and_their_titles_stay_text() {
    let fixture = unfinished();
    fixture.xtask("book").fails().says("error: problems/broken/Cargo.toml");
    fs::remove_dir_all(fixture.root.join("problems/broken")).unwrap();
    let outcome = fixture.xtask("book");
    assert!(outcome.passes().stderr.contains("warning: problems/mine/README.md is missing"));
    for page in ["toc.html", "problems/mine/index.html"] {
        let html = fixture.read(&format!("target/book/{page}"));
        let title = "&lt;b&gt;&amp;amp;&lt;/b&gt; {{#include Cargo.toml}} [c](d)";
        assert!(html.contains(title) && !html.contains("<b>"), "{page}:\n{html}");
    }
    fixture.xtask("book --check").fails();
}

#[test]
#[ignore = "needs mdBook"]
fn a_personal_problem_is_in_the_sites_lists_and_not_in_the_files() {
    let fixture = finished();
    add(&fixture, "own", "other", "Own", "topics = ['nim']\npersonal = true");
    fixture.xtask("index").passes();
    fixture.xtask("book").passes();
    for page in ["docs/course", "docs/theory/nim"] {
        assert!(fixture.read(&format!("target/book/{page}.html")).contains(">own</a>: Own"));
        assert!(!fixture.read(&format!("{page}.md")).contains("problems/own"));
    }
}

#[test]
#[ignore = "needs mdBook"]
fn a_bad_formula_or_link_fails_the_build_and_a_remote_image_the_check() {
    let fixture = finished();
    fixture.write("docs/more.md", r"$\frac{1}$");
    fixture.xtask("book").fails();
    fixture.write("docs/more.md", "[a](gone.md)").xtask("book").fails().says("bad link");
    fs::remove_file(fixture.root.join("docs/more.md")).unwrap();

    fixture.write("docs/other.md", "![](https://example.com/a.png)");
    let outcome = fixture.xtask("book --check");
    assert!(outcome.fails().stderr.contains("it needs the network"), "{}", outcome.stderr);
}

#[test]
#[ignore = "needs mdBook"]
fn a_link_to_a_later_problem_fails_the_check() {
    let fixture = finished();
    let spoilers = || {
        let outcome = fixture.xtask("book --check");
        let lines = outcome.stderr.lines().filter(|line| line.contains("comes later"));
        Vec::from_iter(lines.map(|line| line.split(": bad link").next().unwrap().to_owned()))
    };
    fixture.replace("docs/theory/nim.md", "## Proof", "## Proof\n\n[a](../../problems/p10)");
    assert_eq!(spoilers(), [""; 0]);

    fixture.replace("docs/theory/bash.md", "\n\n", "\n\n[a](../../problems/p10/README.md)\n\n");
    fixture.write("problems/p10/README.md", "# Easy\n\n<a href=\"../cf9a/src/main.rs\">a</a>\n");
    assert_eq!(spoilers(), ["error: docs/theory/bash.md", "error: problems/p10/README.md"]);

    fixture.write("docs/theory/order.txt", "# One\nbash\nnim\n# Two\nwythoff\n");
    fixture.replace("docs/theory/wythoff.md", "\n\n", "\n\n[a](../../problems/cf9a)\n\n");
    let cause =
        "wythoff.md: bad link `../../problems/cf9a`: it gives away a problem of a mixed set";
    fixture.xtask("book --check").fails().says(cause);
}

#[test]
#[ignore = "needs mdBook"]
fn a_build_replaces_and_removes_only_its_own_unchanged_files() {
    let fixture = finished();
    fixture.write("docs/old.md", "# Old").write("target/book/CNAME", "mine").xtask("book").passes();
    fs::rename(fixture.root.join("docs/old.md"), fixture.root.join("docs/new.md")).unwrap();
    fixture.xtask("book").passes();
    assert!(!fixture.root.join("target/book/docs/old.html").exists());
    assert!(fixture.read("target/book/toc.html").contains("docs/new.html"));
    assert_eq!(fixture.read("target/book/CNAME"), "mine");

    fixture.replace("target/book/index.html", "After.", "Mine.").write("docs/more.md", "# More");
    let before = fixture.files();
    fixture.xtask("book").says("index.html is kept").error();
    assert!(fixture.files() == before);
}

#[test]
#[ignore = "needs mdBook"]
fn a_check_takes_its_games_from_the_suites_and_not_from_an_earlier_build() {
    let fixture = Fixture::new("book-games");
    fixture.problem("gameless", LIMITS, "").suite("gameless", "");
    let sections =
        ["Problem", "Hints", "Idea", "Proof", "Example", "Complexity", "Traps", "See also"];
    let page = sections.map(|name| format!("## {name}\n\nText.\n\n")).concat();
    fixture.write("problems/gameless/README.md", page).write("README.md", "# Front\n");
    fixture.xtask("book --check").passes();

    fixture.write("README.md", "# Front\n\n<!-- game gameless: Take one. -->\n");
    fixture.xtask("book --check").fails().says("there is no game gameless");
    fixture.write("target/games/gameless.json", r#"{"gameless": {}}"#);
    fixture.write("problems/gameless/tests/judge.rs", "fn main( {");
    fixture.xtask("book --check").fails().says("error: gameless has no game");
    fixture.xtask("book").passes().says("warning: gameless has no game");
}

#[test]
#[ignore = "needs mdBook"]
fn the_front_page_takes_the_place_of_the_readme() {
    let links = attributes(&real_site().join("index.html"), &["href"]);
    assert!(links.contains(&"README.html".into()), "{links:?}");
}

#[test]
#[ignore = "needs mdBook"]
fn commands_lead_to_the_repository_that_the_build_names() {
    let fixture = finished();
    let blocks = "1. Run:\n   ```sh\n   ls\n   ```\n   And on.\n\n> ```\n> $ cargo test\n> ```\n\n```text\n1\n```";
    fixture.write("docs/blocks.md", blocks).write("docs/sentence.md", "Run `cargo test`.");
    let build = |server: &str, name: &str| {
        let mut book = fixture.xtask_command("book");
        Outcome::of(book.env("GITHUB_SERVER_URL", server).env("GITHUB_REPOSITORY", name)).passes();
        fixture.read("target/book/workspace.html")
    };
    let page = build("https://git.example", "some/games");
    assert!(page.contains("href=\"https://git.example/some/games\""), "{page}");
    assert!(page.contains("git clone https://git.example/some/games "), "{page}");
    for (server, name) in [("", ""), ("https://git.example", "a/b;$(c)<i>"), ("javascript:", "a/b")]
    {
        let page = build(server, name);
        assert!(!page.contains("git clone") && !page.contains("a/b"), "{page}");
    }
    for (page, count) in [("docs/blocks", 2), ("docs/sentence", 1), ("problems/p10/index", 1)] {
        let html = fixture.read(&format!("target/book/{page}.html"));
        assert_eq!(html.matches("/workspace.html\">the workspace").count(), count, "{html}");
    }
}

#[test]
#[ignore = "needs mdBook"]
fn a_mixed_set_has_a_page_that_the_one_before_announces() {
    let fixture = finished();
    fixture.write("docs/theory/order.txt", "# One\nbash\nnim\n# Two\nwythoff\n");
    fixture.xtask("book").passes();
    let before = fixture.read("target/book/problems/p10/index.html");
    assert!(
        before.contains(r#"href="../../docs/mixed-set-1.html">Next: Mixed set 1<"#),
        "{before}"
    );
    let set = fixture.read("target/book/docs/mixed-set-1.html");
    assert!(set.contains(">cf9a</a>: Hard one") && !set.contains("nim.html"), "{set}");
    assert!(fixture.read("target/book/toc.html").contains("docs/mixed-set-1.html"));
}

#[test]
#[ignore = "needs mdBook"]
fn the_search_index_is_small_and_leads_to_headings_that_exist() {
    let script = fs::read_to_string(real_site().join("searchindex.js")).unwrap();
    assert!(script.len() <= 1_750_000, "{} bytes", script.len());
    assert!(!script.contains("mod library {"), "it holds a file to submit");
    let json = script.split_once(" = ").unwrap().1.trim_end().trim_end_matches(';');
    let entries: Vec<serde_json::Value> = serde_json::from_str(json).unwrap();
    let mut anchors = HashMap::new();
    for url in entries.iter().map(|entry| entry["url"].as_str().unwrap()) {
        let (file, anchor) = url.split_once('#').unwrap_or((url, "mdbook-content"));
        let ids =
            anchors.entry(file).or_insert_with(|| attributes(&real_site().join(file), &["id"]));
        assert!(ids.iter().any(|id| id == anchor), "{url}");
    }
    assert!(entries.len() > 500, "only {} entries", entries.len());
}

/// GitHub's upload leaves out whatever has a name that starts with a dot.
#[test]
#[ignore = "needs mdBook"]
fn no_page_is_hidden() {
    let fixture = finished();
    fixture.write(".cargo/notes.txt", "Mine.").write("docs/more.md", "[a](../.cargo/notes.txt)");
    fixture.xtask("book").passes();
    assert!(fixture.read("target/book/docs/more.html").contains("files/dot-cargo/notes.txt.html"));
    assert!(fixture.read("target/book/files/dot-cargo/notes.txt.html").contains("Mine."));
}

/// `book --check` reads the Markdown. This also covers what the tool and mdBook add to it.
#[test]
#[ignore = "needs mdBook"]
fn every_link_in_the_real_site_leads_somewhere() {
    let files = WalkDir::new(real_site()).into_iter().flatten();
    let (mut followed, mut anchors) = (0, HashMap::new());
    for page in files.filter(|file| file.path().extension() == Some("html".as_ref())) {
        let links = attributes(page.path(), &["href", "src"]);
        for link in links.iter().filter(|link| !link.contains(':')) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = percent_decode_str(file).decode_utf8_lossy();
            let mut target = page.path().to_owned();
            if !file.is_empty() {
                target.set_file_name(&*file);
            }
            let anchor = percent_decode_str(anchor).decode_utf8_lossy().into_owned();
            let is_there = target.is_file()
                && (anchor.is_empty()
                    || anchors
                        .entry(target.canonicalize().unwrap())
                        .or_insert_with(|| attributes(&target, &["id", "name"]))
                        .contains(&anchor));
            assert!(is_there, "{}: bad link {link}", page.path().display());
            followed += 1;
        }
    }
    assert!(followed > 1000, "only {followed} links were found");
}

/// The values that these attributes have anywhere on the page.
pub fn attributes(page: &Path, names: &[&str]) -> Vec<String> {
    let mut values = Vec::new();
    for token in Tokenizer::new(&fs::read_to_string(page).unwrap()).flatten() {
        let Token::StartTag(tag) = token else { continue };
        let found = names.iter().filter_map(|name| tag.attributes.get(name.as_bytes()));
        values.extend(found.map(|value| String::from_utf8_lossy(value).into_owned()));
    }
    values
}
