//! The reader of the format in the variable `FORMAT`, or detection without it. The last byte picks
//! the options, and the format in which each record is written again.
#![no_main]

use std::sync::LazyLock;

use ninefold::{Format, Layout, ReadOptions};

static FORMAT: LazyLock<Option<Format>> =
    LazyLock::new(|| Some(std::env::var("FORMAT").ok()?.parse().unwrap()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_last() else {
        return;
    };
    let index = usize::from(choice);
    let options = FORMAT
        .into_iter()
        .fold(ReadOptions::new(), ReadOptions::format);
    let options = match choice {
        ..224 => options,
        224..240 => options.mixed(true),
        240.. => options.layout(Layout::ALL[index % Layout::ALL.len()]),
    };
    ninefold_fuzz::check(&options, text, Format::ALL[index % Format::ALL.len()]);
});
