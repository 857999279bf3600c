//! Templates: all the ways to place one digit in the whole grid.
//!
//! A cell that all of one digit's templates use is closed to the templates of the others, which may
//! in turn agree on more cells.

use std::rc::Rc;

use itertools::Itertools;

use super::layer::{Layer, Spots};
use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling};
use crate::proof::Proof;
use crate::puzzle::{Cand, Constraint, Digits};

pub(super) static TECHNIQUES: [Technique; 2] = [
    Technique {
        id: "template-set",
        family: Family::Templates,
        name: "Template placement",
        lesson: "List every way to place one digit in the whole grid. A cell that all of them use holds the digit.",
        difficulty: 610,
        find: |scan| find(scan, true),
    },
    Technique {
        id: "template-delete",
        family: Family::Templates,
        name: "Template removal",
        lesson: "List every way to place one digit in the whole grid. A cell that none of them uses loses the digit.",
        difficulty: 612,
        find: |scan| find(scan, false),
    },
];

/// What one digit's templates agree on.
#[derive(Clone)]
struct Consensus {
    digit: u8,
    always: Vec<Cand>,
    never: Vec<Cand>,
    /// The cells that other digits' templates have claimed and that matter here, in the order in
    /// which they were claimed.
    claims: Vec<Cand>,
}

fn find(scan: &mut Scan<'_, '_>, placing: bool) -> Flow {
    let board = scan.board;
    let mut known = Vec::new();
    for consensus in survey(scan).iter() {
        let conclusions = if placing {
            &consensus.always
        } else {
            &consensus.never
        };
        if conclusions.iter().all(|cand| known.contains(cand)) {
            continue;
        }
        known.extend(conclusions);
        let digits = consensus.claimants() | Digits::single(consensus.digit);
        let because = digits.iter().flat_map(|digit| houses_needing(board, digit));
        let mut finding = Finding::contradiction(because, consensus.clone());
        match placing {
            true => finding.place.extend(conclusions.iter().copied()),
            false => finding.remove.extend(conclusions),
        }
        scan.report(finding)?;
    }
    Flow::Continue(())
}

fn houses_needing<'a>(board: &'a Board<'_>, digit: u8) -> impl Iterator<Item = Constraint> + 'a {
    let houses = 0..board.geometry().houses().len();
    houses
        .map(move |house| Constraint::Digit(house, digit))
        .filter(|&need| board.is_open(need))
}

/// Each digit's consensus: first on its own, then round by round under the others' claims.
fn survey(scan: &mut Scan<'_, '_>) -> Rc<Vec<Consensus>> {
    scan.cached(|scan| {
        let start = scan.board;
        let (mut board, mut claims, mut all) = (start.clone(), Vec::new(), Vec::new());
        let mut changed = start.geometry().all_digits();
        while !changed.is_empty() {
            let mut nodes = 0;
            let layers = changed
                .iter()
                .filter_map(|digit| Layer::new(&board, digit, &mut nodes));
            let round = layers
                .filter_map(|layer| Consensus::new(start, &layer, &claims))
                .collect_vec();
            if scan.charge(nodes / 16).is_break() {
                break;
            }
            changed = Digits::NONE;
            for &claim in round.iter().flat_map(|consensus| &consensus.always) {
                let rivals = board.candidates(claim.cell).without(claim.digit);
                if board.has(claim) && !rivals.is_empty() {
                    rivals
                        .iter()
                        .for_each(|digit| board.remove(Cand::new(claim.cell, digit)));
                    changed |= rivals;
                    claims.push(claim);
                }
            }
            all.extend(round);
        }
        all
    })
}

impl Consensus {
    /// None if the digit has no template at all.
    fn new(start: &Board<'_>, layer: &Layer, all_claims: &[Cand]) -> Option<Self> {
        let (digit, used) = (layer.digit, layer.all() & !layer.doomed);
        let places = layer.houses.iter().map(|&house| house & used);
        let always = places
            .filter(|spots| spots.is_power_of_two())
            .fold(0, |all: Spots, spot| all | spot);
        let usable = layer.cands(used);
        let cells = start.cells_with(digit);
        let never = cells
            .iter()
            .map(|cell| Cand::new(cell, digit))
            .filter(|cand| !usable.contains(cand));

        let (mut involved, mut claims) = (Digits::single(digit), Vec::new());
        for &claim in all_claims.iter().rev() {
            if !(start.candidates(claim.cell).without(claim.digit) & involved).is_empty() {
                involved |= Digits::single(claim.digit);
                claims.insert(0, claim);
            }
        }
        (used != 0).then(|| Self {
            digit,
            always: layer.cands(always),
            never: never.collect(),
            claims,
        })
    }

    fn claimants(&self) -> Digits {
        self.claims.iter().map(|claim| claim.digit).collect()
    }
}

impl Reason for Consensus {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let digit = words.digit(self.digit);
        let mut observation =
            format!("Go through all the ways to put one {digit} in every house that lacks it");
        let claims = self.claims.iter().filter(|claim| claim.digit != self.digit);
        if !self.claims.is_empty() {
            let settled = self
                .claims
                .iter()
                .map(|&claim| words.equals(claim))
                .join(", ");
            observation +=
                &format!(", given what the same search settles digit by digit ({settled})");
        }
        let inference = match step.place.is_empty() {
            true => format!("a cell that none of them uses is not {digit}"),
            false => format!("a cell that all of them use is {digit}"),
        };
        observation += ". One of those ways is the true one";
        let cells = board.cells_with(self.digit);
        let usable = cells.iter().map(|cell| Cand::new(cell, self.digit));
        Telling::new(observation, inference)
            .candidates(usable.filter(|cand| !self.never.contains(cand)))
            .others(claims.copied())
    }

    /// Proves one conclusion at a time from the houses of its own digit, the claims first.
    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let (mut board, mut proof) = (board.clone(), Proof::new());
        let placements = self
            .claims
            .iter()
            .chain(&step.place)
            .map(|&cand| (cand, true));
        for (cand, is_true) in placements.chain(step.remove.iter().map(|&cand| (cand, false))) {
            if board.has(cand) {
                let because = houses_needing(&board, cand.digit).collect_vec();
                let part = match is_true {
                    true => Finding::placing(cand, because, self.clone()),
                    false => Finding::removing(vec![cand], because, self.clone()),
                };
                proof.extend(part.prove_by_search(&board, &[])?);
                part.apply(&mut board);
            }
        }
        Some(proof)
    }
}
