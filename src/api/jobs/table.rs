//! The jobs by name.

use std::time::Duration;

use itertools::Itertools;
#[cfg(feature = "schema")]
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

use super::catalog::CatalogOptions;
use super::editing::{CandidatesOptions, DiagnoseOptions, MinimizeOptions};
use super::equivalence::{CanonOptions, ShuffleOptions};
use super::explaining::{ExplainOptions, HintOptions, LessonOptions, ViewsOptions, WhyOptions};
use super::fields::{Fields, names_of};
use super::files::{ConvertOptions, ReadOptions};
use super::generate::GenerateOptions;
use super::job::{Call, Host, Job, Question};
#[cfg(feature = "photo")]
use super::photo::PhotoOptions;
use super::print::PrintOptions;
use super::qr::QrOptions;
use super::request::Request;
use super::solving::{CountOptions, RateOptions, SolveOptions, UniqueOptions};
use crate::api::{Envelope, Report, Solver};
use crate::base::{Budget, Error};
use crate::formats::Record;

/// The caches of one count.
const COUNT_BYTES: usize = 32 << 20;
const MOST_SOLUTIONS: u64 = 1000;

/// Any report.
pub trait AnyReport {
    /// As [`Report::to_json`].
    fn json(&self) -> String;
    /// Its fields.
    fn fields(&self) -> Value;
    /// What it displays.
    fn text(&self) -> String;
}

impl<R: Report> AnyReport for R {
    fn json(&self) -> String {
        self.to_json()
    }

    fn fields(&self) -> Value {
        serde_json::json!(self)
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

pub(super) type AnyQuestion =
    Box<dyn Fn(&Record, &Call<'_>) -> Result<Box<dyn AnyReport>, Error> + Send + Sync>;
/// Gives a question with its usual time limit.
type Prepare = fn(&str) -> Result<(AnyQuestion, Option<Duration>), Error>;

pub(super) struct Row {
    pub(super) name: &'static str,
    run: fn(&str, &Call<'_>) -> Result<String, Error>,
    /// Reads the options of a question.
    pub(super) prepare: Option<Prepare>,
    #[cfg(feature = "schema")]
    pub(super) shared_fields: fn() -> Vec<&'static str>,
    /// The schemas of its options and its report.
    #[cfg(feature = "schema")]
    pub(super) types: fn(&mut SchemaGenerator, &mut SchemaGenerator) -> (Schema, Schema),
}

macro_rules! jobs {
    (questions { $($question:ident: $asking:ty,)* } others { $($(#[$only:meta])* $job:ident: $options:ty,)* }) => {
        pub(super) const JOBS: &[Row] = &[
            $(jobs!($question, $asking, Question, Some(prepare::<$asking>)),)*
            $($(#[$only])* jobs!($job, $options, Job, None),)*
        ];
    };
    ($name:ident, $options:ty, $kind:ident, $prepare:expr) => {
        Row {
            name: stringify!($name),
            run: run::<$options>,
            prepare: $prepare,
            #[cfg(feature = "schema")]
            shared_fields: shared_fields::<$options>,
            #[cfg(feature = "schema")]
            types: |reading, writing| {
                let report = writing.subschema_for::<<$options as $kind>::Report>();
                (<$options>::json_schema(reading), report)
            },
        }
    };
}

jobs! {
    questions {
        unique: UniqueOptions,
        solve: SolveOptions,
        count: CountOptions,
        rate: RateOptions,
        explain: ExplainOptions,
        hint: HintOptions,
        why: WhyOptions,
        views: ViewsOptions,
        diagnose: DiagnoseOptions,
        candidates: CandidatesOptions,
        possibilities: CandidatesOptions,
        minimize: MinimizeOptions,
        canon: CanonOptions,
        shuffle: ShuffleOptions,
    }
    others {
        catalog: CatalogOptions,
        read: ReadOptions,
        #[cfg(feature = "photo")]
        photo: PhotoOptions,
        convert: ConvertOptions,
        print: PrintOptions,
        generate: GenerateOptions,
        lesson: LessonOptions,
        qr: QrOptions,
    }
}

/// The jobs that [`dispatch`] knows.
pub fn job_names() -> impl Iterator<Item = &'static str> {
    JOBS.iter().map(|row| row.name)
}

pub(super) fn row(job: &str) -> Result<&'static Row, Error> {
    JOBS.iter().find(|row| row.name == job).ok_or_else(|| {
        let all = job_names().join(", ");
        Error::new(format!("there is no job {job:?}; the jobs are {all}"))
    })
}

/// Does the job of this name, and returns its report as one line of JSON.
///
/// `request` is a JSON object with the puzzle and the options: see `docs/routes.md`. No thread is
/// started and no file or clock is read, so a `timeout` in it is the caller's to put into `budget`.
/// A long job may tell `progress` what fraction is done.
///
/// ```
/// let request = r#"{"input": "................", "limit": 100}"#;
/// let report = ninefold::dispatch("count", request, &ninefold::Budget::unlimited(), &|_| ())?;
/// assert!(report.contains(r#""count":"100","exact":false"#));
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn dispatch(
    job: &str,
    request: &str,
    budget: &Budget,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<String, Error> {
    let host = Host {
        solver: Solver::new().cache_bytes(COUNT_BYTES),
        most_solutions: Some(MOST_SOLUTIONS),
    };
    let call = Call {
        progress,
        ..host.call(budget.clone())
    };
    (row(job)?.run)(request, &call)
}

fn shared_fields<J: Job>() -> Vec<&'static str> {
    Request::names(J::READS_PUZZLE, J::READS)
}

fn run<J: Job>(json: &str, call: &Call<'_>) -> Result<String, Error> {
    let mut fields = Fields::parse(json)?;
    let (shared, own) = (shared_fields::<J>(), names_of::<J>());
    fields.refuse_all_but(shared.into_iter().chain(own.iter().map(String::as_str)))?;
    let options: J = fields.take(&own).read()?;
    let report = options.run(&Request::of(&fields)?, call)?;
    Ok(Envelope::new(report).to_json())
}

fn prepare<Q: Question<Report: 'static>>(
    json: &str,
) -> Result<(AnyQuestion, Option<Duration>), Error> {
    let options: Q = Fields::parse(json)?.read_all()?;
    options.check()?;
    let ask: AnyQuestion =
        Box::new(move |record, call| Ok(Box::new(options.answer(record, call)?)));
    Ok((ask, Q::TIMEOUT))
}
