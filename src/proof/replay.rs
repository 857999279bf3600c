//! Replays steps as JSON states them.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::check::Table;
use super::fact::Fact;
use super::inference::Inference;
use super::model::{Flaw, Model};
use crate::base::Meter;
use crate::puzzle::{Cand, Candidate, Constraint, Digits, Position};

/// The fields of a step that make a claim. Its words and its pattern are not checked.
#[derive(Debug, Deserialize)]
pub(super) struct ClaimedStep {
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
    facts: Vec<ClaimedFact>,
    #[serde(default)]
    cites: Vec<String>,
    #[serde(default)]
    proof: Vec<Inference<Candidate, String>>,
}

impl ClaimedStep {
    /// The work of following its proof, beside that of trying fillings.
    pub(super) fn size(&self) -> u64 {
        self.proof.len() as u64
    }
}

#[derive(Debug, Deserialize)]
struct ClaimedFact {
    name: String,
    claim: Fact<String>,
}

/// What the steps accepted so far have proved.
pub(super) struct Replay<'a> {
    table: Table<'a>,
    facts: FxHashMap<String, Fact>,
    /// Whether there is no solution.
    pub(super) contradiction: bool,
    /// Whether any step relied on there being one solution.
    pub(super) assumes_unique: bool,
}

impl<'a> Replay<'a> {
    pub(super) fn new(model: &'a Model<'a>, position: Option<&Position>) -> Self {
        let puzzle = model.puzzle;
        let table = match position {
            Some(position) => Table::new(model, &position.filled(puzzle), position.domains(puzzle)),
            None => Table::new(model, puzzle.given_digits(), puzzle.domains()),
        };
        Self {
            table,
            facts: FxHashMap::default(),
            contradiction: false,
            assumes_unique: false,
        }
    }

    /// Whether the candidate is proved true.
    pub(super) fn is_placed(&self, cand: Cand) -> bool {
        self.table.is_placed(cand)
    }

    /// Whether the candidate is not proved false.
    pub(super) fn is_live(&self, cand: Cand) -> bool {
        self.table.is_live(cand)
    }

    /// What each cell may still hold.
    pub(super) fn live(&self) -> &[Digits] {
        self.table.live()
    }

    /// The grid, if the steps have filled it.
    pub(super) fn solution(&self) -> Option<Vec<u8>> {
        self.table.solution()
    }

    /// Checks a step and takes on its conclusions.
    pub(super) fn accept(&mut self, step: &ClaimedStep, meter: &mut Meter<'_>) -> Result<(), Flaw> {
        self.check(step, meter)?;
        for fact in &step.facts {
            if self
                .facts
                .insert(fact.name.clone(), self.fact(fact)?)
                .is_some()
            {
                return Err(format!("an earlier fact is named {:?} too", fact.name));
            }
        }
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
    pub(super) fn check(&mut self, step: &ClaimedStep, meter: &mut Meter<'_>) -> Result<(), Flaw> {
        if self.contradiction {
            return Err("it comes after the contradiction".into());
        }
        if step.contradiction != (step.place.is_empty() && step.remove.is_empty()) {
            return Err("a step must either change something or be a contradiction".into());
        }
        let proof = self.read_proof(step)?;
        let cited = |name: &String| match self.facts.get(name) {
            Some(fact) => Ok((fact.clone(), true)),
            None => Err(format!(
                "it cites fact {name:?}, which no earlier step states"
            )),
        };
        self.table.facts = step.cites.iter().map(cited).try_collect()?;
        let mark = self.table.mark();
        let checked = self.check_conclusions(step, &proof, meter);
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
        let is_digit = |digit| self.table.model.is_digit(digit);
        if !(proof.iter().flat_map(Inference::facts)).all(|fact| fact.is_well_formed(is_digit)) {
            return Err("it has a fact that is not about this puzzle's cells and digits".into());
        }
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
            let name = self.table.model.name(unlisted);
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

    fn check_conclusions(
        &mut self,
        step: &ClaimedStep,
        proof: &[Inference],
        meter: &mut Meter<'_>,
    ) -> Result<(), Flaw> {
        for candidate in step.place.iter().chain(&step.remove) {
            self.table.expect_open(self.cand(candidate)?)?;
        }
        if self.table.follow(proof, meter)? != step.contradiction {
            return Err("its proof and its `contradiction` field disagree".into());
        }
        for fact in &step.facts {
            if self.table.truth(&self.fact(fact)?) != Ok(true) {
                return Err(format!("its proof does not establish fact {:?}", fact.name));
            }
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
        self.table.model.cand(candidate)
    }

    fn constraint(&self, name: &str) -> Result<Constraint, Flaw> {
        self.table.model.constraint(name)
    }

    fn fact(&self, fact: &ClaimedFact) -> Result<Fact, Flaw> {
        fact.claim.translate(&|name| self.constraint(name))
    }
}
