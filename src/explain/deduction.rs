//! What a technique finds, before it is worded or proved.

use std::convert::Infallible;
use std::ops::Deref;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::lemma::{Lemma, Notebook};
use super::techniques::singles;
use super::{Board, Technique, Telling, prover};
use crate::proof::{Inference, Proof, Step};
use crate::puzzle::{Cand, Constraint};

/// The pattern behind a finding. It is asked for words and a proof only if the step is kept.
///
/// By then trimming may have dropped some of the step's conclusions, and the board may hold more
/// candidates than when the step was found, but none in its `because` constraints.
pub(crate) trait Reason: Send + Sync {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling;

    /// The facts that its words and its proof take as known.
    fn lemmas(&self, _: &Board<'_>, _: &Finding) -> Vec<Lemma> {
        Vec::new()
    }

    /// By default a small search over the `because` constraints alone writes the proof.
    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        prover::prove(board, step, &[])
    }
}

/// Conclusions, and the constraints that force them. With no conclusion it is a contradiction.
#[derive(Clone)]
pub(crate) struct Finding {
    pub(crate) place: SmallVec<[Cand; 1]>,
    pub(crate) remove: Vec<Cand>,
    pub(crate) because: SmallVec<[Constraint; 2]>,
    pub(crate) reason: Arc<dyn Reason>,
}

impl Finding {
    pub(crate) fn contradiction(
        because: impl IntoIterator<Item = Constraint>,
        reason: impl Reason + 'static,
    ) -> Self {
        Self {
            place: SmallVec::new(),
            remove: Vec::new(),
            because: because.into_iter().collect(),
            reason: Arc::new(reason),
        }
    }

    pub(crate) fn placing(
        cand: Cand,
        because: impl IntoIterator<Item = Constraint>,
        reason: impl Reason + 'static,
    ) -> Self {
        Self {
            place: SmallVec::from_buf([cand]),
            ..Self::contradiction(because, reason)
        }
    }

    /// `remove` holds at least one candidate, and only open ones.
    pub(crate) fn removing(
        remove: Vec<Cand>,
        because: impl IntoIterator<Item = Constraint>,
        reason: impl Reason + 'static,
    ) -> Self {
        debug_assert!(!remove.is_empty());
        Self {
            remove,
            ..Self::contradiction(because, reason)
        }
    }

    pub(crate) fn is_contradiction(&self) -> bool {
        self.place.is_empty() && self.remove.is_empty()
    }

    pub(crate) fn apply(&self, board: &mut Board<'_>) {
        board.apply(&self.place, &self.remove);
    }
}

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

impl Deduction {
    /// Words and proves the deduction on the board that it starts from.
    pub(crate) fn to_step(&self, board: &Board<'_>) -> Step {
        self.to_later_step(board, &mut Notebook::default())
    }

    /// The same after steps that have established the facts in `notebook`.
    fn to_later_step(&self, board: &Board<'_>, notebook: &mut Notebook) -> Step {
        let geometry = board.geometry();
        let technique = singles::true_technique(self, board);
        let preface = notebook.preface(geometry, self.reason.lemmas(board, self));
        let mut telling = self.reason.tell(board, self);
        telling.observation.insert_str(0, &preface.text);
        let proof = self.reason.prove(board, self).unwrap_or_else(|| {
            panic!(
                "a step by {} does not follow in {}: {}",
                technique.id,
                board.puzzle(),
                telling.text(board, self)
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
            text: telling.text(board, self),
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
