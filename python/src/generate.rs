//! Puzzles made to order.

use ninefold::{Budget, Outcome, bindings};
use pyo3::prelude::*;

use crate::call::{Stop, detached};
use crate::question::duration;
use crate::table::{Columns, Table};

/// A list for each name, and whether time ran out. There may be fewer puzzles than `count`.
#[pyfunction]
pub fn generate<'py>(
    py: Python<'py>,
    options: &str,
    count: u64,
    threads: usize,
    time_limit: Option<f64>,
    names: Vec<String>,
    stop: &Stop,
) -> PyResult<(Columns<'py>, bool)> {
    let time_limit = duration(time_limit)?;
    let mut table = Table::new(names);
    let outcome = detached(py, Some(stop), |budget| {
        let budget = time_limit.into_iter().fold(budget, Budget::timeout);
        let generator = bindings::generator(options)?.threads(threads);
        let mut puzzles = generator.budget(budget).generate(count)?;
        puzzles.by_ref().for_each(|made| table.push(Some(&made)));
        Ok(puzzles.outcome())
    })?;
    Ok((table.to_columns(py)?, outcome == Outcome::OutOfTime))
}
