//! A trial as a step.

use std::sync::Arc;

use itertools::Itertools;

use super::line::Trial;
use super::telling;
use crate::explain::{Board, Finding, Lemma, Reason, Telling, cost};
use crate::proof::Proof;

impl Trial {
    pub(crate) fn into_finding(self, board: &Board<'_>) -> Finding {
        Finding::removing(self.supposed.clone(), self.premises(board), self)
    }

    /// The same with its words counted, where a guess is poor: a clue's reasons vary in length.
    pub(crate) fn measured(mut self, board: &Board<'_>) -> Self {
        if !self.clues().is_empty() {
            let lines = telling::tell(board, &self).lines;
            self.words = lines.iter().map(|line| line.text.split(' ').count()).sum();
        }
        self
    }

    /// The class of digits that it supposes for a cell, if it is one.
    pub(crate) fn class(&self, board: &Board<'_>) -> Option<&'static str> {
        telling::class(board, self)
    }

    /// About how many words it takes as a step.
    pub(crate) fn step_words(&self) -> usize {
        let facts = self.clues().into_iter().unique_by(|clue| Arc::as_ptr(clue));
        cost::STEP + self.words + facts.map(|clue| clue.preface_words()).sum::<usize>()
    }
}

impl Reason for Trial {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let trial = self.on(board, &step.remove, false);
        telling::tell(board, trial.as_ref().unwrap_or(self))
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let mut proof = Proof::new();
        // Each candidate is refuted on the board that the ones before have left.
        let mut board = board.clone();
        for &cand in &step.remove {
            proof.extend(self.on(&board, &[cand], false)?.prove_as_it_stands(&board));
            board.remove(cand);
        }
        Some(proof)
    }

    fn lemmas(&self, _: &Board<'_>, _: &Finding) -> Vec<Lemma> {
        self.clues()
            .into_iter()
            .filter_map(|clue| clue.lemma())
            .cloned()
            .collect()
    }

    fn holds(&self, board: &Board<'_>, step: &Finding) -> Option<bool> {
        let open = step
            .remove
            .iter()
            .copied()
            .filter(|&cand| board.has(cand))
            .collect_vec();
        if !self.clues().iter().all(|clue| clue.stands_on(board)) {
            return Some(false);
        }
        Some(open.is_empty() || self.on(board, &open, true).is_some())
    }

    fn words(&self, _: &Finding) -> usize {
        self.step_words()
    }
}
