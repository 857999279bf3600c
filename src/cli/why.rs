//! `ninefold why`.

use super::batch::Batch;
use super::exit::Ended;
use super::explain::{DEFAULT_TIMEOUT, Options};
use super::screen;
use crate::proof::Claim;

#[derive(clap::Args)]
pub(super) struct Args {
    /// `r4c5=7` (the cell is 7) or `r4c5-3` (it is not 3)
    claim: String,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run(args: &Args) -> Ended {
    // A missing claim must not leave the command waiting for a puzzle on standard input.
    Claim::split(&args.claim)?;
    let explainer = args.options.explainer()?;
    args.batch.run_with(
        DEFAULT_TIMEOUT,
        |record, budget| {
            let explainer = explainer.clone().budget(budget);
            explainer.why(&record.puzzle, record.position.as_ref(), &args.claim)
        },
        |why| screen::show(why) + "\n",
    )
}
