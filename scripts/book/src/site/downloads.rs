//! What a problem's page gives away as files: its samples, and the file to submit.

use std::fs;
use std::path::Path;

use catalog::{Case, Problem};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

use crate::layout;
use crate::markdown::{code_block, escape, escape_html};

/// The file that a problem's judge takes.
pub struct Submission {
    pub text: String,
    /// What to choose in the judge's list of languages.
    pub language: String,
}

/// The link holds the content itself, as a page from `file://` may not download another file.
fn link(text: &str, name: &str, content: &[u8]) -> String {
    let (name, data) = (escape_html(name), percent_encode(content, NON_ALPHANUMERIC));
    format!("<a download=\"{name}\" href=\"data:application/octet-stream,{data}\">{text}</a>")
}

pub(super) fn sample(problem: &Problem, case: &Case) -> String {
    let file = |text, extension, path: &Path| {
        let name = format!("{}-{}.{extension}", problem.id, case.name);
        Some(link(text, &name, &fs::read(path).ok()?))
    };
    let links = [file("input", "in", &case.input), file("output", "out", &case.expected)];
    let links = Vec::from_iter(links.into_iter().flatten()).join(" · ");
    format!("\n<p class=\"aside\">Download: {links}</p>\n")
}

/// The box with the file to submit, or with the news that there is none.
pub(super) fn submission(problem: &Problem, submission: Option<&Submission>) -> String {
    let (id, judge) = (&problem.id, problem.judge);
    let content = match submission {
        None => "**There is no file to submit,** as none could be made for this judge.\n".into(),
        Some(Submission { text, language }) => {
            let (extension, reason) = match (judge.takes_rust(), judge.rust().confirmed) {
                (true, _) => {
                    ("rs", "It holds the solution and the library code that it uses.".into())
                }
                (false, true) => ("cpp", format!("It is `submit.cpp`, as {judge} takes no Rust.")),
                (false, false) => {
                    ("cpp", format!("It is `submit.cpp`, as {judge} seems to take no Rust."))
                }
            };
            let name = format!("{id}.{extension}");
            format!(
                "**The file to submit.** {reason} Language to choose: **{}**.\n\n{}\
                 <p class=\"actions\">{}</p>\n\n{}",
                escape(language),
                judges_rule(problem),
                link("Download", &name, text.as_bytes()),
                layout::fold(&format!("Show {}", escape_html(&name)), &code_block(extension, text)),
            )
        }
    };
    format!("\n<div class=\"submission\" id=\"file-to-submit\">\n\n{content}\n</div>\n")
}

/// A paragraph on what to know before submitting, or nothing.
pub(super) fn judges_rule(problem: &Problem) -> String {
    let rule = problem.judge.warning().map(escape_html);
    rule.map(|rule| format!("<p class=\"judges-rule\">{rule}</p>\n\n")).unwrap_or_default()
}
