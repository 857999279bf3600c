//! Repairs for the slips that people make in copying a puzzle.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::conflict::conflict;
use super::oracle::{MILLISECOND, Oracle};
use super::redundancy::blanked;
use super::repair::{Edit, Repair, RepairKind};
use super::shrink::shrink;
use crate::base::{Arrange, Rng, Stopped};
use crate::puzzle::clues::{Clue, givens};
use crate::puzzle::{Cand, Cell, CellId, Geometry, HouseKind, Puzzle, Symmetry};

/// Rows down and columns right, the straight steps first.
const DIRECTIONS: [(i8, i8); 8] = [
    (0, -1),
    (0, 1),
    (-1, 0),
    (1, 0),
    (-1, -1),
    (-1, 1),
    (1, -1),
    (1, 1),
];

/// Every removal of up to this many givens is tried.
const MOST_REMOVED: usize = 3;

/// Beyond that, this many are.
const CLEARINGS: usize = 32;

/// The repairs that undo one slip, likeliest first, and whether every slip was tried. If the puzzle
/// has no solution, `conflict` holds clues that have none: a repair must change one of them.
pub(crate) fn slips(
    puzzle: &Puzzle,
    conflict: Option<&[Clue]>,
    oracle: &Oracle,
) -> (Vec<Repair>, bool) {
    let mut search = SlipFinder {
        puzzle,
        givens: givens(puzzle).collect(),
        suspects: conflict.map(suspects),
        seen: FxHashSet::default(),
        repairs: Vec::new(),
    };
    // Where there is no solution, the wrong digit is the answer that is waited for.
    let patience = if conflict.is_some() { 10_000 } else { 600 };
    let digits = search.try_all(search.digits(), &oracle.rationed(patience * MILLISECOND));
    let others = search.try_others(&oracle.rationed(300 * MILLISECOND));

    // A setter's pattern is usually symmetric, so a repair that leaves it so is likelier.
    let mut repairs = search.repairs;
    repairs.arrange_by_key(|repair| {
        (
            repair.kind,
            repair.remove.len(),
            repair.symmetry == Symmetry::None,
        )
    });
    (repairs, digits.and(others).is_ok())
}

fn suspects(conflict: &[Clue]) -> Vec<CellId> {
    conflict
        .iter()
        .filter_map(Clue::cand)
        .map(|cand| cand.cell)
        .dedup()
        .collect()
}

struct SlipFinder<'a> {
    puzzle: &'a Puzzle,
    givens: Vec<Cand>,
    suspects: Option<Vec<CellId>>,
    /// The givens already tried, as two slips can come to the same.
    seen: FxHashSet<Vec<u8>>,
    repairs: Vec<Repair>,
}

