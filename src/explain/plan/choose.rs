//! Chooses the next steps of a path: those that settle most for their words.

use std::rc::Rc;

use super::moves::{Move, has_effect};
use crate::base::{Meter, Stopped};
use crate::explain::cost::{self, READABLE};
use crate::explain::techniques::forcing::trials;
use crate::explain::techniques::sums;
use crate::explain::trial::{Engine, Means, Trial, offers};
use crate::explain::{Board, Deduction, Family, Grade, Ladder, Scan, Technique};

/// How many findings of each technique are compared, and how many trials.
const FINDINGS_COMPARED: usize = 16;
const TRIALS_COMPARED: usize = 16;
/// The most offers that are taken at once while none places a digit.
const LARGEST_BATCH: usize = 8;

/// Steps to take together, and their price.
struct Bid {
    steps: Vec<Deduction>,
    price: usize,
}

impl Bid {
    fn is_readable(&self) -> bool {
        self.steps.iter().all(|step| step.words() <= READABLE)
    }
}

pub(super) struct Chooser<'l> {
    ladder: &'l Ladder,
    /// The hardest technique that was taken where no easier one applied.
    pub(super) hardest: Option<&'static Technique>,
    /// The first that was taken.
    first: Option<&'static Technique>,
    /// Whether a trial was taken without a look at all that is easier.
    pub(super) has_skipped: bool,
    /// How many rounds of trials in a row have placed no digit.
    fruitless: usize,
    /// How many rounds it is since the slow searches through sums were last of use.
    since_sums: usize,
}

/// Whether a technique may be used although an easier one applies, given the hardest one needed.
fn is_as_simple(technique: &Technique, hardest: &Technique) -> bool {
    match technique.grade() {
        grade @ (Grade::Easy | Grade::Medium) => grade <= hardest.grade(),
        _ => technique.difficulty <= hardest.difficulty,
    }
}

impl<'l> Chooser<'l> {
    pub(super) fn new(ladder: &'l Ladder) -> Self {
        Self {
            ladder,
            hardest: None,
            first: None,
            has_skipped: false,
            fruitless: 0,
            since_sums: 0,
        }
    }

    fn rungs(&self) -> impl Iterator<Item = &'static Technique> + use<'l> {
        let rungs = self.ladder.rungs().iter().copied();
        rungs.filter(|technique| technique.family != Family::Singles)
    }

    /// Whether more techniques are compared by now than were for the first move.
    pub(super) fn has_widened(&self) -> bool {
        self.first
            .zip(self.hardest)
            .is_some_and(|(first, hardest)| {
                (self.rungs()).any(|rung| is_as_simple(rung, first) != is_as_simple(rung, hardest))
            })
    }

    fn needs(&mut self, technique: &'static Technique) {
        self.first.get_or_insert(technique);
        if self
            .hardest
            .is_none_or(|hardest| hardest.difficulty < technique.difficulty)
        {
            self.hardest = Some(technique);
        }
    }

    /// The next moves; none if no technique applies, or the board is broken.
    pub(super) fn next<'a>(
        &mut self,
        board: &Board<'a>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Move<'a>>, Stopped> {
        if board.violation().is_some() {
            return Ok(Vec::new());
        }
        let mut scan = Scan::new(board, meter);
        let has_rules = !board.geometry().parts().is_empty();
        let is_extreme = self
            .hardest
            .is_some_and(|hardest| hardest.grade() == Grade::Extreme);
        // Up to here steps are taken as they come. Beyond, trials compete with them.
        let routine = match trials::is_allowed(self.ladder) {
            true if has_rules => Grade::Hard,
            true if is_extreme => Grade::Medium,
            _ => Grade::Expert,
        };
        if let Some(best) = self.routine(board, &mut scan, routine, has_rules)? {
            return Ok(best
                .filter(|best| !best.step.is_contradiction())
                .into_iter()
                .collect());
        }
        self.has_skipped |= routine == Grade::Hard;
        let moves = self.contest(board, &mut scan, routine, has_rules)?;
        if routine == Grade::Expert {
            moves
                .iter()
                .for_each(|next| self.needs(next.step.technique));
        }
        Ok(moves)
    }

