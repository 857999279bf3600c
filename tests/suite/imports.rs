//! Which file of `src` uses which. A name is traced through re-exports to the file that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use itertools::Itertools;

use crate::project::{code, files};

/// A module or an item, by its names.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each name of a `use` stands for.
    imports: BTreeMap<String, Names>,
    /// The paths that its code names. A re-export is not among them.
    paths: Vec<Names>,
    /// The modules that it takes all names from, and the names that it defines.
    globs: Vec<Names>,
    defined: BTreeSet<String>,
}

struct Crate(BTreeMap<Names, Module>);

fn tokens(code: &str) -> Vec<&str> {
    let is_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let length = match rest.find(|symbol| !is_word(symbol)) {
            _ if rest.starts_with("::") => 2,
            Some(0) => first.len_utf8(),
            end => end.unwrap_or(rest.len()),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Reads a path or a tree of them, and lists each with the name that it gets.
fn read_tree(tokens: &mut &[&str], mut path: Names, found: &mut Vec<(String, Names)>) {
    loop {
        match **tokens {
            ["{", ..] => {
                while !matches!(**tokens, ["}", ..] | [",", "}", ..] | []) {
                    *tokens = &tokens[1..];
                    read_tree(tokens, path.clone(), found);
                }
                let end = tokens.iter().position(|&token| token == "}");
                *tokens = &tokens[end.map_or(0, |end| end + 1)..];
                return;
            }
            [name, "::", ..] => {
                path.push(name.into());
                *tokens = &tokens[2..];
            }
            [name, ..] => {
                path.extend((name != "self").then(|| name.into()));
                let (own, length) = match tokens[1..] {
                    ["as", alias, ..] => (alias.into(), 3),
                    _ => (path.last().cloned().unwrap_or_default(), 1),
                };
                *tokens = &tokens[length..];
                return found.push((own, path));
            }
            [] => return,
        }
    }
}

impl Module {
    fn read(code: &str) -> Self {
        let (all, mut module) = (tokens(code), Self::default());
        let mut rest = &all[..];
        while let [first, after @ ..] = rest {
            let before = all[..all.len() - rest.len()].last();
            let mut found = Vec::new();
            if *first == "use" && after.first() != Some(&"<") {
                rest = after;
                read_tree(&mut rest, Vec::new(), &mut found);
                let is_export = matches!(before, Some(&("pub" | ")")));
                for (name, mut path) in found {
                    if path.pop_if(|last| last == "*").is_some() {
                        module.globs.push(path);
                        continue;
                    }
                    // `Iterator<Item = T>` is no use of a type called `Item`.
                    let is_use = |pair: &&[&str]| pair[0] == name && pair[1] != "=";
                    if !is_export || all.windows(2).filter(is_use).count() > 1 {
                        module.paths.push(path.clone());
                    }
                    module.imports.insert(name, path);
                }
            } else if after.first() == Some(&"::") {
                read_tree(&mut rest, Vec::new(), &mut found);
                module.paths.extend(found.into_iter().map(|(_, path)| path));
            } else {
                let is_item =
                    ["struct", "enum", "fn", "type", "const", "static", "trait"].contains(first);
                module
                    .defined
                    .extend(after.first().filter(|_| is_item).map(|&name| name.into()));
                rest = after;
            }
        }
        module
    }
}

impl Crate {
    fn of(sources: impl IntoIterator<Item = (String, String)>) -> Self {
        let module = |(file, code): (String, String)| {
            let names = file.trim_end_matches(".rs").split(['/', '\\']).skip(1);
            let names = names.filter(|name| !["mod", "lib"].contains(name));
            (names.map(String::from).collect(), Module::read(&code))
        };
        Self(sources.into_iter().map(module).collect())
    }

    fn ours() -> Self {
        let mut paths = files(Path::new("src"), "rs");
        paths.retain(|path| !path.ends_with("tests.rs") && !path.ends_with("main.rs"));
        assert!(paths.len() > 100);
        Self::of(
            paths
                .iter()
                .map(|path| (path.display().to_string(), code(path))),
        )
    }

    /// The module that a path leads to from `module`, and whether it names an item in there.
    fn trace(&self, module: &Names, path: &[String], depth: usize) -> Option<(Names, bool)> {
        let mut at = module.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            // A function may have its module's name.
            let import = self.0[&at].imports.get(name).filter(|_| depth < 8);
            let is_module =
                self.0.contains_key(&child) && (import.is_none() || index + 1 < path.len());
            match (name.as_str(), import) {
                ("crate", _) => at.clear(),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                _ if is_module => at = child,
                (_, Some(import)) => match self.trace(&at, import, depth + 1)? {
                    (module, false) => at = module,
                    item => return Some(item),
                },
                _ if index == 0 || self.0[&at].defined.contains(name) => {
                    return (index > 0).then_some((at, true));
                }
                _ => {
                    let globs = self.0[&at].globs.iter().filter(|_| depth < 8);
                    let mut sources = globs.filter_map(|glob| self.trace(&at, glob, depth + 1));
                    let source = sources.find(|(other, _)| self.0[other].defined.contains(name));
                    return Some((source.map_or(at.clone(), |(other, _)| other), true));
                }
            }
        }
        Some((at, false))
    }

    /// The groups of files in which each uses all the others, directly or not.
    fn circles(&self) -> BTreeSet<Vec<String>> {
        let used = |(name, module): (&Names, &Module)| -> (Names, BTreeSet<Names>) {
            let traced = module
                .paths
                .iter()
                .filter_map(|path| self.trace(name, path, 0));
            let items = traced.filter(|(other, is_item)| *is_item && other != name);
            (name.clone(), items.map(|(other, _)| other).collect())
        };
        let uses: BTreeMap<_, _> = self.0.iter().map(used).collect();
        let reach = |start: &Names| {
            let (mut reached, mut open) = (BTreeSet::new(), vec![start]);
            while let Some(next) = open.pop() {
                open.extend(
                    uses[next]
                        .iter()
                        .filter(|&other| reached.insert(other.clone())),
                );
            }
            (start.clone(), reached)
        };
        let reached: BTreeMap<_, _> = uses.keys().map(reach).collect();
        let circle = |start: &Names| {
            let members = reached[start]
                .iter()
                .filter(|other| reached[*other].contains(start));
            let members: BTreeSet<_> = members.collect();
            let describe = |member: &&Names| {
                let others = uses[*member].iter().filter(|other| members.contains(other));
                let others = others.filter_map(|other| other.last()).join(", ");
                format!("{} uses {others}", member.join("::"))
            };
            members.iter().map(describe).collect_vec()
        };
        (uses.keys().map(circle).filter(|circle| !circle.is_empty())).collect()
    }

    /// The paths that take a name from the crate's root, and not from its folder.
    fn detours(&self) -> Vec<String> {
        let mut found = Vec::new();
        for (name, module) in self.0.iter().filter(|(name, _)| !name.is_empty()) {
            for path in module.paths.iter().chain(module.imports.values()).unique() {
                if path[0] == "crate" && path.len() > 1 && !self.0.contains_key(&path[1..2]) {
                    found.push(format!("{} uses {}", name.join("::"), path.join("::")));
                }
            }
        }
        found
    }
}

#[test]
fn a_circle_is_seen_through_re_exports_and_so_is_a_detour() {
    let sources = [
        ("src/lib.rs", "mod a; pub use a::{B, C};"),
        (
            "src/a/mod.rs",
            "mod b; mod c; mod d; pub use b::B; pub(crate) use c::{C as E, C};",
        ),
        (
            "src/a/b.rs",
            "use super::{E, d::{self, D}}; pub struct B(E);",
        ),
        ("src/a/c.rs", "pub struct C; fn f() -> crate::B {}"),
        ("src/a/d.rs", "use std::fmt; pub struct D;"),
    ];
    let sample = Crate::of(sources.map(|(file, code)| (file.into(), code.into())));
    assert_eq!(
        Vec::from_iter(sample.circles()),
        [["a::b uses c", "a::c uses b"]]
    );
    assert_eq!(sample.detours(), ["a::c uses crate::B"]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut circles = Crate::ours().circles();
    // A rule names its row of the table, and the row defines the rule on a geometry that holds rules.
    let is_of_rules =
        |file: &String| file.starts_with("puzzle::rules") || file.starts_with("puzzle::geometry ");
    circles.retain(|circle| !circle.iter().all(is_of_rules));
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn no_file_reaches_another_through_the_crates_root() {
    let detours = Crate::ours().detours();
    assert!(detours.is_empty(), "{detours:#?}");
}
