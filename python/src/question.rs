//! What can be asked of a puzzle: any of the library's questions, with its options as JSON.

use std::time::Duration;

use ninefold::bindings::{self, AnyReport};
use ninefold::{Budget, Error};
use pyo3::prelude::*;

use crate::call::{Stop, bad_input, detached};
use crate::puzzle::Record;

/// A job with its options, ready for any number of puzzles.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Question {
    /// None only where a test asks for a panic.
    job: Option<bindings::Question>,
    timeout: Option<Duration>,
}

impl Question {
    /// The time limit starts now.
    pub fn answer(
        &self,
        record: &ninefold::Record,
        budget: Budget,
    ) -> Result<Box<dyn AnyReport>, Error> {
        let budget = self.timeout.into_iter().fold(budget, Budget::timeout);
        let job = self.job.as_ref().expect("as requested");
        job.answer(record, budget)
    }
}

pub fn duration(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    let seconds = seconds.filter(|&seconds| seconds != f64::INFINITY);
    let duration = seconds.map(Duration::try_from_secs_f64).transpose();
    duration.map_err(|_| bad_input("a time limit is a number of seconds, such as 10 or 0.5"))
}

#[pymethods]
impl Question {
    /// Without a timeout, the job has its usual one.
    #[new]
    fn new(job: &str, options: &str, threads: usize, timeout: Option<f64>) -> PyResult<Self> {
        let job = bindings::Question::new(job, options, threads).map_err(bad_input)?;
        Ok(Self {
            timeout: match timeout {
                Some(_) => duration(timeout)?,
                None => job.usual_timeout(),
            },
            job: Some(job),
        })
    }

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

    /// No input is known to cause a panic, so the tests ask for one.
    #[cfg(debug_assertions)]
    #[staticmethod]
    fn panic() -> Self {
        Self {
            job: None,
            timeout: None,
        }
    }
}
