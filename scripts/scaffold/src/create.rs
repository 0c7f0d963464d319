//! Gives a problem its folders. One broken member stops Cargo for the whole workspace, so nothing
//! half made or badly named may ever stand in `problems/`.

use std::path::Path;
use std::{fmt, fs, io};

use anyhow::{Context, Result, anyhow, bail};
use catalog::{Address, Judge, Workspace, id};
use plumbing::{cargo, file};
use toml_edit::DocumentMut;

use crate::template::Facts;
use crate::text;

/// What the template puts in a problem's folder. `src` is last, as Cargo then sees a member.
const ENTRIES: [&str; 4] = ["Cargo.toml", "README.md", "tests", "src"];

/// A problem fresh from the template. `Display` tells the user what to do next.
#[derive(Clone, Debug)]
pub struct Created {
    pub id: String,
    pub judge: Judge,
}

impl fmt::Display for Created {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, judge } = self;
        writeln!(f, "created {id} (judge: {})", judge.slug())?;
        writeln!(f, "  solution     problems/{id}/src/main.rs")?;
        writeln!(f, "  rules        problems/{id}/tests/judge.rs")?;
        writeln!(f, "  limits       problems/{id}/Cargo.toml")?;
        writeln!(f, "  cases        testdata/{id}/sample-1.in and sample-1.out, for you to add")?;
        write!(f, "then run: cargo test -p {id}")
    }
}

/// Makes `problems/ID` and `testdata/ID`, for an id in any usual spelling.
pub fn new_problem(workspace: &Workspace, spelling: &str, url: Option<&str>) -> Result<Created> {
    let id = id::from_spelling(spelling)?;
    let address = url.map(Address::parse).transpose()?.or_else(|| Address::of_id(&id));
    if let Some(owner) = Names::in_use(workspace)?.owner_of(&id) {
        bail!("{id:?} is taken by {owner}");
    }
    let facts = Facts { address, title: id.clone(), ..Facts::default() };
    create(workspace, &id, &facts)?;
    Ok(Created { judge: facts.judge(&id), id })
}

/// The names that a new problem must stay clear of.
pub(crate) struct Names<'a> {
    workspace: &'a Workspace,
    /// Everything in `problems/` that is not hidden, with or without a manifest.
    folders: Vec<String>,
    /// Every member and dependency, since `cargo test -p ID` must mean one package.
    packages: Vec<String>,
}

impl<'a> Names<'a> {
    pub fn in_use(workspace: &'a Workspace) -> Result<Self> {
        let root = workspace.root();
        let entries = fs::read_dir(root.join("problems")).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let folders = names.filter(|name| !name.starts_with('.')).collect();
        // A listener outlives changes to the workspace, such as a problem that was deleted.
        update_lock_file(root)?;
        let lock = read_toml(&root.join("Cargo.lock"))?;
        let packages = lock.get("package").and_then(|all| all.as_array_of_tables());
        let packages = packages.into_iter().flatten().filter_map(|it| it.get("name")?.as_str());
        Ok(Self { workspace, folders, packages: packages.map(String::from).collect() })
    }

    /// What already goes by `id`, in this spelling or another.
    pub fn owner_of(&self, id: &str) -> Option<String> {
        let has_room = has_room(&self.workspace.root().join("problems").join(id));
        let mut rivals = self.folders.iter().filter(|name| *name != id || !has_room);
        let folder = rivals.find(|name| id::essence(name) == id::essence(id)).cloned();
        if let Some(folder) = folder.or_else(|| self.workspace.select(&[id.into()]).ok()?.pop()) {
            return Some(format!("problems/{folder}"));
        }
        let crate_name = |package: &str| package.to_lowercase().replace('-', "_");
        let package = self.packages.iter().find(|name| crate_name(name) == crate_name(id))?;
        Some(format!("the crate {package}, which the workspace uses"))
    }
}

/// Whether this is a folder, empty or of attempts, that the template can join and replace nothing.
fn has_room(folder: &Path) -> bool {
    folder.is_dir() && ENTRIES.iter().all(|name| folder.join(name).symlink_metadata().is_err())
}

pub(crate) fn read_toml(path: &Path) -> Result<DocumentMut> {
    let read = || file::read(path)?.parse().ok().context("it is not TOML");
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes the problem aside and moves it into place, or back on a failure. `id` must be free.
pub(crate) fn create(workspace: &Workspace, id: &str, facts: &Facts) -> Result<()> {
    let root = workspace.root();
    let (folder, testdata) = (root.join("problems").join(id), root.join("testdata").join(id));
    let cannot = |parent: &str| format!("cannot create {parent}/{id}");

    let staging = plumbing::scratch::folder_in(root).with_context(|| cannot("problems"))?;
    let draft = staging.path().join(id);
    let moves = match has_room(&folder) {
        true => ENTRIES.map(|name| (draft.join(name), folder.join(name))).to_vec(),
        // This move fails if a folder with any file in it has appeared meanwhile.
        false => vec![(draft.clone(), folder)],
    };
    let mut moved = Vec::new();
    let mut move_in = || -> io::Result<()> {
        for (name, text) in facts.files(id) {
            let path = draft.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&draft))?;
            fs::write(path, text)?;
        }
        fs::create_dir_all(root.join("problems"))?;
        for (aside, in_place) in &moves {
            fs::rename(aside, in_place)?;
            moved.push((aside, in_place));
        }
        Ok(())
    };
    let finished = move_in()
        .with_context(|| cannot("problems"))
        .and_then(|()| update_lock_file(root))
        .and_then(|()| fs::create_dir_all(testdata).with_context(|| cannot("testdata")));
    if finished.is_err() {
        _ = moved.iter().rev().try_for_each(|(aside, in_place)| fs::rename(in_place, aside));
        _ = update_lock_file(root);
    }
    finished
}

/// Brings `Cargo.lock` in step with the members, and changes no dependency's version.
fn update_lock_file(root: &Path) -> Result<()> {
    let update = |network: &[&str]| {
        cargo::output(cargo::command(root).args(["update", "--workspace"]).args(network))
    };
    update(&["--offline"]).or_else(|_| update(&[])).map(drop).map_err(|error| {
        anyhow!("Cargo cannot load the workspace: {}", text::one_line(&format!("{error:#}")))
    })
}
