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
    fixture.xtask("book").fails().says("Built ");
    let site = fixture.root.join("target/book");
    let [id, part, chinese, results] = search(&site, ["CF1585G", "1585G", "威佐夫", "mine"]);
    assert_first(&id, "problems/cf1585g/index.html");
    assert_first(&part, "problems/cf1585g/index.html");
    assert_first(&chinese, "docs/theory/wythoff.html");
    assert!(
        results.contains("&lt;b&gt;&amp;amp;&lt;/b&gt;") && !results.contains("<b>"),
        "{results}"
    );
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn search_finds_lessons_first_and_shows_only_statements() {
    let cases = [
        ("mex", "docs/theory/sprague-grundy.html"),
        ("阶梯博弈", "docs/theory/staircase.html"),
        ("Zeckendorf", "docs/theory/fibonacci-nim.html"),
        ("洛谷 P2252", "problems/p2252/index.html"),
        ("ＣＦ１５８５Ｇ", "problems/cf1585g/index.html"),
        ("hdu2516", "problems/hdu2516/index.html"),
        ("1498", "problems/cf1498f/index.html"),
        ("Lamps on a", "problems/cf1368f/index.html"),
        ("Poach", "problems/cf1585g/index.html"),
        ("AT_abc206_f", "problems/abc206_f/index.html"),
        ("https://cses.fi/problemset/task/1729", "problems/cses1729/index.html"),
        ("https://codeforces.com/contest/1498/problem/F", "problems/cf1498f/index.html"),
        ("https://acm.hdu.edu.cn/showproblem.php?pid=1846", "problems/hdu1846/index.html"),
    ];
    for ((query, best_page), results) in cases.iter().zip(search(real_site(), cases.map(|it| it.0)))
    {
        assert_first(&results, best_page);
        let spoiler = match *query {
            "Zeckendorf" => "\"problems/",
            _ if best_page.starts_with("problems/") => "\"docs/",
            _ => "\"files/",
        };
        assert!(!results.contains(spoiler) && !results.contains("#source"), "{query}: {results}");
    }
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn search_finds_practice_problems_and_keeps_powers() {
    let address = "https://codeforces.com/problemset/problem/154/D";
    let [power, practice @ ..] = search(real_site(), ["10^9", "154D", "Flatland Fen", address]);
    assert!(power.contains("<em>10^9</em>") && !power.contains("Practice"), "{power}");
    for results in practice {
        assert_first(&results, "docs/theory/bash.html");
        assert!(results.contains("#more-practice"), "{results}");
    }
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn a_problem_shows_its_sample_and_folds_the_rest() {
    let fixture = unfinished();
    fixture.xtask("book").fails().says("Built ");
    let probe = "[page.querySelector('main').innerText, ...['previous', 'next'].map(
        (way) => page.querySelector('a.nav-chapters.' + way).getAttribute('href')),
        page.querySelector('.sidebar .active').checkVisibility(), page.querySelectorAll('mark').length]";
    let found = inspect(
        &fixture.root.join("target/book"),
        &["problems/cf9a/index.html?highlight=a".into()],
        probe,
    );
    let shown = found[0][0].as_str().unwrap();
    assert!(shown.contains("2\n3 3") && shown.contains("1.5 s, 64 MB"), "{shown}");
    assert!(
        ["Gentle", "Spoiler", "nim", "fn main"].iter().all(|it| !shown.contains(it)),
        "{shown}"
    );
    let neighbours = json!(["../../problems/p10/index.html", "../../docs/theory/wythoff.html"]);
    assert_eq!(json!([found[0][1], found[0][2]]), neighbours);
    assert_eq!(found[0][3], false, "the sidebar shows the problem under its chapter");
    assert_eq!(found[0][4], 0, "a lone letter is marked");
}

/// What the JavaScript `probe` makes of each `page`, in a frame as wide as a small phone.
pub fn inspect(site: &Path, pages: &[String], probe: &str) -> Vec<Value> {
    // A clear frame is laid out and can be touched, but takes no time to paint.
    let script = format!(
        "<iframe width=360 height=700 style='opacity: 0'></iframe><pre></pre><script>(async () => {{
            const frame = document.querySelector('iframe'), found = [];
            for (const name of {}) {{
                await new Promise((loaded) => {{ frame.onload = loaded; frame.src = {} + '/' + name; }});
                found.push(await (async (page) => {probe})(frame.contentDocument));
            }}
            document.querySelector('pre').textContent = 'FOUND' + encodeURIComponent(JSON.stringify(found));
        }})().catch((error) => {{
            document.body.textContent = `${{document.querySelector('iframe').src}}: ${{error.stack}}`;
        }})</script>",
        json!(pages),
        json!(site),
    );
    let fixture = Fixture::temporary();
    let page = browse(&fixture.write("probe.html", script).root.join("probe.html"));
    let found = page.split("<pre>FOUND").nth(1).expect(&page).split('<').next().unwrap();
    serde_json::from_str(&percent_encoding::percent_decode_str(found).decode_utf8_lossy()).unwrap()
}

/// The HTML inside the list of results for each query. The first goes in the address.
fn search<const N: usize>(site: &Path, queries: [&str; N]) -> [String; N] {
    let probe = format!(
        "{{
            const list = page.querySelector('#mdbook-searchresults'), box = page.querySelector('#mdbook-searchbar');
            while (!list.innerHTML.includes('<li>')) await new Promise((later) => setTimeout(later, 50));
            return [list.innerHTML, ...{}.map((query) => {{
                box.value = query;
                box.dispatchEvent(new Event('input'));
                return list.innerHTML;
            }})];
        }}",
        json!(queries[1..]),
    );
    let found = inspect(site, &[format!("index.html?search={}", queries[0])], &probe);
    std::array::from_fn(|at| found[0][at].as_str().unwrap().trim().to_owned())
}

#[track_caller]
fn assert_first(results: &str, page: &str) {
    assert!(results.starts_with(&format!("<li><a href=\"{page}?")), "not {page}: {results}");
}

/// The page's HTML once its scripts have run.
fn browse(file: &Path) -> String {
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
    Outcome::of(chromium.arg(format!("file://{}", file.display()))).passes().stdout.clone()
}
