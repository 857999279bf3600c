//! Puzzles in and out.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Mutex;

use ninefold::{Error, Format, Picture, Puzzle, ReadOptions, Reader, Rule, Step, Writer};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde_json::json;

use crate::call::{bad_input, detached, guarded, lock};
use crate::verdicts::plain_digits;

/// A puzzle with the player's notes and what its file says about it.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Record(pub ninefold::Record);

#[pymethods]
impl Record {
    fn line(&self) -> String {
        self.0.puzzle.to_string()
    }

    fn size(&self) -> usize {
        self.0.puzzle.size()
    }

    fn digits<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, self.0.puzzle.givens().digits())
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings.clone()
    }

    /// All that it holds, in a form that [`Reading::one`] reads.
    fn to_json(&self) -> String {
        let mut fields = json!(self.0.about);
        fields["version"] = 1.into();
        fields["definition"] = json!(self.0.puzzle);
        fields["position"] = json!(self.0.position);
        fields["solution"] = json!(self.0.solution);
        fields.to_string()
    }

    fn with_entries(&self, py: Python<'_>, entries: &str) -> PyResult<Self> {
        detached(py, None, |_| self.0.clone().with_entries(entries)).map(Self)
    }

    fn with_marks(&self, py: Python<'_>, marks: &str) -> PyResult<Self> {
        detached(py, None, |_| self.0.clone().with_marks(marks)).map(Self)
    }

    /// A picture of the puzzle or, given a JSON list of steps from its position, of the last one.
    fn to_svg(&self, py: Python<'_>, steps: &str) -> PyResult<String> {
        let steps: Vec<Step> = serde_json::from_str(steps).map_err(bad_input)?;
        let ninefold::Record { puzzle, about, .. } = &self.0;
        detached(py, None, |_| {
            let picture = Picture::new(puzzle)
                .title(about.title.as_deref().unwrap_or_default())
                .author(about.author.as_deref().unwrap_or_default())
                .reasoning(true);
            let picture = self
                .0
                .position
                .iter()
                .try_fold(picture, Picture::position)?;
            Ok(picture.steps(&steps)?.to_svg())
        })
    }

    /// The text, and what the format left out.
    fn write(
        &self,
        py: Python<'_>,
        format: &str,
        with_entries: bool,
        lossy: bool,
    ) -> PyResult<(String, Vec<String>)> {
        detached(py, None, |budget| {
            let writer = Writer::new(format.parse()?)?
                .with_entries(with_entries)
                .lossy(lossy);
            let written = writer.write_solved(&self.0, &budget)?;
            let text = [writer.opening(), &written.text, writer.closing()].concat();
            Ok((text, written.warnings))
        })
    }
}

/// How text is to be read.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Reading {
    options: ReadOptions,
    is_default: bool,
}

impl Reading {
    pub fn record(&self, text: &[u8]) -> Result<ninefold::Record, Error> {
        match plain_digits(text).filter(|_| self.is_default) {
            Some(digits) => Puzzle::from_digits(&digits).map(Into::into),
            None => self.options.read_one(text),
        }
    }
}

#[pymethods]
impl Reading {
    #[new]
    fn new(
        py: Python<'_>,
        format: Option<&str>,
        layout: Option<&str>,
        rules: Vec<String>,
        regions: Option<&str>,
    ) -> PyResult<Self> {
        detached(py, None, |_| {
            let is_default = format.or(layout).or(regions).is_none() && rules.is_empty();
            let rules: Result<Vec<Rule>, _> = rules.iter().map(|rule| rule.parse()).collect();
            let mut options = ReadOptions::new().rules(rules?);
            if let Some(format) = format {
                options = options.format(format.parse::<Format>()?);
            }
            if let Some(layout) = layout {
                options = options.layout(layout.parse()?);
            }
            if let Some(regions) = regions {
                options = options.regions(regions.parse()?);
            }
            Ok(Self {
                options,
                is_default,
            })
        })
    }

    #[getter]
    fn is_default(&self) -> bool {
        self.is_default
    }

    /// Keeps the GIL: winning it back could take longer than the reading.
    fn one(&self, text: &[u8]) -> PyResult<Record> {
        guarded(|| self.record(text))?
            .map(Record)
            .map_err(bad_input)
    }

    fn file(&self, py: Python<'_>, path: PathBuf, mixed: bool) -> PyResult<Records> {
        let options = self.options.clone().mixed(mixed);
        let open = || File::open(&path).map(|file| options.read(file));
        let reader = py.detach(|| guarded(open))?.map_err(|error| {
            std::io::Error::new(error.kind(), format!("{}: {error}", path.display()))
        })?;
        Ok(Records(Mutex::new(reader)))
    }
}

/// The records of a file.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Records(Mutex<Reader<File>>);

#[pymethods]
impl Records {
    /// The next record, if any. A bad one raises, and the next call goes on after it.
    fn next(&self, py: Python<'_>) -> PyResult<Option<Record>> {
        let record = detached(py, None, |_| lock(&self.0).next().transpose())?;
        Ok(record.map(Record))
    }
}
