//! The commands that ask one question of each puzzle, and print its report.

use super::batch::{Batch, Table};
use super::exit::Ended;
use super::screen;
use crate::api::jobs::{Host, Question};

#[derive(clap::Args)]
pub(super) struct Args<Q: Question + clap::Args> {
    // First, since a claim comes before the inputs.
    #[command(flatten)]
    pub(super) options: Q,
    #[command(flatten)]
    pub(super) batch: Batch,
}

/// For reports that fit into a row of a table.
#[derive(clap::Args)]
pub(super) struct RowArgs<Q: Question + clap::Args> {
    #[command(flatten)]
    pub(super) options: Q,
    #[command(flatten)]
    pub(super) batch: Batch,
    #[command(flatten)]
    pub(super) table: Table,
}

impl<Q: Question + clap::Args> Args<Q> {
    pub(super) fn run(&self) -> Ended {
        ask(&self.options, &self.batch)
    }
}

impl<Q: Question + clap::Args> RowArgs<Q> {
    pub(super) fn run(&self) -> Ended {
        ask(&self.options, &self.tabled()?)
    }

    /// The batch, set to print the question's columns if a table is asked for.
    pub(super) fn tabled(&self) -> std::io::Result<Batch> {
        self.batch.tabled(&self.table, self.options.columns())
    }
}

fn ask<Q: Question>(options: &Q, batch: &Batch) -> Ended {
    options.check()?;
    let host = Host::default();
    batch.run_with(
        Q::TIMEOUT,
        |record, budget| options.answer(record, &host.call(budget)),
        |report| {
            Q::prose(report).map_or_else(|| report.to_string(), |prose| screen::show(prose) + "\n")
        },
    )
}
