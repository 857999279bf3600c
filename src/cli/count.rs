//! `ninefold count`.

use super::batch::Batch;
use super::exit::Ended;
use crate::{Engine, Solver};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The engine that searches
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    /// Stop at this many solutions, and print N+
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

pub(super) fn run(args: &Args) -> Ended {
    args.batch.run(|record, budget| {
        args.engine.check(&record.puzzle)?;
        let solver = Solver::new().engine(args.engine).budget(budget);
        Ok(args
            .limit
            .into_iter()
            .fold(solver, Solver::limit)
            .count(&record.puzzle))
    })
}
