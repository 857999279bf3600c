//! `ninefold minimize`.

use super::batch::Batch;
use super::exit::Ended;
use crate::api::Diagnoser;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Take givens out only in groups that keep their symmetry
    #[arg(long)]
    keep_symmetry: bool,
}

pub(super) fn run(args: &Args) -> Ended {
    let diagnoser = Diagnoser::new().keep_symmetry(args.keep_symmetry);
    args.batch
        .run(|record, budget| Ok(diagnoser.clone().budget(budget).minimize(&record.puzzle)))
}
