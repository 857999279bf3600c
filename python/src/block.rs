//! Any question, asked of a block of rows and answered in columns.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};

use crate::call::{Stop, detached};
use crate::puzzle::{Reading, Record};
use crate::question::Question;
use crate::table::{Columns, Table};

enum Row {
    Text(PyBackedStr),
    Record(Py<Record>),
    Bad(String),
}

impl Row {
    /// `convert` turns what is not text into a record, or into the reason why it is none.
    fn new(item: &Bound<'_, PyAny>, convert: &Bound<'_, PyAny>) -> PyResult<Self> {
        // A subclass of str may know more than its text says.
        if item.is_exact_instance_of::<PyString>()
            && let Ok(text) = item.extract()
        {
            return Ok(Self::Text(text));
        }
        let converted = convert.call1((item,))?;
        match converted.cast::<Record>() {
            Ok(record) => Ok(Self::Record(record.clone().unbind())),
            Err(_) => converted.extract().map(Self::Bad),
        }
    }
}

/// An error without its place, as in the command's JSON.
fn message(error: ninefold::Error) -> String {
    error.message().to_owned()
}

/// Messages, each with the index of its row.
type Remarks = Vec<(usize, String)>;

/// A list for each name, with `None` in the bad rows; then the errors; then the warnings.
/// The lists are short if the work was stopped, or ended at an error for lack of `keep_going`.
#[pyfunction]
pub fn answer_block<'py>(
    question: &Question,
    items: &Bound<'py, PyList>,
    convert: &Bound<'py, PyAny>,
    reading: &Reading,
    names: Vec<String>,
    keep_going: bool,
    stop: &Stop,
) -> PyResult<(Columns<'py>, Remarks, Remarks)> {
    let py = items.py();
    let rows = items.iter().map(|item| Row::new(&item, convert));
    let rows = rows.collect::<PyResult<Vec<_>>>()?;
    let (mut table, mut errors, mut warnings) = (Table::new(names), Remarks::new(), Remarks::new());
    detached(py, Some(stop), |budget| {
        for (index, row) in rows.iter().enumerate() {
            if budget.is_spent() || !(keep_going || errors.is_empty()) {
                break;
            }
            let answer = |record: &ninefold::Record| {
                question.answer(record, budget.clone()).map_err(message)
            };
            let answered = match row {
                Row::Text(text) => {
                    let record = reading.record(text.as_bytes()).map_err(message);
                    let remarks = record.iter().flat_map(|record| &record.warnings);
                    warnings.extend(remarks.map(|remark| (index, remark.clone())));
                    record.and_then(|record| answer(&record))
                }
                Row::Record(record) => answer(&record.get().0),
                Row::Bad(message) => Err(message.clone()),
            };
            table.push(answered.as_deref().ok());
            errors.extend(answered.err().map(|message| (index, message)));
        }
        Ok(())
    })?;
    Ok((table.to_columns(py)?, errors, warnings))
}
