//! `ninefold solve`.

use super::batch::Batch;
use super::exit::Ended;
use crate::{Budget, Engine, Solver};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The engine that searches
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    /// Print every solution, and a blank line after each puzzle
    #[arg(long)]
    all: bool,
    /// With --all, stop at this many solutions
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<u64>,
}

pub(super) fn run(args: &Args) -> Ended {
    let solver = |budget: Budget| {
        Solver::new()
            .engine(args.engine)
            .budget(budget)
            .limit(args.limit.unwrap_or(u64::MAX))
    };
    if args.all {
        args.batch
            .run(|record, budget| Ok(solver(budget).solve_all(&record.puzzle)))
    } else {
        args.batch
            .run(|record, budget| Ok(solver(budget).solve(&record.puzzle)))
    }
}
