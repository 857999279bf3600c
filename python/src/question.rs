//! What can be asked of a puzzle: one constructor for each command, with its options.

use std::time::Duration;

use clap::ValueEnum;
use ninefold::{Budget, Diagnoser, Engine, Error, Explainer, Level, Part, Rater, Report, Solver};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::call::{Stop, bad_input, detached};
use crate::puzzle::Record;

/// Any report.
pub trait Answer {
    fn json(&self) -> String;
    fn fields(&self) -> Value;
    fn text(&self) -> String;
}

impl<R: Report> Answer for R {
    fn json(&self) -> String {
        self.to_json()
    }

    fn fields(&self) -> Value {
        json!(self)
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

type Job = dyn Fn(&ninefold::Record, Budget) -> Result<Box<dyn Answer>, Error> + Send + Sync;

/// A command with its options, ready for any number of puzzles.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Question {
    job: Box<Job>,
    timeout: Option<Duration>,
}

impl Question {
    fn new<R: Report + 'static>(
        timeout: Option<f64>,
        job: impl Fn(&ninefold::Record, Budget) -> Result<R, Error> + Send + Sync + 'static,
    ) -> PyResult<Self> {
        Ok(Self {
            job: Box::new(move |record, budget| Ok(Box::new(job(record, budget)?))),
            timeout: duration(timeout)?,
        })
    }

    fn for_solver<R: Report + 'static>(
        solver: Solver,
        engine: &str,
        timeout: Option<f64>,
        ask: fn(&Solver, &ninefold::Puzzle) -> R,
    ) -> PyResult<Self> {
        let engine: Engine = choice("engine", engine)?;
        let solver = solver.engine(engine);
        Self::new(timeout, move |record, budget| {
            engine.check(&record.puzzle)?;
            Ok(ask(&solver.clone().budget(budget), &record.puzzle))
        })
    }

    /// The time limit starts now.
    pub fn answer(
        &self,
        record: &ninefold::Record,
        budget: Budget,
    ) -> Result<Box<dyn Answer>, Error> {
        (self.job)(
            record,
            self.timeout.into_iter().fold(budget, Budget::timeout),
        )
    }
}

pub fn duration(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    let seconds = seconds.filter(|&seconds| seconds != f64::INFINITY);
    let duration = seconds.map(Duration::try_from_secs_f64).transpose();
    duration.map_err(|_| bad_input("a time limit is a number of seconds, such as 10 or 0.5"))
}

/// One of the values that the command's flag takes.
pub fn choice<T: ValueEnum>(option: &str, name: &str) -> PyResult<T> {
    T::from_str(name, false).map_err(|_| {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
        bad_input(format!(
            "invalid value '{name}' for {option} [possible values: {}]",
            names.join(", ")
        ))
    })
}

/// The options that the explaining commands share.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Explaining {
    techniques: Option<String>,
    assume_unique: bool,
    full: bool,
    order: Option<String>,
    timeout: Option<f64>,
}

impl Explaining {
    fn question<R: Report + 'static>(
        self,
        ask: impl Fn(Explainer, &ninefold::Record) -> Result<R, Error> + Send + Sync + 'static,
    ) -> PyResult<Question> {
        let mut explainer = Explainer::new()
            .assume_unique(self.assume_unique)
            .full(self.full);
        if let Some(order) = &self.order {
            explainer = explainer.order(choice("order", order)?);
        }
        if let Some(list) = &self.techniques {
            explainer = explainer.techniques(list).map_err(bad_input)?;
        }
        Question::new(self.timeout, move |record, budget| {
            ask(explainer.clone().budget(budget), record)
        })
    }
}

#[pymethods]
impl Question {
    /// The report's JSON and its text.
    #[pyo3(signature = (record, stop=None))]
    fn ask(
        &self,
        py: Python<'_>,
        record: &Record,
        stop: Option<&Stop>,
    ) -> PyResult<(String, String)> {
        detached(py, stop, |budget| {
            let answer = self.answer(&record.0, budget)?;
            Ok((answer.json(), answer.text()))
        })
    }

