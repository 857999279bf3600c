//! What a user can say about a text before it is read.

use std::io::Read;
use std::sync::Arc;

use super::{Format, Reader, Record, Regions};
use crate::base::Error;
use crate::puzzle::{Digits, Geometry, Layout, Position, Puzzle, Rule};

/// Settles what a text leaves open. The default detects everything.
///
/// ```
/// use ninefold::{Format, ReadOptions};
///
/// let record = ReadOptions::new().format(Format::Grid).read_one("12..\n....\n..1.\n.3..")?;
/// assert_eq!(record.puzzle.to_string(), "12........1..3..");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    pub(super) is_mixed: bool,
    pub(super) layout: Option<Layout>,
    rules: Vec<Rule>,
    regions: Option<Regions>,
    /// The puzzle that the text adds entries or marks to.
    pub(super) target: Option<Arc<Geometry>>,
    /// Whether candidates are a player's marks and not the puzzle itself.
    pub(super) reads_marks: bool,
    /// How many fields or links the text lies within.
    depth: usize,
}

impl ReadOptions {
    /// Options that detect everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format alone.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Lets lines and grids of different sizes stand in one text.
    #[must_use]
    pub fn mixed(mut self, is_mixed: bool) -> Self {
        self.is_mixed = is_mixed;
        self
    }

    /// Reads lines and grids as this multi-grid.
    #[must_use]
    pub fn layout(mut self, layout: Layout) -> Self {
        self.layout = Some(layout);
        self
    }

    /// Adds these rules to each puzzle.
    #[must_use]
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.rules = rules.into_iter().collect();
        self
    }

    /// Gives each puzzle these regions in place of its boxes.
    #[must_use]
    pub fn regions(mut self, regions: Regions) -> Self {
        self.regions = Some(regions);
        self
    }

    /// The options for notes on a puzzle with this geometry.
    pub(super) fn on(geometry: &Arc<Geometry>, reads_marks: bool) -> Self {
        Self {
            target: Some(geometry.clone()),
            reads_marks,
            ..Self::default()
        }
    }

    pub(super) fn amends(&self) -> bool {
        !self.rules.is_empty() || self.regions.is_some()
    }

    /// Adds the rules and regions.
    pub(super) fn amend(&self, mut record: Record) -> Result<Record, Error> {
        let puzzle = &record.puzzle;
        if let Some(layout) = self.layout.filter(|_| puzzle.shape().grids().len() == 1) {
            return Err(Error::new(format!(
                "this format holds one grid, which cannot be a {layout}"
            )));
        }
        if !self.amends() || self.depth > 0 {
            return Ok(record);
        }
        let shape = self
            .regions
            .iter()
            .try_fold(puzzle.shape().clone(), |shape, regions| regions.on(shape))?;
        let added = self
            .rules
            .iter()
            .filter(|rule| !puzzle.rules().contains(rule));
        let rules = puzzle.rules().iter().chain(added).cloned().collect();
        record.puzzle = super::read::cells::rebuilt(puzzle, shape, rules)?;
        Ok(record)
    }

    /// Reads the records of a file one by one. A bad record is an error in its place.
    pub fn read<R: Read>(&self, input: R) -> Reader<R> {
        Reader::new(input, self.clone())
    }

    /// Reads a text that holds exactly one puzzle.
    pub fn read_one(&self, text: impl AsRef<[u8]>) -> Result<Record, Error> {
        let mut records = self.read(text.as_ref());
        let first = records
            .next()
            .ok_or_else(|| Error::new("the text holds no puzzle"))??;
        match records.next() {
            Some(second) => Err(Error::new("a second puzzle starts here").on_line(second?.line)),
            None => Ok(first),
        }
    }

    /// Reads the puzzle in a field of another format. Its lines are not those of the file.
    pub(super) fn read_inner(&self, text: &str) -> Result<Record, Error> {
        if self.depth > 2 {
            return Err(Error::new(
                "the puzzle lies in a field within a field within a field",
            ));
        }
        let options = Self {
            format: None,
            depth: self.depth + 1,
            ..self.clone()
        };
        let record = options
            .read_one(text)
            .map_err(|error| Error::new(error.message()))?;
        Ok(Record { line: 1, ..record })
    }
}

impl Record {
    /// Sets the player's entries from a grid in any format. It may repeat the givens.
    pub fn with_entries(mut self, grid: impl AsRef<[u8]>) -> Result<Self, Error> {
        let read = self
            .read_notes(grid.as_ref(), false)
            .map_err(within("entries"))?;
        let filled = read.position_or_new().filled(&read.puzzle);
        self.position = Some(self.position_or_new().with_entries(&self.puzzle, &filled)?);
        Ok(self)
    }

    /// Sets the player's marks from a pencil-mark grid or a Sukaku line.
    pub fn with_marks(mut self, candidates: impl AsRef<[u8]>) -> Result<Self, Error> {
        let read = self
            .read_notes(candidates.as_ref(), true)
            .map_err(within("marks"))?;
        let no_marks = || Error::new("marks: this is a puzzle, not a grid of pencil marks");
        let mut marks = read.position.ok_or_else(no_marks)?.marks();
        let geometry = self.puzzle.geometry();
        let position = self.position_or_new();
        for (cell, digit) in position.filled(&self.puzzle).into_iter().enumerate() {
            let given = self.puzzle.given_digits()[cell];
            if given != 0 && !marks[cell].is_empty() && !marks[cell].contains(&given) {
                let listed: String = marks[cell]
                    .iter()
                    .map(|&mark| geometry.symbol(mark))
                    .collect();
                let (cell, given) = (geometry.cell(cell), geometry.symbol(given));
                return Err(Error::new(format!(
                    "marks: {cell} is marked {listed}, but holds the given {given}"
                )));
            }
            if digit != 0 {
                marks[cell].clear();
            }
        }
        self.position = Some(position.with_marks(&self.puzzle, &marks)?);
        Ok(self)
    }

    fn read_notes(&self, text: &[u8], reads_marks: bool) -> Result<Self, Error> {
        let geometry = self.puzzle.geometry();
        let read = ReadOptions::on(geometry, reads_marks).read_one(text)?;
        geometry.check_digits(read.puzzle.given_digits())?;
        Ok(read)
    }

    pub(super) fn position_or_new(&self) -> Position {
        self.position
            .clone()
            .unwrap_or_else(|| Position::new(&self.puzzle))
    }

    /// A saved game. It has no position if nothing has been entered or marked.
    pub(super) fn game(puzzle: Puzzle, entries: &[u8], marks: &[Digits]) -> Result<Self, Error> {
        let marks: Vec<Vec<u8>> = marks.iter().map(|digits| digits.iter().collect()).collect();
        let fresh = Position::new(&puzzle);
        let position = fresh
            .clone()
            .with_entries(&puzzle, entries)?
            .with_marks(&puzzle, &marks)?;
        Ok(Self {
            position: (position != fresh).then_some(position),
            ..puzzle.into()
        })
    }
}

/// The line of an error in the notes would pass for a line of the puzzle's file.
fn within(notes: &'static str) -> impl Fn(Error) -> Error {
    move |error| Error::new(format!("{notes}: {error}"))
}
