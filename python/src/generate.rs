//! Puzzles made to order.

use ninefold::{Budget, Generator, Outcome};
use pyo3::prelude::*;

use crate::call::{Stop, bad_input, detached};
use crate::question::{choice, duration};
use crate::table::{Columns, Table};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Order {
    seed: u64,
    start: u64,
    count: u64,
    threads: usize,
    time_limit: Option<f64>,
    grade: Option<String>,
    se: Option<(f64, f64)>,
    needs: Option<String>,
    clues: Option<usize>,
    fill: Option<f64>,
    minimal: bool,
    symmetry: String,
    pattern: Option<String>,
    size: usize,
    layout: Option<String>,
    rules: String,
    graded: bool,
}

impl Order {
    fn generator(&self) -> PyResult<Generator> {
        let mut generator = Generator::new()
            .seed(self.seed)
            .start(self.start)
            .threads(self.threads)
            .minimal(self.minimal)
            .symmetry(choice("symmetry", &self.symmetry)?)
            .size(self.size)
            .rules(&self.rules)
            .graded(self.graded);
        if let Some(grade) = &self.grade {
            generator = generator.grade(choice("grade", grade)?);
        }
        if let Some((least, most)) = self.se {
            generator = generator.se(least..=most);
        }
        if let Some(layout) = &self.layout {
            generator = generator.layout(layout.parse().map_err(bad_input)?);
        }
        generator = self
            .needs
            .as_deref()
            .into_iter()
            .fold(generator, Generator::needs);
        generator = self
            .pattern
            .as_deref()
            .into_iter()
            .fold(generator, Generator::pattern);
        generator = self.clues.into_iter().fold(generator, Generator::clues);
        Ok(self.fill.into_iter().fold(generator, Generator::fill))
    }
}

/// A list for each name, and whether time ran out. There may be fewer puzzles than were ordered.
#[pyfunction]
pub fn generate<'py>(
    py: Python<'py>,
    order: Order,
    names: Vec<String>,
    stop: &Stop,
) -> PyResult<(Columns<'py>, bool)> {
    let (generator, time_limit) = (order.generator()?, duration(order.time_limit)?);
    let mut table = Table::new(names);
    let outcome = detached(py, Some(stop), |budget| {
        let budget = time_limit.into_iter().fold(budget, Budget::timeout);
        let mut puzzles = generator.budget(budget).generate(order.count)?;
        puzzles.by_ref().for_each(|made| table.push(Some(&made)));
        Ok(puzzles.outcome())
    })?;
    Ok((table.to_columns(py)?, outcome == Outcome::OutOfTime))
}
