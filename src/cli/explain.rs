//! `ninefold explain`, and the options that it shares with the other explaining commands.

use std::time::Duration;

use super::batch::Batch;
use super::exit::Ended;
use super::screen;
use super::walkthrough::Illustrated;
use crate::api::Explainer;
use crate::base::{Budget, Error};
use crate::explain::Order;
use crate::formats::Record;

/// A person is waiting for these commands.
pub(super) const DEFAULT_TIMEOUT: Option<Duration> = Some(Duration::from_secs(60));

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    illustrated: Illustrated,
}

#[derive(clap::Args)]
pub(super) struct Options {
    /// Use only these techniques: ids or families, comma-separated
    #[arg(long, value_name = "LIST")]
    techniques: Option<String>,
    /// Also use the techniques that assume one solution
    #[arg(long)]
    assume_unique: bool,
    /// Keep the steps and removals that nothing later needs
    #[arg(long)]
    full: bool,
    /// The order in which techniques are tried [default: crook for explain, else easiest]
    #[arg(long, value_enum)]
    order: Option<Order>,
}

impl Options {
    pub(super) fn explainer(&self) -> Result<Explainer, Error> {
        let explainer = Explainer::new()
            .assume_unique(self.assume_unique)
            .full(self.full);
        let explainer = self.order.into_iter().fold(explainer, Explainer::order);
        self.techniques
            .as_deref()
            .into_iter()
            .try_fold(explainer, Explainer::techniques)
    }
}

pub(super) fn run(args: &Args) -> Ended {
    let explainer = args.options.explainer()?;
    let explain = |record: &Record, budget: Budget| {
        let explainer = explainer.clone().budget(budget);
        explainer.explain_from(&record.puzzle, record.position.as_ref())
    };
    match &args.illustrated.output {
        Some(path) => args.illustrated.run(path, &args.batch, explain),
        None => args
            .batch
            .run_with(DEFAULT_TIMEOUT, explain, |explanation| {
                screen::show(explanation) + "\n"
            }),
    }
}
