use catalog::{Comparison, Judge, Unconfirmed};
use pretty_assertions::assert_eq;
use serde_json::json;

use crate::adding::{ids, import, load, payload, refuses, tiny};
use crate::fixture::Fixture;

const URL: &str = "https://codeforces.com/contest/1234/problem/A";

fn case_names(fixture: &Fixture, id: &str) -> Vec<String> {
    load(fixture, id).cases().unwrap().into_iter().map(|case| case.name).collect()
}

#[test]
fn stores_the_metadata_and_tidy_samples() {
    let fixture = tiny();
    import(&fixture, &payload("A. Stones", URL, &[("1\u{a0}2\r\n3", "Yes"), ("", "No\n")]));

    let problem = load(&fixture, "cf1234a");
    assert_eq!((problem.judge, &*problem.title), (Judge::Codeforces, "Stones"));
    assert_eq!(problem.url.as_deref(), Some(URL));
    assert_eq!((problem.time_limit_ms, problem.memory_limit_mb), (1500, 64));
    assert_eq!((problem.compare, problem.unconfirmed), (Comparison::Lines, vec![]));
    assert_eq!(case_names(&fixture, "cf1234a"), ["sample-1", "sample-2"]);
    assert_eq!(fixture.read("testdata/cf1234a/sample-1.in"), "1 2\n3\n");
    assert_eq!(fixture.read("testdata/cf1234a/sample-1.out"), "Yes\n");
    fixture.cargo("metadata --format-version 1 --locked --offline").passes();
}

#[test]
fn a_missing_limit_is_marked_as_a_guess() {
    let fixture = tiny();
    let bare = json!({"name": "Pawns", "timeLimit": null, "memoryLimit": 62.5, "tests": []});
    import(&fixture, &bare);
    let problem = load(&fixture, "pawns");
    assert_eq!((problem.time_limit_ms, problem.memory_limit_mb), (2000, 63));
    assert_eq!(problem.unconfirmed, [Unconfirmed::TimeLimit]);
}

#[test]
fn labels_leave_the_title_and_name_the_id() {
    let fixture = tiny();
    for (name, url, id, title) in [
        ("A Game", URL, "cf1234a", "A Game"),
        ("K - Stones", "https://atcoder.jp/contests/dp/tasks/dp_k", "dp_k", "Stones"),
        ("P1290 游戏", "https://www.luogu.com.cn/problem/P1290", "p1290", "游戏"),
        ("3302. 求值", "https://www.acwing.com/problem/content/3305/", "acwing3302", "求值"),
        ("取石子", "https://example.com/1", "qu_shi_zi", "取石子"),
    ] {
        import(&fixture, &payload(name, url, &[]));
        let problem = load(&fixture, id);
        assert_eq!((&*problem.id, &*problem.title), (id, title));
    }
}

#[test]
fn importing_again_adds_only_new_samples() {
    let fixture = tiny();
    import(&fixture, &payload("A. Stones", URL, &[("1\n", "a\n"), ("2\n", "b\n")]));
    fixture.write("problems/cf1234a/src/main.rs", "fn main() {} // mine\n");
    fixture.write("testdata/cf1234a/sample-1.in", "\u{feff}1 \r\n\r\n");
    fixture.write("testdata/cf1234a/sample-2.out", "corrected\n");
    fixture.write("testdata/cf1234a/sample-3.out", "half a case\n");
    fixture.case("cf1234a", "mine", "3", "c");
    let samples = [("4\n", "d\n"), ("1\n", "a\n"), ("2\n", "b\n"), ("3\n", "c\n"), ("4\n", "d\n")];
    let again = payload("A. Stones", "https://codeforces.com/problemset/problem/1234/A", &samples);
    fixture.write("problem.json", again.to_string());
    let mut expected = fixture.files();

    assert!(import(&fixture, &again).contains("kept sample-2"));
    for (name, text) in [("sample-4.in", "4\n"), ("sample-4.out", "d\n")] {
        expected.insert(fixture.root.join("testdata/cf1234a").join(name), Some(text.into()));
    }
    assert!(fixture.files() == expected);
    assert!(import(&fixture, &again).contains("added 0 new samples"));
    assert!(fixture.files() == expected);
}

