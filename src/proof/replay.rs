//! Replays steps as JSON states them.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::Inference;
use super::check::{Flaw, Table};
use crate::puzzle::{Cand, Candidate, Constraint, Position, Puzzle};

/// The fields of a step that make a claim. Its words and its pattern are not checked.
#[derive(Debug, Deserialize)]
pub(crate) struct ClaimedStep {
    #[serde(default)]
    place: Vec<Candidate>,
    #[serde(default)]
    remove: Vec<Candidate>,
    #[serde(default)]
    because: Vec<String>,
    #[serde(default)]
    assumes_unique: bool,
    #[serde(default)]
    contradiction: bool,
    #[serde(default)]
    proof: Vec<Inference<Candidate, String>>,
}

/// What the steps accepted so far have proved.
pub(crate) struct Replay<'a> {
    table: Table<'a>,
    /// Whether there is no solution.
    pub(crate) contradiction: bool,
    /// Whether any step relied on there being one solution.
    pub(crate) assumes_unique: bool,
}

impl<'a> Replay<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, position: Option<&Position>) -> Self {
        let table = match position {
            Some(position) => {
                Table::new(puzzle, &position.filled(puzzle), position.domains(puzzle))
            }
            None => Table::new(puzzle, puzzle.given_digits(), puzzle.domains()),
        };
        Self {
            table,
            contradiction: false,
            assumes_unique: false,
        }
    }

    /// Whether the candidate is proved true.
    pub(crate) fn is_placed(&self, cand: Cand) -> bool {
        self.table.is_placed(cand)
    }

    /// Whether the candidate is not proved false.
    pub(crate) fn is_live(&self, cand: Cand) -> bool {
        self.table.is_live(cand)
    }

    /// The grid, if the steps have filled it.
    pub(crate) fn solution(&self) -> Option<Vec<u8>> {
        self.table.solution()
    }

    /// Checks a step and takes on its conclusions.
    pub(crate) fn accept(&mut self, step: &ClaimedStep) -> Result<(), Flaw> {
        self.check(step)?;
        for candidate in &step.remove {
            self.table.remove(self.cand(candidate)?);
        }
        for candidate in &step.place {
            self.table.place(self.cand(candidate)?);
        }
        self.contradiction = step.contradiction;
        Ok(())
    }

    /// Checks a step, and leaves the candidates as they were.
    pub(crate) fn check(&mut self, step: &ClaimedStep) -> Result<(), Flaw> {
        if self.contradiction {
            return Err("it comes after the contradiction".into());
        }
        if step.contradiction != (step.place.is_empty() && step.remove.is_empty()) {
            return Err("a step must either change something or be a contradiction".into());
        }
        let proof = self.read_proof(step)?;
        let mark = self.table.mark();
        let checked = self.check_conclusions(step, &proof);
        self.table.undo(mark);
        self.assumes_unique |= step.assumes_unique;
        checked
    }

    fn read_proof(&self, step: &ClaimedStep) -> Result<Vec<Inference>, Flaw> {
        if step.proof.is_empty() {
            return Err("it has no proof".into());
        }
        let translate = |inference: &Inference<Candidate, String>| {
            inference.translate(&|candidate| self.cand(candidate), &|name| {
                self.constraint(name)
            })
        };
        let proof: Vec<Inference> = step.proof.iter().map(translate).try_collect()?;
        let listed: FxHashSet<Constraint> = step
            .because
            .iter()
            .map(|name| self.constraint(name))
            .try_collect()?;
        if let Some(unlisted) = proof
            .iter()
            .flat_map(Inference::uses)
            .find(|used| !listed.contains(used))
        {
            let name = self.table.geometry().constraint_name(unlisted);
            return Err(format!(
                "its proof uses {name}, which `because` does not list"
            ));
        }
        if !step.assumes_unique
            && proof
                .iter()
                .any(|inference| matches!(inference, Inference::Deadly(_)))
        {
            return Err("it assumes one solution without saying so".into());
        }
        Ok(proof)
    }

    fn check_conclusions(&mut self, step: &ClaimedStep, proof: &[Inference]) -> Result<(), Flaw> {
        for candidate in step.place.iter().chain(&step.remove) {
            self.table.expect_open(self.cand(candidate)?)?;
        }
        if self.table.follow(proof)? != step.contradiction {
            return Err("its proof and its `contradiction` field disagree".into());
        }
        for candidate in &step.place {
            if !self.table.is_placed(self.cand(candidate)?) {
                return Err(format!("its proof does not place {candidate}"));
            }
        }
        for candidate in &step.remove {
            if self.table.is_live(self.cand(candidate)?) {
                return Err(format!("its proof does not rule out {candidate}"));
            }
        }
        Ok(())
    }

    fn cand(&self, candidate: &Candidate) -> Result<Cand, Flaw> {
        self.table
            .geometry()
            .cand(*candidate)
            .ok_or_else(|| format!("this puzzle has no candidate {candidate}"))
    }

    fn constraint(&self, name: &str) -> Result<Constraint, Flaw> {
        self.table
            .geometry()
            .constraint_named(name)
            .ok_or_else(|| format!("this puzzle has no constraint {name:?}"))
    }
}
