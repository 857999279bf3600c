//! An equation whose cells, at their least and greatest, leave little or nothing to spare.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::share::Share;
use super::total::{addends, face_total, open_part};
use crate::explain::{Board, Finding, Lemma, Reason, Telling, Words};
use crate::proof::{Inference, Portion, Proof};
use crate::puzzle::rules::Term;
use crate::puzzle::sums::Total;
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry};

/// A step that rests on more cells and rules than this is too much to hold in mind.
const MOST_PREMISES: usize = 60;
/// Beyond this many, the shares that lose candidates are not each given their new limit.
const MOST_LIMITS_TOLD: usize = 4;

pub(super) struct Squeeze {
    total: Total,
    /// They add up to the open terms of the total's equation.
    shares: Vec<Share>,
    /// What they must make.
    rest: i32,
    /// The digits that it counts on beside them.
    counted: Vec<Cand>,
    dead_end: Inference,
    /// Nothing, if it is a contradiction.
    pub(super) remove: Vec<Cand>,
}

impl Squeeze {
    /// None if the shares are not those of the equation, or if nothing follows.
    pub(super) fn new(board: &Board<'_>, total: Total, shares: Vec<Share>) -> Option<Self> {
        let (geometry, domains) = (board.geometry(), board.domains());
        let (terms, sum) = total.equation(geometry);
        let (open, rest) = open_part(board, &terms, sum);
        let mut weights: BTreeMap<CellId, i32> =
            open.iter().map(|term| (term.cell, -term.weight)).collect();
        for term in shares.iter().flat_map(|share| &share.terms) {
            *weights.entry(term.cell).or_default() += term.weight;
        }
        if total.houses.len() + total.sums.len() == 0 || weights.values().any(|&weight| weight != 0)
        {
            return None;
        }
        let shares = joined(geometry, shares);
        let filled = terms
            .iter()
            .filter(|term| !open.contains(term))
            .copied()
            .collect_vec();
        let filled = (!filled.is_empty()).then_some(Share {
            terms: filled,
            part: None,
        });
        let portions = shares
            .iter()
            .chain(&filled)
            .map(|share| portion(geometry, share))
            .collect();
        let dead_end = Inference::Outweighed {
            sum: Some(total.fact(geometry)),
            portions,
        };
        let digit = |used| match used {
            Constraint::Cell(cell) if board.values()[cell] != 0 => {
                Some(Cand::new(cell, board.values()[cell]))
            }
            _ => None,
        };
        let mut squeeze = Self {
            rest,
            counted: dead_end.uses().filter_map(digit).collect(),
            dead_end,
            remove: Vec::new(),
            total,
            shares,
        };
        let spare = squeeze.spare(geometry, &domains)?;
        if spare >= 0 {
            squeeze.remove = squeeze.removals(board, &domains, spare);
        }
        ((spare < 0 || !squeeze.remove.is_empty()) && squeeze.because().len() <= MOST_PREMISES)
            .then_some(squeeze)
    }

    /// How far the shares' least totals together lie below what they must make.
    fn spare(&self, geometry: &Geometry, domains: &[Digits]) -> Option<i32> {
        let leasts = self
            .shares
            .iter()
            .map(|share| share.least(geometry, &|cell| domains[cell]));
        Some(self.rest - leasts.sum::<Option<i32>>()?)
    }

    fn removals(&self, board: &Board<'_>, domains: &[Digits], spare: i32) -> Vec<Cand> {
        let all = self
            .shares
            .iter()
            .flat_map(|share| Self::consequences(board, domains, share, spare));
        all.flat_map(|(_, cands)| cands).sorted().dedup().collect()
    }

    /// What a share loses by staying within the spare, and then for each digit that it must hold
    /// what other cells lose.
    fn consequences(
        board: &Board<'_>,
        domains: &[Digits],
        share: &Share,
        spare: i32,
    ) -> Vec<(Option<u8>, Vec<Cand>)> {
        let geometry = board.geometry();
        let most = share.least(geometry, &|cell| domains[cell]).unwrap_or(0) + spare;
        let fits = |domain: &dyn Fn(CellId) -> Digits| {
            share
                .least(geometry, domain)
                .is_some_and(|least| least <= most)
        };
        let cands = share
            .cells()
            .flat_map(|cell| board.members(Constraint::Cell(cell)));
        let (kept, lost): (Vec<Cand>, Vec<Cand>) = cands.partition(|cand| {
            fits(&|cell| {
                if cell == cand.cell {
                    Digits::single(cand.digit)
                } else {
                    domains[cell]
                }
            })
        });
        let mut found = vec![(None, lost)];
        for digit in kept
            .iter()
            .map(|cand| cand.digit)
            .collect::<Digits>()
            .iter()
            .filter(|_| share.terms.len() > 1)
        {
            if !fits(&|cell| domains[cell].without(digit)) {
                // Only cells that see all its candidates, so that no second look is needed.
                let holders = share.cells().filter(|&cell| domains[cell].contains(digit));
                found.push((Some(digit), board.seeing_all(digit, holders)));
            }
        }
        found
    }

