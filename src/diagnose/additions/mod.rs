//! The fewest givens that make a puzzle with several solutions proper.
//!
//! If all solutions can be listed, a `table` of them gives the least number exactly. If not, givens
//! that leave few solutions are added until they can, and the needless ones are taken out again.

mod table;

use itertools::Itertools;

use super::oracle::{MILLISECOND, Oracle, Sample};
use super::redundancy::{blanked, can_blank};
use super::repair::{Edit, Repair, RepairKind};
use super::words::plainly_missing;
use crate::base::{Arrange, Arranged, Stopped};
use crate::puzzle::{Cand, CellId, Puzzle, Symmetry};
use table::Table;

/// A candidate is tried until it has shown this many solutions.
const PROBED: usize = 48;

pub(crate) struct Additions {
    /// Every single given that is enough, or else one least set; then one that keeps the symmetry.
    pub(crate) repairs: Vec<Repair>,
    /// No smaller number of givens is enough.
    pub(crate) at_least: usize,
}

/// `sample` holds at least two of the puzzle's solutions.
pub(crate) fn additions(puzzle: &Puzzle, sample: &Sample, oracle: &Oracle) -> Additions {
    let repair = |add: Vec<Cand>| {
        let givens = with_added(puzzle, &add).given_digits().to_vec();
        Edit {
            kind: RepairKind::Add,
            remove: Vec::new(),
            add,
        }
        .into_repair(puzzle, givens)
    };
    let (sets, at_least) = Adder::new(puzzle, Symmetry::None, sample, oracle).fewest();
    let mut repairs = sets.into_iter().map(repair).collect_vec();

    let symmetry = Symmetry::of(puzzle.geometry(), puzzle.given_digits());
    if symmetry != Symmetry::None && repairs.iter().all(|repair| repair.symmetry != symmetry) {
        let (sets, _) = Adder::new(puzzle, symmetry, sample, oracle).fewest();
        repairs.extend(sets.into_iter().take(1).map(repair));
    }
    repairs.arrange_by_key(|repair| (repair.add.len(), repair.symmetry == Symmetry::None));
    repairs.dedup();
    Additions {
        repairs,
        at_least: at_least.max(plainly_missing(puzzle)),
    }
}

fn with_added(puzzle: &Puzzle, added: &[Cand]) -> Puzzle {
    let mut givens = puzzle.given_digits().to_vec();
    added.iter().for_each(|cand| givens[cand.cell] = cand.digit);
    puzzle.with_givens(givens)
}

struct Adder<'a> {
    puzzle: &'a Puzzle,
    /// The groups of blank cells that are filled together.
    orbits: Vec<Vec<CellId>>,
    sample: &'a Sample,
    oracle: &'a Oracle,
}

impl<'a> Adder<'a> {
    fn new(puzzle: &'a Puzzle, symmetry: Symmetry, sample: &'a Sample, oracle: &'a Oracle) -> Self {
        let mut orbits = symmetry.orbits(puzzle.geometry()).unwrap_or_default();
        orbits.retain(|orbit| puzzle.given_digits()[orbit[0]] == 0);
        Self {
            puzzle,
            orbits,
            sample,
            oracle,
        }
    }

    /// The best sets found, and a size below which there is none.
    fn fewest(&self) -> (Vec<Vec<Cand>>, usize) {
        if self.sample.is_all {
            return Table::new(&self.sample.solutions, &self.orbits).fewest();
        }
        let mut at_least = 1;
        if self.orbits.iter().all(|orbit| orbit.len() == 1) {
            match self.singles(&self.oracle.rationed(100 * MILLISECOND)) {
                Ok(singles) if !singles.is_empty() => return (singles, 1),
                Ok(_) => at_least = 2,
                Err(Stopped) => {}
            }
        }
        // If the descent is too slow, a whole solution is a start that is surely enough.
        let added =
            (self.descend(&self.oracle.rationed(150 * MILLISECOND))).unwrap_or_else(|Stopped| {
                table::givens(&self.orbits.concat(), &self.sample.solutions[0])
            });
        (vec![self.whittle(added)], at_least)
    }

