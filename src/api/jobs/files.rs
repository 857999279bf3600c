//! `read` and `convert`.

use serde::{Deserialize, Serialize};

use super::drawing::Backdrop;
use super::fields::{Text, required};
use super::job::{Call, Job};
use super::request::Request;
use crate::base::Error;
use crate::formats::{About, Format, Writer};
use crate::puzzle::{Position, Puzzle};

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct ReadOptions {}

/// A puzzle, with all that its text says about it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Read {
    definition: Puzzle,
    position: Option<Position>,
    #[serde(flatten)]
    about: About,
    warnings: Vec<String>,
    /// Whether more puzzles follow the one at `index`.
    more: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    backdrop: Option<Backdrop>,
}

impl Job for ReadOptions {
    type Report = Read;

    const READS: &'static [&'static str] = &["position", "title", "author", "draw"];

    fn run(&self, request: &Request, call: &Call<'_>) -> Result<Read, Error> {
        let (record, more) = request.record_and_rest(&call.budget)?;
        Ok(Read {
            backdrop: request.draw.then(|| Backdrop::of(&record.puzzle)),
            definition: record.puzzle,
            position: record.position,
            about: record.about,
            warnings: record.warnings,
            more,
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct ConvertOptions {
    /// The format to write
    to: Option<Text<Format>>,
    /// Write a player's entries as if they were givens
    with_entries: bool,
    /// Write the cells alone where the format cannot hold a puzzle's rules
    lossy: bool,
}

/// A puzzle in another format.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Converted {
    text: String,
    /// What the format leaves out.
    warnings: Vec<String>,
}

impl Job for ConvertOptions {
    type Report = Converted;

    const READS: &'static [&'static str] = &["position", "title", "author", "prose_rules", "fog"];

    fn run(&self, request: &Request, call: &Call<'_>) -> Result<Converted, Error> {
        let writer = Writer::new(required(&self.to, "to")?.0)?
            .with_entries(self.with_entries)
            .lossy(self.lossy);
        let written = writer.write_solved(&request.record(&call.budget)?, &call.budget)?;
        Ok(Converted {
            text: [writer.opening(), &written.text, writer.closing()].concat(),
            warnings: written.warnings,
        })
    }
}
