//! `ninefold solve`.

use std::ops::ControlFlow;

use serde_json::json;

use super::batch::{self, Batch, Line, Stream};
use super::check;
use super::exit::Ended;
use crate::api::{Outcome, Report, Solver};
use crate::base::Budget;
use crate::formats::Record;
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
    /// Print every solution, and a blank line after each puzzle
    #[arg(long, conflicts_with = "csv")]
    all: bool,
    /// Report each puzzle whose file states a wrong solution for it
    #[arg(long, conflicts_with = "all")]
    check: bool,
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
        return args.batch.run_streaming(|source, record, budget, out| {
            let json = args.batch.json.then_some(source);
            args.engine.check(&record.puzzle)?;
            Ok(list(&solver(budget), record, json, out))
        });
    }
    let solve = |record: &Record, budget| {
        args.engine.check(&record.puzzle)?;
        Ok(solver(budget).solve(&record.puzzle))
    };
    if args.check {
        return check::run(&args.table.of(&args.batch, check::COLUMNS)?, solve);
    }
    let batch = args.table.of(&args.batch, &["status", "solution"])?;
    batch.run_verdicts(
        (args.engine == Engine::Auto).then_some(Line::Solution),
        solve,
        |report| report.status,
    )
}

/// Prints solutions as they are found, in the text or JSON of [`crate::Solutions`]: there may be
/// more than memory holds.
fn list(solver: &Solver, record: &Record, json_source: Option<&str>, out: &mut Stream) -> Outcome {
    if let Some(source) = json_source {
        let head = batch::record_json(source, record, json!({ "puzzle": record.puzzle.givens() }));
        out.push(format_args!("{},\"solutions\":[", &head[..head.len() - 1]));
    }
    let mut found = false;
    let count = solver.for_each_solution(&record.puzzle, |solution| {
        match json_source {
            Some(_) => out.push(format_args!(
                "{}\"{solution}\"",
                if found { "," } else { "" }
            )),
            None => out.push(format_args!("{solution}\n")),
        }
        found = true;
        ControlFlow::Continue(())
    });
    if json_source.is_some() {
        out.push(format_args!(
            "],\"exact\":{},\"timed_out\":{}}}",
            count.exact, count.timed_out
        ));
    }
    if count.exact && !found {
        Outcome::No
    } else {
        count.outcome()
    }
}
