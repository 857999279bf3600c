//! `ninefold generate`.

mod clock;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use indicatif::HumanCount;

use super::batch::{interrupt, seconds};
use super::exit::{Ended, Exit, Failure, warn};
use super::print::{PrintJob, PrintOptions, is_printable};
use super::progress::{self, Note};
use super::{drawing, output};
use crate::api::jobs::GenerateOptions;
use crate::api::{Generated, Outcome, Puzzles, Report};
use crate::base::Error;
use crate::formats::{Format, Record};
use clock::Clock;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Make this many puzzles, no two of them equivalent
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    number: u64,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Print each puzzle's solution with it
    #[arg(long)]
    solutions: bool,
    /// Write to this file: a booklet or pictures if it ends in .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Stop if one puzzle takes this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Stop after this long in all
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Work on this many threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    options: GenerateOptions,
    #[command(flatten)]
    printing: PrintOptions,
}

fn read_drawing(path: &str) -> Result<String, Error> {
    /// Far more than the largest layout takes.
    const MOST_BYTES: u64 = 1 << 20;
    output::protect(path);
    let read = || io::read_to_string(io::Read::take(std::fs::File::open(path)?, MOST_BYTES));
    read().map_err(|error| Error::new(format!("cannot read {path}: {error}")))
}

pub(super) fn run(args: &Args) -> Ended {
    let printed = args.output.as_deref().filter(|path| is_printable(path));
    if printed.is_some() && (args.json || args.solutions) {
        return Err(Error::new(
            "--json and --solutions are for text, not for a booklet or a picture",
        )
        .into());
    }
    let job = printed.map(|path| args.printing.job(path)).transpose()?;
    interrupt::listen();
    let clock = Clock::start(args.timeout, args.time_limit);
    let threads = args.threads.or(std::thread::available_parallelism().ok());
    let mut options = args.options.clone();
    if let Some(path) = options.pattern.take_if(|path| Path::new(path).exists()) {
        options.pattern = Some(read_drawing(&path)?);
        args.output
            .as_deref()
            .map_or(Ok(()), output::spare_inputs)?;
    }
    let generator = (options.generator()?)
        .graded(args.json || job.is_some())
        .threads(threads.map_or(1, NonZeroUsize::get))
        .budget(clock.budget());
    let puzzles = generator.generate(args.number)?;
    if options.seed.is_none() {
        warn(format_args!("seed {}", puzzles.seed()));
    }
    let mut run = Run::start(puzzles, clock);
    progress::during(|| interrupt::working(|| args.write(&mut run, job)))?;
    let puzzles = run.puzzles;
    let (missing, wanted) = (puzzles.missing(), args.number);
    let (exit, why) = match puzzles.outcome() {
        Outcome::Done => return Ok(Exit::Done),
        _ if interrupt::has_happened() => (Exit::Interrupted, "interrupted"),
        Outcome::OutOfTime => (Exit::OutOfTime, "out of time"),
        Outcome::No if missing == wanted => (Exit::No, "there seems to be no such puzzle"),
        Outcome::No => (Exit::No, "there seem to be no more that differ"),
    };
    warn(format_args!(
        "{why}: made {} of {wanted}, so {missing} missing",
        wanted - missing
    ));
    Ok(exit)
}

/// A batch under way.
struct Run {
    puzzles: Puzzles,
    clock: Clock,
    made: Arc<AtomicU64>,
}

impl Run {
    fn start(puzzles: Puzzles, clock: Clock) -> Self {
        let made = Arc::new(AtomicU64::new(0));
        let (counted, drafts, wanted) = (made.clone(), puzzles.0.drafts(), puzzles.missing());
        progress::watch(move || {
            let made = counted.load(Relaxed);
            let [done, all, drafts] = [made, wanted, drafts.load(Relaxed)].map(HumanCount);
            Some(Note {
                text: format!("{done} of {all}, {drafts} drafts tried"),
                share: Some(made as f64 / wanted.max(1) as f64),
            })
        });
        Self {
            puzzles,
            clock,
            made,
        }
    }
}

impl Iterator for Run {
    type Item = Generated;

    fn next(&mut self) -> Option<Generated> {
        let next = self.clock.timing(|| self.puzzles.next());
        self.made.fetch_add(u64::from(next.is_some()), Relaxed);
        next
    }
}

impl Args {
    fn write(&self, run: &mut Run, job: Option<PrintJob<'_>>) -> Result<(), Failure> {
        let Some(path) = &self.output else {
            return self.write_text(None, run, &mut io::stdout());
        };
        drawing::check_folder(path)?;
        // With no puzzle at all, an old file stays as it is.
        let Some(first) = run.next() else {
            return Ok(());
        };
        let Some(job) = job else {
            return output::write_file(path, |out| self.write_text(Some(first), run, out));
        };
        let budget = run.clock.budget();
        let entry = |made: Generated| job.known(made, &budget);
        job.write(std::iter::once(first).chain(run).map(entry).collect())
    }

    fn write_text(
        &self,
        mut first: Option<Generated>,
        run: &mut Run,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let (mut text, mut gap) = (String::new(), "");
        let shares_screen = self.output.is_none() && io::stdout().is_terminal();
        // Lines are written at once, as the next may be long in coming.
        let print = |out: &mut dyn Write, lines: &str| {
            let mut write = || out.write_all(lines.as_bytes()).and_then(|()| out.flush());
            match shares_screen {
                true => progress::aside(write),
                false => write(),
            }
        };
        while let Some(generated) = first.take().or_else(|| run.next()) {
            if self.json {
                text += &generated.to_json();
            } else if !generated.definition.geometry().is_classic() {
                let mut record = Record::from(generated.definition);
                record.solution = self.solutions.then(|| generated.solution.to_string());
                text += std::mem::replace(&mut gap, "\n");
                text += crate::formats::write(&record, Format::Ninefold)?
                    .text
                    .trim_end();
            } else if self.solutions {
                text += &format!("{generated}\t{}", generated.solution);
            } else {
                text += &generated.to_string();
            }
            text.push('\n');
            if !run.puzzles.0.has_more_ready() {
                print(out, &std::mem::take(&mut text))?;
            }
        }
        Ok(print(out, &text)?)
    }
}
