//! Drafts of the classic 9x9, whose verdicts come many at a time from the tuned solver's lanes.

use itertools::Itertools;

use super::criteria::Criteria;
use super::draft::Draft;
use super::limits::Limits;
use crate::base::{Budget, Rng, Stopped};
use crate::puzzle::{CellId, bits};
use crate::solve::Status;
use crate::solve::tuned::{Backend, Digits, candidates};

const ALL: u16 = 0x1ff;

/// How many random changes of a draft are judged at once.
const EXCHANGES: usize = 96;

/// The steps that one grid gets to fit a pattern, and the most solutions that are worth counting.
const FITTING_STEPS: usize = 4000;
const MOST_SOLUTIONS: u64 = 20_000;

/// Each cell's row, column and box, as indices among the 27 houses.
const HOUSES: [[u8; 3]; 81] = {
    let (mut houses, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        houses[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    houses
};

/// A grid, with the digits that each house holds.
#[derive(Clone, Copy)]
struct Partial {
    digits: Digits,
    held: [u16; 32],
}

impl Partial {
    fn of(digits: &[u8]) -> Self {
        let mut partial = Self {
            digits: [0; 81],
            held: [0; 32],
        };
        (digits.iter().enumerate()).for_each(|(cell, &digit)| partial.set(cell, digit));
        partial
    }

    #[inline]
    fn set(&mut self, cell: CellId, digit: u8) {
        let change = ((1_u16 << self.digits[cell]) ^ (1 << digit)) >> 1;
        for house in HOUSES[cell] {
            self.held[usize::from(house % 32)] ^= change;
        }
        self.digits[cell] = digit;
    }

    #[inline]
    fn free(&self, cell: CellId) -> u16 {
        let [a, b, c] = HOUSES[cell].map(|house| self.held[usize::from(house % 32)]);
        ALL & !(a | b | c)
    }

    /// Gives a blank a random digit that none of its houses holds, if there is one.
    #[inline]
    fn set_any(&mut self, cell: CellId, rng: &mut Rng) -> bool {
        let free = self.free(cell);
        if free != 0 {
            self.set(cell, pick(free, rng));
        }
        free != 0
    }

    /// Fills the blanks from `cell` on, in reading order, unless it meets too many dead ends.
    fn fill(&mut self, cell: CellId, dead_ends: &mut u32, rng: &mut Rng) -> bool {
        let Some(cell) = (cell..81).find(|&cell| self.digits[cell] == 0) else {
            return true;
        };
        // The row's tightest cell goes first.
        let blanks = (cell..cell / 9 * 9 + 9).filter(|&other| self.digits[other] == 0);
        let next = blanks.min_by_key(|&other| SIZES[usize::from(self.free(other))]);
        let next = next.unwrap_or(cell);
        let mut free = self.free(next);
        while free != 0 && *dead_ends > 0 {
            let digit = pick(free, rng);
            free ^= 1 << (digit - 1);
            self.set(next, digit);
            if self.fill(cell, dead_ends, rng) {
                return true;
            }
        }
        self.set(next, 0);
        *dead_ends = dead_ends.saturating_sub(1);
        false
    }
}

/// The baseline x86-64 target has no instruction that counts bits.
static SIZES: [u8; 512] = {
    let (mut sizes, mut set) = ([0; 512], 1);
    while set < 512 {
        sizes[set] = sizes[set / 2] + (set % 2) as u8;
        set += 1;
    }
    sizes
};

#[inline]
fn pick(digits: u16, rng: &mut Rng) -> u8 {
    let skipped = match SIZES[usize::from(digits)] {
        1 => 0,
        size => rng.below(size.into()),
    };
    bits(digits).nth(skipped).unwrap_or(0) as u8 + 1
}

pub(super) fn random_grid(rng: &mut Rng) -> Digits {
    loop {
        let mut grid = Partial::of(&[]);
        if grid.fill(0, &mut 200, rng) {
            return grid.digits;
        }
    }
}

/// Whether each puzzle has one solution.
fn are_proper(puzzles: &[Digits]) -> Vec<bool> {
    let mut verdicts = vec![Status::Unknown; puzzles.len()];
    Backend::current().sift(puzzles, &mut verdicts, None);
    let settle = |(verdict, puzzle): (Status, &Digits)| match verdict {
        Status::Unknown => count(puzzle, 2) == 1,
        _ => verdict == Status::Unique,
    };
    verdicts.into_iter().zip(puzzles).map(settle).collect()
}

fn count(puzzle: &Digits, limit: u64) -> u64 {
    let budget = Budget::unlimited();
    (Backend::current().count(&candidates(puzzle), limit, &mut budget.meter())).0
}

fn draft(criteria: &Criteria, givens: &Digits, solution: &Digits) -> Draft {
    Draft {
        setting: criteria.plain.clone(),
        solution: solution.to_vec(),
        givens: givens.to_vec(),
    }
}

/// The draft of a proper puzzle.
pub(super) fn solved(criteria: &Criteria, givens: &Digits) -> Option<Draft> {
    let budget = Budget::unlimited();
    let solution = Backend::current().first(&candidates(givens), &mut budget.meter());
    Some(draft(criteria, givens, &solution.ok()??))
}

/// One draft for each source of randomness, with no orbit of clues to spare. They are dug side by
/// side, a clue of each at a time.
pub(super) fn fresh(criteria: &Criteria, rngs: &mut [&mut Rng]) -> Vec<Draft> {
    let orbits = &criteria.orbits;
    let solutions = rngs.iter_mut().map(|rng| random_grid(rng)).collect_vec();
    let orders = rngs.iter_mut().map(|rng| {
        let mut order: [u8; 81] = std::array::from_fn(|index| index as u8);
        rng.shuffle(&mut order[..orbits.len()]);
        order
    });
    let orders = orders.collect_vec();
    let mut puzzles = solutions.clone();
    for turn in 0..orbits.len() {
        let orbit = |index: usize| &orbits[usize::from(orders[index][turn])];
        for (index, puzzle) in puzzles.iter_mut().enumerate() {
            orbit(index).iter().for_each(|&cell| puzzle[cell] = 0);
        }
        for index in are_proper(&puzzles)
            .into_iter()
            .positions(|is_proper| !is_proper)
        {
            (orbit(index).iter()).for_each(|&cell| puzzles[index][cell] = solutions[index][cell]);
        }
    }
    let drafts = puzzles.iter().zip(&solutions);
    drafts
        .map(|(givens, solution)| draft(criteria, givens, solution))
        .collect()
}

fn without(draft: &Draft, cells: &[CellId]) -> Digits {
    let mut digits: Digits = std::array::from_fn(|cell| draft.givens[cell]);
    cells.iter().for_each(|&cell| digits[cell] = 0);
    digits
}

/// Those of the groups of clues that could each go.
pub(super) fn spare<'a>(draft: &Draft, groups: &[&'a [CellId]]) -> Vec<&'a [CellId]> {
    let puzzles = groups
        .iter()
        .map(|cells| without(draft, cells))
        .collect_vec();
    let judged = groups.iter().zip(are_proper(&puzzles));
    judged
        .filter(|judged| judged.1)
        .map(|judged| *judged.0)
        .collect()
}

