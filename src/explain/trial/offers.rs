//! Which candidates to refute: those whose removal settles most for the words that it takes.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::engine::{Engine, Outcome};
use super::line::Trial;
use crate::base::{Meter, Stopped};
use crate::explain::Board;
use crate::explain::cost::{self, READABLE};
use crate::puzzle::{Cand, Constraint};

/// How many units of an engine's work count as one of a budget's.
const WORK_PER_UNIT: u64 = 16;

/// The outcome of supposing each open candidate.
pub(super) struct Outcomes {
    size: usize,
    outcomes: Vec<Outcome>,
    pub(super) failing: Vec<Cand>,
}

impl Engine<'_> {
    pub(super) fn charge(&self, since: u64, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        meter.charge(1 + (self.work - since) / WORK_PER_UNIT)
    }

    /// Supposes each of `cands` that is open. The others count as settling nothing.
    pub(super) fn probe_each(
        &mut self,
        cands: &[Cand],
        meter: &mut Meter<'_>,
    ) -> Result<Outcomes, Stopped> {
        let (mark, geometry) = (self.mark(), self.board.geometry());
        let mut all = Outcomes {
            size: geometry.size(),
            outcomes: vec![Outcome::Settles(0); geometry.cand_count()],
            failing: Vec::new(),
        };
        for &cand in cands {
            if self.board.has(cand) {
                let before = self.work;
                let outcome = self.probe(&[cand], &mark);
                all.outcomes[geometry.cand_index(cand)] = outcome;
                all.failing
                    .extend(matches!(outcome, Outcome::Fails(_)).then_some(cand));
                self.charge(before, meter)?;
            }
        }
        Ok(all)
    }

    /// The constraints of the failing candidates.
    pub(super) fn touched(&self, outcomes: &Outcomes) -> Vec<Constraint> {
        let geometry = self.board.geometry();
        let all = outcomes
            .failing
            .iter()
            .flat_map(|&cand| geometry.constraints_of(cand));
        all.sorted_unstable().dedup().collect()
    }
}

impl Outcomes {
    fn of(&self, cand: Cand) -> Outcome {
        self.outcomes[cand.cell * self.size + usize::from(cand.digit) - 1]
    }

    pub(super) fn words(&self, cand: Cand) -> Option<usize> {
        match self.of(cand) {
            Outcome::Fails(words) => Some(words),
            Outcome::Settles(_) => None,
        }
    }

    pub(super) fn gain(&self, cand: Cand) -> usize {
        match self.of(cand) {
            Outcome::Fails(_) => 0,
            Outcome::Settles(gain) => gain,
        }
    }

    /// What is settled by clearing a constraint of all its candidates but one, if that many fail.
    pub(super) fn gain_of_clearing(
        &self,
        engine: &Engine<'_>,
        constraint: Constraint,
    ) -> Option<usize> {
        let survivors = engine
            .board
            .members(constraint)
            .filter(|&cand| self.words(cand).is_none());
        let survivor = survivors.at_most_one().ok()?;
        Some(survivor.map_or_else(|| engine.board.candidate_count(), |cand| self.gain(cand)))
    }
}

/// Trials that together settle `gain` candidates.
pub(crate) struct Offer {
    pub(crate) trials: Vec<Trial>,
    pub(crate) gain: usize,
}

impl Offer {
    pub(crate) fn price(&self) -> usize {
        cost::price(
            self.trials
                .iter()
                .map(|trial| cost::strain(trial.step_words()))
                .sum(),
            self.gain,
        )
    }
}

/// Suppositions to refute together, what that settles, and a guess at the words.
struct Plan {
    suppositions: Vec<Vec<Cand>>,
    gain: usize,
    words: usize,
}

