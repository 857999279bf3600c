//! The formats that hold rules, and the unpacking of links. The last byte picks the formats.
#![no_main]

use ninefold::Format::{ColorSudoku, FPuzzles, Iss, Json, Killer, Ninefold, Solo};
use ninefold::ReadOptions;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_last() else {
        return;
    };
    let choice = usize::from(choice);
    let from = [Ninefold, FPuzzles, Iss, Killer, Solo, ColorSudoku, Json][choice % 7];
    let to = [Ninefold, Json, FPuzzles, Iss][choice / 7 % 4];
    ninefold_fuzz::check(&ReadOptions::new().format(from), text, to);
});