    #[staticmethod]
    fn unique(engine: &str, timeout: Option<f64>) -> PyResult<Self> {
        Self::for_solver(Solver::new(), engine, timeout, Solver::unique)
    }

    #[staticmethod]
    fn solve(engine: &str, timeout: Option<f64>) -> PyResult<Self> {
        Self::for_solver(Solver::new(), engine, timeout, Solver::solve)
    }

    #[staticmethod]
    fn solve_all(limit: Option<u64>, engine: &str, timeout: Option<f64>) -> PyResult<Self> {
        let solver = limit.into_iter().fold(Solver::new(), Solver::limit);
        Self::for_solver(solver, engine, timeout, Solver::solve_all)
    }

    #[staticmethod]
    fn count(
        limit: Option<u64>,
        part: Option<(u32, u32)>,
        threads: usize,
        engine: &str,
        timeout: Option<f64>,
    ) -> PyResult<Self> {
        let mut solver = limit.into_iter().fold(Solver::new(), Solver::limit);
        if let Some((number, of)) = part {
            solver = solver.part(Part::new(number, of).map_err(bad_input)?);
        }
        Self::for_solver(solver.threads(threads), engine, timeout, Solver::count)
    }

    #[staticmethod]
    fn explain(options: Explaining) -> PyResult<Self> {
        options.question(|explainer, record| {
            explainer.explain_from(&record.puzzle, record.position.as_ref())
        })
    }

    #[staticmethod]
    fn hint(level: u8, options: Explaining) -> PyResult<Self> {
        let level = Level::try_from(level).map_err(bad_input)?;
        options.question(move |explainer, record| {
            explainer.hint(&record.puzzle, record.position.as_ref(), level)
        })
    }

    #[staticmethod]
    fn alternatives(options: Explaining) -> PyResult<Self> {
        options.question(|explainer, record| {
            explainer.alternatives(&record.puzzle, record.position.as_ref())
        })
    }

    #[staticmethod]
    fn why(claim: String, options: Explaining) -> PyResult<Self> {
        options.question(move |explainer, record| {
            explainer.why(&record.puzzle, record.position.as_ref(), &claim)
        })
    }

    #[staticmethod]
    fn diagnose(timeout: Option<f64>) -> PyResult<Self> {
        Self::new(timeout, |record, budget| {
            let diagnoser = Diagnoser::new().budget(budget);
            diagnoser.diagnose(&record.puzzle, record.position.as_ref())
        })
    }

    #[staticmethod]
    fn minimize(keep_symmetry: bool, timeout: Option<f64>) -> PyResult<Self> {
        let diagnoser = Diagnoser::new().keep_symmetry(keep_symmetry);
        Self::new(timeout, move |record, budget| {
            Ok(diagnoser.clone().budget(budget).minimize(&record.puzzle))
        })
    }

    #[staticmethod]
    fn rate(grade: bool, braids: bool, timeout: Option<f64>) -> PyResult<Self> {
        let rater = Rater::new().graded(grade).braids(braids);
        Self::new(timeout, move |record, budget| {
            Ok(rater.clone().budget(budget).rate(&record.puzzle))
        })
    }

    #[staticmethod]
    fn views() -> PyResult<Self> {
        Self::new(None, |record, _| {
            ninefold::views(&record.puzzle, record.position.as_ref())
        })
    }

    #[staticmethod]
    fn canon() -> PyResult<Self> {
        Self::new(None, |record, _| ninefold::canon(&record.puzzle))
    }

    #[staticmethod]
    fn shuffle(seed: u64, solutions: bool, timeout: Option<f64>) -> PyResult<Self> {
        Self::new(timeout, move |record, budget| {
            let mut shuffles = ninefold::shuffle(&record.puzzle, seed)?;
            if solutions {
                let solved = Solver::new().budget(budget).solve(&record.puzzle);
                shuffles = shuffles.with_solution(&solved)?;
            }
            Ok(shuffles.next().expect("shuffles have no end"))
        })
    }

    /// No input is known to cause a panic, so the tests ask for one.
    #[cfg(debug_assertions)]
    #[staticmethod]
    fn panic() -> PyResult<Self> {
        Self::new::<ninefold::Uniqueness>(None, |_, _| panic!("as requested"))
    }
}
