//! The digits that each cell takes in some solution.

use super::oracle::{Oracle, Sample};
use super::swap::neighbours;
use crate::base::Stopped;
use crate::puzzle::{Digits, Puzzle};

/// For each cell, the digits that some solution has there; a cell is left alone once it has
/// `enough`. `known` are solutions already found. If it is stopped, digits may be missing.
pub(crate) fn possible_digits(
    puzzle: &Puzzle,
    known: &Sample,
    enough: usize,
    oracle: &Oracle,
) -> (Vec<Digits>, Result<(), Stopped>) {
    let geometry = puzzle.geometry();
    let mut possible = vec![Digits::NONE; geometry.cells().len()];
    let witness = |possible: &mut [Digits], solution: &[u8]| {
        let cells = possible.iter_mut().zip(solution);
        cells.for_each(|(digits, &digit)| *digits |= Digits::single(digit));
    };
    // Outside the tuned solver a search costs far more than trading two digits does.
    let witness_near = |possible: &mut [Digits], solution: &[u8]| {
        witness(possible, solution);
        if !geometry.is_classic() {
            neighbours(puzzle, solution).for_each(|other| witness(possible, &other));
        }
    };
    known
        .solutions
        .iter()
        .for_each(|solution| witness(&mut possible, solution));
    if known.is_all {
        return (possible, Ok(()));
    }
    known
        .solutions
        .iter()
        .take(1)
        .for_each(|solution| witness_near(&mut possible, solution));

    let mut domains = puzzle.domains();
    let open = geometry.open_candidates(&domains);
    for cell in geometry.cells() {
        while possible[cell].len() < enough && possible[cell] != open[cell] {
            let mut untried = domains.clone();
            untried[cell] = open[cell] - possible[cell];
            match oracle.solution(geometry, &untried) {
                Ok(Some(solution)) => witness_near(&mut possible, &solution),
                Ok(None) => {
                    // What is now known makes the later searches shorter.
                    domains[cell] = possible[cell];
                    break;
                }
                Err(Stopped) => return (possible, Err(Stopped)),
            }
        }
    }
    (possible, Ok(()))
}
