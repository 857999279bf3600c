//! Checks single inferences against a table of candidates.
//!
//! Invariant: every solution that obeys the open assumptions uses only `live` candidates, and holds
//! each `placed` digit. A placed candidate stays live.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::fact::{Fact, as_cell};
use super::filling::Filling;
use super::inference::Inference;
use super::model::{Flaw, Model};
use super::totals::{Equation, expect_outweighed, expect_total};
use crate::base::Meter;
use crate::puzzle::{Cand, CellId, Constraint, Digits};

pub(super) struct Table<'a> {
    pub(super) model: &'a Model<'a>,
    live: Vec<Digits>,
    placed: Vec<bool>,
    /// Each cell's state before each change to it.
    trail: Vec<(CellId, Digits, bool)>,
    /// The facts that the proof at hand may use, each with whether it is true.
    pub(super) facts: Vec<(Fact, bool)>,
}

/// What an inference comes to.
enum Effect {
    Continue,
    Contradiction,
}

impl<'a> Table<'a> {
    /// The candidates that the `filled` digits leave of `domains`.
    pub(super) fn new(model: &'a Model<'a>, filled: &[u8], domains: Vec<Digits>) -> Self {
        let mut table = Self {
            model,
            facts: Vec::new(),
            placed: vec![false; domains.len()],
            live: domains,
            trail: Vec::new(),
        };
        for (cell, &digit) in filled.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            table.place(Cand::new(cell, digit));
        }
        table
    }

    /// What each cell may still hold.
    pub(super) fn live(&self) -> &[Digits] {
        &self.live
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
        for peer in self.model.peers(cand.cell).iter() {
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
    pub(super) fn follow(
        &mut self,
        proof: &[Inference],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Flaw> {
        let mut branches = Vec::new();
        for (index, inference) in proof.iter().enumerate() {
            if matches!(
                inference,
                Inference::Assume(_) | Inference::Deny(_) | Inference::Doubt(_)
            ) {
                branches.push((self.mark(), self.facts.len(), inference));
            }
            if let Effect::Continue = self.apply(inference, meter)? {
                continue;
            }
            let Some((mark, facts, assumption)) = branches.pop() else {
                return if index + 1 == proof.len() {
                    Ok(true)
                } else {
                    Err("its proof goes on after its end".into())
                };
            };
            self.undo(mark);
            self.facts.truncate(facts);
            match *assumption {
                Inference::Assume(cand) => self.remove(cand),
                Inference::Deny(cand) => self.place(cand),
                Inference::Doubt(ref fact) => self.facts.push((fact.clone(), true)),
                _ => unreachable!("only assumptions open a branch"),
            }
        }
        if branches.is_empty() {
            Ok(false)
        } else {
            Err("an assumption never leads to a contradiction".into())
        }
    }

    fn apply(&mut self, inference: &Inference, meter: &mut Meter<'_>) -> Result<Effect, Flaw> {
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
            Inference::Doubt(fact) => {
                if let Fact::Holds { digit, cells } = fact {
                    (cells.iter().filter_map(as_cell))
                        .for_each(|cell| self.remove(Cand::new(cell, *digit)));
                }
                self.facts.push((fact.clone(), false));
            }
            Inference::Unfillable(among) => return self.expect_unfit(among, &[], meter),
            Inference::Unfit { among, facts } => {
                let facts: Vec<_> = facts
                    .iter()
                    .map(|fact| self.truth(fact).map(|truth| (fact, truth)))
                    .try_collect()?;
                return self.expect_unfit(among, &facts, meter);
            }
            Inference::Unbalanced {
                houses,
                cages,
                cells,
            } => {
                let sum = Equation::of_cages(self.model, houses, cages, cells)?;
                return self.expect_unfit(&[], &[(&sum, true)], meter);
            }
            Inference::Total {
                houses,
                rules,
                gives,
            } => {
                expect_total(self.model, meter, houses, rules, gives)?;
                self.facts.push((gives.clone(), true));
            }
            Inference::Outweighed { sum, portions } => {
                if sum.as_ref().map(|sum| self.truth(sum)).transpose()? == Some(false) {
                    return Err("it weighs a sum that is in doubt".into());
                }
                expect_outweighed(self.model, meter, &self.live, sum.as_ref(), portions)?;
                return Ok(Effect::Contradiction);
            }
            Inference::Deadly(pairs) => {
                self.expect_deadly(pairs)?;
                return Ok(Effect::Contradiction);
            }
        }
        Ok(Effect::Continue)
    }

    /// Whether a fact is established, or else in doubt.
    pub(super) fn truth(&self, fact: &Fact) -> Result<bool, Flaw> {
        let known = self.facts.iter().rfind(|known| known.0 == *fact);
        (known.map(|known| known.1))
            .ok_or_else(|| "it has a fact that it neither proves nor cites".into())
    }

    fn expect_unfit(
        &self,
        among: &[Constraint],
        facts: &[(&Fact, bool)],
        meter: &mut Meter<'_>,
    ) -> Result<Effect, Flaw> {
        match Filling::new(self.model, meter, among, facts).find(&self.live)? {
            Some(_) if facts.is_empty() => Err("its cells can be filled within the rule".into()),
            Some(_) => Err("its cells can be filled within its facts".into()),
            None => Ok(Effect::Contradiction),
        }
    }

    pub(super) fn expect_open(&self, cand: Cand) -> Result<(), Flaw> {
        if self.is_live(cand) && !self.placed[cand.cell] {
            return Ok(());
        }
        Err(format!(
            "{} is not an open candidate there",
            self.model.candidate(cand)
        ))
    }

    /// The live candidates of a constraint that takes exactly one.
    fn members(&self, constraint: Constraint) -> Result<impl Iterator<Item = Cand>, Flaw> {
        let all = self.model.members(constraint)?;
        Ok(all.into_iter().filter(|&cand| self.is_live(cand)))
    }

    /// Checks that the constraint's live candidates are exactly `expected`.
    fn expect_only(&self, constraint: Constraint, expected: Option<Cand>) -> Result<(), Flaw> {
        let model = self.model;
        let name = || model.name(constraint);
        if let Some(other) = self
            .members(constraint)?
            .find(|&cand| Some(cand) != expected)
        {
            return Err(format!(
                "{} can still take {}",
                name(),
                model.candidate(other)
            ));
        }
        match expected {
            Some(cand) if !self.members(constraint)?.contains(&cand) => Err(format!(
                "{} says nothing of {}",
                name(),
                model.candidate(cand)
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
        let model = self.model;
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
                model.candidate(cand)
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
                    model.candidate(cand)
                ));
            }
            self.remove(cand);
        }
        Ok(Effect::Continue)
    }

    /// Checks that flipping every pair turns any solution into another one.
    fn expect_deadly(&self, pairs: &[[Cand; 2]]) -> Result<(), Flaw> {
        let model = self.model;
        if pairs.is_empty() || !pairs.iter().map(|[cand, _]| cand.cell).all_unique() {
            return Err("a deadly pattern needs different cells".into());
        }
        if model.checks().next().is_some() {
            return Err("a deadly pattern cannot be trusted under extra rules".into());
        }
        for &[a, b] in pairs {
            let pair = Digits::single(a.digit) | Digits::single(b.digit);
            let is_free = a.cell == b.cell
                && pair.len() == 2
                && (pair - model.puzzle.allowed(a.cell)).is_empty();
            if !is_free || !(self.live[a.cell] - pair).is_empty() {
                return Err(format!(
                    "{} is not down to a pair that could be flipped",
                    model.cell(a.cell)
                ));
            }
        }
        let constraints_of = |&Cand { cell, digit }: &Cand| {
            let houses = model
                .houses
                .iter()
                .positions(move |house| house.cells.contains(&cell));
            houses.map(move |house| Constraint::Digit(house, digit))
        };
        let uses = pairs.iter().flatten().flat_map(constraints_of).counts();
        match uses.into_iter().filter(|&(_, count)| count != 2).min() {
            Some((constraint, _)) => Err(format!(
                "flipping the pairs would break {}",
                model.name(constraint)
            )),
            None => Ok(()),
        }
    }
}
