//! `ninefold --version --verbose`, and the choice of back end that it reports.

use std::ffi::OsString;
use std::io::{self, Write};

use itertools::Itertools;

use super::exit::{Ended, Exit};
use crate::base::{Arranged, Error};
use crate::solve::tuned::Backend;

/// Whether the arguments after the program's name ask for the long version. clap would print the
/// short one as soon as it met `--version`.
pub(super) fn is_asked_for(arguments: &[OsString]) -> bool {
    let words: Vec<_> = arguments
        .iter()
        .map(|word| word.to_string_lossy())
        .arranged()
        .collect();
    let spellings: [&[&str]; 6] = [
        &["--verbose", "--version"],
        &["--verbose", "-V"],
        &["--version", "-v"],
        &["-V", "-v"],
        &["-Vv"],
        &["-vV"],
    ];
    spellings.iter().any(|spelling| words == *spelling)
}

/// The back end in use. One that was asked for and cannot be had is an error: a benchmark must not
/// quietly measure another.
pub(super) fn backend() -> Result<Backend, Error> {
    Backend::requested().map_err(Error::new)
}

pub(super) fn run() -> Ended {
    let available = Backend::available()
        .into_iter()
        .map(Backend::name)
        .join(", ");
    writeln!(
        io::stdout(),
        "ninefold {}\ntarget: {} {}\nbackend: {}\navailable backends: {available}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::ARCH,
        std::env::consts::OS,
        backend()?.name(),
    )?;
    Ok(Exit::Done)
}
