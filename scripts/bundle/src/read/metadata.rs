//! What the bundler reads of `cargo metadata --format-version 1`.

use std::path::PathBuf;

pub use plumbing::cargo::Target;
use serde::Deserialize;

pub type PackageId = String;

#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<Package>,
    pub workspace_members: Vec<PackageId>,
    pub workspace_root: PathBuf,
    pub resolve: Resolve,
}

#[derive(Deserialize)]
pub struct Package {
    pub id: PackageId,
    pub name: String,
    pub version: String,
    pub edition: String,
    pub license: Option<String>,
    pub repository: Option<String>,
    /// Where it was downloaded from, if it was.
    pub source: Option<String>,
    pub manifest_path: PathBuf,
    pub targets: Vec<Target>,
    pub metadata: serde_json::Value,
    /// These two are as the manifest declares them.
    pub dependencies: serde_json::Value,
    pub features: serde_json::Value,
}

#[derive(Deserialize)]
pub struct Resolve {
    pub nodes: Vec<Node>,
}

#[derive(Deserialize)]
pub struct Node {
    pub id: PackageId,
    pub deps: Vec<Dependency>,
}

#[derive(Deserialize)]
pub struct Dependency {
    /// What the code calls it.
    pub name: String,
    pub pkg: PackageId,
    dep_kinds: Vec<serde_json::Value>,
}

impl Dependency {
    /// Whether it serves the package itself, and not only its tests or its build script.
    pub fn is_normal(&self) -> bool {
        self.dep_kinds.iter().any(|how| how["kind"].is_null())
    }
}
