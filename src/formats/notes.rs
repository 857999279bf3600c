//! A player's entries and marks, given as text beside the puzzle.

use super::read::prose::excerpt;
use super::reader::read_one;
use super::{ReadOptions, Record};
use crate::base::Error;
use crate::puzzle::Cell;

impl Record {
    /// Sets the player's entries from a grid in any format, which may repeat the givens, or from a
    /// list such as `r2c3=1,r5c5=7`.
    pub fn with_entries(mut self, grid: impl AsRef<[u8]>) -> Result<Self, Error> {
        let filled = match str::from_utf8(grid.as_ref())
            .ok()
            .filter(|text| is_list(text))
        {
            Some(list) => self.listed(list),
            None if self.is_unusual() => {
                let line = cells_of(grid.as_ref()).concat();
                self.puzzle.geometry().read_line(&line)
            }
            None => self
                .read_notes(grid.as_ref(), false)
                .map(|read| read.filled()),
        };
        let filled = filled.map_err(within("entries"))?;
        self.position = Some(self.position_or_new().with_entries(&self.puzzle, &filled)?);
        Ok(self)
    }

    /// Sets the player's marks from a pencil-mark grid or a Sukaku line.
    pub fn with_marks(mut self, candidates: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut marks = self
            .read_marks(candidates.as_ref())
            .map_err(within("marks"))?;
        let geometry = self.puzzle.geometry();
        for (cell, digit) in self.filled().into_iter().enumerate() {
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
        self.position = Some(self.position_or_new().with_marks(&self.puzzle, &marks)?);
        Ok(self)
    }

    /// Sets the corner marks, from a list such as `r1c1=27,r1c2=2` or as [`Self::with_marks`] reads them.
    pub fn with_corner_marks(mut self, marks: impl AsRef<[u8]>) -> Result<Self, Error> {
        let text = String::from_utf8_lossy(marks.as_ref());
        if !text.contains('=') {
            let marked = Self::from(self.puzzle.clone()).with_marks(marks.as_ref())?;
            self.set_corner_marks(&marked.marks());
            return Ok(self);
        }
        let geometry = self.puzzle.geometry();
        let mut corners = vec![crate::puzzle::Digits::NONE; geometry.cells().len()];
        for item in text
            .split(|symbol: char| symbol == ',' || symbol.is_whitespace())
            .filter(|item| !item.is_empty())
        {
            let unreadable = || {
                Error::new(format!(
                    "corner marks: {item:?} is not a cell with digits, such as r1c1=27"
                ))
            };
            let (cell, symbols) = item
                .split_once('=')
                .filter(|parts| !parts.1.is_empty())
                .ok_or_else(unreadable)?;
            for symbol in symbols.chars() {
                let claim = crate::proof::Claim::read(&format!("{cell}={symbol}"), geometry)
                    .map_err(within("corner marks"))?;
                corners[claim.cand.cell] |= crate::puzzle::Digits::single(claim.cand.digit);
            }
        }
        self.set_corner_marks(&corners);
        Ok(self)
    }

    /// Whether the puzzle has digits or cells that the readers of grids do not know.
    fn is_unusual(&self) -> bool {
        let shape = self.puzzle.shape();
        *shape.digits().start() != 1 || !shape.extra_cells().is_empty()
    }

    fn read_marks(&self, text: &[u8]) -> Result<Vec<Vec<u8>>, Error> {
        if !self.is_unusual() {
            let position = self.read_notes(text, true)?.position;
            let no_marks = || Error::new("this is a puzzle, not a grid of pencil marks");
            return Ok(position.ok_or_else(no_marks)?.marks());
        }
        let geometry = self.puzzle.geometry();
        let marks = |cell: &String| {
            let digit = |symbol: char| {
                let digit = geometry
                    .all_digits()
                    .iter()
                    .find(|&digit| geometry.symbol(digit) == symbol);
                digit.ok_or_else(|| Error::new(format!("{symbol:?} is not a digit")))
            };
            cell.chars()
                .filter(|&symbol| symbol != '.')
                .map(digit)
                .collect()
        };
        let mut marks: Vec<Vec<u8>> = cells_of(text).iter().map(marks).collect::<Result<_, _>>()?;
        if marks.len() == geometry.grid_cells().len() {
            marks.resize(geometry.cells().len(), Vec::new());
        }
        geometry.check_digits(&vec![0; marks.len()])?;
        Ok(marks)
    }

    fn read_notes(&self, text: &[u8], reads_marks: bool) -> Result<Self, Error> {
        let geometry = self.puzzle.geometry();
        let read = read_one(&ReadOptions::on(geometry, reads_marks), text)?;
        geometry.check_digits(read.puzzle.given_digits())?;
        Ok(read)
    }

    /// The digits that a list enters.
    fn listed(&self, list: &str) -> Result<Vec<u8>, Error> {
        let geometry = self.puzzle.geometry();
        let mut digits = vec![0; geometry.cells().len()];
        let tight = list.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let items = tight.split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol));
        for item in items.filter(|item| !item.is_empty()) {
            let fault = |cause: &str| Error::new(format!("{} {cause}", excerpt(item)));
            let (cell, value) = item
                .split_once('=')
                .ok_or_else(|| fault("is not like r2c3=1"))?;
            let cell = geometry
                .id(cell.parse()?)
                .ok_or_else(|| fault("is off the grid"))?;
            let is_meant = |&digit: &u8| {
                let symbol = geometry.symbol(digit);
                value.eq_ignore_ascii_case(&symbol.to_string())
                    || value
                        .parse()
                        .ok()
                        .is_some_and(|number| symbol.to_digit(36) == Some(number))
            };
            let digit = geometry.all_digits().iter().find(is_meant);
            let digit = digit.ok_or_else(|| fault("has no digit of this puzzle"))?;
            if ![0, digit].contains(&digits[cell]) {
                return Err(fault("gives its cell a second digit"));
            }
            digits[cell] = digit;
        }
        Ok(digits)
    }
}

/// The words of a grid, without its borders.
fn cells_of(grid: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(grid);
    let rows = text.lines().filter(|line| !line.contains("--"));
    let words = rows
        .flat_map(|row| row.split(|symbol: char| symbol.is_whitespace() || "|,".contains(symbol)));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_uppercase)
        .collect()
}

/// Whether the text starts as `r2c3=1` does.
pub(crate) fn is_list(text: &str) -> bool {
    text.split_once('=')
        .is_some_and(|(cell, _)| cell.trim().parse::<Cell>().is_ok())
}

/// The line of an error in the notes would pass for a line of the puzzle's file.
fn within(notes: &'static str) -> impl Fn(Error) -> Error {
    move |error| Error::new(format!("{notes}: {error}"))
}
