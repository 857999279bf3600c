//! Records as they were written, for commands that hand them on.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::read::columns::fields;

/// The head of a table.
#[derive(Debug)]
pub(crate) struct Header {
    /// Its line, with the comments before it.
    pub(crate) text: String,
    pub(crate) names: Vec<String>,
    pub(crate) delimiter: u8,
}

/// The lines of one record. Each ends in a line feed.
#[derive(Debug)]
pub(crate) struct Original {
    line: usize,
    /// The comments and blank lines before it.
    pub(crate) before: String,
    pub(crate) text: String,
    /// Of the table whose row it is.
    pub(crate) header: Option<Arc<Header>>,
}

impl Original {
    /// The fields of a table's row.
    pub(crate) fn row(&self) -> Option<(&Header, Vec<String>)> {
        let header = self.header.as_deref()?;
        let row = self.text.strip_suffix('\n').unwrap_or(&self.text);
        Some((header, fields(row, header.delimiter)))
    }

    /// The keys of a JSON object, with their values as written.
    pub(crate) fn object(&self) -> Option<Vec<(String, &RawValue)>> {
        let mut json = serde_json::Deserializer::from_str(&self.text);
        let entries = json.deserialize_map(Entries).ok()?;
        json.end().ok().map(|()| entries)
    }
}

/// A map would lose the order, or the spelling of numbers.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// Cuts the lines that a reader uses into the texts of its records.
#[derive(Default)]
pub(super) struct Originals {
    aside: String,
    header: Option<Arc<Header>>,
    waiting: VecDeque<Original>,
}

impl Originals {
    /// Notes lines that hold no record.
    pub(super) fn pass(&mut self, text: &str) {
        self.aside += text;
    }

    pub(super) fn start_table(&mut self, line: &str, delimiter: u8) {
        self.header = Some(Arc::new(Header {
            text: std::mem::take(&mut self.aside) + line,
            names: fields(line.trim_end_matches('\n'), delimiter),
            delimiter,
        }));
    }

    /// Notes the lines of one record, which starts on `line`.
    pub(super) fn add(&mut self, line: usize, text: String) {
        self.waiting.push_back(Original {
            line,
            before: std::mem::take(&mut self.aside),
            text,
            header: self.header.clone(),
        });
    }

    /// The text of the record that starts on this line, if it shares its lines with no other.
    pub(super) fn take(&mut self, line: usize) -> Option<Original> {
        while self.waiting.pop_front_if(|next| next.line < line).is_some() {}
        self.waiting.pop_front_if(|next| next.line == line)
    }
}
