//! Picks a format's writer, and reports or refuses what the format cannot hold.

use itertools::Itertools;

use super::parts::Holds::{self, *};
use super::parts::{Output, Parts, blocks, lines};
use super::*;
use crate::base::Error;
use crate::formats::format::with_formats;
use crate::formats::{Format, Record, advice};
use crate::puzzle::{Boxes, Digits, Geometry, Puzzle, RuleKind, Shape};

macro_rules! outputs {
    ($(
        #[$about:meta] $variant:ident $($name:literal)* reads $ways:tt $(writes $output:expr)?,
    )*) => {
        fn output(format: Format) -> Option<Output> {
            match format {
                $(Format::$variant => None $(.or(Some($output)))?,)*
            }
        }
    };
}
with_formats!(outputs);

/// Writes puzzles in one format.
///
/// A file is [`Self::opening`], the text of each record, and [`Self::closing`].
///
/// ```
/// use ninefold::{Format, Record};
///
/// let record: Record = "1.....2..3.....4".parse()?;
/// let written = ninefold::write(&record, Format::Ss)?;
/// assert_eq!(written.text, "1.|..\n..|2.\n-----\n.3|..\n..|.4\n");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Writer {
    format: Format,
    with_entries: bool,
    is_lossy: bool,
}

/// A puzzle as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text, which ends with a line break.
    pub text: String,
    /// What the format could not hold.
    pub warnings: Vec<String>,
}

/// Writes a whole file with one puzzle in it.
pub fn write(record: &Record, format: Format) -> Result<Written, Error> {
    let writer = Writer::new(format)?;
    let Written { text, warnings } = writer.write(record)?;
    Ok(Written {
        text: [writer.opening(), &text, writer.closing()].concat(),
        warnings,
    })
}

impl Format {
    /// Whether a [`Writer`] can write it.
    pub fn is_writable(self) -> bool {
        output(self).is_some()
    }
}

impl Writer {
    /// A writer, if the format is one that can be written.
    pub fn new(format: Format) -> Result<Self, Error> {
        if !format.is_writable() {
            let writable = Format::ALL
                .iter()
                .filter(|format| format.is_writable())
                .join(", ");
            return Err(Error::new(format!(
                "{format} is only read; the formats that are written are {writable}"
            )));
        }
        Ok(Self {
            format,
            with_entries: false,
            is_lossy: false,
        })
    }

    /// Writes a player's entries as if they were givens.
    #[must_use]
    pub fn with_entries(mut self, with_entries: bool) -> Self {
        self.with_entries = with_entries;
        self
    }

    /// Writes the cells of a puzzle whose rules the format cannot hold, with a warning.
    #[must_use]
    pub fn lossy(mut self, is_lossy: bool) -> Self {
        self.is_lossy = is_lossy;
        self
    }

    /// Whether the format has a place for the solution that a player depends on.
    pub(crate) fn wants_solution(&self) -> bool {
        self.format == Format::SudokuPad
    }

    fn output(&self) -> Output {
        output(self.format).expect("new() has checked the format")
    }

