//! `ninefold solve`.

use serde_json::json;

use super::batch::{self, Line, Stream};
use super::check;
use super::exit::Ended;
use super::question::RowArgs;
use crate::api::jobs::{Call, Host, SolveOptions};
use crate::api::{Outcome, Report};
use crate::base::Error;
use crate::formats::Record;
use crate::solve::Engine;

#[derive(clap::Args)]
#[command(mut_arg("all", |all| all.conflicts_with_all(["csv", "keep_columns", "check"])))]
pub(super) struct Args {
    #[command(flatten)]
    asked: RowArgs<SolveOptions>,
    /// Report each puzzle whose file states a wrong solution for it
    #[arg(long)]
    check: bool,
}

pub(super) fn run(Args { asked, check }: &Args) -> Ended {
    let (options, host) = (&asked.options, Host::default());
    if options.all {
        return asked.batch.run_streaming(|source, record, budget, out| {
            let json = asked.batch.json.then_some(source);
            list(options, record, &host.call(budget), json, out)
        });
    }
    let solve = |record: &Record, budget| options.one(record, &host.call(budget));
    if *check {
        return check::run(&asked.batch.tabled(&asked.table, check::COLUMNS)?, solve);
    }
    asked.tabled()?.run_verdicts(
        (options.engine == Engine::Auto).then_some(Line::Solution),
        solve,
        |report| report.status,
    )
}

/// Prints solutions as they are found, in the text or JSON of [`crate::Solutions`]: there may be
/// more than memory holds.
fn list(
    options: &SolveOptions,
    record: &Record,
    call: &Call<'_>,
    json_source: Option<&str>,
    out: &mut Stream,
) -> Result<Outcome, Error> {
    options.engine.check(&record.puzzle)?;
    if let Some(source) = json_source {
        let head = batch::record_json(source, record, json!({ "puzzle": record.puzzle.givens() }));
        out.push(format_args!("{},\"solutions\":[", &head[..head.len() - 1]));
    }
    let mut comma = "";
    let count = options.each(record, call, |solution| {
        match json_source {
            Some(_) => out.push(format_args!("{comma}\"{solution}\"")),
            None => out.push(format_args!("{solution}\n")),
        }
        comma = ",";
    })?;
    if json_source.is_some() {
        out.push(format_args!(
            "],\"exact\":{},\"timed_out\":{}}}",
            count.exact, count.timed_out
        ));
    }
    Ok(if count.exact && count.count.bits() == 0 {
        Outcome::No
    } else {
        count.outcome()
    })
}
