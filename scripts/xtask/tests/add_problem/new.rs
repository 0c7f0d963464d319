use judge::Judge;
use pretty_assertions::assert_eq;

use crate::sandbox::Sandbox;

#[test]
fn makes_both_folders_and_keeps_the_lock_file_in_step() {
    let sandbox = Sandbox::tiny();
    sandbox.write("testdata/cf1234a/mine.in", "1\n");
    assert!(sandbox.succeeds("cargo xtask new CF1234A").starts_with("created cf1234a"));
    sandbox.succeeds("cargo xtask new coin-game");

    assert_eq!(sandbox.ids(), ["cf1234a", "cf1585g", "coin-game"]);
    assert!(sandbox.root.join("testdata/coin-game").is_dir());
    assert_eq!(sandbox.read("testdata/cf1234a/mine.in"), "1\n");
    assert!(sandbox.read("problems/cf1234a/README.md").starts_with("# Codeforces 1234A\n"));
    sandbox.succeeds("cargo metadata --format-version 1 --locked --offline");
}

#[test]
fn the_judge_comes_from_the_url_or_else_the_id() {
    let sandbox = Sandbox::tiny();
    for (id, flags, judge) in [
        ("hdu1850", "", Judge::Hdu),
        ("pawns", "", Judge::Other),
        ("stones", "--url https://atcoder.jp/contests/dp/tasks/dp_k", Judge::AtCoder),
        ("p1", "--url example.com/p1", Judge::Other),
    ] {
        sandbox.succeeds(&format!("cargo xtask new {id} {flags}"));
        assert_eq!(sandbox.problem(id).judge, judge, "{id}");
    }
    assert_eq!(sandbox.problem("p1").url.as_deref(), Some("https://example.com/p1"));
}

#[test]
fn a_refusal_changes_nothing() {
    let sandbox = Sandbox::tiny();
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
        sandbox.refuses(&["new", id], cause);
    }
    sandbox.refuses(&["new", "pawns", "--url", "javascript:alert(1)"], "no web address");
}

#[test]
fn a_failure_halfway_leaves_no_trace() {
    let sandbox = Sandbox::tiny();
    sandbox.write("testdata/pawns", "a file where the folder should go");
    sandbox.refuses(&["new", "pawns"], "cannot create testdata/pawns");

    // Only the template uses this dependency, so Cargo objects once the folder is in place.
    sandbox.replace("Cargo.toml", "rustc-hash.path = 'libraries/rustc-hash'", "");
    sandbox.refuses(&["new", "rooks"], "Cargo cannot load the workspace");
}
