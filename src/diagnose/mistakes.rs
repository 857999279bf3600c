//! What is wrong with a player's entries and marks.

use itertools::Itertools;
use serde::Serialize;

use super::oracle::Oracle;
use super::shrink::shrink;
use crate::base::Stopped;
use crate::puzzle::{Cand, Candidate, Cell, CellId, Digits, Position, Puzzle};
use crate::solve::{Status, Verdict};

/// The mistakes in a player's position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mistakes {
    /// The entries that no solution has.
    pub entries: Vec<Candidate>,
    /// The true candidates that were erased, from cells whose marks no solution fits.
    pub marks: Vec<Candidate>,
    /// Notes that are each possible, but not together. Only a puzzle with several solutions has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<MistakeGroup>,
}

/// Notes that no solution fits together, though one does once any of them is dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MistakeGroup {
    /// Its entries.
    pub entries: Vec<Candidate>,
    /// The cells whose marks belong to it.
    pub marks: Vec<Cell>,
}

/// One mistake, with the other mistakes taken out of the position.
pub(crate) struct Isolated {
    pub(crate) mistakes: Mistakes,
    pub(crate) position: Position,
}

impl MistakeGroup {
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let entered = self.entries.iter().map(|entry| entry.cell);
        entered.chain(self.marks.iter().copied()).sorted().collect()
    }
}

impl Mistakes {
    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.count() == 0
    }

    /// How many there are: one for each wrong cell and one for each group.
    pub fn count(&self) -> usize {
        self.entries.len() + self.marked_cells().count() + self.groups.len()
    }

    fn marked_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.marks.iter().map(|mark| mark.cell).dedup()
    }

    /// The cells that they lie in, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let entered = self.entries.iter().map(|entry| entry.cell);
        let grouped = self.groups.iter().flat_map(MistakeGroup::cells);
        entered
            .chain(self.marked_cells())
            .chain(grouped)
            .sorted()
            .collect()
    }

    /// Each mistake by itself, wrong entries first.
    pub(crate) fn each(&self) -> impl Iterator<Item = Self> + '_ {
        let entries = self.entries.iter().map(|&entry| Self {
            entries: vec![entry],
            ..Self::default()
        });
        let marks = (self.marks.chunk_by(|a, b| a.cell == b.cell)).map(|marks| Self {
            marks: marks.to_vec(),
            ..Self::default()
        });
        let groups = self.groups.iter().map(|group| Self {
            groups: vec![group.clone()],
            ..Self::default()
        });
        entries.chain(marks).chain(groups)
    }

    /// Each mistake among the notes that are surely right, so that a contradiction there is its
    /// fault alone. With several solutions no note is surely right.
    pub(crate) fn isolate(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        status: Status,
    ) -> impl Iterator<Item = Isolated> {
        let all = self.cells();
        self.each().map(move |mistakes| {
            let own = mistakes.cells();
            let position = position.keeping(|cell| {
                let cell = puzzle.geometry().cell(cell);
                own.contains(&cell) || status == Status::Unique && !all.contains(&cell)
            });
            Isolated { mistakes, position }
        })
    }
}

/// Judges a position. `verdict` is that of the givens; if they have no solution, no note is to blame.
pub(crate) fn mistakes(
    puzzle: &Puzzle,
    position: &Position,
    verdict: &Verdict,
    oracle: &Oracle,
) -> Result<Mistakes, Stopped> {
    let mut judge = Judge {
        puzzle,
        entries: position.entries().digits(),
        noted: position.domains(puzzle),
        solutions: verdict.solutions.clone(),
        has_all: verdict.status == Status::Unique,
        oracle,
    };
    match verdict.status {
        Status::Unknown => Err(Stopped),
        Status::None => Ok(Mistakes::default()),
        Status::Unique | Status::Multiple => judge.run(),
    }
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    entries: &'a [u8],
    /// What the player's notes let each cell hold.
    noted: Vec<Digits>,
    /// The solutions met so far, which answer most questions without a search.
    solutions: Vec<Vec<u8>>,
    has_all: bool,
    oracle: &'a Oracle,
}

impl Judge<'_> {
    fn run(&mut self) -> Result<Mistakes, Stopped> {
        let (geometry, mut mistakes) = (self.puzzle.geometry(), Mistakes::default());
        let notes = geometry.cells().map(|cell| (cell, self.noted[cell]));
        let notes = notes
            .filter(|&(cell, digits)| digits != self.puzzle.allowed(cell))
            .collect_vec();
        if self.fits(&notes)? {
            return Ok(mistakes);
        }
        let mut possible = Vec::new();
        for (cell, digits) in notes {
            if self.fits(&[(cell, digits)])? {
                possible.push((cell, digits));
            } else if let Some(entry) = self.entry(cell) {
                mistakes.entries.push(entry);
            } else {
                for digit in (self.puzzle.allowed(cell) - digits).iter() {
                    if self.fits(&[(cell, Digits::single(digit))])? {
                        mistakes
                            .marks
                            .push(geometry.candidate(Cand::new(cell, digit)));
                    }
                }
            }
        }
        // Marks are dropped first: a group of entries is easier to understand.
        possible.sort_by_key(|&(cell, _)| self.entries[cell] != 0);
        while !self.fits(&possible)? {
            let mut group = possible.clone();
            shrink(&mut group, |rest| Ok(!self.fits(rest)?))?;
            possible.retain(|note| !group.contains(note));
            let (entries, marks) =
                group
                    .iter()
                    .partition_map(|&(cell, _)| match self.entry(cell) {
                        Some(entry) => itertools::Either::Left(entry),
                        None => itertools::Either::Right(geometry.cell(cell)),
                    });
            mistakes.groups.push(MistakeGroup { entries, marks });
        }
        Ok(mistakes)
    }

    fn entry(&self, cell: CellId) -> Option<Candidate> {
        let digit = self.entries[cell];
        (digit != 0).then(|| self.puzzle.geometry().candidate(Cand::new(cell, digit)))
    }

    /// Whether some solution takes one of the digits in each of these cells.
    fn fits(&mut self, notes: &[(CellId, Digits)]) -> Result<bool, Stopped> {
        let agrees = |solution: &Vec<u8>| {
            notes
                .iter()
                .all(|&(cell, digits)| digits.contains(solution[cell]))
        };
        let is_known = self.solutions.iter().any(agrees);
        if is_known || self.has_all {
            return Ok(is_known);
        }
        let mut domains = self.puzzle.domains();
        notes
            .iter()
            .for_each(|&(cell, digits)| domains[cell] &= digits);
        let found = self.oracle.solution(self.puzzle.geometry(), &domains)?;
        Ok(found
            .map(|solution| self.solutions.push(solution))
            .is_some())
    }
}
