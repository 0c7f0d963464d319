use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::fixture::{Fixture, Outcome};
use crate::pages::{ODD_TITLE, add, finished, unfinished};

fn ids(fixture: &Fixture, filters: &str) -> Vec<String> {
    let outcome = fixture.xtask(&format!("list --json {filters}"));
    let problems: Vec<Value> = serde_json::from_str(&outcome.passes().stdout).unwrap();
    problems.iter().map(|problem| problem["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_table_runs_from_easy_to_hard_and_survives_unfinished_problems() {
    let outcome = unfinished().xtask("list");
    assert_eq!(
        outcome.passes().stdout.lines().collect::<Vec<_>>(),
        [
            "ID    JUDGE       DIFFICULTY  TOPICS    TITLE",
            "p10   luogu       1           nim,bash  Easy one",
            "cf9a  codeforces  4           nim       Hard one",
            &format!("mine  other       -           -         {}", ODD_TITLE.replace('\n', " ")),
        ]
    );
    assert!(outcome.stderr.starts_with("warning: left out problems/broken/Cargo.toml"));
}

#[test]
fn json_has_the_keys_of_the_manifest() {
    let outcome = unfinished().xtask("list --json");
    let problems: Value = serde_json::from_str(&outcome.passes().stdout).unwrap();
    let expected = json!({
        "id": "cf9a", "judge": "codeforces", "url": "https://example.com/9A", "title": "Hard one",
        "original-title": null, "time-limit-ms": 1500, "memory-limit-mb": 64, "topics": ["nim"],
        "difficulty": 4, "unconfirmed": ["time-limit"],
    });
    assert_eq!(problems[1], expected);
    assert_eq!(problems[2]["title"], ODD_TITLE);
}

#[test]
fn filters_combine_and_take_usual_spellings() {
    let fixture = finished();
    add(&fixture, "own", "other", "Own", "topics = ['Green Hackenbush']");
    assert_eq!(ids(&fixture, "--topic NIM"), ["p10", "cf9a"]);
    assert_eq!(ids(&fixture, "--topic 巴什"), ["p10"]);
    assert_eq!(ids(&fixture, "--topic hackenbush"), ["own"]);
    assert_eq!(ids(&fixture, "--topic nim --judge CF"), ["cf9a"]);
    assert_eq!(ids(&fixture, "--topic wythoff"), [""; 0]);
}

#[test]
fn an_unknown_filter_names_the_choices() {
    let fixture = finished();
    assert!(fixture.xtask("list --topic chess").error().contains("the topics are bash, nim,"));
    assert!(fixture.xtask("list --topic 博弈").error().contains("could be bash or nim"));
    assert!(fixture.xtask("list --judge nowhere").error().contains("codeforces"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(Outcome::of(finished().xtask_command("list").stdout(writer)).passes().stderr, "");
}

#[test]
fn nothing_tells_the_topic_of_a_mixed_sets_problem() {
    let fixture = finished();
    fixture.write("docs/theory/order.txt", "# One\nbash\nnim\n");
    add(&fixture, "p99", "luogu", "Hard too", "topics = ['bash']\ndifficulty = 4");
    let table = fixture.xtask("list").passes().stdout.clone();
    let hard = Vec::from_iter(table.lines().filter(|line| line.contains("Hard")));
    assert!(hard.len() == 2 && hard.iter().all(|line| line.contains("(mixed set)")), "{table}");
    assert_eq!(ids(&fixture, ""), ["p10", "cf9a", "p99"]);
    assert_eq!(ids(&fixture, "--topic nim"), ["p10"]);
    let problems: Value = serde_json::from_str(&fixture.xtask("list --json").stdout).unwrap();
    assert_eq!(problems[1]["topics"], json!([]));
}

#[test]
fn the_order_can_name_a_chapters_first_problems() {
    let fixture = finished();
    add(&fixture, "p11", "luogu", "Gentler", "topics = ['nim']\ndifficulty = 1");
    fixture.write("docs/theory/order.txt", "bash\nnim: p11\n");
    assert_eq!(ids(&fixture, "--course"), ["p11", "p10", "cf9a"]);
}