/// Takes out each of the orbits that can go, in their order.
pub(super) fn dig(draft: &mut Draft, orbits: &[&[CellId]]) {
    for (index, orbit) in spare(draft, orbits).into_iter().enumerate() {
        if index == 0 || count(&without(draft, orbit), 2) == 1 {
            draft.blank(orbit);
        }
    }
}

/// A draft with another solution: one or two orbits of clues give way to as many with random
/// digits. Within a pattern they are the same cells.
pub(super) fn exchange(criteria: &Criteria, draft: &Draft, rng: &mut Rng) -> Option<Draft> {
    let (mut given, blank): (Vec<_>, Vec<_>) =
        criteria.orbits.iter().partition(|orbit| draft.gives(orbit));
    let is_fixed = criteria.pattern.is_some() || blank.is_empty();
    let changes = 1 + usize::from(is_fixed) + usize::from(rng.below(4) == 0);
    rng.shuffle(&mut given);
    given.truncate(changes);
    let mut rest = Partial::of(&draft.givens);
    given
        .iter()
        .copied()
        .flatten()
        .for_each(|&cell| rest.set(cell, 0));
    let vary = |_| {
        let mut puzzle = rest;
        for &own in &given {
            let moves = !is_fixed && rng.below(4) != 0;
            let orbit = if moves {
                blank[rng.below(blank.len())]
            } else {
                own
            };
            orbit
                .iter()
                .all(|&cell| puzzle.set_any(cell, rng))
                .then_some(())?;
        }
        Some(puzzle.digits).filter(|digits| digits[..] != draft.givens)
    };
    let puzzles = (0..EXCHANGES).filter_map(vary).collect_vec();
    solved(
        criteria,
        &puzzles[are_proper(&puzzles)
            .iter()
            .position(|&is_proper| is_proper)?],
    )
}

/// Changes the digits of a pattern, one or two at a time, towards fewer solutions.
pub(super) fn fit(
    criteria: &Criteria,
    pattern: &[CellId],
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Draft>, Stopped> {
    let (grid, mut puzzle) = (random_grid(rng), Partial::of(&[]));
    pattern
        .iter()
        .for_each(|&cell| puzzle.set(cell, grid[cell]));
    let mut solutions = count(&puzzle.digits, MOST_SOLUTIONS);
    for _ in 0..FITTING_STEPS {
        if solutions == 1 {
            return Ok(solved(criteria, &puzzle.digits));
        }
        limits.check()?;
        let mut next = puzzle;
        let cells = [(); 2].map(|()| pattern[rng.below(pattern.len())]);
        let cells = &cells[..1 + rng.below(2)];
        cells.iter().for_each(|&cell| next.set(cell, 0));
        if cells.iter().all(|&cell| next.set_any(cell, rng)) && next.digits != puzzle.digits {
            // Now and then a step goes uphill, to leave a hollow.
            let most = solutions + (solutions + 2) / 4 * u64::from(rng.below(4) == 0);
            let found = count(&next.digits, (most + 1).min(MOST_SOLUTIONS));
            if (1..=most).contains(&found) {
                (puzzle, solutions) = (next, found);
            }
        }
    }
    Ok(None)
}