    /// The candidates of the blank cells.
    fn open(puzzle: &Puzzle) -> Vec<Cand> {
        let open = puzzle.geometry().open_candidates(&puzzle.domains());
        let blanks = puzzle
            .geometry()
            .cells()
            .filter(|&cell| puzzle.given_digits()[cell] == 0);
        blanks
            .flat_map(|cell| open[cell].iter().map(move |digit| Cand::new(cell, digit)))
            .collect()
    }

    fn singles(&self, oracle: &Oracle) -> Result<Vec<Vec<Cand>>, Stopped> {
        let mut singles = Vec::new();
        for cand in Self::open(self.puzzle) {
            if oracle.is_unique(&with_added(self.puzzle, &[cand]))? {
                singles.push(vec![cand]);
            }
        }
        Ok(singles)
    }

    /// Adds givens until the solutions can be listed, and then those that the list calls for.
    fn descend(&self, oracle: &Oracle) -> Result<Vec<Cand>, Stopped> {
        let mut added = Vec::new();
        let mut solution = self.sample.solutions[0].clone();
        loop {
            let puzzle = with_added(self.puzzle, &added);
            let cell = Self::most_telling(&puzzle, &mut solution, oracle)?;
            let orbit = self.orbits.iter().filter(|orbit| orbit.contains(&cell));
            added.extend(orbit.flat_map(|orbit| table::givens(orbit, &solution)));

            let domains = with_added(self.puzzle, &added).domains();
            let left = oracle.solutions(puzzle.geometry(), &domains, 8 * PROBED)?;
            if left.len() < 8 * PROBED {
                added.extend(Table::new(&left, &self.orbits).greedy());
                return Ok(added);
            }
        }
    }

    /// The blank cell to fill from `solution`, which changes if another has a digit that leaves few.
    /// If none does, it is the cell with the most candidates.
    fn most_telling(
        puzzle: &Puzzle,
        solution: &mut Vec<u8>,
        oracle: &Oracle,
    ) -> Result<CellId, Stopped> {
        let (geometry, open) = (puzzle.geometry(), Self::open(puzzle));
        let by_cell = open.chunk_by(|a, b| a.cell == b.cell);
        let mut best = by_cell
            .max_by_key(|cands| cands.len())
            .map_or(0, |cands| cands[0].cell);
        // Only the tuned solver can afford a search for each candidate, and on a nearly empty grid
        // none leaves few.
        if !geometry.is_classic() || plainly_missing(puzzle) > 3 {
            return Ok(best);
        }
        let mut fewest = PROBED;
        for cand in open {
            let mut left =
                oracle.solutions(geometry, &with_added(puzzle, &[cand]).domains(), fewest)?;
            if (1..fewest).contains(&left.len()) {
                (best, fewest, *solution) = (cand.cell, left.len(), left.swap_remove(0));
            }
        }
        Ok(best)
    }

    /// Takes out the added givens that the others make needless, as far as a short search shows.
    fn whittle(&self, mut added: Vec<Cand>) -> Vec<Cand> {
        let oracle = self.oracle.rationed(150 * MILLISECOND);
        let mut puzzle = with_added(self.puzzle, &added);
        // Scattered blanks are easier to prove harmless than whole rows of them.
        let scattered = self
            .orbits
            .iter()
            .arranged_by_key(|orbit| orbit[0].reverse_bits());
        for orbit in scattered {
            if puzzle.given_digits()[orbit[0]] == 0 {
                continue;
            }
            match can_blank(&puzzle, orbit, &oracle) {
                Ok(true) => puzzle = blanked(&puzzle, orbit),
                Ok(false) => {}
                Err(Stopped) => break,
            }
        }
        added.retain(|cand| puzzle.given_digits()[cand.cell] != 0);
        added
    }
}
