//! A change to the givens that leaves exactly one solution.

use itertools::Itertools;
use serde::Serialize;

use crate::explain::Words;
use crate::puzzle::{Cand, Candidate, Grid, Puzzle, Symmetry};

/// The slip that a repair undoes, from the likeliest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RepairKind {
    /// One given has the wrong digit.
    Digit,
    /// One given belongs in a neighbouring cell.
    Move,
    /// Two givens have each other's digit.
    Swap,
    /// A run of givens is off by one cell.
    Shift,
    /// There are givens too many.
    Remove,
    /// Givens are missing.
    Add,
}

/// A change to the givens that leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Repair {
    /// The slip that it undoes.
    pub kind: RepairKind,
    /// The givens to take out.
    pub remove: Vec<Candidate>,
    /// The givens to put in.
    pub add: Vec<Candidate>,
    /// The change in words.
    pub text: String,
    /// The repaired givens.
    pub puzzle: Grid,
    /// Their symmetry.
    pub symmetry: Symmetry,
}

/// A change to the givens, not yet tested. A digit that moves has the same index in both lists.
pub(super) struct Edit {
    pub(super) kind: RepairKind,
    pub(super) remove: Vec<Cand>,
    pub(super) add: Vec<Cand>,
}

impl Edit {
    /// The new givens, unless an added one lands on another or sees its own digit.
    pub(super) fn apply(&self, puzzle: &Puzzle) -> Option<Vec<u8>> {
        let mut givens = puzzle.given_digits().to_vec();
        self.remove.iter().for_each(|cand| givens[cand.cell] = 0);
        for cand in &self.add {
            let mut peers = puzzle.geometry().peers(cand.cell).iter();
            if givens[cand.cell] != 0 || peers.any(|peer| givens[peer] == cand.digit) {
                return None;
            }
            givens[cand.cell] = cand.digit;
        }
        Some(givens)
    }

    /// The repair, for an edit whose `givens` are known to be proper.
    pub(super) fn into_repair(self, puzzle: &Puzzle, givens: Vec<u8>) -> Repair {
        let geometry = puzzle.geometry();
        let named = |cands: &[Cand]| {
            cands
                .iter()
                .map(|&cand| geometry.candidate(cand))
                .sorted()
                .collect()
        };
        Repair {
            kind: self.kind,
            remove: named(&self.remove),
            add: named(&self.add),
            text: self.tell(Words::new(geometry)),
            symmetry: Symmetry::of(geometry, &givens),
            puzzle: geometry.grid(givens),
        }
    }

    fn tell(&self, words: Words<'_>) -> String {
        let one = |cand: &Cand| format!("{} in {}", words.digit(cand.digit), words.cell(cand.cell));
        let old = Words::list(
            self.remove.iter().map(|cand| format!("the {}", one(cand))),
            "and",
        );
        let targets = words.cells(self.add.iter().map(|cand| cand.cell));
        match self.kind {
            RepairKind::Digit => format!("Change {old} to {}.", words.digit(self.add[0].digit)),
            RepairKind::Move => format!("Move {old} to {targets}."),
            RepairKind::Swap => format!("Swap {old}."),
            RepairKind::Shift => {
                let sources = words.cells(self.remove.iter().map(|cand| cand.cell));
                format!("Shift the givens in {sources} by one cell, to {targets}.")
            }
            RepairKind::Remove => format!("Remove {old}."),
            RepairKind::Add => format!(
                "Add {}.",
                Words::list(self.add.iter().sorted().map(one), "and")
            ),
        }
    }
}
