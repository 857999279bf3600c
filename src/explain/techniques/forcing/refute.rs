//! Chooses which candidates to refute: those whose removal settles most for the length of its proof.

use std::cmp::Reverse;

use itertools::Itertools;

use super::net::{Lemma, Mark, Net, Outcome};
use crate::base::{Meter, Stopped};
use crate::explain::techniques::links::{MANY, Open, bits};
use crate::explain::{Flow, Scan};

/// How many nested refutations are compared, and how many deeper ones.
const COMPARED: usize = 6;
const DEEP_COMPARED: usize = 3;
/// How many of those are made shorter, and reported.
const SHORTENED: usize = 3;
/// The most levels of assumptions inside the first. More are left to Crook's choice.
const DEEPEST: usize = 8;
/// How many lines longer than the shortest an inner proof may be, to be taken along with it.
const SLACK: usize = 2;
/// How many assumptions a search for nested chains may try before it leaves the board to a trial.
const PROBES: u64 = 2_000_000;
/// The same where there are rules, which these chains do not use and Crook's choice does.
const PROBES_UNDER_RULES: u64 = 20_000;

pub(super) fn nishio(scan: &mut Scan<'_, '_>) -> Flow {
    report(scan, true, |search, wanted| search.flat(wanted))
}

pub(super) fn dynamic(scan: &mut Scan<'_, '_>) -> Flow {
    report(scan, false, |search, wanted| search.flat(wanted))
}

pub(super) fn nested(scan: &mut Scan<'_, '_>) -> Flow {
    if scan.wanted() > MANY {
        return report(scan, false, |search, wanted| search.nested(1, wanted));
    }
    report(scan, false, |search, _| search.best_nested(1, COMPARED))
}

pub(super) fn deep(scan: &mut Scan<'_, '_>) -> Flow {
    report(scan, false, |search, _| {
        search.best_nested(DEEPEST, DEEP_COMPARED)
    })
}

fn report(
    scan: &mut Scan<'_, '_>,
    one_digit: bool,
    find: impl FnOnce(&mut Refuter<'_, '_>, usize) -> Result<Vec<Lemma>, Stopped>,
) -> Flow {
    let (open, wanted) = (Open::of(scan), scan.wanted());
    let has_rules = !scan.board.geometry().parts().is_empty();
    let mut search = Refuter {
        net: Net::new(open.clone(), one_digit),
        meter: scan.meter,
        probes_left: if has_rules {
            PROBES_UNDER_RULES
        } else {
            PROBES
        },
        irrefutable: open.conflicts.blank(),
    };
    let Ok(lemmas) = find(&mut search, wanted) else {
        return Flow::Break(());
    };
    (lemmas.iter()).try_for_each(|lemma| scan.report(lemma.to_trial(&open).into_finding()))
}

/// Lines of proof for each candidate that goes, in thousandths.
fn price(lines: usize, gain: usize) -> usize {
    1000 * lines / gain.max(1)
}

/// The outcome of assuming each live candidate.
struct Outcomes(Vec<Outcome>);

impl Outcomes {
    fn lines(&self, id: usize) -> Option<usize> {
        match self.0[id] {
            Outcome::Fails(lines) => Some(lines),
            Outcome::Settles(_) => None,
        }
    }

    fn gain(&self, id: usize) -> usize {
        match self.0[id] {
            Outcome::Fails(_) => 0,
            Outcome::Settles(gain) => gain,
        }
    }

    /// The price of clearing a constraint of all its candidates but one, if that many fail.
    fn price_of_clearing(&self, net: &Net, constraint: usize) -> Option<usize> {
        let survivors = net
            .members(constraint)
            .filter(|&id| self.lines(id).is_none());
        let survivor = survivors.at_most_one().ok()?;
        let lines: usize = net
            .members(constraint)
            .filter_map(|id| self.lines(id))
            .sum();
        let gain = survivor.map_or_else(|| bits::count(net.alive()), |id| self.gain(id));
        (lines > 0).then(|| price(lines, gain))
    }

