//! `ninefold diagnose`.

use super::batch::Batch;
use super::exit::Ended;
use super::explain::DEFAULT_TIMEOUT;
use super::screen;
use crate::api::Diagnoser;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
}

pub(super) fn run(args: &Args) -> Ended {
    args.batch.run_with(
        DEFAULT_TIMEOUT,
        |record, budget| {
            Diagnoser::new()
                .budget(budget)
                .diagnose(&record.puzzle, record.position.as_ref())
        },
        |diagnosis| screen::show(diagnosis) + "\n",
    )
}
