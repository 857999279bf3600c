//! `ninefold hint`.

use super::batch::Batch;
use super::exit::Ended;
use super::explain::{DEFAULT_TIMEOUT, Options};
use super::screen;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    options: Options,
    /// List every step that can be taken from here
    #[arg(long, required = true)]
    all: bool,
}

pub(super) fn run(args: &Args) -> Ended {
    let (explainer, screen) = (args.options.explainer()?, screen::detect());
    args.batch.run_with(
        DEFAULT_TIMEOUT,
        |record, budget| {
            let explainer = explainer.clone().budget(budget);
            explainer.alternatives(&record.puzzle, record.position.as_ref())
        },
        |report| report.prose(screen) + "\n",
    )
}
