//! The routes. Each turns a request into the report that the command prints with `--json`.

use std::ops::ControlFlow;

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::drawing::{Backdrop, Film};
use super::printing;
use super::request::{Request, parsed, required};
use crate::api::{
    Diagnoser, Envelope, Explainer, Explanation, Generator, Level, Rater, Solutions, Solver,
};
use crate::base::{Budget, Error};
use crate::explain::{Grade, Technique};
use crate::formats::{Format, Record, Writer};
use crate::proof::Step;
use crate::puzzle::{Layout, Position, Puzzle, RuleKind};

/// The caches of one count.
const COUNT_BYTES: usize = 32 << 20;
const MOST_SOLUTIONS: u64 = 1000;

pub(super) struct Job<'a> {
    pub(super) request: Request,
    pub(super) budget: Budget,
    /// Takes the fraction that is done.
    pub(super) progress: &'a (dyn Fn(f64) + Sync),
}

/// A report as JSON.
pub(super) type Answered = Result<String, Error>;

pub(super) struct Route {
    pub(super) name: &'static str,
    pub(super) answer: fn(&Job<'_>) -> Answered,
    /// The fields that it reads, beside `timeout`, in lists with spaces.
    pub(super) fields: &'static [&'static str],
}

const PUZZLE: &str = "definition input from layout rules regions index";
const RECORD: &str = "position title author";
const EXPLAINING: &str = "position techniques order assume_unique full";

macro_rules! routes {
    ($($name:ident: $fields:expr,)*) => {
        &[$(Route { name: stringify!($name), answer: $name, fields: &$fields }),*]
    };
}

pub(super) const ROUTES: &[Route] = routes! {
    catalog: [],
    read: [PUZZLE, RECORD, "draw"],
    unique: [PUZZLE],
    solve: [PUZZLE, "all limit offset"],
    count: [PUZZLE, "limit"],
    rate: [PUZZLE, "braids"],
    explain: [PUZZLE, EXPLAINING, "draw"],
    hint: [PUZZLE, EXPLAINING, "level all draw"],
    why: [PUZZLE, EXPLAINING, "claim draw"],
    views: [PUZZLE, "position"],
    diagnose: [PUZZLE, "position draw"],
    possibilities: [PUZZLE],
    minimize: [PUZZLE, "keep_symmetry"],
    convert: [PUZZLE, RECORD, "to with_entries lossy"],
    print: [PUZZLE, RECORD, EXPLAINING, "to symbols steps"],
    generate: ["grade size layout rules seed"],
    lesson: ["technique draw"],
};

fn reply(report: impl Serialize) -> Answered {
    Ok(Envelope::new(report).to_json())
}

impl Job<'_> {
    fn record(&self) -> Result<Record, Error> {
        self.request.record(&self.budget)
    }

    fn explainer(&self) -> Result<Explainer, Error> {
        self.request.explainer(&self.budget)
    }

    fn explanation(&self, record: &Record) -> Result<Explanation, Error> {
        let explainer = self.explainer()?;
        explainer.explain_from(&record.puzzle, record.position.as_ref())
    }

    fn solver(&self) -> Solver {
        Solver::new().budget(self.budget.clone())
    }

    fn diagnoser(&self) -> Diagnoser {
        Diagnoser::new().budget(self.budget.clone())
    }

    /// A report, with the film of its steps if that was asked for.
    fn reply_drawn(&self, report: impl Serialize, film: impl FnOnce() -> Film) -> Answered {
        #[derive(Serialize)]
        struct Drawn<T> {
            #[serde(flatten)]
            report: T,
            #[serde(skip_serializing_if = "Option::is_none")]
            film: Option<Film>,
        }
        let film = self.request.draw.then(film);
        reply(Drawn { report, film })
    }
}

fn catalog(_: &Job<'_>) -> Answered {
    let technique = |technique: &&Technique| {
        let mut row = json!(technique);
        row["grade"] = json!(technique.grade());
        row
    };
    let format =
        |format: &Format| json!({"id": format.to_string(), "writable": format.is_writable()});
    reply(json!({
        "ninefold": env!("CARGO_PKG_VERSION"),
        "techniques": Technique::all().iter().map(technique).collect_vec(),
        "rules": RuleKind::ALL.iter().map(|kind| kind.form()).collect_vec(),
        "generated_rules": Generator::rule_names(),
        "layouts": Layout::ALL.iter().map(|layout| layout.id()).collect_vec(),
        "formats": Format::ALL.iter().map(format).collect_vec(),
        "grades": Grade::ALL,
    }))
}

fn read(job: &Job<'_>) -> Answered {
    #[derive(Serialize)]
    struct Read<'a> {
        definition: &'a Puzzle,
        position: &'a Option<Position>,
        #[serde(flatten)]
        about: &'a crate::formats::About,
        warnings: &'a [String],
        more: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        backdrop: Option<Backdrop>,
    }
    let (record, more) = job.request.record_and_rest(&job.budget)?;
    reply(Read {
        definition: &record.puzzle,
        position: &record.position,
        about: &record.about,
        warnings: &record.warnings,
        more,
        backdrop: job.request.draw.then(|| Backdrop::of(&record.puzzle)),
    })
}

fn unique(job: &Job<'_>) -> Answered {
    reply(job.solver().unique(&job.record()?.puzzle))
}

