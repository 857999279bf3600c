//! The project's own promises: its README, its manual's links, and its layers.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder of `src` may use only those before it.
const LAYERS: [&str; 19] = [
    "base", "puzzle", "proof", "drawing", "solve", "photo", "formats", "count", "canon", "explain",
    "rate", "diagnose", "generate", "study", "render", "publish", "api", "serve", "cli",
];

pub fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, ending));
        } else if path.extension().is_some_and(|own| own == ending) {
            found.push(path);
        }
    }
    found
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .filter(|word| !word.is_empty())
}

/// The first name of each path that starts with `crate::`, also inside braces.
fn names_used(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        if !path.starts_with('{') {
            names.extend(words(path).next());
            continue;
        }
        let mut depth = 0;
        for (at, symbol) in path.char_indices() {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            if depth == 0 {
                break;
            }
            if depth == 1 && "{,".contains(symbol) && !path[at + 1..].trim().starts_with('}') {
                names.extend(words(&path[at..]).next());
            }
        }
    }
    names
}

/// The folder that a name at the crate's root is, or is exported from.
fn layer_of(name: &str) -> Option<usize> {
    let position = |folder: &str| LAYERS.iter().position(|layer| *layer == folder);
    let root = include_str!("../../src/lib.rs");
    let exported = root.split("pub use ").skip(1).find_map(|item| {
        let (folder, names) = item.split(';').next()?.split_once("::")?;
        words(names).any(|own| own == name).then_some(folder)
    });
    // All else comes from `api::*`.
    position(exported.unwrap_or(name)).or(position("api"))
}

/// A file without its comments and unit tests.
pub fn code(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let source = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = source.lines().filter(|line| !line.trim().starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

fn layers_used(layer: &str) -> Vec<(usize, String)> {
    let mut used = Vec::new();
    for path in files(&Path::new("src").join(layer), "rs") {
        if !path.ends_with("tests.rs") {
            for name in names_used(&code(&path)) {
                let place = format!("{} uses {name}", path.display());
                used.extend(layer_of(name).map(|layer| (layer, place)));
            }
        }
    }
    used
}

#[test]
fn paths_are_traced_to_their_folders() {
    let names = names_used("use crate::{Puzzle, api::{A, B}, Solver,\n}; crate::solve::x();");
    assert_eq!(names, ["Puzzle", "api", "Solver", "solve"]);
    let layers: Vec<_> = names.into_iter().filter_map(layer_of).collect();
    assert_eq!(layers, [1, 16, 16, 4]);
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let mut faults = Vec::new();
    for (own, layer) in LAYERS.iter().enumerate() {
        faults.extend(layers_used(layer).into_iter().filter(|used| used.0 > own));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_checker_and_the_techniques_use_no_engine() {
    for folder in ["proof", "explain/techniques"] {
        let mut used = layers_used(folder);
        used.retain(|used| LAYERS[used.0] == "solve");
        assert!(used.is_empty(), "{used:#?}");
    }
}

#[test]
fn the_manuals_examples_run() {
    trycmd::TestCases::new()
        .case("README.md")
        .case("docs/worked-example.md");
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let mut pages = files(Path::new("docs"), "md");
    pages.push("README.md".into());
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let path = page.parent().unwrap().join(target);
            assert!(
                target.contains("://") || target.is_empty() || path.exists(),
                "{} links to {target}",
                page.display()
            );
        }
    }
}