    /// What a file has before its first record.
    pub fn opening(&self) -> &'static str {
        self.output().opening
    }

    /// What a file has between two records.
    pub fn separator(&self) -> &'static str {
        self.output().separator
    }

    /// What a file has after its last record.
    pub fn closing(&self) -> &'static str {
        self.output().closing
    }

    /// Whether each record is one line, with nothing around it.
    pub(crate) fn is_one_line(&self) -> bool {
        self.separator().is_empty() && self.opening().is_empty() && self.format != Format::Json
    }

    /// The text of one record.
    pub fn write(&self, record: &Record) -> Result<Written, Error> {
        let (format, Output { holds, write, .. }) = (self.format, self.output());
        let mut parts = Parts::of(record, self.with_entries)?;
        self.fit(&mut parts, holds)?;
        let text = match write(&mut parts) {
            Ok(text) => text,
            Err(error) => match self.without_unheld_rules(record) {
                Some(written) if self.is_lossy => return Ok(written),
                rest => {
                    let remedy = rest.map(|_| format!(", or {}", advice::LOSSY));
                    let (cause, remedy) = (error.message(), remedy.unwrap_or_default());
                    return Err(Error::new(format!("{format} {cause}{remedy}")));
                }
            },
        };
        let entries = format!(
            "the player's entries: {} to have them as givens",
            advice::WITH_ENTRIES
        );
        let has_prose = parts.about.prose_rules.is_some() && holds != Rules;
        let left = [
            (
                parts.allowed.is_some(),
                "the candidates that the puzzle rules out",
            ),
            (parts.entries.is_some(), &entries),
            (parts.marks.is_some(), "the player's pencil marks"),
            (parts.corner_marks.is_some(), "the player's corner marks"),
            (has_prose, "the rules in words"),
            (parts.about.fog.is_some() && holds != Rules, "the fog"),
        ];
        let left = left.into_iter().filter(|&(is_left, _)| is_left);
        let mut warnings = parts.warnings;
        warnings.extend(left.map(|(_, what)| format!("{format} leaves out {what}")));
        Ok(Written { text, warnings })
    }

    /// The record without each kind of rule that the format's writer refuses, if that is enough.
    fn without_unheld_rules(&self, record: &Record) -> Option<Written> {
        let puzzle = &record.puzzle;
        let keeping = |keep: &dyn Fn(RuleKind) -> bool| {
            let rules = puzzle
                .rules()
                .iter()
                .filter(|rule| keep(rule.kind))
                .cloned();
            let alphabet = puzzle.geometry().alphabet();
            let geometry = Geometry::new(puzzle.shape().clone(), rules.collect(), alphabet).ok()?;
            let kept = Puzzle::on(geometry, puzzle.given_digits().to_vec()).ok()?;
            let allowed = puzzle.restrictions().map(<[Digits]>::to_vec);
            let puzzle = allowed.into_iter().fold(kept, Puzzle::restricted_to);
            let kept = Record {
                puzzle,
                ..record.clone()
            };
            let mut parts = Parts::of(&kept, self.with_entries).ok()?;
            (self.output().write)(&mut parts).ok().map(|_| kept)
        };
        let kinds = puzzle.rules().iter().map(|rule| rule.kind).unique();
        let lost = kinds
            .filter(|&lost| keeping(&|kind| kind == lost).is_none())
            .collect_vec();
        let mut written = self.write(&keeping(&|kind| !lost.contains(&kind))?).ok()?;
        let names = lost
            .iter()
            .map(|kind| format!("the rule {kind}"))
            .join(", ");
        written
            .warnings
            .push(format!("{} leaves out {names}", self.format));
        Some(written)
    }

    /// Refuses a puzzle that the format would turn into another.
    fn fit(&self, parts: &mut Parts, holds: Holds) -> Result<(), Error> {
        let (shape, format) = (parts.puzzle.shape(), self.format);
        let cannot = |what: &str, remedy: &str| {
            Error::new(format!(
                "{format} cannot hold {what}: {}ninefold{remedy}",
                advice::WRITE_AS
            ))
        };
        let is_alone = shape.grids().len() == 1;
        match holds {
            Rules | BareRules => return Ok(()),
            Classic if shape.size() != 9 => {
                return Err(cannot(&format!("a {0}x{0}", shape.size()), ""));
            }
            Classic | Square if !is_alone => return Err(cannot("a multi-grid", "")),
            _ => {}
        }
        let boxes = match shape.boxes() {
            boxes if boxes == Shape::square(shape.size()).boxes() => None,
            Boxes::Regions(_) => Some("jigsaw regions".into()),
            Boxes::None => Some("the lack of boxes".into()),
            _ => Some("these boxes".into()),
        };
        let layout = shape.layout();
        let grids = (!is_alone && layout.is_none()).then(|| "this arrangement of grids".into());
        let kinds = parts
            .puzzle
            .rules()
            .iter()
            .map(|rule| rule.kind)
            .unique()
            .map(|kind| format!("the rule {kind}"));
        let lost = boxes.into_iter().chain(grids).chain(kinds).join(", ");
        match (lost.is_empty(), self.is_lossy) {
            (true, _) => {}
            (false, true) => parts.warnings.push(format!("{format} leaves out {lost}")),
            (false, false) => {
                return Err(cannot(
                    &lost,
                    &format!(", or {} for the cells alone", advice::LOSSY),
                ));
            }
        }
        parts.warnings.extend(layout.map(|layout| {
            format!(
                "{format} does not name the layout: to read it, {}{layout}",
                advice::LAYOUT
            )
        }));
        Ok(())
    }
}
