//! Asks Cargo which packages a solution is built from, and with which features.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Message, Metadata, MetadataCommand, Package, PackageId};

use super::cfg::Features;

/// A Cargo workspace with its dependencies resolved.
pub struct Workspace {
    metadata: Metadata,
}

impl Workspace {
    /// The workspace that `folder` is in.
    pub fn load(folder: &Path) -> Result<Self> {
        let version = output_of(cargo(folder).arg("-vV"))?;
        let mut command = cargo(folder);
        command.args(["metadata", "--format-version", "1"]);
        // Otherwise Cargo downloads the dependencies of every other platform too.
        if let Some(host) = version.lines().find_map(|line| line.strip_prefix("host: ")) {
            command.args(["--filter-platform", host]);
        }
        Ok(Self { metadata: MetadataCommand::parse(output_of(&mut command)?)? })
    }

    pub(crate) fn root(&self) -> &Path {
        self.metadata.workspace_root.as_std_path()
    }

    pub(crate) fn members(&self) -> Vec<&Package> {
        self.metadata.workspace_packages()
    }

    pub(crate) fn member(&self, name: &str) -> Result<&Package> {
        let found = self.members().into_iter().find(|package| *package.name == name);
        found.with_context(|| format!("the workspace has no package {name:?}"))
    }

    /// The normal dependencies of a package, each with the name that its code calls it by.
    pub(crate) fn dependencies(&self, package: &Package) -> Vec<(&str, &Package)> {
        let nodes = self.metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        nodes
            .filter(|node| node.id == package.id)
            .flat_map(|node| &node.deps)
            .filter(|edge| edge.dep_kinds.iter().any(|how| how.kind == DependencyKind::Normal))
            .map(|edge| (edge.name.as_str(), &self.metadata[&edge.pkg]))
            .collect()
    }

    /// The features of each package in `cargo build -p SOLUTION`.
    ///
    /// `cargo metadata` would add the features that other members and tests turn on.
    pub(crate) fn features(&self, solution: &Package) -> Result<HashMap<&PackageId, Features>> {
        let tree = output_of(
            cargo(self.root())
                .args(["tree", "--edges", "normal,no-proc-macro", "--prefix", "none"])
                .args(["--format", "{f}|{p} ", "--package", &solution.id.repr]),
        )?;
        let features_of = |package: &Package| {
            let label = format!("|{} v{} ", package.name, package.version);
            let (features, _) = tree.lines().find_map(|line| line.split_once(&label))?;
            Some(features.split(',').map(str::to_owned).collect())
        };
        let packages = self.metadata.packages.iter();
        Ok(packages.filter_map(|package| Some((&package.id, features_of(package)?))).collect())
    }

    /// Builds a solution with Cargo, and returns the compiled library of each dependency.
    pub(crate) fn build(&self, solution: &Package) -> Result<HashMap<PackageId, PathBuf>> {
        let messages = output_of(cargo(self.root()).args([
            "build",
            "--message-format=json-render-diagnostics",
            "--package",
            &solution.id.repr,
        ]))?;
        let mut libraries = HashMap::new();
        for message in Message::parse_stream(messages.as_bytes()) {
            if let Message::CompilerArtifact(artifact) = message? {
                let rlib =
                    artifact.filenames.into_iter().find(|file| file.extension() == Some("rlib"));
                libraries.extend(rlib.map(|file| (artifact.package_id, file.into())));
            }
        }
        Ok(libraries)
    }
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // RUSTC names the compiler that checks the bundle, which may be too old for this Cargo.
    command.current_dir(folder).env_remove("RUSTC").env("CARGO_TERM_QUIET", "true");
    command
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "cargo failed:\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
