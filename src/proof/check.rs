//! Checks single inferences against a table of candidates.
//!
//! Invariant: every solution that obeys the open assumptions uses only `live` candidates, and holds
//! each `placed` digit. A placed candidate stays live.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Inference, arithmetic};
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry, Puzzle};

/// Why a proof fails.
pub(super) type Flaw = String;

pub(super) struct Table<'a> {
    puzzle: &'a Puzzle,
    live: Vec<Digits>,
    placed: Vec<bool>,
    /// Each cell's state before each change to it.
    trail: Vec<(CellId, Digits, bool)>,
}

/// What an inference comes to.
enum Effect {
    Continue,
    Contradiction,
}

impl<'a> Table<'a> {
    /// The candidates that the `filled` digits leave of `domains`.
    pub(super) fn new(puzzle: &'a Puzzle, filled: &[u8], domains: Vec<Digits>) -> Self {
        let mut table = Self {
            puzzle,
            placed: vec![false; domains.len()],
            live: domains,
            trail: Vec::new(),
        };
        for (cell, &digit) in filled.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            table.place(Cand::new(cell, digit));
        }
        table
    }

    pub(super) fn geometry(&self) -> &'a Geometry {
        self.puzzle.geometry()
    }

    pub(super) fn is_live(&self, cand: Cand) -> bool {
        self.live[cand.cell].contains(cand.digit)
    }

    pub(super) fn is_placed(&self, cand: Cand) -> bool {
        self.placed[cand.cell] && self.is_live(cand)
    }

    /// The grid, once every cell is placed.
    pub(super) fn solution(&self) -> Option<Vec<u8>> {
        self.live
            .iter()
            .zip(&self.placed)
            .map(|(digits, &placed)| digits.only().filter(|_| placed))
            .collect()
    }

    fn set(&mut self, cell: CellId, live: Digits, placed: bool) {
        self.trail.push((cell, self.live[cell], self.placed[cell]));
        (self.live[cell], self.placed[cell]) = (live, placed);
    }

    pub(super) fn remove(&mut self, cand: Cand) {
        if self.is_live(cand) {
            self.set(
                cand.cell,
                self.live[cand.cell].without(cand.digit),
                self.placed[cand.cell],
            );
        }
    }

    pub(super) fn place(&mut self, cand: Cand) {
        self.set(
            cand.cell,
            self.live[cand.cell] & Digits::single(cand.digit),
            true,
        );
        for peer in self.geometry().peers(cand.cell).iter() {
            self.remove(Cand::new(peer, cand.digit));
        }
    }

    /// A point to which [`Self::undo`] can return.
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo(&mut self, mark: usize) {
        for (cell, live, placed) in self.trail.drain(mark..).rev() {
            (self.live[cell], self.placed[cell]) = (live, placed);
        }
    }

    /// Applies a whole proof, and says whether it ends in a contradiction under no assumption.
    pub(super) fn follow(&mut self, proof: &[Inference]) -> Result<bool, Flaw> {
        let mut branches = Vec::new();
        for (index, inference) in proof.iter().enumerate() {
            if matches!(inference, Inference::Assume(_) | Inference::Deny(_)) {
                branches.push((self.mark(), inference));
            }
            if let Effect::Continue = self.apply(inference)? {
                continue;
            }
            let Some((mark, assumption)) = branches.pop() else {
                return if index + 1 == proof.len() {
                    Ok(true)
                } else {
                    Err("its proof goes on after its end".into())
                };
            };
            self.undo(mark);
            match *assumption {
                Inference::Assume(cand) => self.remove(cand),
                Inference::Deny(cand) => self.place(cand),
                _ => unreachable!("only assumptions open a branch"),
            }
        }
        if branches.is_empty() {
            Ok(false)
        } else {
            Err("an assumption never leads to a contradiction".into())
        }
    }

    fn apply(&mut self, inference: &Inference) -> Result<Effect, Flaw> {
        match inference {
            &Inference::Forced { candidate, by } => {
                self.expect_open(candidate)?;
                self.expect_only(by, Some(candidate))?;
                self.place(candidate);
            }
            &Inference::Empty(constraint) => {
                self.expect_only(constraint, None)?;
                return Ok(Effect::Contradiction);
            }
            Inference::Cover {
                base,
                cover,
                remove,
            } => return self.apply_cover(base, cover, remove),
            &Inference::Assume(cand) => {
                self.expect_open(cand)?;
                self.place(cand);
            }
            &Inference::Deny(cand) => {
                self.expect_open(cand)?;
                self.remove(cand);
            }
            Inference::Unfillable(among) => {
                arithmetic::expect_unfillable(self.geometry(), &self.live, among)?;
                return Ok(Effect::Contradiction);
            }
            Inference::Unbalanced {
                houses,
                cages,
                cells,
            } => {
                arithmetic::expect_unbalanced(self.geometry(), &self.live, houses, cages, cells)?;
                return Ok(Effect::Contradiction);
            }
            Inference::Deadly(pairs) => {
                self.expect_deadly(pairs)?;
                return Ok(Effect::Contradiction);
            }
        }
        Ok(Effect::Continue)
    }

    pub(super) fn expect_open(&self, cand: Cand) -> Result<(), Flaw> {
        if self.is_live(cand) && !self.placed[cand.cell] {
            return Ok(());
        }
        Err(format!(
            "{} is not an open candidate there",
            self.geometry().candidate(cand)
        ))
    }

    /// The live candidates of a constraint that takes exactly one.
    fn members(&self, constraint: Constraint) -> Result<impl Iterator<Item = Cand>, Flaw> {
        let geometry = self.geometry();
        if !matches!(constraint, Constraint::Cell(_) | Constraint::Digit(..)) {
            return Err(format!(
                "{} is not a cell or a digit of a house",
                geometry.constraint_name(constraint)
            ));
        }
        Ok(geometry
            .members(constraint)
            .filter(|&cand| self.is_live(cand)))
    }

    /// Checks that the constraint's live candidates are exactly `expected`.
    fn expect_only(&self, constraint: Constraint, expected: Option<Cand>) -> Result<(), Flaw> {
        let geometry = self.geometry();
        let name = || geometry.constraint_name(constraint);
        if let Some(other) = self
            .members(constraint)?
            .find(|&cand| Some(cand) != expected)
        {
            return Err(format!(
                "{} can still take {}",
                name(),
                geometry.candidate(other)
            ));
        }
        match expected {
            Some(cand) if !self.members(constraint)?.contains(&cand) => Err(format!(
                "{} says nothing of {}",
                name(),
                geometry.candidate(cand)
            )),
            _ => Ok(()),
        }
    }

    fn apply_cover(
        &mut self,
        base: &[Constraint],
        cover: &[Constraint],
        remove: &[Cand],
    ) -> Result<Effect, Flaw> {
        let geometry = self.geometry();
        let mut excess: FxHashMap<Cand, isize> = FxHashMap::default();
        for (constraints, weight) in [(base, -1), (cover, 1)] {
            for &constraint in constraints {
                self.members(constraint)?
                    .for_each(|cand| *excess.entry(cand).or_default() += weight);
            }
        }
        if let Some(cand) = excess
            .iter()
            .filter(|&(_, &excess)| excess < 0)
            .map(|(&cand, _)| cand)
            .min()
        {
            return Err(format!(
                "{} lies outside the pattern",
                geometry.candidate(cand)
            ));
        }
        let spare = cover.len() as isize - base.len() as isize;
        if spare < 0 {
            return Ok(Effect::Contradiction);
        }
        for &cand in remove {
            if excess.get(&cand).is_none_or(|&excess| excess <= spare) {
                return Err(format!(
                    "the pattern does not rule out {}",
                    geometry.candidate(cand)
                ));
            }
            self.remove(cand);
        }
        Ok(Effect::Continue)
    }

    /// Checks that flipping every pair turns any solution into another one.
    fn expect_deadly(&self, pairs: &[[Cand; 2]]) -> Result<(), Flaw> {
        let geometry = self.geometry();
        if pairs.is_empty() || !pairs.iter().map(|[cand, _]| cand.cell).all_unique() {
            return Err("a deadly pattern needs different cells".into());
        }
        if !geometry.rules().is_empty() {
            return Err("a deadly pattern cannot be trusted under extra rules".into());
        }
        for &[a, b] in pairs {
            let pair = Digits::single(a.digit) | Digits::single(b.digit);
            let is_free = a.cell == b.cell
                && pair.len() == 2
                && (pair - self.puzzle.allowed(a.cell)).is_empty();
            if !is_free || !(self.live[a.cell] - pair).is_empty() {
                return Err(format!(
                    "{} is not down to a pair that could be flipped",
                    geometry.cell(a.cell)
                ));
            }
        }
        let uses = pairs
            .iter()
            .flatten()
            .flat_map(|&cand| geometry.constraints_of(cand))
            .counts();
        match uses.into_iter().filter(|&(_, count)| count != 2).min() {
            Some((constraint, _)) => Err(format!(
                "flipping the pairs would break {}",
                geometry.constraint_name(constraint)
            )),
            None => Ok(()),
        }
    }
}
