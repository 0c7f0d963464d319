//! Gives a problem its folders. One broken member stops Cargo for the whole workspace, so nothing
//! half made or badly named may ever stand in `problems/`.

use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, anyhow, bail};
use catalog::{Address, Judge, Workspace, id};
use plumbing::{cargo, file};
use toml_edit::DocumentMut;

use crate::template::Facts;
use crate::text;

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
    /// Everything in `problems/`, with or without a manifest.
    folders: Vec<String>,
    /// Every member and dependency, since `cargo test -p ID` must mean one package.
    packages: Vec<String>,
}

impl<'a> Names<'a> {
    pub fn in_use(workspace: &'a Workspace) -> Result<Self> {
        let root = workspace.root();
        let entries = fs::read_dir(root.join("problems")).into_iter().flatten().flatten();
        let folders = entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
        // A listener outlives changes to the workspace, such as a problem that was deleted.
        update_lock_file(root)?;
        let lock = read_toml(&root.join("Cargo.lock"))?;
        let packages = lock.get("package").and_then(|all| all.as_array_of_tables());
        let packages = packages.into_iter().flatten().filter_map(|it| it.get("name")?.as_str());
        Ok(Self { workspace, folders, packages: packages.map(String::from).collect() })
    }

    /// What already goes by `id`, in this spelling or another.
    pub fn owner_of(&self, id: &str) -> Option<String> {
        let folder = self.folders.iter().find(|name| id::essence(name) == id::essence(id)).cloned();
        if let Some(folder) = folder.or_else(|| self.workspace.select(&[id.into()]).ok()?.pop()) {
            return Some(format!("problems/{folder}"));
        }
        let crate_name = |package: &str| package.to_lowercase().replace('-', "_");
        let package = self.packages.iter().find(|name| crate_name(name) == crate_name(id))?;
        Some(format!("the crate {package}, which the workspace uses"))
    }
}

pub(crate) fn read_toml(path: &Path) -> Result<DocumentMut> {
    let read = || file::read(path)?.parse().ok().context("it is not TOML");
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes the problem aside and moves it into place in one step. `id` must be free.
pub(crate) fn create(workspace: &Workspace, id: &str, facts: &Facts) -> Result<()> {
    let root = workspace.root();
    let (folder, testdata) = (root.join("problems").join(id), root.join("testdata").join(id));
    let cannot = |parent: &str| format!("cannot create {parent}/{id}");

    // Not inside `problems/`, where Cargo takes even a hidden folder for a member.
    let staging = plumbing::scratch::folder_in(root).with_context(|| cannot("problems"))?;
    let draft = staging.path().join(id);
    let move_in = || {
        for (name, text) in facts.files(id) {
            let path = draft.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&draft))?;
            fs::write(path, text)?;
        }
        fs::create_dir_all(root.join("problems"))?;
        // This fails if a folder with any file in it has appeared meanwhile.
        fs::rename(&draft, &folder)
    };
    move_in().with_context(|| cannot("problems"))?;

    let finished = update_lock_file(root)
        .and_then(|()| fs::create_dir_all(testdata).with_context(|| cannot("testdata")));
    if finished.is_err() && fs::rename(&folder, &draft).is_ok() {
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