    fn because(&self) -> Vec<Constraint> {
        self.dead_end
            .uses()
            .chain(self.total.rules())
            .sorted()
            .dedup()
            .collect()
    }

    /// About how many words it takes, without its conclusions.
    pub(super) fn length(&self) -> usize {
        40 + 2 * self.total.houses.len() + 3 * self.total.sums.len() + 6 * self.shares.len()
    }

    pub(super) fn finding(self) -> Finding {
        Finding {
            remove: self.remove.clone(),
            ..Finding::contradiction(self.because(), self)
        }
    }
}

/// Shares of one weight whose cells all differ say more, and in fewer words, as one.
fn joined(geometry: &Geometry, shares: Vec<Share>) -> Vec<Share> {
    let mut joined: Vec<Share> = Vec::new();
    for share in shares
        .into_iter()
        .sorted_by_key(|share| std::cmp::Reverse(share.terms.len()))
    {
        let fits = |other: &&mut Share| {
            (share.part, other.part) == (None, None)
                && other.terms[0].weight == share.terms[0].weight
                && share
                    .cells()
                    .all(|cell| other.cells().all(|peer| geometry.sees(cell, peer)))
        };
        match joined.iter_mut().find(fits) {
            Some(other) => {
                other.terms = other
                    .terms
                    .iter()
                    .chain(&share.terms)
                    .copied()
                    .sorted()
                    .collect()
            }
            None => joined.push(share),
        }
    }
    joined.sort_by_key(|share| share.terms[0].cell);
    joined
}

fn portion(geometry: &Geometry, share: &Share) -> Portion {
    let part = share.part.map(|part| &geometry.parts()[part]);
    let others = part
        .iter()
        .flat_map(|part| part.primitive.cells())
        .filter(|cell| !share.cells().contains(cell));
    Portion {
        terms: share
            .terms
            .iter()
            .map(|term| (Constraint::Cell(term.cell), term.weight))
            .collect(),
        among: others
            .map(Constraint::Cell)
            .chain(part.map(|part| Constraint::Rule(part.rule)))
            .collect(),
    }
}

/// "r1c1+r1c2", "2×(r1c1+r1c2)", or for one on both sides "r1c1−r1c2".
fn name(words: Words<'_>, share: &Share) -> String {
    let weight = share.terms[0].weight.abs();
    let side = |sign: i32| {
        let own = share
            .terms
            .iter()
            .filter(|term| term.weight.signum() == sign);
        addends(
            words,
            &own.map(|&term| Term { weight: 1, ..term }).collect_vec(),
        )
    };
    let name = match share.side() {
        0 => format!("{}−{}", side(1), side(-1)),
        sign => side(sign),
    };
    match (weight, share.terms.len()) {
        (1, _) => name,
        (_, 1) => format!("{weight}×{name}"),
        _ => format!("{weight}×({name})"),
    }
}

impl Squeeze {
    /// "r1c1+r1c2 is at least 3 (1+2)", and the share's least total at face value.
    fn bound(&self, board: &Board<'_>, domains: &[Digits], share: &Share) -> (String, i32) {
        let (geometry, words) = (board.geometry(), board.words());
        let filling = share
            .least_filling(geometry, &|cell| domains[cell])
            .unwrap_or_default();
        let least = face_total(geometry, &share.terms, share.total(&filling));
        let digits = filling
            .iter()
            .sorted()
            .map(|&digit| words.digit(digit))
            .join("+");
        let reason = match share
            .part
            .map(|part| &geometry.rules()[geometry.parts()[part].rule])
        {
            Some(rule) if share.side() == 0 => format!(" ({rule})"),
            Some(rule) => format!(" ({digits}, by {rule})"),
            None if filling.len() > 1 => format!(" ({digits})"),
            None => String::new(),
        };
        let bound = if share.side() < 0 {
            format!("at most {}", -least)
        } else {
            format!("at least {least}")
        };
        (format!("{} is {bound}{reason}", name(words, share)), least)
    }

