//! The page that says how to get the workspace, and the links to it from every command.

use std::env;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::fault::Fault;
use crate::{links, markdown};

pub(super) const PAGE: &str = "workspace.md";
const SHELLS: [&str; 5] = ["sh", "bash", "shell", "console", "powershell"];

pub(super) fn page(faults: &mut Vec<Fault>) -> String {
    let way_to_get_it = match repository(faults) {
        Some(address) => format!(
            "Clone [the repository]({address}) with [git](https://git-scm.com), and go into it:\n\n\
             ```sh\ngit clone {address} combinatorial-games\ncd combinatorial-games\n```"
        ),
        None => "Clone the repository with git, and go into its folder. This copy of the site was \
                 built without the repository's address, so ask whoever gave you the site."
            .to_owned(),
    };
    include_str!("../../theme/workspace.md").replace("<!-- repository -->", &way_to_get_it)
}

/// The address that GitHub Actions gives, if it is plain enough to stand in a link and a command.
fn repository(faults: &mut Vec<Fault>) -> Option<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let name = variable("GITHUB_REPOSITORY")?;
    let server = variable("GITHUB_SERVER_URL").unwrap_or("https://github.com".to_owned());
    let address = format!("{}/{name}", server.trim_end_matches('/'));
    let is_plain = address.chars().all(|c| c.is_ascii_alphanumeric() || "-._/:".contains(c));
    if is_plain && links::is_web(&address) {
        return Some(address);
    }
    faults.push(Fault::unfinished(format!(
        "GITHUB_SERVER_URL and GITHUB_REPOSITORY make no plain web address: {address:?}"
    )));
    None
}

/// Puts a link under each block of commands, or at the end if commands stand only in sentences.
pub(super) fn link_commands(place: &str, text: &str) -> String {
    let link = format!(
        "<p class=\"aside\">Commands run in <a href=\"{}\">the workspace: how to get it</a></p>",
        links::relative(place, PAGE)
    );
    let is_command = |line: &str| line.trim_start_matches([' ', '>', '$']).starts_with("cargo ");
    let (mut edits, mut names_a_command) = (Vec::new(), false);
    for (event, range) in markdown::parse(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                if SHELLS.contains(&&*language) || text[range.clone()].lines().any(is_command) =>
            {
                // The link stays inside the block's list or quotation.
                let before = text[..range.start].rsplit('\n').next().unwrap_or_default();
                let margin = before.replace(|c| c != '>', " ");
                let end = text[..range.end].trim_end().len();
                edits.push((end..end, format!("\n{margin}{link}\n{margin}")));
            }
            Event::Code(code) => names_a_command |= is_command(&code),
            _ => {}
        }
    }
    if edits.is_empty() && names_a_command {
        return format!("{text}\n{link}\n");
    }
    plumbing::text::edit(text, edits)
}
