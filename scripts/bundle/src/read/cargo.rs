//! Asks Cargo which packages a solution is built from, and with which features.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use plumbing::cargo;

use super::cfg::Features;
use super::metadata::{Metadata, Package, PackageId};

/// The feature under which a library keeps what is not worth its size in a submission.
const NEVER_BUNDLED: &str = "unbundled";

/// A Cargo workspace with its dependencies resolved.
pub struct Workspace {
    metadata: Metadata,
    /// Threads take turns at Cargo, which would else tell of each wait for its lock.
    turn: Mutex<()>,
    /// What `cargo tree` said for each set of dependencies and features. Most solutions share theirs.
    trees: Mutex<HashMap<String, String>>,
}

impl Workspace {
    /// The workspace that `folder` is in.
    pub fn load(folder: &Path) -> Result<Self> {
        let version = cargo::output(command(folder).arg("-vV"))?;
        let mut metadata = command(folder);
        metadata.args(["metadata", "--format-version", "1"]);
        // Otherwise Cargo downloads the dependencies of every other platform too.
        if let Some(host) = version.lines().find_map(|line| line.strip_prefix("host: ")) {
            metadata.args(["--filter-platform", host]);
        }
        let printed = cargo::output(&mut metadata)?;
        // A wrapper around Cargo or rustc may print lines of its own.
        let json = printed.lines().find(|line| line.starts_with('{')).unwrap_or_default();
        let metadata = serde_json::from_str(json).context("cannot read Cargo's metadata")?;
        Ok(Self { metadata, turn: Mutex::default(), trees: Mutex::default() })
    }

    pub(crate) fn root(&self) -> &Path {
        &self.metadata.workspace_root
    }

    fn package(&self, id: &PackageId) -> Option<&Package> {
        self.metadata.packages.iter().find(|package| package.id == *id)
    }

    pub(crate) fn member(&self, name: &str) -> Result<&Package> {
        let members = self.metadata.workspace_members.iter();
        let found = members.filter_map(|id| self.package(id)).find(|package| package.name == name);
        found.with_context(|| format!("the workspace has no package {name:?}"))
    }

    /// The package that has a short form of proconio, and its file.
    pub(crate) fn short_proconio(&self) -> Option<(&Package, PathBuf)> {
        self.metadata.packages.iter().find_map(|package| {
            let file = package.metadata["bundle"]["short-proconio"].as_str()?;
            Some((package, package.manifest_path.with_file_name(file)))
        })
    }

    /// The normal dependencies of a package, each with the name that its code calls it by.
    pub(crate) fn dependencies(&self, package: &Package) -> Vec<(&str, &Package)> {
        let node = self.metadata.resolve.nodes.iter().find(|node| node.id == package.id);
        let edges = node.map_or(&[][..], |node| &node.deps).iter().filter(|edge| edge.is_normal());
        edges.filter_map(|edge| Some((edge.name.as_str(), self.package(&edge.pkg)?))).collect()
    }

    /// The features of each package in `cargo build -p SOLUTION`.
    ///
    /// `cargo metadata` would add the features that other members and tests turn on.
    pub(crate) fn features(&self, solution: &Package) -> Result<HashMap<&PackageId, Features>> {
        let mut trees = self.trees.lock().unwrap_or_else(PoisonError::into_inner);
        let tree = match trees.entry(format!("{}{}", solution.dependencies, solution.features)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.tree(solution)?),
        };
        let features_of = |package: &Package| {
            // The first line is the solution's, whichever name it has.
            let label = match package.id == solution.id {
                true => "|".to_owned(),
                false => format!("|{} v{} ", package.name, package.version),
            };
            let (features, _) = tree.lines().find_map(|line| line.split_once(&label))?;
            let is_left_out = |feature| {
                feature == NEVER_BUNDLED || (package.name == "proconio" && feature == "derive")
            };
            Some(features.split(',').filter(|&it| !is_left_out(it)).map(str::to_owned).collect())
        };
        let packages = self.metadata.packages.iter();
        Ok(packages.filter_map(|package| Some((&package.id, features_of(package)?))).collect())
    }

    /// A line with the features and the name of each package, the solution first.
    fn tree(&self, solution: &Package) -> Result<String> {
        let _turn = self.turn.lock();
        cargo::output(
            command(self.root())
                .args(["tree", "--edges", "normal,no-proc-macro", "--prefix", "none"])
                .args(["--format", "{f}|{p} ", "--package", &solution.id]),
        )
    }

    /// Builds a solution with Cargo, and returns each compiled library by its manifest.
    pub(crate) fn build(&self, solution: &Package) -> Result<HashMap<PathBuf, PathBuf>> {
        let _turn = self.turn.lock();
        let flags = ["build", "--package", &solution.id];
        let artifacts = cargo::build(command(self.root()).args(flags))?;
        let library =
            |it: &cargo::Artifact| Some((it.manifest_path.clone(), it.library()?.clone()));
        Ok(artifacts.iter().filter_map(library).collect())
    }
}

fn command(folder: &Path) -> Command {
    let mut command = cargo::command(folder);
    // RUSTC names the compiler that checks the bundle, which may be too old for this Cargo.
    command.env_remove("RUSTC");
    command
}