    /// For each candidate, a guess at how many others go if it is refuted: all that a sole rival
    /// settles, and a falling share where there are more rivals.
    fn worth(&self, net: &Net) -> Vec<usize> {
        let mut worth = vec![1; self.0.len()];
        for constraint in 0..net.open.constraints.len() {
            let count = net.members(constraint).count();
            let total: usize = net.members(constraint).map(|id| self.gain(id)).sum();
            for id in net.members(constraint).filter(|_| count > 1) {
                worth[id] = worth[id].max((total - self.gain(id)) / (count - 1).pow(3));
            }
        }
        worth
    }
}

struct Refuter<'a, 'm> {
    net: Net,
    meter: &'a mut Meter<'m>,
    probes_left: u64,
    /// The candidates with which an assumption has filled the grid.
    irrefutable: Vec<u64>,
}

impl Refuter<'_, '_> {
    fn probe_all(&mut self) -> Result<Outcomes, Stopped> {
        self.probe(0..self.net.open.cands.len())
    }

    /// Assumes each of `ids` that is live. The others count as settling nothing.
    fn probe(&mut self, ids: impl Iterator<Item = usize>) -> Result<Outcomes, Stopped> {
        let (mark, alive) = (self.net.mark(), self.net.alive().to_vec());
        let mut outcomes = vec![Outcome::Settles(0); self.net.open.cands.len()];
        for id in ids.filter(|&id| bits::has(&alive, id)) {
            self.meter.tick()?;
            self.probes_left = self.probes_left.saturating_sub(1);
            outcomes[id] = self.net.probe(id, &mark);
        }
        Ok(Outcomes(outcomes))
    }

    /// The best refutations by forced cells alone.
    fn flat(&mut self, wanted: usize) -> Result<Vec<Lemma>, Stopped> {
        let outcomes = self.probe_all()?;
        let ids = 0..outcomes.0.len();
        let mut prices = (ids.clone())
            .map(|id| outcomes.lines(id).map(|lines| price(lines, 1)))
            .collect_vec();
        for constraint in 0..self.net.open.constraints.len() {
            if let Some(shared) = outcomes.price_of_clearing(&self.net, constraint) {
                for id in self.net.members(constraint) {
                    prices[id] = prices[id].min(Some(shared));
                }
            }
        }
        let ranked = ids.filter_map(|id| Some((prices[id]?, outcomes.lines(id), id)));
        let mut lemmas = Vec::new();
        for (_, _, id) in ranked.sorted().take(wanted) {
            lemmas.extend(self.refute(id, 0)?);
        }
        Ok(lemmas)
    }

    /// Up to `compared` refutations of the most promising candidates, the best first.
    fn nested(&mut self, depth: usize, compared: usize) -> Result<Vec<Lemma>, Stopped> {
        let outcomes = self.probe_all()?;
        let worth = outcomes.worth(&self.net);
        let promise = |&id: &usize| Reverse(worth[id] * outcomes.gain(id));
        let mut lemmas = Vec::new();
        for id in (0..worth.len()).sorted_by_key(promise) {
            if lemmas.len() < compared && self.probes_left > 0 && !bits::has(&self.irrefutable, id)
            {
                lemmas.extend(self.refute(id, depth)?);
            }
        }
        lemmas.sort_by_key(|lemma| price(lemma.size, worth[lemma.assumed()]));
        Ok(lemmas)
    }

    /// The best of some nested refutations, each made as short as it will go.
    fn best_nested(&mut self, depth: usize, compared: usize) -> Result<Vec<Lemma>, Stopped> {
        let best = self.nested(depth, compared)?.into_iter().take(SHORTENED);
        best.map(|lemma| self.shorten(lemma)).collect()
    }

    /// A proof that a live candidate is false, with assumptions up to `depth` deep inside it.
    fn refute(&mut self, id: usize, depth: usize) -> Result<Option<Lemma>, Stopped> {
        let mark = self.net.mark();
        self.net.assume(id);
        let dead_end = self.find_dead_end(&mark, depth)?;
        let lemma = dead_end.map(|dead_end| self.net.lemma(&mark, dead_end));
        self.net.undo(&mark);
        Ok(lemma)
    }

