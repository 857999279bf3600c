//! Grids that are no puzzles of their own, but belong to the one beside them: its solution, its
//! regions, a later state of play, or the rest of a Samurai.

use std::collections::VecDeque;

use itertools::Itertools;

use super::names::{self, Role};
use super::prose;
use crate::formats::{Record, regions};
use crate::puzzle::{Digits, Layout, Puzzle, Shape};

/// The most grids that one puzzle takes, and one more.
pub(crate) const WINDOW: usize = 6;

/// Bare grids, held back until it is known what follows them.
#[derive(Default)]
pub(crate) struct Sequel {
    pub(crate) grids: VecDeque<Record>,
    /// The last puzzle that had to go before its solution could come.
    last: Option<Puzzle>,
}

impl Sequel {
    pub(crate) fn push(&mut self, grid: Record) {
        let last = self.last.take().filter(|_| self.grids.is_empty());
        if !last.is_some_and(|last| solves(grid.puzzle.given_digits(), &last)) {
            self.grids.push_back(grid);
        }
    }

    /// The first puzzle, with the grids that belong to it.
    pub(crate) fn pop(&mut self) -> Option<Record> {
        if let Some(whole) = self.grids.make_contiguous().get(..5).and_then(samurai) {
            self.grids.drain(..5);
            return Some(whole);
        }
        let mut record = self.grids.pop_front()?;
        while let Some(next) = self.grids.front_mut() {
            let (next, is_later) = (
                next.clone(),
                is_later_state(&record, next.puzzle.given_digits()),
            );
            let has_marks = |grid: &Record| grid.puzzle.restrictions().is_some();
            let is_earlier = is_later_state(&next, record.puzzle.given_digits());
            let is_game = has_marks(&next)
                || label(&next) == Some(Role::Entries)
                || (self.grids.get(1)).is_some_and(|third| {
                    has_marks(third) && is_later_state(&next, third.puzzle.given_digits())
                });
            record = match joined(&record, &next) {
                Some(whole) => whole,
                None if is_later && is_game => played(record, &next),
                None if is_earlier && label(&record) == Some(Role::Entries) => {
                    let mut game = played(next, &record);
                    game.line = record.line;
                    game.solution = game.solution.or(record.solution);
                    (record.about.prose_rules.iter()).for_each(|text| game.notice(text));
                    game
                }
                None if next.puzzle == record.puzzle => break,
                None if is_earlier && !has_marks(&next) => {
                    record.warn("this grid adds digits to the one below: if they are a player's entries, they are read as givens");
                    break;
                }
                None if is_later => {
                    self.grids[0].warn("this grid adds digits to the one above: if they are a player's entries, they are read as givens");
                    break;
                }
                None => break,
            };
            self.grids.pop_front();
        }
        if region_map(&record.puzzle).is_some() {
            record.warn("this grid looks like a map of regions, but stands beside no puzzle");
        }
        if label(&record).is_some_and(|role| role != Role::Puzzle) {
            record.warn("by its label this is no puzzle, but it belongs to none beside it, and its digits are read as givens");
        }
        self.last = record.solution.is_none().then(|| record.puzzle.clone());
        Some(record)
    }
}

/// The part of a game that a grid's id names, as in `solution=5346…`.
pub(crate) fn label(grid: &Record) -> Option<Role> {
    let id = grid.about.id.as_deref();
    let is_word = |id: &&str| {
        id.bytes()
            .all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
    };
    let parts = [Role::Puzzle, Role::Solution, Role::Entries, Role::Regions];
    (id.filter(is_word).map(names::role)).filter(|role| parts.contains(role))
}

/// The puzzles that these grids are.
pub(crate) fn join(grids: Vec<Record>) -> Vec<Record> {
    let mut sequel = Sequel {
        grids: grids.into(),
        last: None,
    };
    std::iter::from_fn(|| sequel.pop()).collect()
}

fn solves(digits: &[u8], puzzle: &Puzzle) -> bool {
    !digits.contains(&0) && puzzle.given_digits().contains(&0) && puzzle.is_solved_by(digits)
}

/// Too few givens would be found in another grid by chance.
fn has_many_givens(digits: &[u8]) -> bool {
    6 * digits.iter().filter(|&&digit| digit != 0).count() >= digits.len()
}

fn is_within(few: &[u8], many: &[u8]) -> bool {
    few.len() == many.len()
        && few
            .iter()
            .zip(many)
            .all(|(few, many)| *few == 0 || few == many)
}

fn is_later_state(record: &Record, digits: &[u8]) -> bool {
    let puzzle = &record.puzzle;
    is_within(puzzle.given_digits(), digits)
        && puzzle.restrictions().is_none()
        && has_many_givens(puzzle.given_digits())
        && puzzle.given_digits().contains(&0)
}

/// The game after a grid of entries or of pencil marks.
fn played(record: Record, state: &Record) -> Record {
    let digits = state.puzzle.given_digits();
    // Where the entries have a grid of their own, a lone digit among the marks is a mark.
    let filled = if record.position.is_some() {
        record.filled()
    } else {
        digits.to_vec()
    };
    let marks = |cell: usize| match (filled[cell], digits[cell], state.puzzle.restrictions()) {
        (0, 0, Some(allowed)) => allowed[cell],
        (0, digit @ 1.., _) => Digits::single(digit),
        _ => Digits::NONE,
    };
    let marks = (0..digits.len()).map(marks).collect_vec();
    record.clone().with_play(&filled, &marks).unwrap_or(record)
}

