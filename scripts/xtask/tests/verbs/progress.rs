use catalog::{Progress, Workspace};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::fixture::Fixture;
use crate::pages::{add, finished};

const FILE: &str = ".progress.toml";
/// Every later release must read this, so it never changes.
const FORMAT_1: &str = "format = 1\n\n[verdicts]\ngone = \"AC\"\np1 = \"AC\"\np2 = \"WA\"\n";

/// The course is p1, p2, p10 and the mixed cf9a. Wythoff has no problems, and `own` no chapter.
fn course() -> (Fixture, Workspace) {
    let fixture = finished();
    fixture.write("docs/theory/order.txt", "# One\nbash\nwythoff\nnim\n");
    add(&fixture, "p1", "luogu", "First", "topics = ['bash']\ndifficulty = 1");
    add(&fixture, "p2", "luogu", "Second", "topics = ['bash']\ndifficulty = 2");
    add(&fixture, "own", "other", "Own", "");
    let workspace = Workspace::containing(&fixture.root).unwrap();
    (fixture, workspace)
}

#[test]
fn a_record_keeps_what_is_solved_and_what_is_gone() {
    let (fixture, workspace) = course();
    Progress::record(&workspace, "p1", "AC").unwrap();
    assert_eq!(
        fixture.read(FILE),
        FORMAT_1.replace("gone = \"AC\"\n", "").replace("p2 = \"WA\"\n", "")
    );
    let saved_on_windows = format!("\u{feff}\n{FORMAT_1}").replace('\n', "\r\n");
    for text in [FORMAT_1, &saved_on_windows] {
        fixture.write(FILE, text);
        Progress::record(&workspace, "p1", "WA").unwrap();
        Progress::record(&workspace, "p2", "TLE").unwrap();
        assert_eq!(fixture.read(FILE), text.replace("WA", "TLE"));
    }
}

#[test]
fn a_record_keeps_comments_order_and_layout() {
    let (fixture, workspace) = course();
    for (before, after) in [
        (
            "# Mine\nformat=1\n[verdicts] # so far\nz='AC'\n\n# Again\n'p2'  =  'WA' # why?\n# End\n",
            "# Mine\nformat=1\n[verdicts] # so far\nz='AC'\n\n# Again\n'p2'  =  \"AC\" # why?\n\
             p1 = \"RE\"\n# End\n",
        ),
        (
            "verdicts.p2 = 'WA' # why?\nformat = 1\n",
            "verdicts.p2 = \"AC\" # why?\nverdicts.p1 = \"RE\"\nformat = 1\n",
        ),
        (
            "format = 1\nverdicts = {p2 = 'WA'} # why?\n",
            "format = 1\nverdicts = {p2 = \"AC\", p1 = \"RE\" } # why?\n",
        ),
        ("format = 1 # new\n", "format = 1 # new\n\n[verdicts]\np2 = \"AC\"\np1 = \"RE\"\n"),
    ] {
        fixture.write(FILE, before);
        Progress::record(&workspace, "p2", "AC").unwrap();
        Progress::record(&workspace, "p1", "RE").unwrap();
        assert_eq!(fixture.read(FILE), after);
    }
}

#[test]
fn records_at_the_same_time_are_all_kept() {
    let (fixture, workspace) = &course();
    std::thread::scope(|scope| {
        for id in 0..16 {
            scope.spawn(move || Progress::record(workspace, &format!("p{id}"), "AC").unwrap());
        }
    });
    assert_eq!(fixture.read(FILE).matches("AC").count(), 16);
}

#[test]
fn an_unreadable_file_is_named_and_left_alone() {
    let (fixture, workspace) = course();
    for (text, advice) in [
        ("format = 1\n[verdicts]\np1 = AC", "delete it"),
        ("format = 1\n[verdict]\np1 = 'AC'", "delete it"),
        ("[verdicts]\np1 = 'AC'", "delete it"),
        ("format = 2\nverdicts = []", "update the workspace"),
    ] {
        fixture.write(FILE, text);
        assert!(Progress::record(&workspace, "p2", "AC").is_err());
        assert_eq!(fixture.read(FILE), text);
        for words in ["show", "list --course"] {
            fixture.xtask(words).says(FILE).says(advice).error();
        }
    }
    for words in ["show p1", "list"] {
        assert_eq!(fixture.xtask(words).passes().stderr, "");
    }
}

#[test]
fn the_next_step_names_new_chapters_and_wraps_round() {
    let (_fixture, workspace) = course();
    let solve =
        |id| Progress::record(&workspace, id, "AC").unwrap().next_step(&workspace, id).unwrap();
    let bash = "Next: read Bash (docs/theory/bash.md)\nThen: solve First: cargo xtask show p1";
    assert_eq!(solve("own"), bash);
    assert_eq!(
        solve("p2"),
        "Next: read Wythoff (docs/theory/wythoff.md)\nThen: read Nim (docs/theory/nim.md)\n\
         Then: solve Easy one: cargo xtask show p10"
    );
    assert_eq!(solve("p10"), "Next: solve Hard one: cargo xtask show cf9a");
    assert_eq!(solve("cf9a"), bash);
    assert_eq!(solve("p2"), "Next: solve First: cargo xtask show p1");
    assert!(solve("p1").contains("the whole course"));
}

#[test]
fn show_with_no_id_takes_the_first_unsolved_problem() {
    let (fixture, workspace) = course();
    let show = |words| fixture.xtask(&format!("show {words}")).passes().stdout.clone();
    let place = "Solved 0 of 4. Read Bash (docs/theory/bash.md) for this one.\n\n";
    assert_eq!(show(""), place.to_owned() + &show("p1"));
    fixture.write(FILE, "format = 1\nverdicts = { p1 = 'AC', p2 = 'AC', p10 = 'AC', cf9a = 'WA' }");
    let place = "Solved 3 of 4. This one is from a mixed set.\n\n";
    assert_eq!(show("--hint 1"), place.to_owned() + &show("cf9a --hint 1"));
    Progress::record(&workspace, "cf9a", "AC").unwrap();
    assert_eq!(show("--solution"), "Solved 4 of 4. That is the whole course. Well done!\n");
}

#[test]
fn the_course_is_listed_with_ticks_and_hides_the_topics_of_mixed_sets() {
    let (fixture, _) = course();
    fixture.write(FILE, FORMAT_1);
    let list = |words| fixture.xtask(&format!("list --course {words}")).passes().stdout.clone();
    let whole = "\
Part 1: One

Bash (docs/theory/bash.md)
    ✓   p1    luogu       1  First
    WA  p2    luogu       2  Second
Wythoff (docs/theory/wythoff.md)
Nim (docs/theory/nim.md)
        p10   luogu       1  Easy one
Mixed set
        cf9a  codeforces  4  Hard one

No chapter
        own   other       -  Own

Solved 1 of 5.
";
    assert_eq!(list(""), whole);
    assert!(list("--topic nim").ends_with("Easy one\n\nSolved 0 of 1.\n"));
    assert!(list("--judge cf").starts_with("Part 1: One\n\nMixed set\n"));

    let problems: Vec<Value> = serde_json::from_str(&list("--json")).unwrap();
    let facts = |it: &Value| json!([it["id"], it["topics"], it["solved"], it["verdict"]]);
    let expected = json!([
        ["p1", ["bash"], true, "AC"],
        ["p2", ["bash"], false, "WA"],
        ["p10", ["nim", "bash"], false, null],
        ["cf9a", [], false, null],
        ["own", [], false, null],
    ]);
    assert_eq!(Value::from_iter(problems.iter().map(facts)), expected);
}
