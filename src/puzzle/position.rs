//! A game in progress.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{CellId, Digits, Grid, Puzzle};
use crate::base::Error;

/// A player's entries and pencil marks on a puzzle.
///
/// Marks are notes: a cell without any is unmarked, and a single mark does not fill its cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(into = "StoredPosition")]
#[cfg_attr(feature = "schema", schemars(with = "StoredPosition"))]
pub struct Position {
    /// Blank where the puzzle has a given.
    entries: Grid,
    marks: Vec<Digits>,
}

impl Position {
    /// A game on `puzzle` with nothing entered or marked.
    pub fn new(puzzle: &Puzzle) -> Self {
        let cells = puzzle.geometry().cells().len();
        Self {
            entries: puzzle.geometry().grid(vec![0; cells]),
            marks: vec![Digits::NONE; cells],
        }
    }

    /// Sets the entries: one digit for each cell, with 0 for a blank. They may repeat the givens.
    pub fn with_entries(mut self, puzzle: &Puzzle, entries: &[u8]) -> Result<Self, Error> {
        let geometry = puzzle.geometry();
        geometry
            .check_digits(entries)
            .map_err(|error| Error::new(format!("entries: {}", error.message())))?;
        let mut own = entries.to_vec();
        for (cell, &given) in puzzle
            .given_digits()
            .iter()
            .enumerate()
            .filter(|&(_, &given)| given != 0)
        {
            if ![0, given].contains(&entries[cell]) {
                return Err(Error::new(format!(
                    "the entry {} in {} lies over the given {}",
                    geometry.symbol(entries[cell]),
                    geometry.cell(cell),
                    geometry.symbol(given)
                )));
            }
            own[cell] = 0;
        }
        self.entries = geometry.grid(own);
        Ok(self)
    }

    /// Sets the marks: a list of digits for each cell, empty where it is unmarked.
    pub fn with_marks(mut self, puzzle: &Puzzle, marks: &[Vec<u8>]) -> Result<Self, Error> {
        self.marks = digit_sets(puzzle, marks, "marks")?;
        Ok(self)
    }

    /// The player's digits, without the givens.
    pub fn entries(&self) -> &Grid {
        &self.entries
    }

    /// The marks of each cell in reading order.
    pub fn marks(&self) -> Vec<Vec<u8>> {
        digit_lists(&self.marks)
    }

    /// A cell's marks; none if it is unmarked.
    pub(crate) fn marks_of(&self, cell: CellId) -> Digits {
        self.marks[cell]
    }

    /// The same game with only the notes in the cells that `keep` accepts.
    pub(crate) fn keeping(&self, keep: impl Fn(CellId) -> bool) -> Self {
        let mut kept = self.clone();
        for cell in (0..self.marks.len()).filter(|&cell| !keep(cell)) {
            (kept.entries.digits[cell], kept.marks[cell]) = (0, Digits::NONE);
        }
        kept
    }

    /// Checks that the position belongs to a puzzle like this one.
    pub(crate) fn check_fits(&self, puzzle: &Puzzle) -> Result<(), Error> {
        let refitted = Self::new(puzzle).with_entries(puzzle, self.entries.digits())?;
        refitted.with_marks(puzzle, &self.marks()).map(drop)
    }

    /// The givens and entries together.
    pub(crate) fn filled(&self, puzzle: &Puzzle) -> Vec<u8> {
        let both = puzzle.given_digits().iter().zip(self.entries.digits());
        both.map(|(&given, &entry)| if given == 0 { entry } else { given })
            .collect()
    }

    /// What each cell may hold if the player is right. Marks in a filled cell do not count.
    pub(crate) fn domains(&self, puzzle: &Puzzle) -> Vec<Digits> {
        let domain = |(cell, digit): (CellId, u8)| match (digit, self.marks[cell]) {
            (0, Digits::NONE) => puzzle.allowed(cell),
            (0, marks) => puzzle.allowed(cell) & marks,
            _ => puzzle.allowed(cell) & Digits::single(digit),
        };
        self.filled(puzzle)
            .into_iter()
            .enumerate()
            .map(domain)
            .collect()
    }
}

/// A position as JSON holds it. It can only be read together with its puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct StoredPosition {
    entries: Option<String>,
    marks: Option<Vec<Vec<u8>>>,
}

impl From<Position> for StoredPosition {
    fn from(position: Position) -> Self {
        let is_marked = position.marks.iter().any(|marks| !marks.is_empty());
        Self {
            entries: Some(position.entries.to_string()),
            marks: is_marked.then(|| position.marks()),
        }
    }
}

impl StoredPosition {
    pub(crate) fn on(&self, puzzle: &Puzzle) -> Result<Position, Error> {
        let mut position = Position::new(puzzle);
        if let Some(entries) = &self.entries {
            position = position.with_entries(puzzle, &puzzle.geometry().read_line(entries)?)?;
        }
        match &self.marks {
            Some(marks) => position.with_marks(puzzle, marks),
            None => Ok(position),
        }
    }
}

pub(super) fn digit_lists(sets: &[Digits]) -> Vec<Vec<u8>> {
    sets.iter().map(|digits| digits.iter().collect()).collect()
}

/// Checks one list of digits for each cell. `what` names the lists in a message.
pub(super) fn digit_sets(
    puzzle: &Puzzle,
    lists: &[Vec<u8>],
    what: &str,
) -> Result<Vec<Digits>, Error> {
    let geometry = puzzle.geometry();
    let (cells, size) = (geometry.cells().len(), geometry.size());
    if lists.len() != cells {
        return Err(Error::new(format!(
            "{what}: the grid has {} cells, not {cells}",
            lists.len()
        )));
    }
    let read = |(cell, list): (CellId, &Vec<u8>)| match list
        .iter()
        .find(|&&digit| !(1..=size as u8).contains(&digit))
    {
        Some(digit) => Err(Error::new(format!(
            "{what}: {} has {digit}, but the digits are 1 to {size}",
            geometry.cell(cell)
        ))),
        None => Ok(list.iter().copied().collect::<Digits>()),
    };
    lists.iter().enumerate().map(read).try_collect()
}
