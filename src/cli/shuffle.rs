//! `ninefold shuffle`.

use std::num::NonZeroU64;

use super::batch::{self, Batch, interrupt};
use super::exit::{Ended, warn};
use crate::api::jobs::{Host, ShuffleOptions};
use crate::api::{Outcome, Report};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Print this many equivalents of each puzzle
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    number: NonZeroU64,
    #[command(flatten)]
    options: ShuffleOptions,
}

pub(super) fn run(args: &Args) -> Ended {
    let (mut options, host) = (args.options.clone(), Host::default());
    let seed = options.seed();
    if options.seed.replace(seed).is_none() {
        warn(format_args!("seed {seed}"));
    }
    args.batch.run_streaming(|source, record, budget, out| {
        let shuffles = options.shuffles(record, &host.call(budget))?;
        let mut outcome = Outcome::Done;
        for (index, shuffled) in (0..args.number.get()).zip(shuffles) {
            let line_end = if index == 0 { "" } else { "\n" };
            if args.batch.json {
                let json = batch::record_json(source, record, &shuffled);
                out.push(format_args!("{line_end}{json}"));
            } else {
                out.push(format_args!("{line_end}{shuffled}"));
            }
            outcome = shuffled.outcome();
            if interrupt::has_happened() {
                break;
            }
        }
        Ok(outcome)
    })
}
