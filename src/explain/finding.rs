//! What a technique finds, before it is worded or proved.

use std::any::Any;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Board, Lemma, Telling, cost, prover};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, Constraint};

/// The pattern behind a finding. It is asked for words and a proof only if the step is kept.
///
/// By then trimming may have dropped some of the step's conclusions, and the board may hold more
/// candidates than when the step was found: none in its `because` constraints, but for those that
/// [`Self::holds`] can bear.
pub(crate) trait Reason: Any + Send + Sync {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling;

    /// The facts that its words and its proof take as known.
    fn lemmas(&self, _: &Board<'_>, _: &Finding) -> Vec<Lemma> {
        Vec::new()
    }

    /// By default a small search over the `because` constraints alone writes the proof.
    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        step.prove_by_search(board, &[])
    }

    /// Whether the step follows on a board with more candidates, if the reason can tell.
    fn holds(&self, _: &Board<'_>, _: &Finding) -> Option<bool> {
        None
    }

    /// All that the same argument gives on another board, if it can be made again.
    fn redo(&self, _: &Board<'_>) -> Option<Finding> {
        None
    }

    /// About how many words the step takes.
    fn words(&self, step: &Finding) -> usize {
        cost::STEP + cost::PREMISE * step.because.len()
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

    /// A proof by a small search over `because` alone; none if a conclusion does not follow. `deadly`
    /// holds the pairs of a pattern that cannot occur in a puzzle with one solution, or nothing.
    pub(crate) fn prove_by_search(&self, board: &Board<'_>, deadly: &[[Cand; 2]]) -> Option<Proof> {
        prover::prove(board, &self.because, deadly, &self.place, &self.remove)
    }

    /// The proof of a step whose `because` constraints are covered by as many others.
    pub(crate) fn prove_by_cover(
        &self,
        cover: impl IntoIterator<Item = Constraint>,
    ) -> Option<Proof> {
        Some(vec![Inference::Cover {
            base: self.because.to_vec(),
            cover: cover.into_iter().collect(),
            remove: self.remove.clone(),
        }])
    }

    pub(crate) fn words(&self) -> usize {
        self.reason.words(self)
    }

    pub(crate) fn reason_as<R: Reason>(&self) -> Option<&R> {
        (&*self.reason as &dyn Any).downcast_ref()
    }

    pub(crate) fn apply(&self, board: &mut Board<'_>) {
        board.apply(&self.place, &self.remove);
    }
}