fn solve(job: &Job<'_>) -> Answered {
    let (puzzle, request) = (job.record()?.puzzle, &job.request);
    if !request.all {
        return reply(job.solver().solve(&puzzle));
    }
    let limit = request.limit.unwrap_or(MOST_SOLUTIONS);
    if limit > MOST_SOLUTIONS {
        return Err(Error::new(format!(
            "one request lists at most {MOST_SOLUTIONS} solutions; \"offset\" reaches the later ones"
        )));
    }
    let (mut solutions, mut seen) = (Vec::new(), 0);
    let solver = job.solver().limit(request.offset.saturating_add(limit));
    let count = solver.for_each_solution(&puzzle, |solution| {
        seen += 1;
        solutions.extend((seen > request.offset).then_some(solution));
        ControlFlow::Continue(())
    });
    reply(Solutions {
        puzzle: count.puzzle,
        solutions,
        exact: count.exact,
        timed_out: count.timed_out,
    })
}

fn count(job: &Job<'_>) -> Answered {
    let solver = job.solver().cache_bytes(COUNT_BYTES);
    let solver = job.request.limit.into_iter().fold(solver, Solver::limit);
    reply(solver.count_with_progress(&job.record()?.puzzle, job.progress))
}

fn rate(job: &Job<'_>) -> Answered {
    let rater = Rater::new().budget(job.budget.clone());
    reply(rater.braids(job.request.braids).rate(&job.record()?.puzzle))
}

fn explain(job: &Job<'_>) -> Answered {
    let report = job.explanation(&job.record()?)?;
    job.reply_drawn(&report, || {
        Film::of(&report.definition, report.position.as_ref(), &report.steps)
    })
}

fn hint(job: &Job<'_>) -> Answered {
    let Record {
        puzzle, position, ..
    } = job.record()?;
    let explainer = job.explainer()?;
    if job.request.all {
        let report = explainer.alternatives(&puzzle, position.as_ref())?;
        return job.reply_drawn(&report, || {
            Film::still(&puzzle, position.as_ref(), &report.steps)
        });
    }
    let level = job.request.level.map_or(Ok(Level::Step), Level::try_from)?;
    let report = explainer.hint(&puzzle, position.as_ref(), level)?;
    job.reply_drawn(&report, || {
        Film::of(&puzzle, report.position.as_ref(), &report.steps)
    })
}

fn why(job: &Job<'_>) -> Answered {
    let claim = required(&job.request.claim, "claim")?;
    let Record {
        puzzle, position, ..
    } = job.record()?;
    let report = job.explainer()?.why(&puzzle, position.as_ref(), claim)?;
    job.reply_drawn(&report, || {
        Film::of(&puzzle, report.position.as_ref(), &report.steps)
    })
}

fn views(job: &Job<'_>) -> Answered {
    let record = job.record()?;
    reply(crate::api::views(&record.puzzle, record.position.as_ref())?)
}

fn diagnose(job: &Job<'_>) -> Answered {
    let Record {
        puzzle, position, ..
    } = job.record()?;
    let report = job.diagnoser().diagnose(&puzzle, position.as_ref())?;
    let steps: &[Step] = report
        .conflict
        .as_ref()
        .map_or(&[], |conflict| &conflict.steps);
    job.reply_drawn(&report, || Film::of(&puzzle, None, steps))
}

fn possibilities(job: &Job<'_>) -> Answered {
    reply(job.diagnoser().possibilities(&job.record()?.puzzle))
}

fn minimize(job: &Job<'_>) -> Answered {
    let diagnoser = job.diagnoser().keep_symmetry(job.request.keep_symmetry);
    reply(diagnoser.minimize(&job.record()?.puzzle))
}

fn convert(job: &Job<'_>) -> Answered {
    let writer = Writer::new(required(&job.request.to, "to")?.parse()?)?
        .with_entries(job.request.with_entries)
        .lossy(job.request.lossy);
    let written = writer.write(&job.record()?)?;
    let text = [writer.opening(), &written.text, writer.closing()].concat();
    reply(json!({"text": text, "warnings": written.warnings}))
}

fn print(job: &Job<'_>) -> Answered {
    let (record, request) = (job.record()?, &job.request);
    let to = required(&request.to, "to")?;
    reply(if request.steps {
        printing::steps(&job.explanation(&record)?, &record.about, to)?
    } else {
        printing::puzzle(record, to, request.symbols.unwrap_or_default(), &job.budget)?
    })
}

fn generate(job: &Job<'_>) -> Answered {
    let request = &job.request;
    let generator = Generator::new().budget(job.budget.clone());
    let generator = request.grade.into_iter().fold(generator, Generator::grade);
    let generator = request.size.into_iter().fold(generator, Generator::size);
    let generator = parsed(&request.layout)?
        .into_iter()
        .fold(generator, Generator::layout);
    let generator = request
        .rules
        .as_deref()
        .into_iter()
        .fold(generator, Generator::rules);
    let generator = request.seed.into_iter().fold(generator, Generator::seed);
    let late = "time ran out before such a puzzle was found; try again, or another grade";
    reply(generator.puzzle(0)?.ok_or_else(|| Error::new(late))?)
}

fn lesson(job: &Job<'_>) -> Answered {
    let report = crate::api::lesson(required(&job.request.technique, "technique")?)?;
    job.reply_drawn(&report, || {
        Film::of(&report.definition, Some(&report.position), &report.steps)
    })
}