/// The best offers of trials without trials inside them, from `compared` that look promising.
pub(crate) fn offers(
    engine: &mut Engine<'_>,
    compared: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Offer>, Stopped> {
    let outcomes = engine.probe_each(&engine.cands(), meter)?;
    let mut plans = plans(engine, &outcomes, meter)?;
    plans.sort_by_key(|plan| cost::price(plan.words, plan.gain));
    // Short trials are compared too: those that settle most may all be too long to read.
    let mut rest = plans.split_off(compared.min(plans.len()));
    rest.sort_by_key(|plan| plan.words);
    plans.extend(rest.into_iter().take(compared));

    let (mut known, mut offers) = (FxHashMap::default(), Vec::new());
    let mut limit = usize::MAX;
    for plan in plans {
        let before = engine.work;
        let mut refute = |cands: &Vec<Cand>| {
            let measured = || Some(engine.refute(cands, limit)?.measured(&engine.root));
            known.entry(cands.clone()).or_insert_with(measured).clone()
        };
        if let Some(trials) = plan
            .suppositions
            .iter()
            .map(&mut refute)
            .collect::<Option<Vec<_>>>()
        {
            if compared < cost::MANY && trials.iter().all(|trial| trial.step_words() <= READABLE) {
                limit = READABLE;
            }
            offers.push(Offer {
                trials,
                gain: plan.gain,
            });
        }
        engine.charge(before, meter)?;
    }
    offers.sort_by_cached_key(Offer::price);
    Ok(offers)
}

fn plans(
    engine: &mut Engine<'_>,
    outcomes: &Outcomes,
    meter: &mut Meter<'_>,
) -> Result<Vec<Plan>, Stopped> {
    let plan = |cands: &[Cand], gain: usize| Plan {
        suppositions: cands.iter().map(|&cand| vec![cand]).collect(),
        words: cands
            .iter()
            .filter_map(|&cand| outcomes.words(cand))
            .map(|words| words + cost::STEP)
            .sum(),
        gain,
    };
    let (mut plans, before, mark) = (Vec::new(), engine.work, engine.mark());
    for &cand in &outcomes.failing {
        plans.push(plan(&[cand], engine.gain(&[], &[cand])));
    }
    let mut tried = FxHashSet::default();
    for constraint in engine.touched(outcomes) {
        let failing = engine
            .board
            .members(constraint)
            .filter(|&cand| outcomes.words(cand).is_some());
        let failing = failing.collect_vec();
        if failing.len() < 2 {
            continue;
        }
        plans.extend(
            outcomes
                .gain_of_clearing(engine, constraint)
                .map(|gain| plan(&failing, gain)),
        );
        // One trial may do for several candidates.
        for cands in groups(&engine.board, constraint, failing) {
            if !engine.means.one_digit
                && cands.len() > 1
                && cands.len() < engine.board.members(constraint).count()
                && tried.insert(cands.clone())
                && let Outcome::Fails(words) = engine.probe(&cands, &mark)
            {
                plans.push(Plan {
                    gain: engine.gain(&[], &cands),
                    suppositions: vec![cands],
                    words: words + cost::STEP,
                });
            }
        }
    }
    engine.charge(before, meter)?;
    Ok(plans)
}

/// All the failing candidates of a constraint, and those in each class of digits or in each house.
fn groups(board: &Board<'_>, constraint: Constraint, failing: Vec<Cand>) -> Vec<Vec<Cand>> {
    let geometry = board.geometry();
    let among = |keep: &dyn Fn(&Cand) -> bool| failing.iter().copied().filter(keep).collect_vec();
    let mut groups = match constraint {
        Constraint::Cell(_) => (board.words().classes().iter())
            .map(|class| among(&|cand| class.0.contains(cand.digit)))
            .collect_vec(),
        _ => (failing
            .iter()
            .flat_map(|cand| geometry.houses_of(cand.cell)))
        .map(|&(house, _)| among(&|cand| geometry.house(house).set.contains(cand.cell)))
        .collect(),
    };
    groups.push(failing);
    groups
}
