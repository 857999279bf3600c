//! Rows split into cells, in the way that suits most of them.

use std::borrow::Cow;

use itertools::Itertools;

use super::cells;
use super::context::Context;
use super::frame::{self, Frame};
use super::row;
use crate::base::Error;
use crate::formats::input::Line;
use crate::formats::{Record, limits};

/// Reads rows that are exactly one grid.
pub(crate) fn read_rows(rows: &[Line], context: &Context) -> Result<Record, Error> {
    Table::of(rows, context).only_record(context)
}

/// Reads rows whose cells another format has already told apart.
pub(crate) fn read_cells(rows: Vec<Vec<&str>>, context: &Context) -> Result<Record, Error> {
    Table::of_cells(rows, context).only_record(context)
}

#[derive(Clone)]
struct Row<'a> {
    line: Option<&'a Line>,
    tokens: Vec<&'a str>,
}

pub(super) struct Table<'a> {
    rows: Vec<Row<'a>>,
    /// The most usual number of cells in a row.
    width: usize,
    /// The multi-grid, if it is not one square.
    frame: Option<&'a Frame>,
}

impl<'a> Table<'a> {
    pub(super) fn of(lines: &'a [Line], context: &'a Context) -> Self {
        let split = |split: row::Split| {
            let row = |line: &'a Line| Row {
                line: Some(line),
                tokens: split(row::unwrap(&line.text)).unwrap_or_default(),
            };
            Self::square(lines.iter().map(row).collect())
                .without_rules()
                .without_margins()
                .without_labels()
                .framed(context)
        };
        let tables = row::SPLITS.into_iter().map(split);
        tables
            .rev()
            .max_by_key(Self::score)
            .expect("there are several splits")
    }

    pub(super) fn of_cells(rows: Vec<Vec<&'a str>>, context: &'a Context) -> Self {
        Self::square(
            rows.into_iter()
                .map(|tokens| Row { line: None, tokens })
                .collect(),
        )
        .framed(context)
    }

    fn square(rows: Vec<Row<'a>>) -> Self {
        let lengths = rows
            .iter()
            .filter(|row| !row.is_rule())
            .map(|row| row.tokens.len())
            .counts();
        let usual = lengths
            .into_iter()
            .max_by_key(|&(length, count)| (count, length == rows.len(), length));
        let width = usual.map_or_else(
            || rows.first().map_or(0, |row| row.tokens.len()),
            |(length, _)| length,
        );
        Self {
            rows,
            width,
            frame: None,
        }
    }

    /// Dashes alone are a row where the other rows have dashes for blanks, and else a border.
    fn without_rules(mut self) -> Self {
        let others = self.rows.iter().filter(|row| !row.is_rule()).collect_vec();
        let are_blanks =
            others.len() != self.width && others.iter().any(|row| row.tokens.contains(&"-"));
        let width = self.width;
        self.rows
            .retain(|row| !row.is_rule() || (are_blanks && row.tokens.len() == width));
        self
    }

    /// Drops a spreadsheet's empty rows and columns around the grid, where it is plain which they are.
    fn without_margins(mut self) -> Self {
        let is_empty = |row: &Row| row.tokens.iter().all(|token| token.is_empty());
        let is_empty_column = |rows: &[Row], column: usize| {
            rows.iter()
                .all(|row| row.tokens.get(column).is_none_or(|token| token.is_empty()))
        };
        let filled_rows = self.rows.iter().filter(|row| !is_empty(row)).count();
        let filled = (0..self.width)
            .filter(|&column| !is_empty_column(&self.rows, column))
            .collect_vec();
        let (Some(&left), Some(&right)) = (filled.first(), filled.last()) else {
            return self;
        };
        let span = right + 1 - left;
        let is_exact =
            self.rows.len() == self.width && (self.width != 10 || span != 9 || filled_rows != 9);
        if is_exact {
            return self;
        }
        // A smaller grid must not be cut out of a 9x9 that only has empty columns at its sides.
        let is_usual = [4, 6, 9, 12, 16, 25].contains(&span) && (span >= 9 || self.width < 8);
        let kept = match self.rows.len() {
            height
                if is_usual
                    && height >= span
                    && (filled_rows <= span || filled_rows.is_multiple_of(span)) =>
            {
                left..right + 1
            }
            height if left == 0 && span <= height && height < self.width => 0..height,
            _ => 0..self.width,
        };
        if kept.len() < self.width {
            for row in &mut self.rows {
                let spare = row
                    .tokens
                    .iter()
                    .skip(kept.end)
                    .all(|token| token.is_empty());
                row.tokens
                    .truncate(if spare { kept.end } else { usize::MAX });
                row.tokens.drain(..kept.start.min(row.tokens.len()));
            }
            self.width = kept.len();
        }
        if self.rows.len() > self.width {
            let top = self.rows.iter().take_while(|row| is_empty(row)).count();
            let inner = self.rows.len()
                - top
                - self
                    .rows
                    .iter()
                    .rev()
                    .take_while(|row| is_empty(row))
                    .count();
            if filled_rows.is_multiple_of(self.width) {
                self.rows.retain(|row| !is_empty(row));
            } else if inner == self.width {
                self.rows.drain(..top);
                self.rows.truncate(inner);
            }
        }
        self
    }

    /// Drops the labels above and beside the grid, which only the count of rows tells from cells.
    fn without_labels(mut self) -> Self {
        fn are_labels<'a>(tokens: impl Iterator<Item = &'a str>) -> bool {
            let numbers = tokens
                .map(row::label)
                .collect::<Option<Vec<usize>>>()
                .unwrap_or_default();
            // Some count from 0, and some leave out the letter I.
            let follows = |(&a, &b): (&usize, &usize)| b == a + 1 || (a, b) == (8, 10);
            numbers.len() >= 4 && numbers[0] <= 1 && numbers.iter().tuple_windows().all(follows)
        }
        let height = self.rows.len().saturating_sub(1);
        let is_header = |row: &Row| match row.tokens.len().checked_sub(height) {
            Some(0) => {
                let is_markdown = row.line.is_some_and(|line| line.text.contains('|'));
                (is_markdown && row.tokens.iter().all(|token| token.is_empty()))
                    || are_labels(row.tokens.iter().copied())
            }
            Some(1) => {
                !row.tokens[0].starts_with(['1', '0'])
                    && are_labels(row.tokens[1..].iter().copied())
            }
            _ => false,
        };
        if self.rows.first().is_some_and(is_header) {
            self.rows.remove(0);
        }
        let height = self.rows.len();
        for sides in [1, 2] {
            let has_room = self.rows.iter().all(|row| row.tokens.len() > sides);
            if self.width == height + sides
                && has_room
                && are_labels(self.rows.iter().map(|row| row.tokens[0]))
            {
                for row in &mut self.rows {
                    row.tokens.remove(0);
                    row.tokens.truncate(row.tokens.len() + 1 - sides);
                }
                self.width = height;
            }
        }
        self
    }

    /// Picks the layout's size, or a named layout whose outline the rows have.
    fn framed(mut self, context: &'a Context) -> Self {
        let fitting = |frame: &Frame| {
            self.rows
                .iter()
                .enumerate()
                .filter(|(index, row)| frame.pick(*index, &row.tokens).is_some())
                .count()
        };
        let is_outline = |frame: &&Frame| {
            let lengths = || (0..frame.height()).map(|row| frame.length(row));
            !lengths().all_equal() && self.rows.iter().map(|row| row.tokens.len()).eq(lengths())
        };
        self.frame = match context.frames.iter().max_by_key(|frame| {
            (
                fitting(frame),
                frame.height() == self.rows.len(),
                frame.size() == 9,
            )
        }) {
            Some(frame) => Some(frame),
            None => frame::named()
                .iter()
                .map(|(_, frame)| frame)
                .find(is_outline),
        };
        self
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// The rows of one puzzle.
    pub(super) fn height(&self) -> usize {
        self.frame.map_or(self.width, Frame::height).max(1)
    }

    pub(super) fn is_short(&self) -> bool {
        self.rows.len() < self.height()
    }

    pub(super) fn is_long(&self) -> bool {
        self.rows.len() > self.height()
    }

    /// Whether the rows are whole grids, with no fault in any.
    pub(super) fn is_sound(&self) -> bool {
        !self.is_short()
            && self.rows.len().is_multiple_of(self.height())
            && self.good_rows() == self.rows.len()
    }

    fn cells_of(&self, index: usize) -> Option<Cow<'_, [&'a str]>> {
        let tokens = &self.rows[index].tokens;
        match self.frame {
            Some(frame) => frame.pick(index, tokens).map(Cow::Owned),
            None => (tokens.len() == self.width && limits::SIZES.contains(&self.width))
                .then_some(Cow::Borrowed(tokens)),
        }
    }

    fn good_rows(&self) -> usize {
        let size = self.frame.map_or(self.width, Frame::size);
        let rows = (0..self.rows.len()).filter_map(|index| self.cells_of(index));
        rows.filter(|tokens| tokens.iter().all(|token| cells::is_cell(token, size)))
            .count()
    }

    fn score(&self) -> (usize, bool, usize, usize) {
        let even = self
            .rows
            .iter()
            .filter(|row| row.tokens.len() == self.width && self.width >= 4)
            .count();
        (
            self.good_rows(),
            self.rows.len() == self.height() && self.width >= 4,
            even,
            self.width,
        )
    }

    /// One record for each grid, or one error if the rows do not come out even.
    pub(super) fn records(
        &self,
        context: &'a Context,
    ) -> impl Iterator<Item = Result<Record, Error>> {
        let count = self.rows.len();
        let height = if count.is_multiple_of(self.height()) && self.height() >= 4 {
            self.height()
        } else {
            count.max(1)
        };
        (0..count.max(1))
            .step_by(height)
            .map(move |top| self.record(top..count.min(top + height), context))
    }

    pub(super) fn only_record(&self, context: &Context) -> Result<Record, Error> {
        self.record(0..self.rows.len(), context)
    }

    fn record(&self, rows: std::ops::Range<usize>, context: &Context) -> Result<Record, Error> {
        let place = |error: Error, index: usize| match self.rows.get(index).and_then(|row| row.line)
        {
            Some(line) => error.on_line(line.number),
            None => error,
        };
        if let Some((index, cause)) = self.miscount(rows.clone()) {
            return Err(place(Error::new(cause), index));
        }
        let tokens = rows
            .clone()
            .flat_map(|index| self.cells_of(index).unwrap_or_default().into_owned())
            .collect_vec();
        let lines = self.rows[rows.clone()]
            .iter()
            .filter_map(|row| row.line)
            .collect_vec();
        let geometry = match self.frame.filter(|_| context.frames.is_empty()) {
            Some(frame) => frame.geometry(),
            None => cells::geometry(tokens.len(), context),
        };
        let record = geometry
            .and_then(|geometry| cells::read_on(geometry, &tokens, &lines, context))
            .map_err(|error| place(error, rows.start))?;
        let line = lines.first().map_or(1, |line| line.number);
        Ok(frame::with_layout_warning(
            Record { line, ..record },
            &context.frames,
        ))
    }

    /// The first row that does not fit, and why.
    fn miscount(&self, rows: std::ops::Range<usize>) -> Option<(usize, String)> {
        let (count, width) = (rows.len(), self.width);
        if self.frame.is_none()
            && let Some(choices) = frame::layout_advice(|frame| {
                width != count && (frame.width(), frame.height()) == (width, count)
            })
        {
            return Some((
                rows.start,
                format!("the grid has {count} rows of {width} cells; for a multi-grid, {choices}"),
            ));
        }
        if count == 1 && self.frame.is_none() {
            return Some((
                rows.start,
                format!("this is one line of {width} cells, not the rows of a grid"),
            ));
        }
        for (number, index) in (1..).zip(rows.clone()) {
            let tokens = &self.rows[index].tokens;
            let found = tokens.len();
            let expected = match self.frame {
                Some(frame) if frame.pick(index, tokens).is_none() => frame.length(index),
                Some(frame) => match frame.stray(index, tokens) {
                    Some(column) => {
                        return Some((
                            index,
                            format!(
                                "r{number}c{} holds a digit, but the layout has no cell there",
                                column + 1
                            ),
                        ));
                    }
                    None => found,
                },
                None => width,
            };
            if found != expected {
                return Some((
                    index,
                    format!("row {number} has {found} cells, not {expected}"),
                ));
            }
        }
        if count != self.height() {
            return Some((
                rows.start,
                format!(
                    "the grid has {count} rows of {width} cells, not {} rows",
                    self.height()
                ),
            ));
        }
        let is_sized = self.frame.is_some() || limits::SIZES.contains(&width);
        (!is_sized).then(|| {
            (
                rows.start,
                format!("a grid has 4 to 25 cells a side, not {width}"),
            )
        })
    }
}

impl Row<'_> {
    fn is_rule(&self) -> bool {
        self.line.is_some_and(|line| row::is_border(line.trimmed()))
    }
}
