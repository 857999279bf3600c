//! Trials with trials inside them, for where no flat one exists.

use std::cmp::Reverse;

use itertools::Itertools;

use super::engine::{Engine, Mark};
use super::line::{Line, Trial};
use super::offers::Outcomes;
use crate::base::{Meter, Stopped};
use crate::explain::cost;
use crate::puzzle::{Cand, Digits};

/// How many words longer than the shortest an inner trial may be, to be taken along with it.
const SLACK: usize = 20;
/// How many of the trials that are compared are made shorter.
const SHORTENED: usize = 3;

pub(crate) struct Nester<'e, 'a, 'm> {
    engine: &'e mut Engine<'a>,
    meter: &'e mut Meter<'m>,
    /// The engine's work at which the search for more trials ends.
    most_work: u64,
    /// The digits with which a trial has filled the grid: none can refute those.
    possible: Vec<Digits>,
}

impl<'e, 'a, 'm> Nester<'e, 'a, 'm> {
    pub(crate) fn new(engine: &'e mut Engine<'a>, meter: &'e mut Meter<'m>, work: u64) -> Self {
        Self {
            most_work: engine.work.saturating_add(work),
            possible: vec![Digits::NONE; engine.board.values().len()],
            engine,
            meter,
        }
    }

    fn has_work_left(&self) -> bool {
        self.engine.work < self.most_work
    }

    fn probe_all(&mut self) -> Result<Outcomes, Stopped> {
        self.engine.probe_each(&self.engine.cands(), self.meter)
    }

    /// For each candidate, a guess at how many others go if it is refuted: all that a sole rival
    /// settles, and a falling share where there are more rivals.
    fn worth(&self, outcomes: &Outcomes, cand: Cand) -> usize {
        let board = &self.engine.board;
        let share = |constraint| {
            let rivals = board.members(constraint).filter(|&rival| rival != cand);
            rivals
                .clone()
                .map(|rival| outcomes.gain(rival))
                .sum::<usize>()
                / rivals.count().max(1).pow(3)
        };
        board
            .geometry()
            .constraints_of(cand)
            .map(share)
            .fold(1, usize::max)
    }

    fn by_promise(&self, outcomes: &Outcomes) -> Vec<Cand> {
        let mut cands = self.engine.cands();
        cands.sort_by_cached_key(|&cand| Reverse(self.worth(outcomes, cand) * outcomes.gain(cand)));
        cands
    }

    /// Up to `compared` trials of the most promising candidates, nested up to `depth` deep, each
    /// with a guess at what it settles. The best come first, and are made as short as they will go.
    pub(crate) fn best(
        &mut self,
        depth: usize,
        compared: usize,
    ) -> Result<Vec<(Trial, usize)>, Stopped> {
        let outcomes = self.probe_all()?;
        let mut found = Vec::new();
        for cand in self.by_promise(&outcomes) {
            if found.len() < compared
                && self.has_work_left()
                && !self.possible[cand.cell].contains(cand.digit)
            {
                let worth = self.worth(&outcomes, cand);
                found.extend(self.refute(cand, depth)?.map(|trial| (trial, worth)));
            }
        }
        let price = |(trial, worth): &(Trial, usize)| cost::price(trial.step_words(), *worth);
        found.sort_by_key(price);
        for (trial, _) in found.iter_mut().take(SHORTENED) {
            self.shorten(trial)?;
        }
        found.sort_by_key(price);
        Ok(found)
    }