/// One record for a puzzle and its solution or regions, whichever comes first.
pub(crate) fn joined(first: &Record, second: &Record) -> Option<Record> {
    let join = |puzzle: &Record, other: &Record, is_below: bool| {
        let (own, digits) = (puzzle.puzzle.given_digits(), other.puzzle.given_digits());
        let mut whole = if puzzle.solution.is_none()
            && (is_below || has_many_givens(own))
            && solves(digits, &puzzle.puzzle)
        {
            let mut whole = puzzle.clone();
            whole.set_solution(digits);
            whole
        } else if own.len() == digits.len() && prose::is_plain(&puzzle.puzzle) {
            let shape =
                region_map(&other.puzzle).filter(|_| region_map(&puzzle.puzzle).is_none())?;
            puzzle.clone().rebuilt(shape, &[]).ok()?
        } else {
            return None;
        };
        whole.line = first.line;
        whole.about = first.about.clone();
        if label(first).is_some() {
            whole.about.id.clone_from(&puzzle.about.id);
        }
        let talk = [
            whole.about.prose_rules.take(),
            second.about.prose_rules.clone(),
        ];
        talk.iter().flatten().for_each(|text| whole.notice(text));
        Some(whole)
    };
    join(first, second, true).or_else(|| join(second, first, false))
}

/// The record that two states of one puzzle make. The one with fewer digits is the puzzle.
pub(crate) fn as_states(record: &Record, digits: &[u8]) -> Option<Record> {
    let own = record.puzzle.given_digits();
    let (few, many) = if is_within(own, digits) {
        (own, digits)
    } else {
        (digits, own)
    };
    let mut whole = Record {
        puzzle: record.puzzle.with_givens(few.to_vec()),
        ..record.clone()
    };
    if solves(many, &whole.puzzle) {
        whole.set_solution(many);
    } else if few != many {
        whole = whole.with_play(many, &record.marks()).ok()?;
    }
    is_within(few, many).then_some(whole)
}

fn region_map(puzzle: &Puzzle) -> Option<Shape> {
    regions_in(puzzle.given_digits(), puzzle.shape())
}

/// The shape that these labels draw, if each marks as many cells as a region has, mostly side by side.
pub(crate) fn regions_in(labels: &[u8], shape: &Shape) -> Option<Shape> {
    let size = shape.size();
    let mut counts = [0; 256];
    labels
        .iter()
        .for_each(|&label| counts[usize::from(label)] += 1);
    if labels.len() != size * size
        || labels
            .iter()
            .any(|&label| counts[usize::from(label)] != size)
    {
        return None;
    }
    let touching = |step: usize| {
        labels
            .iter()
            .zip(&labels[step..])
            .filter(|(a, b)| a == b)
            .count()
    };
    let groups = regions::group(shape.cells().into_iter().zip(labels));
    let groups = groups.into_iter().map(|(_, cells)| cells).collect();
    (4 * (touching(1) + touching(size)) >= 3 * size * (size - 1))
        .then(|| regions::with_regions(shape.clone(), groups))
}

/// The Samurai that five grids make, if they agree in the four boxes that they share.
pub(crate) fn samurai(grids: &[Record]) -> Option<Record> {
    const CORNERS: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
    const ORDERS: [[usize; 5]; 4] = [
        [0, 1, 2, 3, 4],
        [0, 1, 4, 2, 3],
        [1, 2, 0, 3, 4],
        [0, 3, 2, 1, 4],
    ];
    let is_part = |grid: &Record| {
        let (puzzle, digits) = (&grid.puzzle, grid.puzzle.given_digits());
        puzzle.size() == 9
            && prose::is_plain(puzzle)
            && puzzle.restrictions().is_none()
            && digits.iter().any(|&digit| digit != 0)
    };
    if grids.len() != 5
        || !grids.iter().all(is_part)
        || !grids
            .iter()
            .map(|grid| grid.puzzle.given_digits())
            .all_unique()
    {
        return None;
    }
    let laid_out = |order: &[usize; 5], parts: &[Vec<u8>]| {
        let mut board = [None; 21 * 21];
        for (&part, (top, left)) in order.iter().zip(CORNERS) {
            for (cell, &digit) in parts[part].iter().enumerate() {
                if *board[(top + cell / 9) * 21 + left + cell % 9].get_or_insert(digit) != digit {
                    return None;
                }
            }
        }
        Some(board.into_iter().flatten().collect_vec())
    };
    let givens = grids
        .iter()
        .map(|grid| grid.puzzle.given_digits().to_vec())
        .collect_vec();
    let (order, digits) = ORDERS
        .iter()
        .find_map(|order| Some((order, laid_out(order, &givens)?)))?;
    let shape = Shape::square(9).with_layout(Layout::Samurai).ok()?;
    let mut whole = Record {
        line: grids[0].line,
        ..Puzzle::new(shape, Vec::new(), &digits).ok()?.into()
    };
    let stated = |grid: &Record| {
        grid.puzzle
            .geometry()
            .read_line(grid.solution.as_ref()?)
            .ok()
    };
    let solution = grids.iter().map(stated).collect::<Option<Vec<_>>>();
    whole.set_solution(
        &solution
            .and_then(|parts| laid_out(order, &parts))
            .unwrap_or_default(),
    );
    for grid in grids {
        grid.warnings.iter().for_each(|warning| whole.warn(warning));
        grid.about
            .prose_rules
            .iter()
            .for_each(|text| whole.notice(text));
    }
    whole.warn("five grids that agree in their corners are read as one Samurai");
    Some(whole)
}
