//! The site's search, in a real browser and straight from the files.

use std::process::Command;

use crate::fixture::{Fixture, Outcome};
use crate::pages::{MARKERS, add, unfinished};

#[test]
#[ignore = "needs mdBook and Chromium"]
fn search_finds_parts_of_ids_and_chinese_terms() {
    let fixture = unfinished();
    add(&fixture, "cf1585g", "codeforces", "Poachers", "");
    fixture.write("docs/theory/wythoff.md", format!("# Wythoff (威佐夫博弈)\n\n{MARKERS}"));
    fixture.xtask("book").passes();
    for (query, best_page) in [
        ("CF1585G", "problems/cf1585g/index.html"),
        ("1585G", "problems/cf1585g/index.html"),
        ("威佐夫", "docs/theory/wythoff.html"),
    ] {
        let results = search(&fixture, query);
        assert!(results.starts_with(&format!("<li><a href=\"{best_page}?")), "{query}: {results}");
    }
    let results = search(&fixture, "mine");
    assert!(
        results.contains("&lt;b&gt;&amp;amp;&lt;/b&gt;") && !results.contains("<b>"),
        "{results}"
    );
}

/// The HTML inside the list of results.
fn search(fixture: &Fixture, query: &str) -> String {
    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--no-first-run", "--disable-sync"]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    chromium.args(["--disable-quic", "--virtual-time-budget=10000", "--dump-dom"]);
    chromium.arg(format!("--user-data-dir={}", fixture.root.join("profile").display()));
    // Chromium refuses to start its sandbox as root.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&fixture.root.join("docs").metadata().unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    let front_page = fixture.root.join("target/book/index.html");
    chromium.arg(format!("file://{}?search={query}", front_page.display()));
    let Outcome { stdout, stderr, .. } = Outcome::of(&mut chromium);
    let (_, list) = stdout.split_once("<ul id=\"mdbook-searchresults\">").expect(&stderr);
    list.split("</ul>").next().unwrap().trim().to_owned()
}
