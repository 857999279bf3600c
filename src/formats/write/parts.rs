//! What a writer is given, and what the table of formats says about it.

use itertools::Itertools;

use crate::base::Error;
use crate::formats::read::cells;
use crate::formats::{About, Record};
use crate::puzzle::{Digits, Position, Puzzle};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holds {
    /// The ordinary 9x9 alone.
    Classic,
    /// Any one grid with its usual boxes.
    Square,
    /// Those, and the cells of a multi-grid.
    Cells,
    /// The writer sees to the rules itself.
    Rules,
    /// The same, but there is no place for rules in words or for fog.
    BareRules,
}

type Write = fn(&mut Parts) -> Result<String, Error>;

/// How a format is written.
#[derive(Clone, Copy)]
pub(super) struct Output {
    pub(super) holds: Holds,
    pub(super) write: Write,
    pub(super) opening: &'static str,
    pub(super) separator: &'static str,
    pub(super) closing: &'static str,
}

/// A line for each record.
pub(super) fn lines(holds: Holds, write: Write) -> Output {
    Output {
        holds,
        write,
        opening: "",
        separator: "",
        closing: "",
    }
}

/// Several lines for each record, and an empty one between two.
pub(super) fn blocks(holds: Holds, write: Write) -> Output {
    Output {
        separator: "\n",
        ..lines(holds, write)
    }
}

impl Output {
    pub(super) fn within(self, opening: &'static str, closing: &'static str) -> Self {
        Self {
            opening,
            closing,
            ..self
        }
    }
}

/// One record on its way out. A writer takes what its format holds, and the rest is reported.
pub(super) struct Parts {
    pub(super) puzzle: Puzzle,
    /// The digits that the puzzle allows, where they say more than the givens do.
    pub(super) allowed: Option<Vec<Digits>>,
    pub(super) entries: Option<Vec<u8>>,
    pub(super) marks: Option<Vec<Digits>>,
    pub(super) corner_marks: Option<Vec<Digits>>,
    pub(super) about: About,
    pub(super) solution: Option<String>,
    pub(super) warnings: Vec<String>,
}

impl Parts {
    pub(super) fn of(record: &Record, with_entries: bool) -> Result<Self, Error> {
        let mut puzzle = record.puzzle.clone();
        let position = record.position.as_ref();
        position
            .map(|position| position.check_fits(&puzzle))
            .transpose()?;
        let mut entries = position
            .map(|position| position.entries().digits().to_vec())
            .filter(|entries| entries.iter().any(|&digit| digit != 0));
        if let Some(position) = position.filter(|_| with_entries) {
            puzzle = puzzle.with_givens(position.filled(&puzzle));
            entries = None;
        }
        let marks_in = |position: &Position| {
            puzzle
                .geometry()
                .cells()
                .map(|cell| position.marks_of(cell))
                .collect_vec()
        };
        let says_more = |allowed: &&[Digits]| {
            let open = cells::open_candidates(puzzle.geometry(), puzzle.given_digits());
            open.iter()
                .zip(*allowed)
                .any(|(&open, &allowed)| open - allowed != Digits::NONE)
        };
        Ok(Self {
            allowed: puzzle
                .restrictions()
                .filter(says_more)
                .map(<[Digits]>::to_vec),
            marks: position
                .map(marks_in)
                .filter(|marks| marks.iter().any(|marks| !marks.is_empty())),
            corner_marks: record.corner_marks.as_ref().map(|marks| {
                let fitting = |list: &Vec<u8>| {
                    let all = puzzle.geometry().all_digits().iter();
                    all.filter(|digit| list.contains(digit)).collect()
                };
                let cells = puzzle.geometry().cells();
                cells
                    .map(|cell| marks.get(cell).map_or(Digits::NONE, fitting))
                    .collect()
            }),
            entries,
            puzzle,
            about: record.about.clone(),
            solution: record.solution.clone(),
            warnings: Vec::new(),
        })
    }

    pub(super) fn givens(&self) -> &[u8] {
        self.puzzle.given_digits()
    }

    /// The givens with the entries, which are then taken.
    pub(super) fn take_filled(&mut self) -> Vec<u8> {
        let entries = self
            .entries
            .take()
            .unwrap_or_else(|| self.givens().to_vec());
        self.givens()
            .iter()
            .zip(entries)
            .map(|(&given, entry)| given.max(entry))
            .collect()
    }

    /// All that the puzzle rules out, even where the givens already do.
    pub(super) fn take_restrictions(&mut self) -> Option<Vec<Digits>> {
        self.allowed = None;
        self.puzzle.restrictions().map(<[Digits]>::to_vec)
    }
}

/// Free text on one line.
pub(super) fn one_line(text: &str) -> String {
    text.split(char::is_control)
        .filter(|piece| !piece.is_empty())
        .join(" ")
}
