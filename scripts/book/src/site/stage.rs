//! Writes mdBook's source folder: every page, whatever the pages link to, and the contents.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use catalog::Problem;
use catalog::course::Course;

use super::downloads::{self, Submission};
use super::fault::Fault;
use super::summary::Summary;
use super::{rewrite, search, workspace};
use crate::contents::{COURSE, README};
use crate::markdown::{self, escape};
use crate::mixed_set::MixedSet;
use crate::page::{self, Page};
use crate::{index, layout, links};

const FRONT_PAGE: &str = "docs/front-page.md";
const SHOWN_BY_BROWSERS: [&str; 7] = [".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf"];
/// Extensions that also name their language. Under `rust`, mdBook would hide lines starting `# `.
const HIGHLIGHTED: [&str; 7] = ["rs", "cpp", "toml", "sh", "json", "js", "css"];

/// How a file or folder of the workspace appears in the site.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Markdown,
    /// A page that shows the file's text.
    Code,
    /// A page that lists the folder.
    Folder,
    Copy,
}

struct Stage<'a> {
    course: &'a Course,
    out: &'a Path,
    front_page: &'a str,
    /// Paths that must be in the site, and those of them that are still to be written.
    wanted: BTreeSet<String>,
    queue: Vec<String>,
    submissions: &'a BTreeMap<String, Submission>,
    summary: Summary,
    searched: Vec<search::Entry>,
}

pub(super) fn write(
    course: &Course,
    submissions: &BTreeMap<String, Submission>,
    out: &Path,
    faults: &mut Vec<Fault>,
) -> Result<()> {
    let front_page = if course.root.join(FRONT_PAGE).is_file() { FRONT_PAGE } else { README };
    let (wanted, queue, summary, searched) = Default::default();
    let mut stage =
        Stage { course, out, front_page, wanted, queue, submissions, summary, searched };
    ensure!(course.root.join(README).is_file(), "the site needs {README}");
    let docs = links::files_under(&course.root, "docs", ".md");
    let problems: Vec<String> = course.problems.iter().map(page::path).collect();
    for path in [README].into_iter().chain(docs.iter().chain(&problems).map(String::as_str)) {
        stage.want(path);
    }
    stage.queue.reverse();
    while let Some(path) = stage.queue.pop() {
        if let Err(error) = stage.write_entry(&path, faults) {
            faults.push(Fault::broken(error.context(format!("cannot prepare {path}"))));
        }
    }
    let sets = MixedSet::all(course).into_iter().map(|set| (set.path(), set.page(course)));
    for (path, text) in sets.chain([(workspace::PAGE.to_owned(), workspace::page(faults))]) {
        stage.write_markdown(&path, &text, faults)?;
    }
    stage.searched.extend(search::practice_problems(course));
    stage.save("searchindex.js", search::script(&stage.searched).as_bytes())?;
    Ok(fs::write(out.join("SUMMARY.md"), stage.summary.text(course, front_page, &docs))?)
}

impl<'a> Stage<'a> {
    fn form(&self, path: &str) -> Form {
        let name = path.to_lowercase();
        if self.course.root.join(path).is_dir() {
            Form::Folder
        } else if name.ends_with(".md") {
            Form::Markdown
        } else if SHOWN_BY_BROWSERS.iter().any(|extension| name.ends_with(extension))
            || markdown::read(&self.course.root, path).is_err()
        {
            Form::Copy
        } else {
            Form::Code
        }
    }

    /// Where `path` goes in the source folder.
    fn place(&self, path: &str) -> String {
        let place = match (self.form(path), path.strip_suffix(README)) {
            _ if path == self.front_page => "index.md".to_owned(),
            (Form::Markdown, Some(folder)) if folder.ends_with('/') => format!("{folder}index.md"),
            (Form::Markdown | Form::Copy, _) => path.to_owned(),
            // mdBook drops a name's last extension, so one is added.
            (Form::Code | Form::Folder, _) => format!("files/{path}.md"),
        };
        // Hosts leave out what is hidden, such as `.cargo`.
        format!("/{place}").replace("/.", "/dot-").split_off(1)
    }