#[test]
fn an_existing_problem_is_recognised_under_any_id() {
    let fixture = tiny();
    let manifest = fixture.read("problems/cf1585g/Cargo.toml");
    let url = "https://m1.codeforces.com/contest/1585/problem/G?locale=ru";
    assert!(import(&fixture, &payload("G. Браконьеры", url, &[])).starts_with("found cf1585g"));
    assert_eq!(fixture.read("problems/cf1585g/Cargo.toml"), manifest);

    fixture.xtask(&format!("new stones --url {URL}")).passes();
    import(&fixture, &payload("A. Stones", URL, &[("1\n", "a\n")]));
    assert_eq!(case_names(&fixture, "stones"), ["sample-1"]);
    assert_eq!(ids(&fixture), ["cf1585g", "stones"]);
}

#[test]
fn only_the_stand_ins_of_new_are_replaced() {
    let fixture = tiny();
    fixture.xtask("new cf1234a").passes();
    let manifest = "problems/cf1234a/Cargo.toml";
    fixture.replace(manifest, "memory-limit-mb = 256", "memory-limit-mb = 99 # mine");
    import(&fixture, &payload("A. Stones", URL, &[]));

    let problem = load(&fixture, "cf1234a");
    assert_eq!((&*problem.title, problem.url.as_deref()), ("Stones", Some(URL)));
    assert_eq!(problem.time_limit_ms, 1500);
    assert!(fixture.read(manifest).contains("memory-limit-mb = 99 # mine"));
}

#[test]
fn different_problems_are_never_merged() {
    let fixture = tiny();
    let problems = [
        ("A+B", "https://example.com/1", "a_b"),
        ("A+B", "https://example.com/2", "a_b_v2"),
        ("A-B", "https://example.com/2", "a_b_v3"),
        ("CF1585G", "https://example.com/3", "cf1585g_v2"),
        ("Judge", "https://example.com/4", "judge_v2"),
        ("cf1234a", "https://example.com/5", "cf1234a"),
        ("A. Stones", URL, "cf1234a_v2"),
        ("A", "", "round_1_a"),
    ];
    for verb in ["created", "found"] {
        for (name, url, id) in problems {
            let news = import(&fixture, &payload(name, url, &[(id, "")]));
            assert!(news.starts_with(&format!("{verb} {id}")), "{news}");
            assert_eq!(case_names(&fixture, id), ["sample-1"]);
        }
    }
}

#[test]
fn a_dialogue_is_stored_as_no_case() {
    let fixture = tiny();
    fixture.xtask("new cf1234b").passes();
    for url in [URL, URL, &URL.replace("/A", "/B")] {
        let mut interactive = payload("Guess", url, &[("1\n", "? 1\n")]);
        interactive["interactive"] = true.into();
        assert!(import(&fixture, &interactive).contains("it is interactive"));
    }
    assert_eq!(load(&fixture, "cf1234a").compare, Comparison::Interactor);
    assert!(["cf1234a", "cf1234b"].iter().all(|id| load(&fixture, id).cases().is_err()));
}

#[test]
fn the_comments_address_and_line_ends_of_a_manifest_stay() {
    let (fixture, path) = (tiny(), "problems/cf1234a/Cargo.toml");
    fixture.xtask("new cf1234a --url https://codeforces.com/problemset/problem/1234/A").passes();
    fixture.replace(path, "title = \"cf1234a\"", "title = \"cf1234a\" # one");
    fixture.replace(path, "= 2000", "= 2000 # two").replace(
        path,
        "unconfirmed",
        "# three\nunconfirmed",
    );
    let before = fixture.replace(path, "\n", "\r\n").read(path);
    import(&fixture, &payload("A. Stones", URL, &[]));
    let expected = before
        .replace("\"cf1234a\" #", "\"Stones\" #")
        .replace("2000", "1500")
        .replace("256", "64")
        .replace("\"time-limit\", \"memory-limit\"", "");
    assert_eq!(fixture.read(path), expected);
}

