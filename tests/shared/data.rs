//! Reads the outside data.
#![allow(dead_code)]

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::common::Rng;

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared")
        .join(name)
}

pub fn is_full() -> bool {
    std::env::var_os("NINEFOLD_FULL").is_some()
}

pub fn lines(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(path(name));
    let text = text.unwrap_or_else(|error| panic!("this suite needs ../shared/{name}: {error}"));
    assert!(
        text.lines().count() > 1,
        "../shared/{name} is all but empty"
    );
    text.lines().map(String::from).collect()
}

/// The rows of a tab-separated table, by the names in its header.
pub fn table(name: &str) -> Vec<HashMap<String, String>> {
    let lines = lines(name);
    let fields = |line: &String| line.split('\t').map(String::from).collect::<Vec<_>>();
    lines[1..]
        .iter()
        .map(|line| fields(&lines[0]).into_iter().zip(fields(line)).collect())
        .collect()
}

/// The same `count` items on every run, or all of them in a full run.
pub fn sample<T: Clone>(items: Vec<T>, count: usize) -> Vec<T> {
    assert!(!items.is_empty(), "there is nothing to take a sample of");
    if is_full() {
        return items;
    }
    Rng::new(0)
        .order(items.len())
        .into_iter()
        .take(count)
        .map(|index| items[index].clone())
        .collect()
}
