//! `ninefold filter`.

use serde::Serialize;

use super::batch::{self, Batch, Selected};
use super::exit::{Ended, warn};
use crate::api::jobs::Range;
use crate::api::{Explainer, Outcome, Rater, Solver};
use crate::base::{Budget, Error};
use crate::explain::{Family, Grade, Order, Technique};
use crate::formats::{Format, Original, Record};
use crate::puzzle::{Grid, Status};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Sort by this, from the least up. Records without it come last
    #[arg(long, value_name = "KEY")]
    sort: Option<Key>,
    /// Sort from the greatest down
    #[arg(long, requires = "sort")]
    reverse: bool,
    #[command(flatten)]
    conditions: Conditions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Conditions, all of which must hold")]
struct Conditions {
    /// One of these: unique, multiple, none
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = status)]
    status: Vec<Status>,
    /// This many givens: 17, 20..25, 30.. or ..22
    #[arg(long, value_name = "MIN..MAX")]
    clues: Option<Range>,
    /// One of these grades
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    grade: Vec<Grade>,
    /// This Sudoku Explainer rating
    #[arg(long, value_name = "MIN..MAX")]
    se: Option<Range>,
    /// This effort: about how many seconds a person takes
    #[arg(long, value_name = "MIN..MAX")]
    effort: Option<Range>,
    /// The explanation from the easiest steps up uses one of these techniques or families
    #[arg(
        long,
        value_name = "LIST",
        visible_alias = "needs",
        alias = "techniques"
    )]
    technique: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Key {
    Status,
    Clues,
    Grade,
    Se,
    Effort,
    /// The hardest technique of the explanation
    Technique,
}

fn status(text: &str) -> Result<Status, &'static str> {
    let all = [Status::Unique, Status::Multiple, Status::None];
    let named = all
        .into_iter()
        .find(|status| text.eq_ignore_ascii_case(status.as_str()));
    named.ok_or("expected unique, multiple or none")
}

/// What the conditions and the order made us find out.
#[derive(Serialize)]
struct Measures {
    puzzle: Grid,
    clues: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    se: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<u32>,
    /// The place of the hardest technique in the order of difficulty.
    #[serde(skip)]
    difficulty: Option<f64>,
}

impl Measures {
    fn of(&self, key: Key) -> Option<f64> {
        match key {
            Key::Status => self.status.map(|status| f64::from(status as u8)),
            Key::Clues => Some(self.clues as f64),
            Key::Grade => self.grade.map(|grade| f64::from(grade as u8)),
            Key::Se => self.se,
            Key::Effort => self.effort.map(f64::from),
            Key::Technique => self.difficulty,
        }
    }
}

/// Why a record is left out.
enum Dropped {
    Unmet,
    OutOfTime,
}

fn require(holds: bool) -> Result<(), Dropped> {
    holds.then_some(()).ok_or(Dropped::Unmet)
}

fn in_time(timed_out: bool) -> Result<(), Dropped> {
    (!timed_out).then_some(()).ok_or(Dropped::OutOfTime)
}

fn within(range: Option<Range>, value: Option<f64>) -> Result<(), Dropped> {
    require(range.is_none_or(|range| value.is_some_and(|value| range.inclusive().contains(&value))))
}

fn among<T: PartialEq>(list: &[T], value: Option<T>) -> Result<(), Dropped> {
    require(list.is_empty() || value.is_some_and(|value| list.contains(&value)))
}

impl Args {
    /// Tries the cheapest conditions first, and measures only what is asked about.
    fn measure(
        &self,
        record: &Record,
        techniques: &[&Technique],
        budget: &Budget,
    ) -> Result<Measures, Dropped> {
        let (puzzle, wanted) = (&record.puzzle, &self.conditions);
        let sorts_by = |key| self.sort == Some(key);
        let mut found = Measures {
            puzzle: puzzle.givens(),
            clues: puzzle
                .given_digits()
                .iter()
                .filter(|&&digit| digit != 0)
                .count(),
            status: None,
            se: None,
            grade: None,
            effort: None,
            difficulty: None,
        };
        within(wanted.clues, Some(found.clues as f64))?;
        if !wanted.status.is_empty() || sorts_by(Key::Status) {
            let status = Solver::new().budget(budget.clone()).unique(puzzle).status;
            in_time(status == Status::Unknown)?;
            found.status = Some(status);
            among(&wanted.status, found.status)?;
        }
        let asks_effort = wanted.effort.is_some() || sorts_by(Key::Effort);
        let is_graded = !wanted.grade.is_empty() || sorts_by(Key::Grade) || asks_effort;
        if is_graded || wanted.se.is_some() || sorts_by(Key::Se) {
            let rating = Rater::new()
                .graded(is_graded)
                .budget(budget.clone())
                .rate(puzzle);
            in_time(rating.timed_out)?;
            (found.status, found.se, found.grade) = (Some(rating.status), rating.se, rating.grade);
            found.effort = rating.effort;
            within(wanted.se, found.se)?;
            within(wanted.effort, found.of(Key::Effort))?;
            among(&wanted.grade, found.grade)?;
        }
        if !techniques.is_empty() || sorts_by(Key::Technique) {
            // Those that assume one solution are tried only if they are asked about.
            let assumes = techniques
                .iter()
                .any(|technique| technique.family == Family::Uniqueness);
            let explainer = Explainer::new()
                .order(Order::Easiest)
                .assume_unique(assumes);
            let explanation = explainer.budget(budget.clone()).explain(puzzle);
            in_time(explanation.timed_out)?;
            let used = || {
                explanation
                    .steps
                    .iter()
                    .filter_map(|step| Technique::named(step.technique))
            };
            found.difficulty = used()
                .map(|technique| technique.difficulty)
                .max()
                .map(f64::from);
            let is_wanted = |used: &Technique| techniques.iter().any(|wanted| wanted.id == used.id);
            require(techniques.is_empty() || used().any(is_wanted))?;
        }
        Ok(found)
    }
}

/// A record that shares its lines with others, as in a JSON list, is written anew.
fn as_it_came(record: &Record, original: Option<&Original>) -> Result<String, Error> {
    Ok(match original {
        Some(original) => [original.before.as_str(), &original.text].concat(),
        None => match crate::formats::write(record, Format::Line) {
            Ok(line) if line.warnings.is_empty() => line.text,
            _ => crate::formats::write(record, Format::Ninefold)?.text + "\n",
        },
    })
}

pub(super) fn run(args: &Args) -> Ended {
    let techniques = args.conditions.technique.as_deref().map(Technique::select);
    let techniques = techniques.transpose()?.unwrap_or_default();
    let sign = if args.reverse { -1.0 } else { 1.0 };
    let (exit, kept) =
        args.batch
            .run_selecting(args.sort.is_some(), |source, record, original, budget| {
                let found = match args.measure(record, &techniques, &budget) {
                    Ok(found) => found,
                    Err(Dropped::Unmet) => return Ok((Outcome::Done, None)),
                    Err(Dropped::OutOfTime) => return Ok((Outcome::OutOfTime, None)),
                };
                let key = args.sort.and_then(|key| found.of(key));
                let (header, text) = match args.batch.json {
                    true => (None, batch::record_json(source, record, found) + "\n"),
                    false => (
                        original.and_then(|own| own.header.as_ref()),
                        as_it_came(record, original)?,
                    ),
                };
                let selected = Selected {
                    rank: key.map_or(f64::INFINITY, |key| sign * key),
                    header: header.map(|header| header.text.clone()),
                    text,
                };
                Ok((Outcome::Done, Some(selected)))
            })?;
    warn(format_args!("{kept} kept"));
    Ok(exit)
}
