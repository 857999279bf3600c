//! What a packager installs beside the command: completions and man pages.

use std::fs;

use crate::common::ninefold;

#[test]
fn each_shell_completes_commands_and_their_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let run = ninefold(&["completions", shell], "");
        assert_eq!(run.status, 0, "{shell}: {}", run.stderr);
        assert!(run.stdout.contains("diagnose") && run.stdout.contains("assume-unique"));
    }
    assert_eq!(ninefold(&["completions", "basic"], "").status, 2);
}

#[test]
fn each_page_that_the_main_one_names_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("man1");
    let run = ninefold(&["man", "-o", folder.to_str().unwrap()], "");
    assert_eq!(run.status, 0, "{}", run.stderr);
    let page = |name: &str| fs::read_to_string(folder.join(format!("{name}.1"))).unwrap();
    let main = ninefold(&["man"], "").stdout;
    assert_eq!(main, page("ninefold"));
    let named = main.lines().filter_map(|line| line.strip_suffix("(1)"));
    let pages: Vec<_> = named.map(|name| page(&name.replace('\\', ""))).collect();
    assert_eq!(pages.len() + 1, fs::read_dir(&folder).unwrap().count());
    assert!(page("ninefold-rate").contains(r"\-\-braids"));
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let run = ninefold(&["man", "-o", "Cargo.toml/man1"], "");
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("Cargo.toml/man1"), "{}", run.stderr);
}
