//! `ninefold hint`.

use super::batch::Batch;
use super::exit::Ended;
use super::explain::{DEFAULT_TIMEOUT, Options};
use super::screen;
use crate::api::Level;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    options: Options,
    /// How much to give away: 1 where to look, 2 the technique, 3 the pattern, 4 the step
    #[arg(long, value_name = "1..4", default_value_t = 4)]
    level: u8,
    /// List every step that can be taken from here
    #[arg(long, conflicts_with = "level")]
    all: bool,
}

pub(super) fn run(args: &Args) -> Ended {
    let explainer = args.options.explainer()?;
    let level = Level::try_from(args.level)?;
    let within = |budget| explainer.clone().budget(budget);
    if args.all {
        return args.batch.run_with(
            DEFAULT_TIMEOUT,
            |record, budget| within(budget).alternatives(&record.puzzle, record.position.as_ref()),
            |alternatives| screen::show(alternatives) + "\n",
        );
    }
    args.batch.run_with(
        DEFAULT_TIMEOUT,
        |record, budget| within(budget).hint(&record.puzzle, record.position.as_ref(), level),
        |hint| screen::show(hint) + "\n",
    )
}
