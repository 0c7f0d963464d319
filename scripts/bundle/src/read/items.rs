//! Turns the syntax of a module into the items of a [`Program`].

use std::path::PathBuf;

use anyhow::{Context, Result};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::macros;
use super::paths::{self, Import, Mention, Path};
use super::program::{Item, ItemId, Kind, Program, SourceId};
use super::source::Tokens;

/// Where the items being read stand.
pub struct Place {
    pub module: ItemId,
    pub source: SourceId,
    /// Where the files of `mod name;` are.
    pub folder: PathBuf,
    /// Whether this is inside `mod name { .. }`.
    pub inline: bool,
}

impl Program<'_> {
    pub(super) fn read_item(&mut self, item: &syn::Item, place: &Place) -> Result<()> {
        let source = &self[place.source];
        let tokens = source.covered_by(item.span());
        if source.tokens[tokens.start].disabled {
            return Ok(());
        }
        let name_of = |ident: &syn::Ident| ident.unraw().to_string();
        let data = |ident| (Kind::Type { variants: Vec::new() }, name_of(ident));
        let (kind, name) = match item {
            syn::Item::Mod(module) => return self.read_module(module, tokens, place),
            syn::Item::Use(item) => {
                let (imports, _) =
                    paths::read_use(source, source.covered_by(item.use_token.span).start);
                imports
                    .into_iter()
                    .for_each(|import| self.add_import(place, import, &tokens, false));
                return Ok(());
            }
            syn::Item::ExternCrate(item) => {
                let path =
                    Path { absolute: item.ident != "self", ..Path::single(&name_of(&item.ident)) };
                let name = name_of(item.rename.as_ref().map_or(&item.ident, |(_, name)| name));
                self.add_import(place, Import { path, name }, &tokens, false);
                return Ok(());
            }
            syn::Item::Struct(item) => data(&item.ident),
            syn::Item::Union(item) => data(&item.ident),
            syn::Item::Enum(item) => {
                let variants =
                    item.variants.iter().map(|variant| name_of(&variant.ident)).collect();
                (Kind::Type { variants }, name_of(&item.ident))
            }
            syn::Item::Type(item) => (Kind::Alias, name_of(&item.ident)),
            syn::Item::Fn(item) => (Kind::Value, name_of(&item.sig.ident)),
            syn::Item::Const(item) if item.ident != "_" => (Kind::Value, name_of(&item.ident)),
            syn::Item::Static(item) => (Kind::Value, name_of(&item.ident)),
            syn::Item::Trait(item) => (Kind::Trait, name_of(&item.ident)),
            syn::Item::Impl(item) => {
                let mut subject = source.covered_by(item.self_ty.span());
                let of_trait = item.trait_.as_ref().map(|(_, path, _)| {
                    subject.start = source.covered_by(path.span()).start;
                    Path::read(source, subject.start).0
                });
                let parameters = item.generics.type_params().map(|it| name_of(&it.ident)).collect();
                (Kind::Impl { of_trait, subject, parameters }, String::new())
            }
            syn::Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => {
                let exported = source.find_attribute(tokens.start, "macro_export").is_some();
                (Kind::Macro { exported }, name_of(name))
            }
            _ => (Kind::Opaque, String::new()),
        };
        for mention in paths::mentions(source, tokens.clone()) {
            if let Mention::Import(import) = mention {
                self.add_import(place, import, &tokens, true);
            }
        }
        let id = self.add(place.module, place.source, kind, name.clone(), tokens);
        if !name.is_empty() {
            self.declare(place.module, &name, id);
        }
        self.read_children(id, item);
        Ok(())
    }

    fn read_children(&mut self, id: ItemId, item: &syn::Item) {
        let file = self[id].source;
        let members: Vec<_> = match item {
            syn::Item::Trait(item) => {
                Vec::from_iter(item.items.iter().map(|member| match member {
                    syn::TraitItem::Fn(function) => (member.span(), Some(&function.sig.ident)),
                    syn::TraitItem::Const(constant) => (member.span(), Some(&constant.ident)),
                    _ => (member.span(), None),
                }))
            }
            syn::Item::Impl(item) => Vec::from_iter(item.items.iter().map(|member| match member {
                syn::ImplItem::Fn(function) => (member.span(), Some(&function.sig.ident)),
                syn::ImplItem::Const(constant) => (member.span(), Some(&constant.ident)),
                _ => (member.span(), None),
            })),
            _ => Vec::new(),
        };
        for (span, name) in members {
            let tokens = self[file].covered_by(span);
            if !self[file].tokens[tokens.start].disabled {
                let kind = if name.is_some() { Kind::Member } else { Kind::Fixture };
                let name = name.map_or_else(String::new, |it| it.unraw().to_string());
                self.add(id, file, kind, name, tokens);
            }
        }

        if let Kind::Macro { exported } = self[id].kind {
            let name = self[id].name.clone();
            if exported {
                self.declare(self.crate_of(id).root, &name, id);
                self.items[id.0].public = true;
            }
            self.macros.entry(name).or_default().push(id);
            let body = self[file].inside(self.opening_bracket(id)).unwrap_or_default();
            for arm in macros::split_arms(&self[file], body) {
                self.add(id, file, Kind::Arm, String::new(), arm);
            }
        }
    }

    fn read_module(&mut self, item: &syn::ItemMod, tokens: Tokens, place: &Place) -> Result<()> {
        let name = item.ident.unraw().to_string();
        let source = &self[place.source];
        let chosen_path =
            source.find_attribute(tokens.start, "path").and_then(|at| source.string(at.start + 2));
        let base = match chosen_path {
            Some(_) if !place.inline => source.path.with_file_name(""),
            _ => place.folder.clone(),
        };
        let own = base.join(chosen_path.as_ref().unwrap_or(&name));
        let declaration = source.place(source.covered_by(item.mod_token.span).start);

        let module = self.add(place.module, place.source, Kind::Opaque, name.clone(), tokens);
        self.declare(place.module, &name, module);
        if let Some((_, items)) = &item.content {
            let body = self[place.source].inside(self.opening_bracket(module)).unwrap_or_default();
            self.items[module.0].kind = Kind::Module { source: place.source, body };
            let place = Place { module, source: place.source, folder: own, inline: true };
            return items.iter().try_for_each(|item| self.read_item(item, &place));
        }
        let (files, folder) = match chosen_path {
            Some(_) => (vec![own.clone()], own.with_file_name("")),
            None => (vec![own.with_extension("rs"), own.join("mod.rs")], own),
        };
        let file = files.iter().find(|file| file.is_file()).with_context(|| {
            format!("{declaration}: `mod {name};` has no file; create {}", files[0].display())
        })?;
        self.read_module_file(module, file, folder)
    }

    fn add_import(&mut self, place: &Place, import: Import, tokens: &Tokens, nested: bool) {
        let (name, kind) = (import.name.clone(), Kind::Import { import, nested });
        let id = self.add(place.module, place.source, kind, name.clone(), tokens.clone());
        self.items[id.0].public &= !nested;
        self.declare(place.module, &name, id);
    }

    fn add(
        &mut self,
        parent: ItemId,
        source: SourceId,
        kind: Kind,
        name: String,
        tokens: Tokens,
    ) -> ItemId {
        let (_, first) = self[source].attributes(tokens.start);
        let public = matches!(kind, Kind::Opaque) && name.is_empty()
            || self[source].word(first) == "pub" && self[source].word(first + 1) != "(";
        let id = ItemId(self.items.len());
        let (krate, children) = (self[parent].krate, Vec::new());
        self.items[parent.0].children.push(id);
        let parent = Some(parent);
        self.items.push(Item { kind, name, public, krate, parent, children, source, tokens });
        id
    }
}
