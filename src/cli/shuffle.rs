//! `ninefold shuffle`.

use std::num::NonZeroU64;

use serde::Serialize;

use super::batch::{self, Batch, interrupt};
use super::exit::{Ended, warn};
use crate::api::{Outcome, Report, Shuffled, Solver};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Print this many equivalents of each puzzle
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    number: NonZeroU64,
    /// The same seed gives the same equivalents [default: a new one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Print each one's solution after a tab
    #[arg(long)]
    solutions: bool,
}

#[derive(Serialize)]
struct Seeded<'a> {
    #[serde(flatten)]
    shuffled: &'a Shuffled,
    seed: u64,
}

pub(super) fn run(args: &Args) -> Ended {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = crate::base::fresh_seed();
        warn(format_args!("seed {seed}"));
        seed
    });
    args.batch.run_streaming(|source, record, budget, out| {
        let mut shuffles = crate::api::shuffle(&record.puzzle, seed)?;
        if args.solutions {
            shuffles =
                shuffles.with_solution(&Solver::new().budget(budget).solve(&record.puzzle))?;
        }
        let mut outcome = Outcome::Done;
        for (index, shuffled) in (0..args.number.get()).zip(shuffles) {
            let line_end = if index == 0 { "" } else { "\n" };
            if args.batch.json {
                let fields = Seeded {
                    shuffled: &shuffled,
                    seed,
                };
                out.push(format_args!(
                    "{line_end}{}",
                    batch::record_json(source, record, fields)
                ));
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
