//! `ninefold unique`.

use std::path::PathBuf;

use super::batch::{Batch, Line};
use super::certificate;
use super::exit::Ended;
use crate::api::Solver;
use crate::solve::Engine;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    table: super::batch::Table,
    /// The engine that searches
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    /// Write a proof of one puzzle's verdict, as DIMACS and DRAT, to this folder
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Ended {
    if let Some(folder) = &args.proof {
        return certificate::write(&args.batch, folder);
    }
    let solver = Solver::new().engine(args.engine);
    args.table.of(&args.batch, &["status"])?.run_verdicts(
        (args.engine == Engine::Auto).then_some(Line::Status),
        |record, budget| {
            args.engine.check(&record.puzzle)?;
            Ok(solver.clone().budget(budget).unique(&record.puzzle))
        },
        |report| report.status,
    )
}
