//! `ninefold study`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use super::batch::Batch;
use super::drawing;
use super::exit::{Ended, Exit, warn};
use crate::api::{Outcome, Report, Study};
use crate::base::{Error, lock};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Study only these techniques or families (comma-separated)
    #[arg(long, value_name = "LIST")]
    techniques: Option<String>,
    /// Count the puzzles that each combination of these techniques or families solves (up to 12)
    /// [default: intersections,subsets,fish,single-digit,wings,chains]
    #[arg(long, value_name = "LIST")]
    combine: Option<String>,
    /// Include the uniqueness techniques
    #[arg(long)]
    assume_unique: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also draw a chart into this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Leave out the times, so that every run prints the same
    #[arg(long)]
    no_times: bool,
}

fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

impl Args {
    fn study(&self) -> Result<Study, Error> {
        let mut study = Study::new().assume_unique(self.assume_unique);
        if let Some(list) = &self.techniques {
            study = study.techniques(list)?;
        }
        if let Some(list) = &self.combine {
            study = study.combine(list)?;
        }
        Ok(if self.no_times {
            study
        } else {
            study.clock(clock)
        })
    }
}

pub(super) fn run(args: &Args) -> Ended {
    let plan = args.study()?.plan();
    if let Some(path) = &args.chart
        && !path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
    {
        return Err(Error::new(format!(
            "{}: the chart is SVG, so its name must end in .svg",
            path.display()
        ))
        .into());
    }
    if let Some(path) = &args.chart {
        drawing::check_folder(path)?;
        args.batch.inputs.spare(path)?;
    }
    let total = Mutex::new(plan.empty_tally());
    let exit = args.batch.run_gathering(|record, budget| {
        let tally = plan.observe(&record.puzzle, &budget);
        lock(&total).add(&tally);
        match tally.timed_out {
            0 => Outcome::Done,
            _ => Outcome::OutOfTime,
        }
    })?;
    let report = plan.report(&lock(&total));
    let text = if args.csv {
        report.to_csv()
    } else if args.batch.json {
        report.to_json() + "\n"
    } else {
        format!("{report}\n")
    };
    // Neither result of a long run is lost because the other cannot be written.
    let printed = io::stdout().write_all(text.as_bytes());
    match &args.chart {
        Some(path) if report.puzzles == 0 => warn(drawing::nothing_to_write(path)),
        Some(path) if exit != Exit::Interrupted => {
            drawing::save(path, &drawing::text(report.to_svg()))?
        }
        _ => {}
    }
    printed?;
    Ok(exit)
}
