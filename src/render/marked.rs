//! Grids of digits in which some cells are pointed out.

use itertools::Itertools;

use super::terminal::{self, GIVEN, Label, MARK, PATTERN, PLACED, REMOVED, Screen};
use crate::puzzle::{Cell, CellId, Puzzle};

/// Two grids stand side by side if their lines are no longer than this.
const WIDEST_PAIR: usize = 80;
const GAP: usize = 4;

/// Why cells are pointed out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Notice,
    Fault,
}

/// The digits of a puzzle's cells, with `cells` in colour or else starred.
pub(crate) fn grid(
    puzzle: &Puzzle,
    digits: &[u8],
    cells: &[Cell],
    tone: Tone,
    screen: Screen,
) -> String {
    let geometry = puzzle.geometry();
    terminal::grid(geometry, |cell: CellId| {
        let is_marked = cells.contains(&geometry.cell(cell));
        let style = match (puzzle.given_digits()[cell], digits[cell]) {
            _ if is_marked && tone == Tone::Fault => REMOVED,
            _ if is_marked => PATTERN,
            (_, 0) => MARK,
            (0, _) => PLACED,
            _ => GIVEN,
        };
        let mut label = Label::default();
        label.push(geometry.symbol(digits[cell]), style, screen);
        if screen != Screen::Colour && !cells.is_empty() {
            label.push(if is_marked { '*' } else { ' ' }, style, screen);
        }
        label
    })
}

/// What a sentence calls the cells that [`grid`] points out.
pub(crate) fn adjective(screen: Screen) -> &'static str {
    if screen == Screen::Colour {
        "highlighted"
    } else {
        "starred"
    }
}

/// Two drawings of one shape beside each other, or one above the other if they are too wide.
pub(crate) fn side_by_side(left: &str, right: &str) -> String {
    // Colour codes run from an escape to an `m`, and take no room.
    let width = |line: &str| -> usize {
        let mut parts = line.split('\x1b');
        let first = parts.next().into_iter();
        let visible = first.chain(parts.filter_map(|part| Some(part.split_once('m')?.1)));
        visible.map(|text| text.chars().count()).sum()
    };
    let widest = left.lines().map(width).max().unwrap_or(0);
    if 2 * widest + GAP > WIDEST_PAIR {
        return format!("{left}\n\n{right}");
    }
    let padded = |(left, right): (&str, &str)| {
        format!("{left}{}{right}", " ".repeat(widest + GAP - width(left)))
    };
    left.lines().zip(right.lines()).map(padded).join("\n")
}
