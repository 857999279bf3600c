//! Replays a saved game's moves.

use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::Digits;

/// A game under way. A move on no cell, or with no digit of the puzzle, gives `None`.
pub(crate) struct Play {
    record: Record,
    pub(crate) filled: Vec<u8>,
    pub(crate) marks: Vec<Digits>,
}

impl Play {
    pub(crate) fn new(record: Record) -> Self {
        Self {
            filled: record.filled(),
            marks: record.marks(),
            record,
        }
    }

    /// Enters a digit, or erases with 0.
    pub(crate) fn enter(&mut self, cell: usize, digit: u8) -> Option<()> {
        *self.filled.get_mut(cell)? =
            Some(digit).filter(|&digit| usize::from(digit) <= self.record.puzzle.size())?;
        Some(())
    }

    pub(crate) fn switch_mark(&mut self, cell: usize, digit: u8) -> Option<()> {
        let is_digit = (1..=self.record.puzzle.size()).contains(&digit.into());
        self.marks.get_mut(cell)?.0 ^= is_digit.then(|| Digits::single(digit))?.0;
        Some(())
    }

    /// Marks under a digit are hidden from the player, and are dropped.
    pub(crate) fn finish(mut self) -> Result<Record, Error> {
        for (marks, _) in self
            .marks
            .iter_mut()
            .zip(&self.filled)
            .filter(|&(_, &digit)| digit != 0)
        {
            *marks = Digits::NONE;
        }
        self.record.with_play(&self.filled, &self.marks)
    }
}

/// One character for each cell, in base 36 with 0 for a blank.
pub(crate) fn digits(name: &str, text: &str) -> Result<Vec<u8>, Error> {
    let read = |symbol: char| {
        let digit = symbol.to_digit(36).or((symbol == '.').then_some(0));
        digit.map(|digit| digit as u8).ok_or_else(|| {
            Error::new(format!(
                "{symbol:?} in {name} is neither a digit nor a blank"
            ))
        })
    };
    text.chars().map(read).collect()
}
