use catalog::Judge;
use pretty_assertions::assert_eq;

use crate::adding::{ids, load, refuses, tiny};

#[test]
fn makes_both_folders_and_keeps_the_lock_file_in_step() {
    let fixture = tiny();
    fixture.write("testdata/cf1234a/mine.in", "1\n");
    assert!(fixture.xtask("new CF1234A").passes().text.starts_with("created cf1234a"));
    fixture.xtask("new coin-game").passes();

    assert_eq!(ids(&fixture), ["cf1234a", "cf1585g", "coin-game"]);
    assert!(fixture.root.join("testdata/coin-game").is_dir());
    assert_eq!(fixture.read("testdata/cf1234a/mine.in"), "1\n");
    assert!(fixture.read("problems/cf1234a/README.md").starts_with("# Codeforces 1234A\n"));
    fixture.cargo("metadata --format-version 1 --locked --offline").passes();
}

#[test]
fn the_judge_comes_from_the_url_or_else_the_id() {
    let fixture = tiny();
    for (id, flags, judge) in [
        ("hdu1850", "", Judge::Hdu),
        ("pawns", "", Judge::Other),
        ("stones", "--url https://atcoder.jp/contests/dp/tasks/dp_k", Judge::AtCoder),
        ("p1", "--url example.com/p1", Judge::Other),
    ] {
        fixture.xtask(&format!("new {id} {flags}")).passes();
        assert_eq!(load(&fixture, id).judge, judge, "{id}");
    }
    assert_eq!(load(&fixture, "p1").url.as_deref(), Some("https://example.com/p1"));
}

#[test]
fn a_refusal_changes_nothing() {
    let fixture = tiny();
    for (id, cause) in [
        ("cf1585g", "taken by problems/cf1585g"),
        ("CF1585G", "taken by problems/cf1585g"),
        ("codeforces_1585_g", "taken by problems/cf1585g"),
        ("../outside", "no crate name"),
        ("", "no crate name"),
        ("match", "keyword"),
        ("deps", "Cargo"),
        ("Aux", "Windows"),
        ("common", "the crate common"),
        ("rustc_hash", "the crate rustc-hash"),
    ] {
        refuses(&fixture, &["new", id], cause);
    }
    refuses(&fixture, &["new", "pawns", "--url", "javascript:alert(1)"], "no web address");
}

#[test]
fn a_failure_halfway_leaves_no_trace() {
    let fixture = tiny();
    fixture.write("testdata/pawns", "a file where the folder should go");
    refuses(&fixture, &["new", "pawns"], "cannot create testdata/pawns");

    // Only the template uses this dependency, so Cargo objects once the folder is in place.
    fixture.replace("Cargo.toml", "rustc-hash.path = 'libraries/rustc-hash'", "");
    refuses(&fixture, &["new", "rooks"], "Cargo cannot load the workspace");
}

#[test]
fn a_stray_folder_stops_nothing_and_can_become_a_problem() {
    let fixture = tiny();
    std::fs::create_dir(fixture.root.join("problems/cf9999z")).unwrap();
    fixture.write("problems/.ipynb_checkpoints/a.ipynb", "").write("problems/pawns/a.py", "mine");
    fixture.write("problems/.rooks/Cargo.toml", "broken").write("problems/.rooks/src/main.rs", "");
    fixture.write("problems/notes/README.md", "mine");
    fixture.cargo("metadata --format-version 1 --locked --offline").passes();
    assert_eq!(fixture.xtask("list").passes().stderr, "");

    refuses(&fixture, &["new", "notes"], "taken by problems/notes");
    fixture.write("testdata/pawns", "a file where the folder should go");
    refuses(&fixture, &["new", "pawns"], "cannot create testdata/pawns");
    std::fs::remove_file(fixture.root.join("testdata/pawns")).unwrap();

    for id in ["cf9999z", "pawns", "rooks"] {
        fixture.xtask(&format!("new {id}")).passes();
        fixture.cargo(&format!("pkgid --offline {id}")).passes();
    }
    assert_eq!(ids(&fixture), ["cf1585g", "cf9999z", "pawns", "rooks"]);
    assert_eq!(fixture.read("problems/pawns/a.py"), "mine");
}
