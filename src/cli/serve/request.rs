//! The body of a request. Each route takes some of its fields, and none of them names a file.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::api::Explainer;
use crate::base::{Budget, Error};
use crate::explain::{Grade, Order};
use crate::formats::{ReadOptions, Record};
use crate::publish::Symbols;
use crate::puzzle::{Puzzle, Rule, StoredPosition};

/// A puzzle in any format: text, or a file's bytes in any encoding.
#[derive(Deserialize)]
#[serde(untagged, expecting = "input must be a string or a list of bytes")]
enum Input {
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Request {
    input: Option<Input>,
    from: Option<String>,
    regions: Option<String>,
    index: Option<usize>,
    definition: Option<Puzzle>,
    position: Option<StoredPosition>,
    title: Option<String>,
    author: Option<String>,
    timeout: Option<f64>,

    techniques: Option<String>,
    order: Option<String>,
    assume_unique: bool,
    full: bool,
    pub(super) draw: bool,

    pub(super) all: bool,
    pub(super) limit: Option<u64>,
    pub(super) offset: u64,
    pub(super) level: Option<u8>,
    pub(super) claim: Option<String>,
    pub(super) braids: bool,
    pub(super) keep_symmetry: bool,
    pub(super) to: Option<String>,
    pub(super) with_entries: bool,
    pub(super) lossy: bool,
    pub(super) layout: Option<String>,
    pub(super) steps: bool,
    pub(super) symbols: Option<Symbols>,
    pub(super) grade: Option<Grade>,
    pub(super) size: Option<usize>,
    pub(super) rules: Option<String>,
    pub(super) seed: Option<u64>,
    pub(super) technique: Option<String>,
}

/// A field that its route cannot do without.
pub(super) fn required<'a>(field: &'a Option<String>, name: &str) -> Result<&'a str, Error> {
    (field.as_deref()).ok_or_else(|| Error::new(format!("this route needs {name:?}")))
}

pub(super) fn parsed<T: FromStr<Err = Error>>(field: &Option<String>) -> Result<Option<T>, Error> {
    field.as_deref().map(str::parse).transpose()
}

impl Request {
    /// A field that is not among `fields` is refused, since its sender would take it for obeyed.
    pub(super) fn parse(body: &[u8], fields: &[&str]) -> Result<Self, Error> {
        match body.trim_ascii_start().first() {
            None => return Ok(Self::default()),
            Some(b'{') => {}
            Some(_) => {
                return Err(Error::new(
                    "the body must be a JSON object, such as {\"input\": \"53..7…\"}",
                ));
            }
        }
        let bad = |error: serde_json::Error| Error::new(error.to_string());
        let sent: BTreeMap<String, Option<IgnoredAny>> =
            serde_json::from_slice(body).map_err(bad)?;
        let is_sent = |name: &str| matches!(sent.get(name), Some(Some(_)));
        let known = fields
            .iter()
            .flat_map(|list| list.split(' '))
            .chain(["timeout"])
            .unique()
            .collect_vec();
        if let Some(name) = sent
            .keys()
            .find(|name| is_sent(name) && !known.contains(&name.as_str()))
        {
            let known = known.join(", ");
            return Err(Error::new(format!(
                "this route takes no {name:?}; it takes {known}"
            )));
        }
        let reading = ["from", "layout", "rules", "regions", "index"];
        match reading.into_iter().find(|name| is_sent(name)) {
            Some(name) if is_sent("definition") => Err(Error::new(format!(
                "{name:?} says how to read \"input\", and cannot change a \"definition\""
            ))),
            _ => serde_json::from_slice(body).map_err(bad),
        }
    }

    pub(super) fn time_limit(&self, longest: Duration) -> Result<Duration, Error> {
        match self.timeout {
            Some(seconds) if seconds < 0.0 => Err(Error::new("the timeout is negative")),
            Some(seconds) if seconds < longest.as_secs_f64() => {
                Ok(Duration::from_secs_f64(seconds))
            }
            _ => Ok(longest),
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
        Ok((record, has_more))
    }

    fn read(&self, input: &[u8], budget: &Budget) -> Result<(Record, bool), Error> {
        let options = parsed(&self.from)?
            .into_iter()
            .fold(ReadOptions::new(), ReadOptions::format);
        let options = parsed(&self.layout)?
            .into_iter()
            .fold(options, ReadOptions::layout);
        let options = parsed(&self.regions)?
            .into_iter()
            .fold(options, ReadOptions::regions);
        let rules = self.rules.iter().flat_map(|list| list.split(','));
        let rules: Vec<Rule> = rules.map(str::parse).try_collect()?;
        let options = options.rules(rules);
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

    pub(super) fn explainer(&self, budget: &Budget) -> Result<Explainer, Error> {
        let explainer = Explainer::new()
            .assume_unique(self.assume_unique)
            .full(self.full)
            .budget(budget.clone());
        let explainer = match self.order.as_deref() {
            None => explainer,
            Some("crook") => explainer.order(Order::Crook),
            Some("easiest") => explainer.order(Order::Easiest),
            Some(other) => {
                return Err(Error::new(format!(
                    "the order is crook or easiest, not {other:?}"
                )));
            }
        };
        (self.techniques.as_deref().into_iter()).try_fold(explainer, Explainer::techniques)
    }
}
