//! `ninefold views`.

use super::batch::Batch;
use super::exit::Ended;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
}

pub(super) fn run(args: &Args) -> Ended {
    args.batch
        .run(|record, _| crate::api::views(&record.puzzle, record.position.as_ref()))
}