#[test]
fn a_file_may_be_saved_in_any_usual_way() {
    let text = format!("{:#}", payload("A. 石子", URL, &[("1\n", "a\n")])).replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}\r\n\r\n\x1a");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), utf16] {
        let fixture = tiny();
        fixture.write("problem.json", bytes);
        fixture.xtask("import problem.json").passes();
        assert_eq!(load(&fixture, "cf1234a").title, "石子");
    }
}

#[test]
fn a_bad_file_is_refused_and_writes_nothing() {
    let fixture = tiny();
    let good = payload("A. Stones", URL, &[("1\n", "a\n")]).to_string();
    for (text, cause) in [
        (String::new(), "expected one problem"),
        (format!("[{good}]"), "expected one problem"),
        (good[..50].to_owned(), "EOF while parsing"),
        (good.repeat(2), "trailing characters"),
        ("{}".to_owned(), "missing field `name`"),
        (good.replace("A. Stones", " "), "`name` is empty"),
        (good.replace("\"a\\n\"", "7"), "tests[0].output"),
        (good.replace("1500", "-1"), "`timeLimit` is -1"),
        (good.clone() + &" ".repeat(16 << 20), "16 MB"),
    ] {
        fixture.write("problem.json", text);
        refuses(&fixture, &["import", "problem.json"], cause);
    }
    refuses(&fixture, &["import", "missing.json"], "missing.json");
}

#[test]
fn mirrors_and_the_page_of_all_problems_lead_to_the_problem() {
    let fixture = tiny();
    for url in
        ["codeforc.es/contest/1585/problem/G", "codeforces.com/contest/1585/problems?locale=en"]
    {
        assert!(import(&fixture, &payload("G. Poachers", url, &[])).starts_with("found cf1585g"));
    }
    import(&fixture, &payload("F2. Next", "https://codeforces.com/contest/1585/problems", &[]));
    let url = load(&fixture, "cf1585f2").url.unwrap();
    assert_eq!(url, "https://codeforces.com/contest/1585/problem/F2");
}

#[test]
fn a_guessed_number_is_called_one_and_can_be_set() {
    let fixture = tiny();
    let page =
        |number| payload("题", &format!("https://www.acwing.com/problem/content/{number}/"), &[]);
    assert!(import(&fixture, &page(4)).contains("a guess"));

    fixture.write("page.json", page(4221).to_string());
    refuses(&fixture, &["import", "page.json", "--id", "CF1585G"], "taken");
    refuses(&fixture, &["import", "page.json", "--id", "../x"], "no crate name");
    let chosen = fixture.xtask("import page.json --id AcWing4218");
    assert!(!chosen.passes().says("created acwing4218").text.contains("guess"));
    assert!(import(&fixture, &page(4221)).starts_with("found acwing4218"));
}

#[test]
fn a_heading_has_the_number_once() {
    let fixture = tiny();
    for (name, id, heading) in [
        ("B3637 一列数", "luogu_b3637", "// Luogu B3637: 一列数\n"),
        ("AT_abc297_g [ABC297G] Piles", "abc297_g", "// Luogu ABC297_G: Piles\n"),
    ] {
        let url = format!("https://www.luogu.com.cn/problem/{}", name.split(' ').next().unwrap());
        import(&fixture, &payload(name, &url, &[]));
        assert!(fixture.read(&format!("problems/{id}/src/main.rs")).starts_with(heading));
    }
}

#[test]
fn a_file_name_may_not_be_a_path() {
    let (fixture, mut page) = (tiny(), payload("A. Files", URL, &[]));
    page["output"] = json!({"type": "file", "fileName": "../../Cargo.toml"});
    fixture.write("page.json", page.to_string());
    refuses(&fixture, &["import", "page.json"], "no plain file name");
}
