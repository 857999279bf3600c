//! SE's simple rules as a fast way through the lower tiers of the grade.
//!
//! Invariant: the easy and medium rules here end where the technique table's tiers end, and the
//! table's hard tier finds whatever the hard rules do.

use super::grid::{Candidate, Grid};
use super::sets::Shape::{Hidden, Naked};
use super::{Rule, intersections, sets, singles, wings};
use crate::explain::{Board, Grade};
use crate::puzzle::Cand;

const RULES: [(Grade, Rule); 11] = [
    (Grade::Easy, singles::naked),
    (Grade::Easy, singles::hidden),
    (Grade::Medium, intersections::indirect),
    (Grade::Medium, |grid| sets::find(grid, Naked, 2)),
    (Grade::Medium, |grid| sets::find(grid, Hidden, 2)),
    (Grade::Medium, |grid| sets::find(grid, Naked, 3)),
    (Grade::Medium, |grid| sets::find(grid, Hidden, 3)),
    (Grade::Medium, |grid| sets::find(grid, Naked, 4)),
    (Grade::Medium, |grid| sets::find(grid, Hidden, 4)),
    (Grade::Hard, |grid| wings::find(grid, 2)),
    (Grade::Hard, |grid| wings::find(grid, 3)),
];

/// Takes steps on a classic board until no easy or medium one is left, and returns the highest
/// tier that it drew on.
pub(crate) fn take_basic_steps(board: &mut Board<'_>) -> Grade {
    let filled: [bool; 81] = std::array::from_fn(|cell| board.values()[cell] != 0);
    let mut grid = Grid::new(
        &std::array::from_fn(|cell| super::mask(board.candidates(cell))),
        &filled,
    );
    let cand =
        |&candidate: &Candidate| Cand::new(usize::from(candidate / 9), (candidate % 9) as u8 + 1);
    let mut highest = Grade::Easy;
    while !grid.is_full() {
        let Some((grade, step)) = RULES
            .iter()
            .find_map(|(grade, rule)| Some((*grade, rule(&grid)?)))
        else {
            break;
        };
        highest = highest.max(grade);
        step.apply(&mut grid);
        step.remove
            .iter()
            .for_each(|removed| board.remove(cand(removed)));
        step.place
            .iter()
            .for_each(|placed| board.place(cand(placed)));
    }
    highest
}
