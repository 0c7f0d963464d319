//! Follows every link in the built site, as a browser with no network would.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Result, ensure};

use super::Fault;
use crate::links;
use crate::markdown::{self, attribute};

#[derive(Default)]
struct Html {
    ids: HashSet<String>,
    /// What the reader may click.
    links: Vec<String>,
    /// What the page loads by itself.
    resources: Vec<String>,
}

pub(super) fn links(site: &Path) -> Result<Vec<Fault>> {
    let mut pages = BTreeMap::new();
    for path in links::files_under(site, "", ".html") {
        let html = scan(&markdown::read(site, &path)?);
        pages.insert(path, html);
    }
    let follow = |from: &str, link: &str| {
        ensure!(!links::is_external(link), "it needs the network");
        let target = links::resolve(from, link)?;
        ensure!(site.join(&target.path).is_file(), "there is no such file");
        if let (Some(anchor), Some(page)) = (&target.anchor, pages.get(&target.path)) {
            ensure!(page.ids.contains(anchor), "there is no such anchor");
        }
        Ok(())
    };
    let mut faults = Vec::new();
    for (path, html) in &pages {
        let internal = html.links.iter().filter(|link| !links::is_external(link));
        let fetched = html.resources.iter().filter(|link| !link.starts_with("data:"));
        for link in internal.chain(fetched) {
            if let Err(error) = follow(path, link) {
                faults.push(Fault::new(format!("target/book/{path}: bad link `{link}`: {error}")));
            }
        }
    }
    Ok(faults)
}

fn scan(text: &str) -> Html {
    let mut html = Html::default();
    for tag in markdown::html_tags(text) {
        html.ids.extend(attribute(&tag, "id"));
        if tag.name == b"a" {
            html.ids.extend(attribute(&tag, "name"));
            html.links.extend(attribute(&tag, "href"));
        } else {
            html.resources.extend(attribute(&tag, "src").or_else(|| attribute(&tag, "href")));
        }
    }
    html
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_kind_of_broken_link_is_found() {
        let site = tempfile::tempdir().unwrap();
        let page = r##"<h1 id="top"></h1><a href="#top"></a><a href="https://example.com"></a>
            <a href="a.html#gone"></a><img src="gone.svg"><script src="//example.com/a.js"></script>"##;
        std::fs::write(site.path().join("a.html"), page).unwrap();
        let faults = super::links(site.path()).unwrap();
        assert_eq!(
            faults.iter().map(|fault| &fault.message).collect::<Vec<_>>(),
            [
                "target/book/a.html: bad link `a.html#gone`: there is no such anchor",
                "target/book/a.html: bad link `gone.svg`: there is no such file",
                "target/book/a.html: bad link `//example.com/a.js`: it needs the network",
            ]
        );
    }
}
