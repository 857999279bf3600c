//! A finding with its technique, and how it becomes a step.

use std::convert::Infallible;
use std::ops::Deref;

use itertools::Itertools;

use super::lemma::Notebook;
use super::techniques::singles;
use super::{Board, Finding, Scan, Technique};
use crate::base::Stopped;
use crate::proof::{Inference, Step};
use crate::puzzle::Cand;

/// A finding, and the technique that made it.
#[derive(Clone)]
pub(crate) struct Deduction {
    pub(crate) technique: &'static Technique,
    pub(crate) finding: Finding,
}

impl Deref for Deduction {
    type Target = Finding;

    fn deref(&self) -> &Finding {
        &self.finding
    }
}

impl Scan<'_, '_> {
    /// A technique's first findings, up to `wanted` of them.
    pub(crate) fn find(
        &mut self,
        technique: &'static Technique,
        wanted: usize,
    ) -> Result<Vec<Deduction>, Stopped> {
        let findings = self.gather(technique.find, wanted)?.into_iter();
        Ok(findings
            .map(|finding| Deduction { technique, finding })
            .collect())
    }
}

impl Deduction {
    /// Words and proves the deduction on the board that it starts from.
    pub(crate) fn to_step(&self, board: &Board<'_>) -> Step {
        self.to_later_step(board, &mut Notebook::default())
    }

    /// The same after steps that have established the facts in `notebook`.
    fn to_later_step(&self, board: &Board<'_>, notebook: &mut Notebook) -> Step {
        let geometry = board.geometry();
        let technique = singles::true_technique(self.technique, self, board);
        let preface = notebook.preface(geometry, self.reason.lemmas(board, self));
        let mut telling = self.reason.tell(board, self);
        telling.observation.insert_str(0, &preface.text);
        let proof = self.reason.prove(board, self).unwrap_or_else(|| {
            panic!(
                "a step by {} does not follow in {}: {}",
                technique.id,
                board.puzzle(),
                telling.text(board, &self.place, &self.remove)
            )
        });
        let proof = [preface.proof, proof].concat();
        let candidates = |cands: &[Cand]| {
            cands
                .iter()
                .map(|&cand| geometry.candidate(cand))
                .sorted()
                .dedup()
                .collect()
        };
        let named = |inference: &Inference| {
            let Ok(named) = inference.translate::<_, _, Infallible>(
                &|&cand| Ok(geometry.candidate(cand)),
                &|&constraint| Ok(geometry.constraint_name(constraint)),
            );
            named
        };
        let used = proof.iter().flat_map(Inference::uses).sorted().dedup();
        Step {
            technique: technique.id,
            family: technique.family.id(),
            name: technique.name,
            text: telling.text(board, &self.place, &self.remove),
            place: candidates(&self.place),
            remove: candidates(&self.remove),
            because: used
                .map(|constraint| geometry.constraint_name(constraint))
                .collect(),
            assumes_unique: proof
                .iter()
                .any(|inference| matches!(inference, Inference::Deadly(_))),
            contradiction: self.is_contradiction(),
            facts: preface.facts,
            cites: preface.cites,
            pattern: telling.pattern(geometry),
            proof: proof.iter().map(named).collect(),
            lines: telling.lines,
            abridged: false,
            notation: telling.notation,
            observation: telling.observation,
            brief: telling.brief,
        }
    }
}

/// Words and proves deductions that follow one another from `start`.
pub(crate) fn tell_all(start: &Board<'_>, deductions: &[Deduction]) -> Vec<Step> {
    let (mut board, mut notebook) = (start.clone(), Notebook::default());
    let tell = |deduction: &Deduction| {
        let step = deduction.to_later_step(&board, &mut notebook);
        deduction.apply(&mut board);
        step
    };
    deductions.iter().map(tell).collect()
}
