use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::fixture::{Fixture, ODD_TITLE};

fn ids(fixture: &Fixture, filters: &str) -> Vec<String> {
    let json = fixture.stdout(&format!("list --json {filters}"));
    let problems: Vec<Value> = serde_json::from_str(&json).unwrap();
    problems.iter().map(|problem| problem["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_table_runs_from_easy_to_hard_and_survives_unfinished_problems() {
    let run = Fixture::with_unfinished_problems().run("list");
    assert!(run.ok);
    assert_eq!(
        run.stdout.lines().collect::<Vec<_>>(),
        [
            "ID    JUDGE       DIFFICULTY  TOPICS    TITLE",
            "p10   luogu       1           nim,bash  Easy one",
            "cf9a  codeforces  4           nim       Hard one",
            &format!("mine  other       -           -         {}", ODD_TITLE.replace('\n', " ")),
        ]
    );
    assert!(run.stderr.starts_with("warning: left out problems/broken/Cargo.toml"));
}

#[test]
fn json_has_the_keys_of_the_manifest() {
    let json = Fixture::with_unfinished_problems().stdout("list --json");
    let problems: Value = serde_json::from_str(&json).unwrap();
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
    let fixture = Fixture::new();
    fixture.add("own", "other", "Own", "topics = ['Green Hackenbush']");
    assert_eq!(ids(&fixture, "--topic NIM"), ["p10", "cf9a"]);
    assert_eq!(ids(&fixture, "--topic 巴什"), ["p10"]);
    assert_eq!(ids(&fixture, "--topic hackenbush"), ["own"]);
    assert_eq!(ids(&fixture, "--topic nim --judge CF"), ["cf9a"]);
    assert_eq!(ids(&fixture, "--topic wythoff"), [""; 0]);
}

#[test]
fn an_unknown_filter_names_the_choices() {
    let fixture = Fixture::new();
    assert!(fixture.error("list --topic chess").contains("the topics are bash, nim,"));
    assert!(fixture.error("list --topic 博弈").contains("could be bash or nim"));
    assert!(fixture.error("list --judge spoj").contains("codeforces"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Fixture::new().command("list").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
