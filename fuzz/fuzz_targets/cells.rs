//! Detection, the encodings, and the formats that list cells. The last byte picks the options.
#![no_main]

use ninefold::{Format, Layout, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_last() else {
        return;
    };
    let (index, options) = (usize::from(choice), ReadOptions::new());
    let format = Format::ALL[index % Format::ALL.len()];
    let options = match choice {
        ..160 => options,
        160..180 => options.mixed(true),
        180..240 => options.format(format),
        240.. => options.layout(Layout::ALL[index % Layout::ALL.len()]),
    };
    ninefold_fuzz::check(&options, text, format);
});
