//! Grids as text.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

pub(crate) use super::frame::Label;
use super::frame::framed;
use crate::explain::Board;
use crate::proof::{Pattern, Step};
use crate::puzzle::{Cand, Candidate, Cell, CellId, Geometry};

pub(super) const GIVEN: Style = Style::new().bold();
pub(super) const PLACED: Style = AnsiColor::Blue.on_default().bold();
pub(super) const MARK: Style = Style::new().dimmed();
pub(super) const PATTERN: Style = AnsiColor::Green.on_default().bold().invert();
const OTHER: Style = AnsiColor::Cyan.on_default().bold().invert();
pub(super) const REMOVED: Style = AnsiColor::Red.on_default().bold().invert();

/// What the output can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    /// A file or a pipe: words, and no pictures of steps.
    None,
    /// A terminal without colour.
    Plain,
    Colour,
}

impl Label {
    pub(super) fn push(&mut self, symbol: char, style: Style, screen: Screen) {
        match screen {
            Screen::Colour => self.text += &format!("{style}{symbol}{style:#}"),
            _ => self.text.push(symbol),
        }
        self.width += 1;
    }
}

/// A grid of digits. The `givens` among them stand out.
pub(crate) fn digits(geometry: &Geometry, givens: &[u8], digits: &[u8], screen: Screen) -> String {
    grid(geometry, |cell| {
        let mut label = Label::default();
        let style = match (givens[cell], digits[cell]) {
            (_, 0) => MARK,
            (0, _) => PLACED,
            _ => GIVEN,
        };
        label.push(geometry.symbol(digits[cell]), style, screen);
        label
    })
}

/// The candidates before a step, with its pattern and removals marked.
pub(crate) fn step(board: &Board<'_>, step: &Step, screen: Screen) -> String {
    candidates(board, &step.pattern, &step.place, &step.remove, screen)
}

/// The candidates, with a pattern marked but not what follows from it.
pub(crate) fn pattern(board: &Board<'_>, pattern: &Pattern, screen: Screen) -> String {
    candidates(board, pattern, &[], &[], screen)
}

fn candidates(
    board: &Board<'_>,
    pattern: &Pattern,
    place: &[Candidate],
    remove: &[Candidate],
    screen: Screen,
) -> String {
    let geometry = board.geometry();
    grid(geometry, |cell| {
        let mut label = Label::default();
        if screen != Screen::Colour && pattern.cells.contains(&geometry.cell(cell)) {
            label.push('*', PATTERN, screen);
        }
        match (board.puzzle().given_digits()[cell], board.values()[cell]) {
            (_, 0) => {}
            (0, digit) => label.push(geometry.symbol(digit), PLACED, screen),
            (_, digit) => label.push(geometry.symbol(digit), GIVEN, screen),
        }
        let candidate = |digit: u8| geometry.candidate(Cand::new(cell, digit));
        let is_removed = |digit: &u8| remove.contains(&candidate(*digit));
        // Without colour the removed digits go last, after a minus sign, as forums write them.
        let (last, first): (Vec<u8>, Vec<u8>) = board
            .candidates(cell)
            .iter()
            .partition(|digit| screen != Screen::Colour && is_removed(digit));
        for digit in first {
            let roles = [
                (remove, REMOVED),
                (place, PATTERN),
                (&pattern.candidates[..], PATTERN),
                (&pattern.others[..], OTHER),
            ];
            let role = roles
                .iter()
                .find(|(list, _)| list.contains(&candidate(digit)));
            label.push(
                geometry.symbol(digit),
                role.map_or(MARK, |role| role.1),
                screen,
            );
        }
        if !last.is_empty() {
            label.push('-', REMOVED, screen);
        }
        last.into_iter()
            .for_each(|digit| label.push(geometry.symbol(digit), REMOVED, screen));
        label
    })
}

/// Lays one label out for each cell, in a frame with row and column numbers.
pub(super) fn grid(geometry: &Geometry, label: impl Fn(CellId) -> Label) -> String {
    let cells = || geometry.cells().map(|cell| geometry.cell(cell));
    let (rows, columns) = cells().fold((0, 0), |(rows, columns), cell| {
        (cell.row.max(rows), cell.column.max(columns))
    });
    let at = |row: u8, column: u8| {
        geometry
            .id(Cell::new(row, column))
            .map_or_else(Label::default, &label)
    };
    let labels = (1..=rows)
        .map(|row| (1..=columns).map(|column| at(row, column)).collect())
        .collect_vec();
    let shape = geometry.shape();
    let mut areas = vec![None; geometry.cells().len()];
    for (area, cells) in shape
        .box_cells()
        .iter()
        .chain(&shape.extra_groups())
        .enumerate()
    {
        cells
            .iter()
            .filter_map(|&cell| geometry.id(cell))
            .for_each(|cell| areas[cell] = areas[cell].or(Some(area)));
    }
    let box_of = |row: usize, column: usize| {
        Some(areas[geometry.id(Cell::new(row as u8 + 1, column as u8 + 1))?])
    };
    framed(&labels, box_of)
}

/// Rows of labels with numbered rows and columns, and a line around each block of that many.
pub(crate) fn table(labels: &[Vec<Label>], (rows, columns): (usize, usize)) -> String {
    framed(labels, |row, column| Some((row / rows, column / columns)))
}
