//! The fields that jobs share: which puzzle is asked about. None of them names a file.

use itertools::Itertools;
use serde::Deserialize;

use super::fields::{Builder, Fields, Text, listed};
use crate::base::{Budget, Error};
use crate::formats::{Format, ReadOptions, Record, Regions};
use crate::puzzle::{Layout, Puzzle, Rule, StoredPosition};

/// The fields that say how to read `input`.
const READING: [&str; 6] = [
    "without_scripts",
    "from",
    "layout",
    "rules",
    "regions",
    "index",
];

/// A puzzle in any format: text, or a file's bytes in any encoding.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a string or a list of bytes")]
enum Input {
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct Request {
    /// The puzzle in any format. It is never a path, and a link is decoded, not fetched.
    input: Option<Input>,
    /// Read this format alone.
    from: Option<Text<Format>>,
    /// Read the cells as this multi-grid.
    layout: Option<Text<Layout>>,
    /// Add these rules.
    #[serde(deserialize_with = "listed")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<super::fields::Names>"))]
    rules: Vec<String>,
    /// Use these jigsaw regions in place of boxes: a label for each cell.
    regions: Option<Text<Regions>>,
    /// Read a Sudoku Maker puzzle without its scripts, which are never run.
    without_scripts: bool,
    /// Which puzzle of `input`, from 0. Without it, `input` must hold exactly one.
    index: Option<usize>,
    /// In place of `input`: the `definition` of any report.
    definition: Option<Puzzle>,
    /// A player's entries and marks.
    position: Option<StoredPosition>,
    title: Option<String>,
    author: Option<String>,
    /// As `read` gives them: the rules in words, and the fog.
    prose_rules: Option<String>,
    fog: Option<String>,
    /// Give up after so many seconds.
    timeout: Option<f64>,
    /// Add what a client needs to draw the answer.
    pub(super) draw: bool,
}

impl Request {
    /// The fields that a job reads, given those that not all jobs do.
    pub(super) fn names(reads_puzzle: bool, further: &[&'static str]) -> Vec<&'static str> {
        let puzzle = ["input", "definition"].into_iter().chain(READING);
        (puzzle.filter(|_| reads_puzzle))
            .chain(further.iter().copied())
            .chain(["timeout"])
            .collect()
    }

    pub(super) fn of(fields: &Fields<'_>) -> Result<Self, Error> {
        if let Some(name) = READING.into_iter().find(|name| fields.has(name))
            && fields.has("definition")
        {
            return Err(Error::new(format!(
                "{name:?} says how to read \"input\", and cannot change a \"definition\""
            )));
        }
        let request: Self = fields.read()?;
        match request.timeout {
            Some(seconds) if seconds < 0.0 => Err(Error::new("the timeout is negative")),
            _ => Ok(request),
        }
    }

    pub(super) fn record(&self, budget: &Budget) -> Result<Record, Error> {
        self.record_and_rest(budget).map(|(record, _)| record)
    }

    /// The puzzle that is asked about, and whether the input holds more after it.
    pub(super) fn record_and_rest(&self, budget: &Budget) -> Result<(Record, bool), Error> {
        let (mut record, has_more) = match (&self.input, &self.definition) {
            (Some(Input::Text(text)), None) => self.read(text.as_bytes(), budget)?,
            (Some(Input::Bytes(bytes)), None) => self.read(bytes, budget)?,
            (None, Some(puzzle)) => (puzzle.clone().into(), false),
            _ => return Err(Error::new("give either \"input\" or \"definition\"")),
        };
        if let Some(stored) = &self.position {
            record.position = Some(stored.on(&record.puzzle)?);
        }
        record.about.title = self.title.clone().or(record.about.title);
        record.about.author = self.author.clone().or(record.about.author);
        record.about.prose_rules = self.prose_rules.clone().or(record.about.prose_rules);
        record.about.fog = self.fog.clone().or(record.about.fog);
        Ok((record, has_more))
    }

    fn read(&self, input: &[u8], budget: &Budget) -> Result<(Record, bool), Error> {
        let rules: Vec<Rule> = self.rules.iter().map(|rule| rule.parse()).try_collect()?;
        let regions = self.regions.clone().map(|regions| regions.0);
        let options = ReadOptions::new()
            .with(self.from.map(|format| format.0), ReadOptions::format)
            .with(self.layout.map(|layout| layout.0), ReadOptions::layout)
            .with(regions, ReadOptions::regions)
            .without_scripts(self.without_scripts)
            .rules(rules);
        let Some(index) = self.index else {
            return Ok((options.read_one(input)?, false));
        };
        let mut records = options.read(input);
        let skipped = records
            .by_ref()
            .take(index)
            .take_while(|_| !budget.is_spent());
        let record = (skipped.count() == index).then(|| records.next()).flatten();
        let record = record.ok_or_else(|| {
            Error::new(match index {
                0 => "the input holds no puzzle".into(),
                _ => format!("found no puzzle at index {index}"),
            })
        })?;
        Ok((record?, records.next().is_some()))
    }
}
