//! The smallest pattern in which two solutions differ.

use itertools::Itertools;

use super::oracle::Sample;
use crate::base::Arranged;
use crate::explain::Words;
use crate::puzzle::{Cell, CellId, Digits, Geometry, Puzzle};

/// A changed cell needs another in its row and another in its column.
const FEWEST_CELLS: usize = 4;

/// The most solutions that are compared in pairs.
const COMPARED: usize = 1000;

/// The solutions that follow from this one when two digits trade places in one connected group of
/// their cells.
pub(super) fn neighbours<'a>(
    puzzle: &'a Puzzle,
    solution: &'a [u8],
) -> impl Iterator<Item = Vec<u8>> + 'a {
    let geometry = puzzle.geometry();
    let trades = move |[a, b]: [u8; 2]| {
        let mut rest = geometry
            .cells()
            .filter(|&cell| [a, b].contains(&solution[cell]))
            .collect_vec();
        let groups = std::iter::from_fn(move || {
            let (mut group, mut next) = (vec![rest.pop()?], 0);
            while let Some(&cell) = group.get(next) {
                group.extend(rest.extract_if(.., |other| geometry.sees(cell, *other)));
                next += 1;
            }
            Some(group)
        });
        let is_free =
            |group: &Vec<CellId>| group.iter().all(|&cell| puzzle.given_digits()[cell] == 0);
        groups.filter(is_free).map(move |group| {
            let mut traded = solution.to_vec();
            group
                .iter()
                .for_each(|&cell| traded[cell] = a + b - solution[cell]);
            traded
        })
    };
    let pairs = geometry.all_digits().iter().array_combinations();
    pairs
        .flat_map(trades)
        .filter(|traded| puzzle.is_solved_by(traded))
}

/// The two solutions that differ in the fewest cells, among at least two in `sample` and their
/// neighbours, and whether no two of the puzzle's are closer.
pub(crate) fn closest_pair(puzzle: &Puzzle, sample: &Sample) -> ([Vec<u8>; 2], bool) {
    let distance = |a: &[u8], b: &[u8]| {
        usize::from(a.iter().zip(b).map(|(a, b)| u16::from(a != b)).sum::<u16>())
    };
    let mut solutions = sample
        .solutions
        .iter()
        .take(COMPARED)
        .cloned()
        .collect_vec();
    let is_all = sample.is_all && solutions.len() == sample.solutions.len();
    if !is_all {
        let first = &sample.solutions[0];
        let nearest = neighbours(puzzle, first).min_by_key(|other| distance(first, other));
        solutions.splice(1..1, nearest);
    }
    let mut best = (usize::MAX, [0, 1]);
    for [a, b] in (0..solutions.len()).array_combinations() {
        match distance(&solutions[a], &solutions[b]) {
            0 => {}
            cells => best = best.min((cells, [a, b])),
        }
        if best.0 == FEWEST_CELLS {
            break;
        }
    }
    (
        best.1.map(|index| solutions[index].clone()),
        is_all || best.0 == FEWEST_CELLS,
    )
}

/// How one solution turns into the other, in the cells where they differ.
pub(crate) fn tell_swap(geometry: &Geometry, cells: &[CellId], solution: &[u8]) -> String {
    const LISTED: usize = 12;
    let words = Words::new(geometry);
    let digits: Digits = cells.iter().map(|&cell| solution[cell]).collect();
    let lines = |line: fn(Cell) -> u8| {
        cells
            .iter()
            .map(|&cell| line(geometry.cell(cell)))
            .arranged()
            .dedup()
            .collect_vec()
    };
    let (rows, columns) = (lines(|cell| cell.row), lines(|cell| cell.column));
    let list = |lines: &[u8]| Words::list(lines, "and");
    let place = match cells.len() {
        ..=LISTED => words.cells(cells.iter().copied()),
        count => format!("the {count} marked cells"),
    };
    let (count, digits) = (digits.len(), words.digits(digits));
    match (count, rows.len(), columns.len()) {
        (2, 2, 2) => format!("{digits} can trade places in the rectangle {place}"),
        (2, ..) => format!("{digits} can trade places in {place}"),
        (_, 2, _) => format!(
            "rows {} can trade their digits in columns {}",
            list(&rows),
            list(&columns)
        ),
        (_, _, 2) => format!(
            "columns {} can trade their digits in rows {}",
            list(&columns),
            list(&rows)
        ),
        _ => format!("{digits} can be rearranged in {place}"),
    }
}
