//! `ninefold man`.

use std::path::PathBuf;
use std::{fs, io};

use clap_mangen::Man;

use super::exit::{Ended, Exit};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Write ninefold.1 and a page for each command into this folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, cli: clap::Command) -> Ended {
    let cli = cli.disable_help_subcommand(true);
    match &args.output {
        Some(folder) => fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(cli, folder))
            .map_err(|error| {
                io::Error::new(error.kind(), format!("{}: {error}", folder.display()))
            })?,
        None => Man::new(cli).render(&mut io::stdout())?,
    }
    Ok(Exit::Done)
}
