//! Reads the answers off a chapter's page.

use std::fs;

pub fn text(chapter: &str) -> String {
    fs::read_to_string(format!("../theory/{chapter}.md")).unwrap().replace('\r', "")
}

/// The bold words that open each fold under "Exercises", without their full stop.
pub fn answers(chapter: &str) -> Vec<String> {
    let text = text(chapter);
    let (_, section) = text.split_once("\n## Exercises\n").expect(chapter);
    let folds = section.split("\n## ").next().unwrap().split("</summary>").skip(1);
    let answer = |fold: &str| {
        let bold = fold.trim_start().strip_prefix("**").and_then(|it| it.split("**").next());
        bold.expect(chapter).trim_end_matches('.').replace('\n', " ")
    };
    folds.map(answer).collect()
}

#[track_caller]
pub fn assert_answers(chapter: &str, found: impl IntoIterator<Item: ToString>) {
    let found = Vec::from_iter(found.into_iter().map(|answer| answer.to_string()));
    assert_eq!(answers(chapter), found, "in {chapter}.md");
}

/// Several results, as an answer lists them.
pub fn joined(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}
