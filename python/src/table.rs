//! Some fields of many reports, gathered without the GIL and handed over as lists.

use ninefold::bindings::AnyReport;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use serde_json::Value;

pub type Columns<'py> = Vec<Vec<Bound<'py, PyAny>>>;

/// A list of values for each name. `json` and `text` stand for all of a report.
pub struct Table(Vec<(String, Vec<Value>)>);

impl Table {
    pub fn new(names: Vec<String>) -> Self {
        Self(names.into_iter().map(|name| (name, Vec::new())).collect())
    }

    /// Adds a row, which is all `None` without an answer.
    pub fn push(&mut self, answer: Option<&dyn AnyReport>) {
        let mut fields = None;
        for (name, values) in &mut self.0 {
            values.push(answer.map_or(Value::Null, |answer| match name.as_str() {
                "json" => answer.json().into(),
                "text" => answer.text().into(),
                name => fields.get_or_insert_with(|| answer.fields())[name].take(),
            }));
        }
    }

    pub fn to_columns<'py>(&self, py: Python<'py>) -> PyResult<Columns<'py>> {
        let column = |values: &[Value]| values.iter().map(|value| to_python(py, value)).collect();
        self.0.iter().map(|(_, values)| column(values)).collect()
    }
}

fn to_python<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::Number(number) if number.is_u64() => number.as_u64().into_bound_py_any(py),
        Value::Number(number) => number.as_f64().into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        nested => nested.to_string().into_bound_py_any(py),
    }
}
