//! The solution and its libraries as one tree of items, each of which can be kept or cut.

use std::collections::HashMap;
use std::ops::Index;

use super::cfg::Features;
use super::metadata::Package;
use super::paths::{Import, Path};
use super::source::{Source, Tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CrateId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceId(pub usize);

/// The crate with `main`.
pub const SOLUTION: CrateId = CrateId(0);

#[derive(Default)]
pub struct Program<'a> {
    pub crates: Vec<Crate<'a>>,
    pub sources: Vec<Source>,
    pub items: Vec<Item>,
    /// What each module defines or imports. A glob import goes by the name `*`.
    pub scopes: HashMap<ItemId, HashMap<String, Vec<ItemId>>>,
    /// Every `macro_rules!`, since those are visible beyond their module.
    pub macros: HashMap<String, Vec<ItemId>>,
    /// Whether the judge has proconio, and with it `#[fastout]`.
    pub judge_has_fastout: bool,
}

pub struct Crate<'a> {
    pub package: &'a Package,
    /// The name of its module in the bundle.
    pub name: String,
    /// The name that its own manifest gives it.
    pub own_name: String,
    pub root: ItemId,
    pub features: Features,
    pub dependencies: Vec<(String, CrateId)>,
    pub status: Status,
    /// Whether its code is ours, and only its name the package's.
    pub is_stand_in: bool,
}

#[derive(PartialEq, Eq)]
pub enum Status {
    Loaded,
    /// The judge has it.
    Provided,
    /// Cannot be bundled, for this reason. That is an error only if the solution reaches it.
    Refused(String),
}

pub struct Item {
    pub kind: Kind,
    /// Empty for items without one, such as an `impl`.
    pub name: String,
    /// Whether other crates can name it.
    pub public: bool,
    pub krate: CrateId,
    /// `None` for the root of a crate.
    pub parent: Option<ItemId>,
    pub children: Vec<ItemId>,
    pub source: SourceId,
    /// All of it, attributes included.
    pub tokens: Tokens,
}

pub enum Kind {
    Module {
        /// The file that holds `body`, which differs from the item's own for `mod name;`.
        source: SourceId,
        body: Tokens,
    },
    /// One name of a `use` or `extern crate`.
    Import {
        import: Import,
        /// Whether it stands inside another item, whose text it then belongs to.
        nested: bool,
    },
    /// A struct, enum or union.
    Type {
        variants: Vec<String>,
    },
    Alias,
    /// A function, constant or static.
    Value,
    Trait,
    Impl {
        of_trait: Option<Path>,
        /// `Trait for Type`, without the bounds on either side.
        subject: Tokens,
        parameters: Vec<String>,
    },
    /// A function or constant in a trait or impl.
    Member,
    /// An associated type or a macro call in a trait or impl, which stays if its owner does.
    Fixture,
    Macro {
        exported: bool,
    },
    /// One rule of a macro.
    Arm,
    /// A macro call in the place of an item, or anything else that has no name.
    Opaque,
}

impl Crate<'_> {
    /// Whether it is the user's own code, as opposed to a download.
    pub fn is_local(&self) -> bool {
        self.package.source.is_none()
    }

    pub fn dependency(&self, name: &str) -> Option<CrateId> {
        self.dependencies.iter().find(|(known, _)| known == name).map(|&(_, id)| id)
    }
}

impl Program<'_> {
    pub fn item_ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len()).map(ItemId)
    }

    pub fn crate_ids(&self) -> impl Iterator<Item = CrateId> + use<> {
        (0..self.crates.len()).map(CrateId)
    }

    pub fn source_of(&self, item: ItemId) -> &Source {
        &self[self[item].source]
    }

    pub fn crate_of(&self, item: ItemId) -> &Crate<'_> {
        &self[self[item].krate]
    }

    /// The files of a crate.
    pub fn sources_of(&self, krate: CrateId) -> impl Iterator<Item = &Source> {
        self.items.iter().filter(move |item| item.krate == krate).filter_map(|item| {
            match item.kind {
                Kind::Module { source, .. } if item.parent.is_none() || source != item.source => {
                    Some(&self[source])
                }
                _ => None,
            }
        })
    }

    /// The module in which the names inside `item` are looked up.
    pub fn module_of(&self, item: ItemId) -> ItemId {
        match (&self[item].kind, self[item].parent) {
            (Kind::Module { .. }, _) | (_, None) => item,
            (_, Some(parent)) => self.module_of(parent),
        }
    }

    /// The first token of an item after its attributes.
    pub fn first_word(&self, item: ItemId) -> &str {
        let source = self.source_of(item);
        source.word(source.attributes(self[item].tokens.start).1)
    }

    /// The items called `name` in a module.
    pub fn declared(&self, module: ItemId, name: &str) -> &[ItemId] {
        self.scopes.get(&module).and_then(|scope| scope.get(name)).map_or(&[], Vec::as_slice)
    }

    pub fn declare(&mut self, module: ItemId, name: &str, item: ItemId) {
        self.scopes.entry(module).or_default().entry(name.to_owned()).or_default().push(item);
    }

    /// The macros called `name` that a crate defines.
    pub fn macros_in(&self, krate: CrateId, name: &str) -> impl Iterator<Item = ItemId> {
        let named = self.macros.get(name).into_iter().flatten().copied();
        named.filter(move |&id| self[id].krate == krate)
    }

    /// Whether `user` is `library` or depends on it, however indirectly.
    pub fn sees(&self, user: CrateId, library: CrateId) -> bool {
        user == library || self[user].dependencies.iter().any(|&(_, next)| self.sees(next, library))
    }

    /// The bracket that opens the members of a trait or impl, or the arms of a macro.
    pub fn opening_bracket(&self, item: ItemId) -> usize {
        let source = self.source_of(item);
        let groups =
            source.outermost(self[item].tokens.clone()).filter(|&at| source.inside(at).is_some());
        groups.last().unwrap_or(self[item].tokens.start)
    }

    /// The crates whose macros `#[macro_use] extern crate` makes visible throughout `krate`.
    pub fn macro_use_crates(&self, krate: CrateId) -> impl Iterator<Item = CrateId> {
        self[self[krate].root].children.iter().filter_map(move |&child| {
            let Kind::Import { import, .. } = &self[child].kind else { return None };
            self.source_of(child).find_attribute(self[child].tokens.start, "macro_use")?;
            self[krate].dependency(import.path.segments.first()?)
        })
    }
}

impl Index<ItemId> for Program<'_> {
    type Output = Item;

    fn index(&self, id: ItemId) -> &Item {
        &self.items[id.0]
    }
}

impl<'a> Index<CrateId> for Program<'a> {
    type Output = Crate<'a>;

    fn index(&self, id: CrateId) -> &Crate<'a> {
        &self.crates[id.0]
    }
}

impl Index<SourceId> for Program<'_> {
    type Output = Source;

    fn index(&self, id: SourceId) -> &Source {
        &self.sources[id.0]
    }
}
