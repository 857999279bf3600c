//! Two patterns that share most of their cells, told as one step: dual and Siamese forms.

use itertools::Itertools;

use crate::explain::{Board, Finding, Reason, Telling};
use crate::proof::Proof;

/// Both findings as one, if each removes something that the other does not.
pub(super) fn join(first: &Finding, second: &Finding) -> Option<Finding> {
    let adds = |a: &Finding, b: &Finding| a.remove.iter().any(|cand| !b.remove.contains(cand));
    (adds(first, second) && adds(second, first)).then(|| {
        let remove = first.remove.iter().chain(&second.remove);
        let because = first.because.iter().chain(&second.because);
        Finding::removing(
            remove.copied().sorted().dedup().collect(),
            because.copied().sorted().dedup(),
            Twins([first.clone(), second.clone()]),
        )
    })
}

struct Twins([Finding; 2]);

impl Twins {
    /// The halves that trimming has left something to do, each with its share of the removals.
    fn halves(&self, step: &Finding) -> Vec<Finding> {
        let mut halves = self.0.to_vec();
        (halves[0].remove, halves[1].remove) =
            (step.remove.iter()).partition(|cand| self.0[0].remove.contains(cand));
        halves.retain(|half| !half.remove.is_empty());
        halves
    }
}

impl Reason for Twins {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let halves = self.halves(step);
        let tellings = halves.iter().map(|half| half.reason.tell(board, half));
        let both = tellings.reduce(|mut first, second| {
            first.observation = format!(
                "{}, so {}. There is a second pattern. {}",
                first.observation, first.inference, second.observation
            );
            first.inference = second.inference;
            first.links.extend(second.links);
            first.houses = first
                .houses
                .into_iter()
                .chain(second.houses)
                .unique()
                .collect();
            let mut both = first.candidates(second.candidates).others(second.others);
            both.candidates.retain(|cand| !both.others.contains(cand));
            both
        });
        both.unwrap_or_default()
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let (mut board, mut proof) = (board.clone(), Proof::new());
        for half in self.halves(step) {
            proof.extend(half.reason.prove(&board, &half)?);
            half.apply(&mut board);
        }
        Some(proof)
    }
}
