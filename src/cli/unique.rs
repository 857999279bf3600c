//! `ninefold unique`.

use std::path::PathBuf;

use super::batch::Line;
use super::certificate;
use super::exit::Ended;
use super::question::RowArgs;
use crate::api::jobs::{Host, Question, UniqueOptions};
use crate::solve::Engine;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    asked: RowArgs<UniqueOptions>,
    /// Write a proof of one puzzle's verdict, as DIMACS and DRAT, to this folder
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
}

pub(super) fn run(Args { asked, proof }: &Args) -> Ended {
    if let Some(folder) = proof {
        return certificate::write(&asked.batch, folder);
    }
    let host = Host::default();
    asked.tabled()?.run_verdicts(
        (asked.options.engine == Engine::Auto).then_some(Line::Status),
        |record, budget| asked.options.answer(record, &host.call(budget)),
        |report| report.status,
    )
}