    /// Proves a lemma again without each of its inner ones, the longest first, and keeps what is
    /// shorter. The candidates that those force may be refuted in their place: where several run
    /// through the same one, their common end is then stated once.
    fn shorten(&mut self, mut best: Lemma) -> Result<Lemma, Stopped> {
        if best.inner().any(|inner| inner.inner().next().is_some()) {
            return Ok(best);
        }
        let options = |lemma: &Lemma| {
            lemma
                .inner()
                .flat_map(Lemma::cands)
                .sorted()
                .dedup()
                .collect_vec()
        };
        let longest = best.inner().sorted_by_key(|inner| Reverse(inner.size));
        let banned = longest.map(Lemma::assumed).collect_vec();
        for banned in std::iter::once(None).chain(banned.into_iter().map(Some)) {
            let mut allowed = options(&best);
            allowed.retain(|&id| Some(id) != banned);
            let again = self.refute_among(best.assumed(), &allowed)?;
            best = again.filter(|again| again.size < best.size).unwrap_or(best);
        }
        Ok(best)
    }

    /// Refutes a candidate by removing some of `allowed`, always the one with the shortest proof.
    fn refute_among(&mut self, id: usize, allowed: &[usize]) -> Result<Option<Lemma>, Stopped> {
        let mark = self.net.mark();
        self.net.assume(id);
        let lemma = loop {
            if let Some(dead_end) = self.net.settle(&mark) {
                break Some(self.net.lemma(&mark, dead_end));
            }
            let outcomes = self.probe(allowed.iter().copied())?;
            let failing = allowed
                .iter()
                .filter_map(|&id| Some((outcomes.lines(id)?, id)));
            let Some((_, next)) = failing.min() else {
                break None;
            };
            let Some(inner) = self.refute(next, 0)? else {
                break None;
            };
            self.net.learn(inner);
        };
        self.net.undo(&mark);
        Ok(lemma)
    }

    fn find_dead_end(&mut self, mark: &Mark, depth: usize) -> Result<Option<u32>, Stopped> {
        let mut dead_end = self.net.settle(mark);
        while dead_end.is_none() && depth > 0 && self.probes_left > 0 {
            if bits::is_empty(self.net.alive()) {
                (self.net.placed()).for_each(|id| bits::insert(&mut self.irrefutable, id));
                break;
            }
            let outcomes = self.probe_all()?;
            let (mut targets, mut inner_depth) = (self.cheap_targets(&outcomes), 0);
            if targets.is_empty() && depth > 1 {
                let worth = outcomes.worth(&self.net);
                let alive = bits::ones(self.net.alive());
                targets.extend(alive.max_by_key(|&id| worth[id] * outcomes.gain(id)));
                inner_depth = depth - 1;
            }
            if targets.is_empty() {
                break;
            }
            for id in targets {
                if dead_end.is_none() && bits::has(self.net.alive(), id) {
                    let Some(lemma) = self.refute(id, inner_depth)? else {
                        return Ok(None);
                    };
                    self.net.learn(lemma);
                    dead_end = self.net.settle(mark);
                }
            }
        }
        Ok(dead_end)
    }

    /// The failing candidates to remove next: those that clear a constraint at the best price, or
    /// else all that have short proofs.
    fn cheap_targets(&self, outcomes: &Outcomes) -> Vec<usize> {
        let net = &self.net;
        let with_lines = |id: usize| Some((outcomes.lines(id)?, id));
        let failing = bits::ones(net.alive())
            .filter_map(with_lines)
            .sorted()
            .collect_vec();
        let Some(&(shortest, _)) = failing.first() else {
            return Vec::new();
        };
        let prices = (0..net.open.constraints.len()).filter_map(|constraint| {
            Some((outcomes.price_of_clearing(net, constraint)?, constraint))
        });
        match prices.min() {
            Some((_, constraint)) => {
                let members = net.members(constraint).filter_map(with_lines);
                members.sorted().map(|(_, id)| id).collect()
            }
            None => {
                let short = failing.iter().take_while(|next| next.0 <= shortest + SLACK);
                short.map(|&(_, id)| id).collect()
            }
        }
    }
}
