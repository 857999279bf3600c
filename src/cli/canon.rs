//! `ninefold canon`.

use super::batch::Batch;
use super::exit::Ended;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    table: super::batch::Table,
}

pub(super) fn run(args: &Args) -> Ended {
    args.table
        .of(&args.batch, &["canon"])?
        .run(|record, _| crate::api::canon(&record.puzzle))
}
