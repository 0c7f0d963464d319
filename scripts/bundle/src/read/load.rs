//! Follows dependencies from crate to crate to fill a [`Program`].

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::cargo::Workspace;
use super::cfg::Features;
use super::include::{DEEPEST_NESTING, load_file};
use super::items::Place;
use super::macros::Generated;
use super::metadata::{Package, PackageId, Target};
use super::program::{Crate, CrateId, Item, ItemId, Kind, Program, SOLUTION, SourceId, Status};

impl<'a> Program<'a> {
    /// Reads a solution, and each library that it or another such library names.
    ///
    /// If it `is_short`, the [short proconio](Workspace::short_proconio) stands for the real one.
    pub fn load(
        workspace: &'a Workspace,
        solution: &'a Package,
        is_provided: impl Fn(&Package) -> bool,
        is_short: bool,
    ) -> Result<Self> {
        let mut features = workspace.features(solution)?;
        let judge_has_proconio_for = |package| {
            workspace.dependencies(package).iter().any(|(_, it)| is_proconio(it) && is_provided(it))
        };
        let short_proconio = workspace.short_proconio().filter(|_| is_short);
        if let Some((owner, _)) = short_proconio
            && let Some(features) = features.get_mut(&owner.id)
            && !judge_has_proconio_for(owner)
        {
            features.insert("short-proconio".to_owned());
        }
        let mut binaries = solution.targets.iter().filter(|target| target.is("bin"));
        let main = binaries.clone().find(|target| target.name == solution.name).or(binaries.next());
        let main = main.with_context(|| format!("{} has no src/main.rs", solution.name))?;

        let judge_has_fastout = judge_has_proconio_for(solution);
        let mut program = Self { judge_has_fastout, ..Self::default() };
        program.add_crate(solution, main, "", &features);
        program.read_crate(SOLUTION, main)?;
        // Breadth first, so that the solution's own dependencies get the names it calls them by.
        let mut next = 0;
        while let Some(user) = program.crates.get(next) {
            let (id, package) = (CrateId(next), user.package);
            next += 1;
            if user.status != Status::Loaded {
                continue;
            }
            let mut dependencies = workspace.dependencies(package);
            let own_library = library_of(solution).filter(|_| id == SOLUTION);
            dependencies.extend(own_library.map(|target| (target.name.as_str(), solution)));
            for (name, package) in dependencies {
                let Some(target) = library_of(package).filter(|_| program.has_word(id, name))
                else {
                    continue;
                };
                let known =
                    program.crate_ids().skip(1).find(|&id| program[id].package.id == package.id);
                let dependency = known.unwrap_or_else(|| {
                    let added = program.add_crate(package, target, name, &features);
                    program.crates[added.0].status = if is_provided(package) {
                        Status::Provided
                    } else if target.is("proc-macro") {
                        Status::Refused(format!(
                            "{} is a procedural macro, which cannot be bundled; write out by hand the code that it generates",
                            package.name
                        ))
                    } else if !features.contains_key(&package.id) {
                        Status::Refused(format!("no default feature turns on {}; add one that does", package.name))
                    } else {
                        let read = match short_proconio.as_ref().filter(|_| is_proconio(package)) {
                            Some((_, file)) => program.read_stand_in(added, file),
                            None => program.read_crate(added, target),
                        };
                        read.map_or_else(|error| Status::Refused(format!("{error:#}")), |()| Status::Loaded)
                    };
                    added
                });
                program.crates[id.0].dependencies.push((name.to_owned(), dependency));
            }
        }
        program.declare_generated_names();
        Ok(program)
    }

    /// Whether an identifier occurs in a crate.
    pub fn has_word(&self, krate: CrateId, word: &str) -> bool {
        self.sources_of(krate)
            .any(|source| source.enabled(source.all()).any(|at| source.word(at) == word))
    }

    fn add_crate(
        &mut self,
        package: &'a Package,
        target: &Target,
        name: &str,
        features: &HashMap<&PackageId, Features>,
    ) -> CrateId {
        let mut name = name.to_owned();
        while self.crates.iter().any(|other| other.name == name) {
            name.push('_');
        }
        let krate = CrateId(self.crates.len());
        self.crates.push(Crate {
            package,
            name: name.clone(),
            own_name: target.name.replace('-', "_"),
            root: ItemId(self.items.len()),
            features: features.get(&package.id).cloned().unwrap_or_default(),
            dependencies: Vec::new(),
            status: Status::Loaded,
            is_stand_in: false,
        });
        // The root becomes a module once its file has been read.
        let (source, children) = (SourceId(0), Vec::new());
        self.items.push(Item {
            kind: Kind::Opaque,
            name,
            public: true,
            krate,
            parent: None,
            children,
            source,
            tokens: 0..0,
        });
        krate
    }

    fn read_crate(&mut self, krate: CrateId, target: &Target) -> Result<()> {
        let Crate { package, root, .. } = self[krate];
        // A download's script mostly probes the compiler. If it does more, the bundle won't compile.
        let script = package.targets.iter().find(|target| target.is("custom-build"));
        if let Some(script) = script.filter(|_| self[krate].is_local()) {
            bail!(
                "{} has a build script, {}, which no judge runs; put what it generates in a source file and remove it",
                package.name,
                script.src_path.display()
            );
        }
        let path = &target.src_path;
        self.read_module_file(root, path, path.with_file_name(""))
    }

    fn read_stand_in(&mut self, krate: CrateId, file: &Path) -> Result<()> {
        self.crates[krate.0].is_stand_in = true;
        self.read_module_file(self[krate].root, file, file.with_file_name(""))
    }

    /// `folder` is where the files of the module's own `mod name;` are.
    pub(super) fn read_module_file(
        &mut self,
        module: ItemId,
        path: &Path,
        folder: PathBuf,
    ) -> Result<()> {
        let depth = std::iter::successors(Some(module), |&id| self[id].parent).count();
        ensure!(
            depth < DEEPEST_NESTING,
            "{} is a module of itself; remove the cycle",
            path.display()
        );
        let is_solution = self[module].krate == SOLUTION;
        let expands_fastout = !self.judge_has_fastout && self.crate_of(module).is_local();
        let features = &self.crate_of(module).features;
        let (source, file) = load_file(path, features, is_solution, expands_fastout)?;
        self.items[module.0].kind =
            Kind::Module { source: SourceId(self.sources.len()), body: source.all() };
        let place = Place { module, source: SourceId(self.sources.len()), folder, inline: false };
        self.sources.push(source);
        file.items.iter().try_for_each(|item| self.read_item(item, &place))
    }

    fn declare_generated_names(&mut self) {
        for id in self.item_ids() {
            if matches!(self[id].kind, Kind::Opaque) && self[id].parent.is_some() {
                let names: Vec<_> =
                    Generated::by(self, id).names.into_iter().map(str::to_owned).collect();
                names.iter().for_each(|name| self.declare(self.module_of(id), name, id));
            }
        }
    }
}

fn is_proconio(package: &Package) -> bool {
    package.name == "proconio"
}

fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|it| it.is("lib") || it.is("rlib") || it.is("proc-macro"))
}
