//! The site, in a real browser and straight from the files.

use std::path::Path;
use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::fixture::{Fixture, Outcome};
use crate::pages::{MARKERS, add, real_site, unfinished};

#[test]
#[ignore = "needs mdBook and Chromium"]
fn search_finds_parts_of_ids_and_chinese_terms() {
    let fixture = unfinished();
    add(&fixture, "cf1585g", "codeforces", "Poachers", "");
    fixture.write("docs/theory/wythoff.md", format!("# Wythoff (威佐夫博弈)\n\n{MARKERS}"));
    fixture.xtask("book").passes();
    let site = fixture.root.join("target/book");
    for (query, best_page) in [
        ("CF1585G", "problems/cf1585g/index.html"),
        ("1585G", "problems/cf1585g/index.html"),
        ("威佐夫", "docs/theory/wythoff.html"),
    ] {
        let results = search(&site, query);
        assert!(results.starts_with(&format!("<li><a href=\"{best_page}?")), "{query}: {results}");
    }
    let results = search(&site, "mine");
    assert!(
        results.contains("&lt;b&gt;&amp;amp;&lt;/b&gt;") && !results.contains("<b>"),
        "{results}"
    );
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn search_finds_lessons_first_and_shows_only_statements() {
    for (query, best_page) in [
        ("mex", "docs/theory/sprague-grundy.html"),
        ("阶梯博弈", "docs/theory/staircase.html"),
        ("洛谷 P2252", "problems/p2252/index.html"),
        ("ＣＦ１５８５Ｇ", "problems/cf1585g/index.html"),
    ] {
        let results = search(real_site(), query);
        assert!(results.starts_with(&format!("<li><a href=\"{best_page}?")), "{query}: {results}");
        assert!(
            !results.contains("#source") && !results.contains("\"files/"),
            "{query}: {results}"
        );
    }
    let results = search(real_site(), "hdu2516");
    assert!(
        results.contains("hdu2516/index.html") && !results.contains("Fibonacci numbers"),
        "{results}"
    );
    assert!(!search(real_site(), "Zeckendorf").contains("problems/"));
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn a_problem_shows_its_sample_and_folds_the_rest() {
    let fixture = unfinished();
    fixture.xtask("book").passes();
    let probe = "[page.querySelector('main').innerText, ...['previous', 'next'].map(
        (way) => page.querySelector('a.nav-chapters.' + way).getAttribute('href'))]";
    let found =
        inspect(&fixture.root.join("target/book"), &["problems/cf9a/index.html".into()], probe);
    let shown = found[0][0].as_str().unwrap();
    assert!(shown.contains("2\n3 3") && shown.contains("1.5 s, 64 MB"), "{shown}");
    assert!(
        ["Gentle", "Spoiler", "nim", "fn main"].iter().all(|it| !shown.contains(it)),
        "{shown}"
    );
    let neighbours = json!(["../../problems/p10/index.html", "../../docs/theory/wythoff.html"]);
    assert_eq!(json!([found[0][1], found[0][2]]), neighbours);
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn nothing_is_cut_off_on_a_phone() {
    let files = walkdir::WalkDir::new(real_site()).into_iter().flatten();
    let paths =
        files.filter_map(|it| Some(it.path().strip_prefix(real_site()).ok()?.to_str()?.to_owned()));
    let is_a_page =
        |path: &String| path.ends_with(".html") && !path.starts_with("files") && path != "toc.html";
    let pages = Vec::from_iter(paths.filter(is_a_page));
    let probe = "{
        page.querySelectorAll('details').forEach((fold) => (fold.open = true));
        const main = page.querySelector('main');
        const scrolls = (it) => it !== main &&
            (/auto|scroll/.test(getComputedStyle(it).overflowX) && !sticksOut(it) || scrolls(it.parentElement));
        const sticksOut = (it) => it.getBoundingClientRect().right > main.getBoundingClientRect().right + 4;
        const cut = [...main.querySelectorAll('*')].filter((it) => sticksOut(it) && !scrolls(it));
        return cut.slice(0, 1).map((it) => name + ': ' + it.textContent);
    }";
    let cut_off = Vec::from_iter(
        inspect(real_site(), &pages, probe).into_iter().filter(|it| *it != json!([])),
    );
    assert!(pages.len() > 50 && cut_off.is_empty(), "{cut_off:#?}");
}

/// What the JavaScript `probe` makes of each `page`, in a frame as wide as a small phone.
fn inspect(site: &Path, pages: &[String], probe: &str) -> Vec<Value> {
    let script = format!(
        "<iframe width=360 height=700></iframe><pre></pre><script>(async () => {{
            const frame = document.querySelector('iframe'), found = [];
            for (const name of {}) {{
                await new Promise((loaded) => {{ frame.onload = loaded; frame.src = {} + '/' + name; }});
                found.push(((page) => {probe})(frame.contentDocument));
            }}
            document.querySelector('pre').textContent = 'FOUND' + encodeURIComponent(JSON.stringify(found));
        }})()</script>",
        json!(pages),
        json!(site),
    );
    let fixture = Fixture::temporary();
    let page = browse(&fixture.write("probe.html", script).root.join("probe.html"), "");
    let found = page.split("<pre>FOUND").nth(1).expect(&page).split('<').next().unwrap();
    serde_json::from_str(&percent_encoding::percent_decode_str(found).decode_utf8_lossy()).unwrap()
}

/// The HTML inside the list of results.
fn search(site: &Path, query: &str) -> String {
    let page = browse(&site.join("index.html"), &format!("?search={query}"));
    let (_, list) = page.split_once("<ul id=\"mdbook-searchresults\">").expect(&page);
    list.split("</ul>").next().unwrap().trim().to_owned()
}

/// The page's HTML once its scripts have run.
fn browse(file: &Path, query: &str) -> String {
    let profile = tempfile::tempdir().unwrap();
    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--no-first-run", "--disable-sync"]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    chromium.args(["--disable-quic", "--virtual-time-budget=60000", "--dump-dom"]);
    chromium.arg("--allow-file-access-from-files");
    chromium.arg(format!("--user-data-dir={}", profile.path().display()));
    // Chromium refuses to start its sandbox as root.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&profile.path().metadata().unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    Outcome::of(chromium.arg(format!("file://{}{query}", file.display()))).passes().stdout.clone()
}