    /// Has `path` written if it isn't yet, and returns its place.
    fn want(&mut self, path: &str) -> String {
        if self.wanted.insert(path.to_owned()) {
            self.queue.push(path.to_owned());
        }
        self.place(path)
    }

    fn problem(&self, path: &str) -> Option<&'a Problem> {
        let id = path.strip_prefix("problems/")?.split('/').next()?;
        self.course.problems.iter().find(|problem| problem.id == id)
    }

    /// Checks a link in the page `from` as GitHub would follow it, and gives its form in the site.
    fn relink(&mut self, from: &str, link: &str) -> Result<String> {
        let root = &self.course.root;
        let links::Target { mut path, mut anchor } = links::resolve(from, link)?;
        ensure!(root.join(&path).exists(), "there is no such file");
        if let (COURSE, Some(anchor)) = (path.as_str(), &anchor)
            && let Some(set) = MixedSet::all(self.course).iter().find(|it| it.anchor() == *anchor)
        {
            return Ok(links::relative(&self.place(from), &set.path()));
        }
        let problem = self.problem(&path);
        let readme = if path.is_empty() { README.to_owned() } else { format!("{path}/{README}") };
        if root.join(&readme).is_file() || problem.is_some_and(|p| page::path(p) == readme) {
            path = readme;
        }
        if self.form(&path) != Form::Markdown {
            // Such as GitHub's `#L10`, which the site doesn't have.
            anchor = None;
        } else if let Some(anchor) = &anchor {
            let anchors = markdown::anchors(&markdown::read(root, &path)?);
            ensure!(anchors.contains(anchor), "there is no such heading");
        }
        if let Some(problem) = problem.filter(|p| page::sources(p).contains(&path)) {
            (anchor, path) = (Some(source_anchor(&path)), page::path(problem));
        }
        let anchor = anchor.map(|anchor| format!("#{anchor}")).unwrap_or_default();
        // With the file's name, it would reload a page that was opened by its folder's address.
        if path == from && !anchor.is_empty() {
            return Ok(anchor);
        }
        Ok(links::relative(&self.place(from), &self.want(&path)) + &anchor)
    }

    fn write_entry(&mut self, path: &str, faults: &mut Vec<Fault>) -> Result<()> {
        let (root, place) = (&self.course.root, self.place(path));
        let problem = self.problem(path).filter(|problem| page::path(problem) == path);
        let (name, text) = match (self.form(path), problem) {
            (_, Some(problem)) => {
                self.searched.push(search::problem(problem, &place));
                (format!("{}: {}", problem.id, problem.title), self.problem_page(problem, faults))
            }
            (Form::Markdown, None) => {
                let text = markdown::read(root, path).map_err(|e| faults.push(Fault::broken(e)));
                let text = text.unwrap_or_default();
                // The site's lists have the user's own problems too, which the files' lack.
                let text = index::up_to_date(self.course, path, &text).unwrap_or(text);
                return self.write_markdown(path, &text, faults);
            }
            (Form::Code, None) => {
                (path.to_owned(), format!("# {}\n\n{}", escape(path), self.code(path)?))
            }
            (Form::Folder, None) => (format!("{path}/"), self.folder_page(path)),
            (Form::Copy, None) => return self.save(&place, &fs::read(root.join(path))?),
        };
        self.save_page(path, &name, &text)
    }

    fn write_markdown(&mut self, path: &str, text: &str, faults: &mut Vec<Fault>) -> Result<()> {
        let chapter = self.course.chapters.iter().find(|chapter| chapter.path == path);
        let name = chapter.map(|it| it.name().to_owned()).or(markdown::title(text));
        let name = name.unwrap_or_else(|| path.to_owned());
        self.searched.extend(search::sections(self.course, &self.place(path), &name, text));
        let text = rewrite::page(path, text, |link| self.relink(path, link), faults);
        self.save_page(path, &name, &text)
    }

    fn save_page(&mut self, path: &str, name: &str, text: &str) -> Result<()> {
        let place = self.place(path);
        self.summary.add(path, name, &place);
        match path {
            workspace::PAGE => self.save(&place, text.as_bytes()),
            _ => self.save(&place, workspace::link_commands(&place, text).as_bytes()),
        }
    }

    fn problem_page(&mut self, problem: &Problem, faults: &mut Vec<Fault>) -> String {
        let (course, path) = (self.course, page::path(problem));
        let text = match page::read(problem) {
            Ok(Some(text)) => {
                let gaps = Page::parse(&layout::bare(&text)).gaps();
                faults.extend(gaps.iter().map(|gap| Fault::unfinished(format!("{path}: {gap}"))));
                rewrite::page(&path, &text, |link| self.relink(&path, link), faults)
            }
            Ok(None) => {
                faults.push(Fault::unfinished(format!("{path} is missing")));
                page::placeholder(problem)
            }
            Err(error) => {
                faults.push(Fault::broken(error));
                page::placeholder(problem)
            }
        };
        let mut code = format!(
            "## Source\n\nThe Rust source uses the workspace's crates, so a judge needs \
             [the file to submit](#file-to-submit).\n\n{}",
            downloads::judges_rule(problem)
        );
        let folder = page::folder(problem);
        for source in page::sources(problem) {
            let (name, anchor) = (escape(&source[folder.len() + 1..]), source_anchor(&source));
            match self.code(&source) {
                Ok(block) => code += &format!("\n### {name} {{#{anchor}}}\n\n{block}"),
                Err(error) => faults.push(Fault::broken(error)),
            }
        }
        let tests = page::tests(problem);
        if course.root.join(&tests).is_file() {
            let link = links::to_file(&self.place(&path), "tests/judge.rs", &self.want(&tests));
            code += &format!("\nIts tests are in {link}.\n");
        }
        let (title, rest) = page::split_title(problem, &text);
        let way_on = crate::contents::previous_and_next(course, &path);
        let way_on = rewrite::page(&path, &way_on, |link| self.relink(&path, link), faults);
        let ending = layout::fold("Source", &code) + &way_on;
        let submission = downloads::submission(problem, self.submissions.get(&problem.id));
        let solution = ("Solution and file to submit", submission.as_str());
        let extras = layout::Extras { after_sample: downloads::sample, solution, ending: &ending };
        layout::complete(course, problem, &(title + rest), &extras)
    }

    fn code(&self, path: &str) -> Result<String> {
        let extension = path.rsplit('.').next().unwrap_or("");
        let language = if HIGHLIGHTED.contains(&extension) { extension } else { "text" };
        Ok(markdown::code_block(language, &markdown::read(&self.course.root, path)?))
    }

    /// Links to the folder's own files. Following its folders too could take in the whole workspace.
    fn folder_page(&mut self, folder: &str) -> String {
        let mut text = format!("# {}/\n\n", escape(folder));
        for path in links::entries(&self.course.root, folder) {
            let (name, readme) = (&path[folder.len() + 1..], format!("{path}/{README}"));
            let item = match self.form(&path) {
                Form::Folder if !self.wanted.contains(&readme) => escape(name) + "/",
                Form::Folder => links::to_file(&self.place(folder), name, &self.place(&readme)),
                _ => links::to_file(&self.place(folder), name, &self.want(&path)),
            };
            text += &format!("- {item}\n");
        }
        text
    }

    fn save(&self, place: &str, content: &[u8]) -> Result<()> {
        let file = self.out.join(place);
        fs::create_dir_all(file.parent().unwrap_or(self.out))?;
        Ok(fs::write(file, content)?)
    }
}

/// `problems/ID/src/main.rs` is shown on its problem's page, under `source-src-main-rs`.
fn source_anchor(path: &str) -> String {
    let inside_folder = path.splitn(3, '/').last().unwrap_or(path);
    format!("source-{}", inside_folder.replace(|c: char| !c.is_alphanumeric() && c != '_', "-"))
}
