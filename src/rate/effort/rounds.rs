//! The effort of a 9x9. It is solved in rounds, each of which makes all the moves of the easiest
//! kind at once, so no order of cells or digits can matter.
//!
//! The constants were fitted by `scripts/fit-effort`, which states the model a second time.

use itertools::Itertools;

use super::marks::{Marks, Planes, houses_of, union};
use crate::base::{Budget, Meter, Stopped, bits};
use crate::puzzle::Puzzle;
use crate::solve::Engine;

/// Seconds that any puzzle takes.
const START: f64 = 109.0;
/// Seconds to find the one easy move among 40 empty cells.
const SEARCH: f64 = 19.8;
/// How readily a single in a line and a naked single are seen, beside one in a box.
const IN_LINE: f64 = 0.43;
const NAKED: f64 = 0.09;
/// Seconds for the first round of locked candidates, and for the first round of a trial.
const LOCKED: f64 = 64.0;
const TRIAL: f64 = 148.0;
/// The rounds of trial that it counts for when no trial ends. No timed puzzle was that hard.
const IMPASSE: usize = 100;

pub(super) fn seconds(puzzle: &Puzzle, budget: &Budget) -> Result<f64, Stopped> {
    let (mut marks, mut meter) = (Marks::new(puzzle), budget.meter());
    let (mut searching, mut locked, mut tried) = (0.0, 0, 0);
    while marks.open != 0
        && let Some(singles) = marks.singles()
    {
        let kinds = [&singles.in_box, &singles.in_line, &singles.naked];
        let [in_box, in_line, naked] = kinds.map(union);
        if let Some(easiest) = kinds.into_iter().find(|kind| union(kind) != 0) {
            let count = |cells: u128| f64::from(cells.count_ones());
            let choice = count(in_box)
                + IN_LINE * count(in_line & !in_box)
                + NAKED * count(naked & !in_box & !in_line);
            // Square roots, unlike powers, are the same on every processor.
            let (emptiness, ease) = (count(marks.open) / 40.0, (choice * choice.sqrt()).sqrt());
            searching += count(union(easiest)) * emptiness * emptiness / ease;
            marks.place(easiest);
        } else if marks.remove_locked() {
            locked += 1;
        } else if let Some(rounds) = remove_soonest_refuted(&mut marks, &mut meter)? {
            tried += rounds;
        } else {
            tried += IMPASSE;
            marks.place(&tightest_cells(&marks, puzzle, budget)?);
        }
    }
    Ok(START
        + SEARCH * searching
        + LOCKED * f64::from(locked).sqrt()
        + TRIAL * (tried as f64).sqrt())
}

/// Tries every candidate side by side, and removes those that fail in the fewest rounds of singles.
fn remove_soonest_refuted(
    marks: &mut Marks,
    meter: &mut Meter<'_>,
) -> Result<Option<usize>, Stopped> {
    let candidates = marks.candidates().into_iter().enumerate();
    let trials = candidates
        .flat_map(|(digit, cells)| bits(cells).map(move |cell| (digit, cell)))
        .map(|(digit, cell)| {
            let mut next = [0; 9];
            next[digit] = 1 << cell;
            (digit, cell, marks.clone(), next)
        });
    let mut trials = trials.collect_vec();
    let (mut rounds, mut is_refuted) = (0, false);
    while !trials.is_empty() && !is_refuted {
        meter.charge(trials.len() as u64)?;
        rounds += 1;
        trials.retain_mut(|(digit, cell, trial, next)| {
            let Some(singles) = trial
                .follow(next)
                .map(|singles| singles.all())
                .filter(is_consistent)
            else {
                marks.remove(*digit, *cell);
                is_refuted = true;
                return false;
            };
            *next = singles;
            union(next) != 0
        });
    }
    Ok(is_refuted.then_some(rounds))
}

/// Whether the moves put no two digits into one cell, and no digit twice into a house.
fn is_consistent(moves: &Planes) -> bool {
    let mut filled = 0;
    moves.iter().all(|&cells| {
        let is_free = filled & cells == 0;
        filled |= cells;
        is_free && bits(cells).all(|cell| houses_of(cell) & cells == 1 << cell)
    })
}

/// The true digits of the open cells that have the fewest candidates.
fn tightest_cells(marks: &Marks, puzzle: &Puzzle, budget: &Budget) -> Result<Planes, Stopped> {
    let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), budget);
    let (solution, mut digits) = (verdict.solutions.first().ok_or(Stopped)?, [0; 9]);
    for cell in bits(marks.open).min_set_by_key(|&cell| marks.digits(cell).len()) {
        digits[usize::from(solution[cell]) - 1] |= 1 << cell;
    }
    Ok(digits)
}
