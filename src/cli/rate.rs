//! `ninefold rate`.

use super::batch::Batch;
use super::exit::Ended;
use crate::api::Rater;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    table: super::batch::Table,
    /// Also give Berthier's B rating or, where no braid solves it, the depth of trial and error
    #[arg(long)]
    braids: bool,
    /// Leave out the grade in words, which saves time
    #[arg(long)]
    no_grade: bool,
}

pub(super) fn run(args: &Args) -> Ended {
    let rater = Rater::new().graded(!args.no_grade).braids(args.braids);
    args.table
        .of(
            &args.batch,
            &["status", "se", "grade", "hardest", "b", "te_depth"],
        )?
        .run(|record, budget| Ok(rater.clone().budget(budget).rate(&record.puzzle)))
}
