//! `ninefold completions`.

use std::io::{self, Write};

use clap_complete::Shell;

use super::exit::{Ended, Exit};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub(super) fn run(args: &Args, mut cli: clap::Command) -> Ended {
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "ninefold", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}
