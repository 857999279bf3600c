//! Corner marks, which say where in its box a digit can go.

use itertools::iproduct;

use super::oracle::Oracle;
use crate::base::{Error, Stopped};
use crate::explain::Board;
use crate::puzzle::{Cand, Candidate, Digits, HouseKind, Position, Puzzle};

/// The position with each digit erased from the rest of a box in which it is rightly marked, and
/// the marks that erased something. Marks that are wrong or unfinished are passed over.
pub(super) fn build_on(
    puzzle: &Puzzle,
    position: &Position,
    corners: &[Digits],
    oracle: &Oracle,
) -> Result<(Position, Vec<Candidate>), Error> {
    let (geometry, board) = (puzzle.geometry(), Board::new(puzzle, Some(position)));
    let (mut narrowed, mut used) = (board.clone(), Vec::new());
    for (house, digit) in iproduct!(
        geometry.houses_of_kind(HouseKind::Box),
        geometry.all_digits().iter()
    ) {
        let places = geometry
            .house(house)
            .cells_at(board.places(house, digit))
            .map(|cell| Cand::new(cell, digit));
        let (marked, others): (Vec<Cand>, Vec<Cand>) =
            places.partition(|cand| corners[cand.cell].contains(digit));
        if marked.is_empty() || others.is_empty() {
            continue;
        }
        let mut elsewhere = puzzle.domains();
        marked
            .iter()
            .for_each(|cand| elsewhere[cand.cell] = elsewhere[cand.cell].without(digit));
        if oracle.solution(geometry, &elsewhere) == Ok::<_, Stopped>(None) {
            narrowed.apply(&[], &others);
            used.extend(marked.into_iter().map(|cand| geometry.candidate(cand)));
        }
    }
    let mut marks = position.marks();
    for cell in board
        .open_cells()
        .filter(|&cell| narrowed.candidates(cell) != board.candidates(cell))
    {
        marks[cell] = narrowed.candidates(cell).iter().collect();
    }
    Ok((position.clone().with_marks(puzzle, &marks)?, used))
}