impl SlipFinder<'_> {
    fn geometry(&self) -> &Geometry {
        self.puzzle.geometry()
    }

    fn is_suspect(&self, cand: &Cand) -> bool {
        self.suspects
            .as_ref()
            .is_none_or(|cells| cells.contains(&cand.cell))
    }

    fn try_others(&mut self, oracle: &Oracle) -> Result<(), Stopped> {
        self.try_all(self.moves(), oracle)?;
        self.try_all(self.shifts(), oracle)?;
        if let Some(suspects) = self.suspects.clone() {
            self.try_removals(&[], &suspects, 1, oracle)?;
        }
        self.try_all(self.swaps(), oracle)?;
        // No one slip explains it, so there were several.
        for count in 2..=MOST_REMOVED {
            if let Some(suspects) = self.suspects.clone().filter(|_| self.repairs.is_empty()) {
                self.try_removals(&[], &suspects, count, oracle)?;
            }
        }
        if self.suspects.is_some() && self.repairs.is_empty() {
            self.try_clearing(oracle)?;
        }
        Ok(())
    }

    /// Looks for any number of givens whose removal is just enough to allow a solution, as in a
    /// game that went wrong long ago and was then typed in as a puzzle.
    fn try_clearing(&mut self, oracle: &Oracle) -> Result<(), Stopped> {
        let puzzle = self.puzzle;
        let is_enough = |removed: &[Cand]| {
            oracle.is_solvable(&blanked(
                puzzle,
                &removed.iter().map(|cand| cand.cell).collect_vec(),
            ))
        };
        if !is_enough(&self.givens)? {
            return Ok(());
        }
        let mut rng = Rng::new(0);
        for _ in 0..CLEARINGS {
            let mut remove = self.givens.clone();
            rng.shuffle(&mut remove);
            shrink(&mut remove, is_enough)?;
            remove.sort();
            self.try_all(
                vec![Edit {
                    kind: RepairKind::Remove,
                    remove,
                    add: Vec::new(),
                }],
                oracle,
            )?;
        }
        Ok(())
    }

    fn try_all(&mut self, edits: Vec<Edit>, oracle: &Oracle) -> Result<(), Stopped> {
        for edit in edits {
            if !edit.remove.iter().any(|cand| self.is_suspect(cand)) {
                continue;
            }
            if let Some(givens) = edit.apply(self.puzzle)
                && self.seen.insert(givens.clone())
                && oracle.is_unique(&self.puzzle.with_givens(givens.clone()))?
            {
                self.repairs.push(edit.into_repair(self.puzzle, givens));
            }
        }
        Ok(())
    }

    /// Tries removing `count` more givens after `removed`, each from the conflict that is left.
    fn try_removals(
        &mut self,
        removed: &[Cand],
        conflict_cells: &[CellId],
        count: usize,
        oracle: &Oracle,
    ) -> Result<(), Stopped> {
        let culprits = self
            .givens
            .iter()
            .filter(|cand| conflict_cells.contains(&cand.cell));
        for culprit in culprits.copied().collect_vec() {
            let remove = [removed, &[culprit]].concat();
            if count == 1 {
                let edit = Edit {
                    kind: RepairKind::Remove,
                    remove,
                    add: Vec::new(),
                };
                self.try_all(vec![edit], oracle)?;
                continue;
            }
            let rest = blanked(
                self.puzzle,
                &remove.iter().map(|cand| cand.cell).collect_vec(),
            );
            if !oracle.is_solvable(&rest)? {
                let (clues, ended) = conflict(&rest, &[], oracle);
                ended?;
                self.try_removals(&remove, &suspects(&clues), count - 1, oracle)?;
            }
        }
        Ok(())
    }

    fn digits(&self) -> Vec<Edit> {
        let changes = |&given: &Cand| {
            let others = self.geometry().all_digits().without(given.digit).iter();
            others.map(move |digit| Edit {
                kind: RepairKind::Digit,
                remove: vec![given],
                add: vec![Cand::new(given.cell, digit)],
            })
        };
        self.givens.iter().flat_map(changes).collect()
    }

    fn moves(&self) -> Vec<Edit> {
        let moves = DIRECTIONS.iter().cartesian_product(&self.givens);
        moves
            .filter_map(|(&direction, &given)| {
                slide(RepairKind::Move, &[given], |cell| {
                    self.step(cell, direction)
                })
            })
            .collect()
    }

    /// The nearest pairs first. On a large grid, only those that see each other.
    fn swaps(&self) -> Vec<Edit> {
        let geometry = self.geometry();
        let is_plausible = |[a, b]: &[Cand; 2]| {
            a.digit != b.digit && (geometry.cells().len() <= 81 || geometry.sees(a.cell, b.cell))
        };
        let distance = |pair: &[Cand; 2]| {
            let [a, b] = pair.map(|cand| geometry.cell(cand.cell));
            u16::from(a.row.abs_diff(b.row)) + u16::from(a.column.abs_diff(b.column))
        };
        let pairs = self
            .givens
            .iter()
            .copied()
            .array_combinations()
            .filter(is_plausible);
        pairs
            .sorted_by_cached_key(distance)
            .map(|[a, b]| Edit {
                kind: RepairKind::Swap,
                remove: vec![a, b],
                add: vec![Cand::new(b.cell, a.digit), Cand::new(a.cell, b.digit)],
            })
            .collect()
    }

    /// Runs of a row's or a column's givens, along it or into the next; whole lines, rolled round;
    /// and on a small grid runs in reading order, as a lost or doubled blank in a line leaves them.
    fn shifts(&self) -> Vec<Edit> {
        let geometry = self.geometry();
        let mut edits = Vec::new();
        let mut shift = |run: &[Cand], to: &dyn Fn(CellId) -> Option<CellId>| {
            if run.iter().any(|cand| self.is_suspect(cand)) {
                edits.extend(slide(RepairKind::Shift, run, to));
            }
        };
        let lines = [HouseKind::Row, HouseKind::Column].map(|kind| geometry.houses_of_kind(kind));
        for line in lines
            .into_iter()
            .flatten()
            .map(|house| geometry.house(house))
        {
            let givens = self
                .givens
                .iter()
                .filter(|cand| line.set.contains(cand.cell));
            let givens = givens.copied().collect_vec();
            for (run, &direction) in runs(&givens).cartesian_product(&DIRECTIONS[..4]) {
                shift(run, &|cell| self.step(cell, direction));
            }
            for by in [1, line.cells.len() - 1]
                .into_iter()
                .filter(|_| givens.len() > 1)
            {
                let place = |cell: CellId| line.cells.binary_search(&cell).ok();
                shift(&givens, &|cell| {
                    Some(line.cells[(place(cell)? + by) % line.cells.len()])
                });
            }
        }
        if geometry.cells().len() <= 81 {
            for (run, by) in runs(&self.givens).cartesian_product([-1, 1]) {
                shift(run, &|cell| {
                    cell.checked_add_signed(by)
                        .filter(|to| geometry.cells().contains(to))
                });
            }
        }
        edits
    }

    fn step(&self, cell: CellId, (down, right): (i8, i8)) -> Option<CellId> {
        let Cell { row, column } = self.geometry().cell(cell);
        self.geometry().id(Cell::new(
            row.checked_add_signed(down)?,
            column.checked_add_signed(right)?,
        ))
    }
}

/// Every stretch of two or more.
fn runs(givens: &[Cand]) -> impl Iterator<Item = &[Cand]> {
    (2..=givens.len()).flat_map(|length| givens.windows(length))
}

/// The edit that takes each of `givens` to another cell, if all of those exist.
fn slide(kind: RepairKind, givens: &[Cand], to: impl Fn(CellId) -> Option<CellId>) -> Option<Edit> {
    let moved = givens
        .iter()
        .map(|given| Some(Cand::new(to(given.cell)?, given.digit)));
    Some(Edit {
        kind,
        add: moved.collect::<Option<_>>()?,
        remove: givens.to_vec(),
    })
}