    /// The best step of the easiest technique that applies, or of one no harder than the hardest
    /// that the puzzle needs anyway. The outer none is for no technique at all.
    fn routine<'a>(
        &mut self,
        board: &Board<'a>,
        scan: &mut Scan<'_, '_>,
        most: Grade,
        has_rules: bool,
    ) -> Result<Option<Option<Move<'a>>>, Stopped> {
        let (open, candidates) = (board.open_cells().count(), board.candidate_count());
        let mut best: Option<((bool, usize), Move<'a>)> = None;
        for technique in self.rungs().filter(|technique| technique.grade() <= most) {
            let is_compared = match has_rules {
                true => technique.grade() == Grade::Easy,
                false => self
                    .hardest
                    .is_some_and(|hardest| is_as_simple(technique, hardest)),
            };
            if best
                .as_ref()
                .is_some_and(|best| !is_compared || best.1.after.is_full())
            {
                break;
            }
            let mut steps = scan.find(technique, FINDINGS_COMPARED)?;
            if has_rules && trials::is_allowed(self.ladder) {
                let count = steps.len();
                steps.retain(|step| step.words() <= READABLE || step.is_contradiction());
                self.has_skipped |= steps.len() < count;
            }
            if best.is_none() && !steps.is_empty() {
                self.needs(technique);
            }
            for step in steps {
                if step.is_contradiction() {
                    return Ok(Some(None));
                }
                let next = Move::new(step, None, board);
                let places = next.after.open_cells().count() < open;
                // Rules are worked through in their order, so that a line is followed along.
                let gain = if places || !has_rules {
                    candidates - next.after.candidate_count()
                } else {
                    0
                };
                let score = (
                    !places,
                    if gain == 0 {
                        usize::MAX
                    } else {
                        cost::price(next.strain(), gain)
                    },
                );
                if best.as_ref().is_none_or(|(known, _)| score < *known) {
                    best = Some((score, next));
                }
            }
        }
        Ok(best.map(|(_, best)| Some(best)))
    }

    /// Compares trials with the patterns beyond `routine`. Slow patterns are sought only where no
    /// trial is readable, and trials nest only where none is flat.
    fn contest<'a>(
        &mut self,
        board: &Board<'a>,
        scan: &mut Scan<'_, '_>,
        routine: Grade,
        has_rules: bool,
    ) -> Result<Vec<Move<'a>>, Stopped> {
        let means = Rc::new(trials::means(board, self.ladder));
        let mut engine = Engine::new(board, (*means).clone());
        let mut bids = Vec::new();
        if trials::is_allowed(self.ladder) {
            for offer in offers(&mut engine, TRIALS_COMPARED, scan.meter)? {
                let price = offer.price();
                let steps = offer
                    .trials
                    .into_iter()
                    .map(|trial| trials::step(trial, board, self.ladder));
                bids.push(Bid {
                    steps: steps.collect(),
                    price,
                });
            }
        }
        let are_sums_due =
            self.since_sums == 0 || self.since_sums.is_power_of_two() && self.since_sums > 1;
        let is_quick = |technique: &Technique| match technique.family {
            _ if sums::TECHNIQUES.contains(technique) => are_sums_due,
            Family::Rules => technique.grade() > routine,
            Family::Forcing => !has_rules && !trials::is_trial(technique),
            _ => !has_rules && technique.grade() < Grade::Extreme,
        };
        let is_left = |technique: &&Technique| {
            (technique.grade() > routine || has_rules && technique.family == Family::Rules)
                && !(trials::is_allowed(self.ladder) && trials::is_flat(technique))
        };
        let (quick, slow): (Vec<_>, Vec<_>) = self
            .rungs()
            .filter(is_left)
            .partition(|technique| is_quick(technique));
        for (index, &technique) in quick.iter().chain(&slow).enumerate() {
            let (is_slow, is_trial) = (index >= quick.len(), trials::is_trial(technique));
            if is_slow && bids.iter().any(|bid| is_trial || bid.is_readable()) {
                continue;
            }
            for step in scan.find(technique, if is_trial { 1 } else { FINDINGS_COMPARED })? {
                if step.is_contradiction() {
                    return Ok(Vec::new());
                }
                let price = cost::price(
                    cost::strain(step.words()),
                    engine.gain(&step.place, &step.remove),
                );
                bids.push(Bid {
                    steps: vec![step],
                    price,
                });
            }
        }
        if has_rules && bids.iter().any(Bid::is_readable) {
            bids.retain(Bid::is_readable);
        }
        bids.sort_by_key(|bid| bid.price);
        let is_by_sums = |bid: &Bid| sums::TECHNIQUES.contains(bid.steps[0].technique);
        self.since_sums = if bids.first().is_some_and(is_by_sums) {
            0
        } else {
            self.since_sums + 1
        };
        Ok(self.take(board, bids, &means))
    }

    /// Plays the best bid; and more of the trials, the longer it is since a digit was placed.
    fn take<'a>(&mut self, board: &Board<'a>, bids: Vec<Bid>, means: &Rc<Means>) -> Vec<Move<'a>> {
        let (open, mut moves) = (board.open_cells().count(), Vec::<Move<'a>>::new());
        let batch = (1 + self.fruitless / 2).min(LARGEST_BATCH);
        self.fruitless += 1;
        for (index, bid) in bids.into_iter().take(batch).enumerate() {
            for mut step in bid.steps {
                let now = moves.last().map_or(board, |last| &last.after);
                let trial = step.reason_as::<Trial>();
                let is_flat = trial.is_some_and(|trial| trial.depth() == 0)
                    && trials::is_flat(step.technique);
                if !has_effect(&step, now) || index > 0 && !is_flat {
                    continue;
                }
                if is_flat && !moves.is_empty() {
                    step =
                        trials::again(&step, now, means, self.ladder, step.words()).unwrap_or(step);
                }
                let can_be_made_again = is_flat && trials::is_allowed(self.ladder);
                moves.push(Move::new(
                    step,
                    can_be_made_again.then(|| means.clone()),
                    now,
                ));
            }
            if moves
                .last()
                .is_some_and(|last| last.after.open_cells().count() < open)
            {
                self.fruitless = 0;
                break;
            }
        }
        moves
    }
}
