//! The Sudoku Explainer 1.2.1 rating of a classic 9x9.
//!
//! SE applies one instance of the first rule that finds anything, until the grid is full. Its
//! rating depends on the order in which each rule scans the grid, so the rules here keep that
//! order, and are apart from the techniques that explain a puzzle.

mod basics;
mod bug;
mod chains;
mod exclusion;
mod grid;
mod intersections;
mod loops;
mod sets;
mod singles;
mod step;
mod wings;

use crate::base::{Budget, Meter, Stopped};
use crate::puzzle::{Digits, Puzzle};
pub(crate) use basics::take_basic_steps;
use exclusion::Triplets;
use grid::Grid;
use sets::Shape::{Fish, Hidden, Naked};
use step::Step;

/// A puzzle's values on Sudoku Explainer's scale, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeRating {
    /// The hardest step.
    pub er: u8,
    /// The hardest step up to the first placement.
    pub ep: u8,
    /// The first step.
    pub ed: u8,
    /// SE's name for the first step that has the value `er`; `None` for a full grid.
    pub hardest: Option<&'static str>,
}

/// What `serate` prints when none of its rules applies.
const BEYOND_THE_RULES: u8 = 200;

/// Rates a puzzle that has exactly one solution; `None` unless it is a classic 9x9.
pub(crate) fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Option<SeRating>, Stopped> {
    if !puzzle.geometry().is_classic() {
        return Ok(None);
    }
    let mut solver = Solver::new(puzzle, budget);
    let mut rating = SeRating {
        er: 0,
        ep: 0,
        ed: 0,
        hardest: None,
    };
    let mut has_placed = false;
    while !solver.grid.is_full() {
        let step = solver.next_step()?;
        let value = step.as_ref().map_or(BEYOND_THE_RULES, |step| step.value);
        if value > rating.er {
            rating.er = value;
            rating.hardest = step.as_ref().map(|step| step.technique);
        }
        if rating.ed == 0 {
            rating.ed = value;
        }
        if !has_placed {
            rating.ep = rating.er;
        }
        let Some(step) = step else { break };
        has_placed |= !step.place.is_empty();
        step.apply(&mut solver.grid);
    }
    Ok(Some(rating))
}

fn mask(digits: Digits) -> u16 {
    digits.iter().fold(0, |mask, digit| mask | 1 << (digit - 1))
}

/// Finds the first instance of a pattern.
type Rule = fn(&Grid) -> Option<Step>;

/// The rules before unique loops, in SE's order.
const SIMPLE_RULES: [Rule; 15] = [
    singles::last_cell,
    singles::hidden,
    intersections::direct,
    |grid| sets::direct_hidden(grid, 2),
    singles::naked,
    |grid| sets::direct_hidden(grid, 3),
    intersections::indirect,
    |grid| sets::find(grid, Naked, 2),
    |grid| sets::find(grid, Fish, 2),
    |grid| sets::find(grid, Hidden, 2),
    |grid| sets::find(grid, Naked, 3),
    |grid| sets::find(grid, Fish, 3),
    |grid| sets::find(grid, Hidden, 3),
    |grid| wings::find(grid, 2),
    |grid| wings::find(grid, 3),
];

/// The rules between unique loops and chains.
const LARGE_RULES: [Rule; 5] = [
    |grid| sets::find(grid, Naked, 4),
    |grid| sets::find(grid, Fish, 4),
    |grid| sets::find(grid, Hidden, 4),
    bug::find,
    exclusion::pair,
];

struct Solver<'a> {
    grid: Grid,
    triplets: Triplets,
    meter: Meter<'a>,
}

impl<'a> Solver<'a> {
    fn new(puzzle: &Puzzle, budget: &'a Budget) -> Self {
        let candidates = std::array::from_fn(|cell| mask(puzzle.allowed(cell)));
        let filled = std::array::from_fn(|cell| puzzle.given_digits()[cell] != 0);
        Self {
            grid: Grid::new(&candidates, &filled),
            triplets: Triplets::new(),
            meter: budget.meter(),
        }
    }

    fn next_step(&mut self) -> Result<Option<Step>, Stopped> {
        let grid = &self.grid;
        self.meter.tick()?;
        let mut step = SIMPLE_RULES.iter().find_map(|rule| rule(grid));
        if step.is_none() {
            step = loops::find(grid, &mut self.meter)?
                .or_else(|| LARGE_RULES.iter().find_map(|rule| rule(grid)));
        }
        if step.is_none() {
            step = chains::find(grid, &mut self.triplets, &mut self.meter)?;
        }
        Ok(step)
    }
}

#[cfg(test)]
mod tests;
