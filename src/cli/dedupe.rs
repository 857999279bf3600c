//! `ninefold dedupe`.

use super::batch::Batch;
use super::exit::{Ended, warn};
use crate::api::{Canonical, Classes};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
}

pub(super) fn run(args: &Args) -> Ended {
    let mut classes = Classes::new();
    let mut dropped = 0u64;
    let exit = args.batch.run_keeping(
        |record, _| crate::api::canon(&record.puzzle),
        |canonical: &Canonical| canonical.puzzle.to_string(),
        |canonical| {
            let is_new = classes.insert(canonical);
            dropped += u64::from(!is_new);
            is_new
        },
    )?;
    warn(format_args!("{} kept, {dropped} dropped", classes.len()));
    Ok(exit)
}