    /// What the spare leaves each share that the step concludes something from.
    fn limits(
        &self,
        board: &Board<'_>,
        domains: &[Digits],
        step: &Finding,
        spare: i32,
    ) -> Vec<String> {
        let (words, mut left) = (board.words(), step.remove.clone());
        let mut take =
            |cands: &[Cand]| left.extract_if(.., |cand| cands.contains(cand)).count() > 0;
        let all = self
            .shares
            .iter()
            .map(|share| Self::consequences(board, domains, share, spare))
            .collect_vec();
        let loses = all.iter().map(|found| take(&found[0].1)).collect_vec();
        let mut limits = Vec::new();
        for ((share, found), &is_losing) in self.shares.iter().zip(&all).zip(&loses) {
            let held: Digits = found[1..]
                .iter()
                .filter(|found| take(&found.1))
                .filter_map(|found| found.0)
                .collect();
            let is_told = spare > 0
                && loses.iter().filter(|&&is_losing| is_losing).count() <= MOST_LIMITS_TOLD;
            let most = self.bound(board, domains, share).1 + spare;
            let limit = match share.side() {
                _ if spare == 0 || held.is_empty() && !(is_losing && is_told) => None,
                -1 => Some(format!("is at least {}", -most)),
                _ => Some(format!("is at most {most}")),
            };
            let holds = (!held.is_empty()).then(|| format!("includes {}", words.digits(held)));
            if limit.is_some() || holds.is_some() {
                limits.push(format!(
                    "{} {}",
                    name(words, share),
                    limit.into_iter().chain(holds).join(" and ")
                ));
            }
        }
        let is_general =
            spare == 0 || loses.iter().filter(|&&is_losing| is_losing).count() > MOST_LIMITS_TOLD;
        let general = is_general.then(|| match spare {
            0 => "each is at its limit".into(),
            spare => format!("each is within {spare} of its limit"),
        });
        general.into_iter().chain(limits).collect()
    }
}

impl Reason for Squeeze {
    fn lemmas(&self, board: &Board<'_>, _: &Finding) -> Vec<Lemma> {
        vec![self.total.lemma(board)]
    }

    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, domains) = (board.geometry(), board.domains());
        let has_sides = !self.shares.iter().map(|share| share.side() < 0).all_equal();
        let spare = self.spare(geometry, &domains).unwrap_or(0);
        let cells_on = |side: i32| {
            self.shares
                .iter()
                .filter(move |share| share.side() == side)
                .flat_map(Share::cells)
        };
        let on_both = cells_on(1)
            .filter(|cell| cells_on(-1).contains(cell))
            .unique()
            .collect_vec();
        let mut sentences = Vec::new();
        if !on_both.is_empty() {
            sentences.push(format!(
                "Add {} to both sides",
                board.words().cells(on_both)
            ));
        }
        for (is_right, place) in [(false, "left"), (true, "right")] {
            let own = self
                .shares
                .iter()
                .filter(|share| (share.side() < 0) == is_right);
            let (bounds, leasts): (Vec<String>, Vec<i32>) =
                own.map(|share| self.bound(board, &domains, share)).unzip();
            let least: i32 = leasts.iter().sum();
            // After the first, the verb goes without saying.
            let short = bounds
                .iter()
                .enumerate()
                .map(|(index, bound)| bound.replacen(" is ", " ", index.min(1)));
            let mut sentence = Words::list(short, "and");
            if bounds.len() > 1 {
                sentence += &format!(": {} in all", if is_right { -least } else { least });
            }
            match (bounds.is_empty(), has_sides) {
                (true, _) => {}
                (false, true) => sentences.push(format!("On the {place}, {sentence}")),
                (false, false) => sentences.push(format!("Now {sentence}")),
            }
        }
        sentences.push(match spare {
            0 => "That leaves nothing to spare".into(),
            1.. => format!("That leaves {} to spare", spare),
            _ => format!("That misses the sum by {}", -spare),
        });
        let inference = match spare {
            0.. => self.limits(board, &domains, step, spare).join("; "),
            _ => String::new(),
        };
        let mut telling = Telling::new(sentences.join(". "), inference);
        self.total.light(geometry, &mut telling);
        telling.cells(self.shares.iter().flat_map(Share::cells))
    }

    fn holds(&self, board: &Board<'_>, step: &Finding) -> Option<bool> {
        let (values, domains) = (board.values(), board.domains());
        let stands = self
            .counted
            .iter()
            .all(|cand| values[cand.cell] == cand.digit)
            && self
                .shares
                .iter()
                .flat_map(Share::cells)
                .all(|cell| values[cell] == 0);
        Some(
            match self.spare(board.geometry(), &domains).filter(|_| stands) {
                None => false,
                Some(..0) => step.is_contradiction(),
                Some(spare) => {
                    let removals = self.removals(board, &domains, spare);
                    let is_gone = |cand: &Cand| removals.contains(cand) || !board.has(*cand);
                    !step.is_contradiction() && step.remove.iter().all(is_gone)
                }
            },
        )
    }

    fn words(&self, step: &Finding) -> usize {
        self.length() + step.remove.len().min(40)
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        let each = step
            .remove
            .iter()
            .flat_map(|&cand| [Inference::Assume(cand), self.dead_end.clone()]);
        Some(
            each.chain(step.is_contradiction().then(|| self.dead_end.clone()))
                .collect(),
        )
    }
}
