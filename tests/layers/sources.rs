//! The files of a crate, less their tests, and which items each one names.

use std::collections::{BTreeMap, BTreeSet};

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Lit, Token, Type, UseTree};

/// A path such as `crate::ui::Text`, or a module's place below the crate's root.
type Path = Vec<String>;

/// One file, as the checks see it.
#[derive(Default)]
pub struct File {
    /// The other files that define something that it names.
    pub imports: BTreeSet<String>,
    /// What it names outside the crate, such as `std::time::Instant` or `f32`.
    pub externals: BTreeSet<String>,
    /// The types that it gives inherent methods, each with the file that defines it.
    pub implements: BTreeSet<(String, String)>,
}

/// Each file by its path within `src/`.
pub type Files = BTreeMap<String, File>;

/// Reads `lib.rs` and the modules that it leads to. `read` gives the text of a file, if it exists.
pub fn load(read: &dyn Fn(&str) -> Option<String>) -> Files {
    let mut modules = Modules::default();
    modules.add_file(Path::new(), "lib.rs", &read("lib.rs").unwrap(), read);
    let mut files = Files::new();
    for (place, module) in &modules.0 {
        let file = files.entry(module.file.clone()).or_default();
        for path in &module.named {
            match modules.resolve(place, path) {
                // Naming a module that one is part of, or a variable that is called like a module.
                Target::Module(other) if place.starts_with(&other) || path.len() == 1 => {}
                Target::Module(other) | Target::Item(other) => {
                    file.imports.insert(modules.0[&other].file.clone());
                }
                Target::External(path) => {
                    file.externals.insert(path.join("::"));
                }
            }
        }
        file.imports.remove(&module.file);
        for path in &module.implemented {
            if let Target::Item(home) = modules.resolve(place, path) {
                file.implements.insert((path.join("::"), modules.0[&home].file.clone()));
            }
        }
    }
    files
}

enum Target {
    Module(Path),
    /// Something that is defined in this module.
    Item(Path),
    External(Path),
}

#[derive(Default)]
struct Modules(BTreeMap<Path, Module>);

impl Modules {
    fn add_file(
        &mut self,
        place: Path,
        file: &str,
        text: &str,
        read: &dyn Fn(&str) -> Option<String>,
    ) {
        let parsed = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.add(place, file, &parsed.items, read);
    }

    fn add(
        &mut self,
        place: Path,
        file: &str,
        items: &[Item],
        read: &dyn Fn(&str) -> Option<String>,
    ) {
        let mut module = Module { file: file.into(), ..Module::default() };
        for item in items {
            let Item::Mod(child) = item else {
                module.visit_item(item);
                continue;
            };
            let place = [&place[..], &[child.ident.to_string()]].concat();
            match &child.content {
                _ if is_test(&child.attrs) => {}
                Some((_, items)) => self.add(place, file, items, read),
                None => {
                    let names = [".rs", "/mod.rs"].map(|ending| place.join("/") + ending);
                    let found = names.iter().find_map(|name| Some((name, read(name)?)));
                    let (name, text) = found.unwrap_or_else(|| panic!("no file {}", names[0]));
                    self.add_file(place, name, &text, read);
                }
            }
        }
        self.0.insert(place, module);
    }

    /// What `path` means in the module at `place`, through any re-exports.
    fn resolve(&self, place: &[String], path: &[String]) -> Target {
        let mut at = place.to_vec();
        for (index, name) in path.iter().enumerate() {
            let target = match name.as_str() {
                "crate" => Some(Target::Module(Path::new())),
                "self" => Some(Target::Module(at.clone())),
                "super" => Some(Target::Module(at[..at.len() - 1].to_vec())),
                _ => self.look_up(&at, name, index + 1 == path.len()),
            };
            match target {
                Some(Target::Module(module)) => at = module,
                Some(Target::External(start)) => {
                    return Target::External([&start, &path[index + 1..]].concat());
                }
                Some(item) => return item,
                None if index == 0 => return Target::External(path.to_vec()),
                // A macro may have made it.
                None => return Target::Item(at),
            }
        }
        Target::Module(at)
    }

