//! Links between files. A path here counts from the top folder and uses `/` on every system.

use std::path::Path;

use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use plumbing::markdown::{escape, escape_path, escape_url};
use walkdir::WalkDir;

/// Where an internal link leads.
#[derive(Debug, PartialEq)]
pub(crate) struct Target {
    pub path: String,
    pub anchor: Option<String>,
}

pub(crate) fn is_external(link: &str) -> bool {
    let before_path = link.split(['/', '#', '?']).next().unwrap_or("");
    before_path.contains(':') || link.starts_with("//")
}

pub(crate) fn is_web(link: &str) -> bool {
    link.starts_with("http://") || link.starts_with("https://")
}

/// Follows an internal `link` that stands in the file `from`.
pub(crate) fn resolve(from: &str, link: &str) -> Result<Target> {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (link, anchor) = link.split_once('#').unwrap_or((link, ""));
    let link = decode(link.split('?').next().unwrap_or(""));
    let anchor = (!anchor.is_empty()).then(|| decode(anchor));
    if link.is_empty() {
        return Ok(Target { path: from.to_owned(), anchor });
    }
    let mut parts = if link.starts_with('/') { Vec::new() } else { folders(from) };
    for part in link.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop().context("it leads out of the workspace")?,
            _ => parts.push(part),
        }
    }
    Ok(Target { path: parts.join("/"), anchor })
}

/// The link to write in the file `from` to reach `to`.
pub(crate) fn relative(from: &str, to: &str) -> String {
    let (from, to_folders) = (folders(from), folders(to));
    let shared = from.iter().zip(&to_folders).take_while(|(a, b)| a == b).count();
    let down: Vec<&str> = to.split('/').skip(shared).collect();
    escape_path(&("../".repeat(from.len() - shared) + &down.join("/")))
}

fn folders(file: &str) -> Vec<&str> {
    file.rsplit_once('/').map_or(Vec::new(), |(folder, _)| folder.split('/').collect())
}

/// A Markdown link in the file `from` to the file `to`.
pub(crate) fn to_file(from: &str, text: &str, to: &str) -> String {
    format!("[{}]({})", escape(text), relative(from, to))
}

/// A Markdown link to `url`, or only `text` if that is no web address.
pub(crate) fn to_web(text: &str, url: Option<&str>) -> String {
    match url.map(str::trim).filter(|url| is_web(url)) {
        Some(url) => format!("[{}]({})", escape(text), escape_url(url)),
        None => escape(text),
    }
}

/// The paths of what is directly in `folder`, sorted, without hidden files.
pub(crate) fn entries(root: &Path, folder: &str) -> Vec<String> {
    walk(root, folder, 1).collect()
}

/// The paths of the files under `folder`, at any depth, whose names end with `suffix`.
pub(crate) fn files_under(root: &Path, folder: &str, suffix: &str) -> Vec<String> {
    let is_wanted = |path: &String| path.ends_with(suffix) && root.join(path).is_file();
    walk(root, folder, usize::MAX).filter(is_wanted).collect()
}

fn walk(root: &Path, folder: &str, depth: usize) -> impl Iterator<Item = String> {
    let walk = WalkDir::new(root.join(folder)).min_depth(1).max_depth(depth).sort_by_file_name();
    let shown =
        walk.into_iter().filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'));
    shown.flatten().filter_map(move |entry| {
        let path = entry.path().strip_prefix(root).ok()?.to_str()?;
        Some(path.replace(std::path::MAIN_SEPARATOR, "/"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn relative_links_lead_back_to_their_file() {
        let files = ["README.md", "docs/a b#(%).md", "docs/theory/威.md", "problems/p/src/main.rs"];
        for from in files {
            for to in files {
                let target = resolve(from, &relative(from, to)).unwrap();
                assert_eq!(target, Target { path: to.to_owned(), anchor: None });
            }
        }
        assert_eq!(relative("docs/theory/nim.md", "docs/course.md"), "../course.md");
        assert!(resolve("docs/course.md", "../../secret").is_err());
    }

    #[test]
    fn only_web_addresses_become_links() {
        assert_eq!(to_web("A", Some("https://a.b/c) |d")), "[A](https://a.b/c%29%20%7Cd)");
        assert_eq!(to_web("A", Some("javascript:go()")), "A");
    }
}