    /// Supposes a candidate, and draws its consequences. Whenever they run out, `go_on` is asked to
    /// refute something more, and says whether it has.
    fn under(
        &mut self,
        cand: Cand,
        mut go_on: impl FnMut(&mut Self, &Mark<'a>) -> Result<bool, Stopped>,
    ) -> Result<Option<Trial>, Stopped> {
        let mark = self.engine.mark();
        self.engine.suppose(&[cand]);
        let end: Option<Line> = loop {
            let before = self.engine.work;
            let end = self.engine.settle(&mark, usize::MAX);
            self.engine.charge(before, self.meter)?;
            if end.is_none() && self.engine.board.is_full() {
                for (possible, &digit) in self.possible.iter_mut().zip(self.engine.board.values()) {
                    *possible |= Digits::single(digit);
                }
                break None;
            }
            if end.is_some() || !go_on(self, &mark)? {
                break end;
            }
        };
        let trial = end.map(|end| self.engine.conclude(&mark, &[cand], end));
        self.engine.undo(&mark);
        Ok(trial)
    }

    /// Refutes a candidate inside the trial at `mark`, and says whether that worked.
    fn learn(&mut self, mark: &Mark<'a>, trial: Option<Trial>) -> bool {
        trial.map(|trial| self.engine.learn(mark, trial)).is_some()
    }

    fn refute(&mut self, cand: Cand, depth: usize) -> Result<Option<Trial>, Stopped> {
        let mut targets: Vec<Cand> = Vec::new();
        self.under(cand, |search, mark| {
            targets.retain(|&target| search.engine.board.has(target));
            let mut inner_depth = 0;
            if targets.is_empty() && depth > 0 && search.has_work_left() {
                let outcomes = search.probe_all()?;
                targets = search.cheap_targets(&outcomes);
                if targets.is_empty() && depth > 1 {
                    targets.extend(search.by_promise(&outcomes).first());
                    inner_depth = depth - 1;
                }
            }
            let Some(target) = targets.pop() else {
                return Ok(false);
            };
            let inner = search.refute(target, inner_depth)?;
            Ok(search.learn(mark, inner))
        })
    }

    /// The failing candidates to remove next, from the last: those that clear a constraint at the
    /// best price, or else all that have short trials.
    fn cheap_targets(&self, outcomes: &Outcomes) -> Vec<Cand> {
        let engine = &*self.engine;
        let price = |constraint| {
            let gain = outcomes.gain_of_clearing(engine, constraint)?;
            let words = engine
                .board
                .members(constraint)
                .filter_map(|cand| outcomes.words(cand));
            Some((
                cost::price(words.map(|words| words + 13).sum(), gain),
                constraint,
            ))
        };
        let mut targets = outcomes.failing.clone();
        match engine.touched(outcomes).into_iter().filter_map(price).min() {
            Some((_, constraint)) => {
                targets.retain(|cand| engine.board.members(constraint).contains(cand))
            }
            None => {
                let shortest = targets
                    .iter()
                    .filter_map(|&cand| outcomes.words(cand))
                    .min();
                targets.retain(|&cand| outcomes.words(cand) <= shortest.map(|words| words + SLACK));
            }
        }
        targets.sort_by_key(|&cand| Reverse(outcomes.words(cand)));
        targets
    }

    /// Makes a trial again without each of its inner ones, the longest first, and keeps what is
    /// shorter. The candidates that those force may be refuted in their place: where several run
    /// through the same one, their common end is then stated once.
    fn shorten(&mut self, best: &mut Trial) -> Result<(), Stopped> {
        let (cand, 1) = (best.supposed[0], best.depth()) else {
            return Ok(());
        };
        let longest = best.inner().sorted_by_key(|inner| Reverse(inner.words));
        let banned = longest.map(|inner| Some(inner.supposed[0])).collect_vec();
        for banned in std::iter::once(None).chain(banned) {
            let options = best.inner().flat_map(|inner| {
                let placed = inner.lines.iter().filter_map(|line| line.place);
                placed.chain([inner.supposed[0]])
            });
            let allowed = options
                .filter(|&option| Some(option) != banned)
                .sorted()
                .dedup()
                .collect_vec();
            let again = self.under(cand, |search, mark| {
                let outcomes = search.engine.probe_each(&allowed, search.meter)?;
                let next = outcomes
                    .failing
                    .iter()
                    .min_by_key(|&&cand| outcomes.words(cand));
                let inner = next.map(|&next| search.refute(next, 0)).transpose()?;
                Ok(search.learn(mark, inner.flatten()))
            })?;
            if let Some(again) = again.filter(|again| again.words < best.words) {
                *best = again;
            }
        }
        Ok(())
    }

    /// Crook's choice: the shortest trial of a candidate in the cells that have fewest. If none is
    /// flat, the trial of the one that settles most makes choices of its own.
    pub(crate) fn choose(&mut self) -> Result<Option<Trial>, Stopped> {
        loop {
            let is_outermost = self.engine.events.is_empty();
            let mut cands = self.engine.cands();
            cands.retain(|cand| !is_outermost || !self.possible[cand.cell].contains(cand.digit));
            let board = &self.engine.board;
            let tightest = cands
                .into_iter()
                .min_set_by_key(|cand| board.candidates(cand.cell).len());
            let outcomes = self.engine.probe_each(&tightest, self.meter)?;
            let mut flat = Vec::new();
            for &cand in outcomes
                .failing
                .iter()
                .k_smallest_by_key(SHORTENED, |&&cand| outcomes.words(cand))
            {
                flat.extend(self.refute(cand, 0)?);
            }
            let furthest = tightest.iter().max_by_key(|&&cand| outcomes.gain(cand));
            let (Some(&cand), true) = (furthest, flat.is_empty()) else {
                return Ok(flat.into_iter().min_by_key(|trial| trial.words));
            };
            let trial = self.under(cand, |search, mark| {
                let inner = search.choose()?;
                Ok(search.learn(mark, inner))
            })?;
            // A trial that fills the grid proves nothing, and neither do those around it.
            if trial.is_some() || !is_outermost {
                return Ok(trial);
            }
            self.possible[cand.cell] |= Digits::single(cand.digit);
        }
    }
}