    /// A function may be called like a module, and is the one meant at the end of a path.
    fn look_up(&self, place: &[String], name: &str, is_last: bool) -> Option<Target> {
        let module = &self.0[place];
        let child = [place, &[name.to_owned()]].concat();
        let has_child = self.0.contains_key(&child);
        if has_child && !is_last {
            return Some(Target::Module(child));
        }
        if module.defined.contains(name) {
            return Some(Target::Item(place.to_vec()));
        }
        match module.aliases.get(name) {
            Some(path) if path[0] == name && !has_child => Some(Target::External(path.clone())),
            Some(path) => Some(self.resolve(place, path)),
            None if has_child => Some(Target::Module(child)),
            None => module.globs.iter().filter(|glob| glob[0] != name).find_map(|glob| {
                let Target::Module(source) = self.resolve(place, glob) else { return None };
                self.look_up(&source, name, is_last)
            }),
        }
    }
}

/// What one module says, before any path in it is resolved.
#[derive(Default)]
struct Module {
    file: String,
    defined: BTreeSet<String>,
    /// What each `use` brings in, by name, and what is used with a `*`.
    aliases: BTreeMap<String, Path>,
    globs: Vec<Path>,
    named: BTreeSet<Path>,
    implemented: Vec<Path>,
}

impl Module {
    fn add_use(&mut self, mut path: Path, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
            UseTree::Path(it) => {
                path.push(it.ident.to_string());
                return self.add_use(path, &it.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.named.insert(path.clone());
                return self.globs.push(path);
            }
        };
        if name != "self" {
            path.push(name.to_string());
        }
        let alias = if alias == "self" { path[path.len() - 1].clone() } else { alias.to_string() };
        self.named.insert(path.clone());
        self.aliases.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs, Some(&it.ident)),
            Item::Enum(it) => (&it.attrs, Some(&it.ident)),
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Static(it) => (&it.attrs, Some(&it.ident)),
            Item::Struct(it) => (&it.attrs, Some(&it.ident)),
            Item::Trait(it) => (&it.attrs, Some(&it.ident)),
            Item::Type(it) => (&it.attrs, Some(&it.ident)),
            Item::Impl(it) => (&it.attrs, None),
            Item::Macro(it) => (&it.attrs, None),
            Item::Use(it) => (&it.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !is_test(attributes) {
            self.defined.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Path::new(), &item.tree);
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let (None, Type::Path(implemented)) = (&item.trait_, &*item.self_ty) {
            self.implemented.push(segments(&implemented.path));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_test(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.named.insert(segments(path));
        visit::visit_path(self, path);
    }

    fn visit_lit(&mut self, literal: &Lit) {
        let is_number = matches!(literal, Lit::Int(_));
        if matches!(literal, Lit::Float(_)) || (is_number && literal.suffix().starts_with('f')) {
            self.named.insert(vec!["f64".into()]);
        }
    }

    /// The arguments of `format!`, `vec!` and the like.
    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        let listed = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        let repeated = || call.parse_body_with(Punctuated::<Expr, Token![;]>::parse_terminated);
        let arguments = listed.map(Vec::from_iter).or_else(|_| repeated().map(Vec::from_iter));
        for argument in arguments.unwrap_or_default() {
            self.visit_expr(&argument);
        }
    }

    // The paths in these name no items.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
    fn visit_attribute(&mut self, _: &Attribute) {}
}

fn segments(path: &syn::Path) -> Path {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

/// Whether there is a `#[cfg(test)]` or a `#[cfg(all(test, ...))]`.
fn is_test(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg")).any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        condition == "test" || condition.starts_with("all(test,")
    })
}
