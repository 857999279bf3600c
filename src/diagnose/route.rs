//! A short path of easy steps to one target.
//!
//! The ladder decides which technique comes next. Among its findings the one that rests on the
//! fewest earlier steps is taken, so the path spreads out from the start like a shortest-path
//! search, and the target is met by a small part of it. Trimming keeps that part.

use itertools::Itertools;

use crate::base::{Arranged, Budget, Meter, Stopped};
use crate::explain::{
    Board, Deduction, Family, Goal, Grade, Ladder, Scan, Technique, contradiction, refute, trim,
};
use crate::puzzle::Cand;

/// The findings of an easy technique that are compared. Of a hard one, the first is taken.
const COMPARED: usize = 32;

/// The work that each attempt to improve a path may take.
const POLISH_WORK: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// Any placement.
    Digit,
    Placement(Cand),
    Removal(Cand),
    Contradiction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// At the target, or at a contradiction, which ends every path.
    Arrived,
    /// No technique applies.
    Stuck,
    /// The budget ran out.
    Stopped,
}

pub(crate) struct Route {
    pub(crate) steps: Vec<Deduction>,
    pub(crate) arrival: Arrival,
}

impl Target {
    fn holds_on(self, board: &Board<'_>) -> bool {
        match self {
            Self::Placement(cand) => board.values()[cand.cell] == cand.digit,
            Self::Removal(cand) => !board.has(cand),
            Self::Digit | Self::Contradiction => false,
        }
    }

    fn is_met_by(self, step: &Deduction, board: &Board<'_>) -> bool {
        let rules_out = |cand: Cand| {
            step.place
                .iter()
                .any(|&placed| placed != cand && board.geometry().conflict(placed, cand))
        };
        step.is_contradiction()
            || match self {
                Self::Digit => !step.place.is_empty(),
                Self::Placement(cand) => step.place.contains(&cand),
                Self::Removal(cand) => step.remove.contains(&cand) || rules_out(cand),
                Self::Contradiction => false,
            }
    }

    /// The part of a path to this target that it needs.
    fn trim(self, start: &Board<'_>, steps: Vec<Deduction>) -> Vec<Deduction> {
        let goal = match (self, steps.last()) {
            (_, Some(last)) if last.is_contradiction() => Goal::LastStep,
            (Self::Placement(cand), _) => Goal::Placement(cand),
            (Self::Removal(cand), _) => Goal::Removal(cand),
            _ => Goal::LastStep,
        };
        trim(start, steps, goal)
    }
}

impl Route {
    /// Every step that was taken on the way to the target, needed or not.
    pub(crate) fn untrimmed(
        start: &Board<'_>,
        ladder: &Ladder,
        target: Target,
        budget: &Budget,
    ) -> Self {
        let mut walk = Walk::new(start);
        let mut meter = budget.meter();
        let arrival = walk
            .run(ladder, target, &mut meter)
            .unwrap_or(Arrival::Stopped);
        Self {
            steps: walk.steps,
            arrival,
        }
    }

    /// The steps that the target needs. If it is not reached, all that were taken.
    pub(crate) fn short(
        start: &Board<'_>,
        ladder: &Ladder,
        target: Target,
        budget: &Budget,
    ) -> Self {
        let mut route = Self::untrimmed(start, ladder, target, budget);
        if route.arrival == Arrival::Arrived {
            route.steps = target.trim(start, route.steps);
            let polish = budget.clone().work(POLISH_WORK);
            if let Ok(Some(steps)) = route.shortcut(start, ladder, target, &mut polish.meter()) {
                route.steps = target.trim(start, steps);
            }
        }
        route
    }

    /// A shorter path that leaves this one for a step, no harder than its hardest, that meets the
    /// target or opens a single that does.
    fn shortcut(
        &self,
        start: &Board<'_>,
        ladder: &Ladder,
        target: Target,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Deduction>>, Stopped> {
        let hardest = self
            .steps
            .iter()
            .map(|step| step.technique.difficulty)
            .max();
        let is_fair = |technique: &&&'static Technique| {
            technique.family != Family::Singles
                && Some(technique.difficulty) <= hardest
                && technique.grade() < Grade::Extreme
        };
        let ending = if matches!(target, Target::Removal(_)) {
            1
        } else {
            2
        };
        let mut board = start.clone();
        for kept in 0..self.steps.len().saturating_sub(ending) {
            let mut scan = Scan::new(&board, meter);
            for technique in ladder.rungs().iter().filter(is_fair) {
                for step in scan.find(technique, COMPARED)? {
                    if let Some(ending) = finish(&board, step, ladder, target, scan.meter)?
                        && kept + ending.len() < self.steps.len()
                    {
                        return Ok(Some([&self.steps[..kept], &ending].concat()));
                    }
                }
            }
            self.steps[kept].apply(&mut board);
        }
        Ok(None)
    }

    /// Trades a hard path for trials of the claim's opposite, if singles refute it with less.
    pub(crate) fn try_directly(
        &mut self,
        start: &Board<'_>,
        ladder: &Ladder,
        target: Target,
        budget: &Budget,
    ) {
        let is_hard = self
            .steps
            .iter()
            .any(|step| step.technique.grade() >= Grade::Expert);
        let may_try = ladder
            .rungs()
            .iter()
            .any(|technique| technique.family == Family::Choice);
        if !may_try || !is_hard && self.arrival == Arrival::Arrived {
            return;
        }
        let size = |steps: &[Deduction]| steps.iter().map(|step| step.because.len()).sum::<usize>();
        if let Some(steps) = trials(start, ladder, target, &mut budget.meter())
            && (self.arrival != Arrival::Arrived || 2 * size(&steps) < size(&self.steps))
        {
            *self = Self {
                steps,
                arrival: Arrival::Arrived,
            };
        }
    }

    /// Keeps the first step alone, with all the removals that its pattern allows.
    pub(crate) fn keep_first(&mut self, start: &Board<'_>, budget: &Budget) {
        self.steps.truncate(1);
        let is_pattern = |step: &&mut Deduction| {
            !step.remove.is_empty()
                && !matches!(step.technique.family, Family::Forcing | Family::Choice)
        };
        let Some(step) = self.steps.first_mut().filter(is_pattern) else {
            return;
        };
        let polish = budget.clone().work(POLISH_WORK);
        let found = Scan::new(start, &mut polish.meter()).find(step.technique, 4 * COMPARED);
        let is_whole = |other: &Deduction| {
            other
                .because
                .iter()
                .arranged()
                .eq(step.because.iter().arranged())
                && step.remove.iter().all(|cand| other.remove.contains(cand))
                && step.place.iter().all(|cand| other.place.contains(cand))
        };
        if let Some(whole) = found.unwrap_or_default().into_iter().find(is_whole) {
            *step = whole;
        }
    }
}

/// `step`, and a single after it if need be, if they meet the target.
fn finish(
    board: &Board<'_>,
    step: Deduction,
    ladder: &Ladder,
    target: Target,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Deduction>>, Stopped> {
    if target.is_met_by(&step, board) {
        return Ok(Some(vec![step]));
    }
    meter.charge(16)?;
    let mut board = board.clone();
    step.apply(&mut board);
    let mut last = contradiction(&board)
        .into_iter()
        .chain(singles(&mut Scan::new(&board, meter), ladder)?);
    Ok(last
        .find(|last| target.is_met_by(last, &board))
        .map(|last| vec![step, last]))
}

/// Refutes a candidate, or each of its cell's others, by singles alone.
fn trials(
    start: &Board<'_>,
    ladder: &Ladder,
    target: Target,
    meter: &mut Meter<'_>,
) -> Option<Vec<Deduction>> {
    let rivals = match target {
        Target::Removal(cand) => vec![cand],
        Target::Placement(Cand { cell, digit }) => {
            let others = start.candidates(cell).without(digit).iter();
            others.map(|other| Cand::new(cell, other)).collect()
        }
        Target::Digit | Target::Contradiction => return None,
    };
    let (mut board, mut steps) = (start.clone(), Vec::new());
    for rival in rivals {
        let trial = refute(&board, rival, meter)?;
        trial.apply(&mut board);
        steps.push(trial);
    }
    if !target.holds_on(&board) {
        let singles = singles(&mut Scan::new(&board, meter), ladder).ok()?;
        steps.push(
            singles
                .into_iter()
                .rfind(|single| target.is_met_by(single, &board))?,
        );
    }
    Some(target.trim(start, steps))
}

/// All singles that the ladder allows, from the easiest kind.
fn singles(scan: &mut Scan<'_, '_>, ladder: &Ladder) -> Result<Vec<Deduction>, Stopped> {
    let kinds = ladder
        .rungs()
        .iter()
        .filter(|technique| technique.family == Family::Singles);
    kinds
        .map(|technique| scan.find(technique, usize::MAX))
        .flatten_ok()
        .collect()
}

/// A path in the making.
struct Walk<'a> {
    start: &'a Board<'a>,
    board: Board<'a>,
    steps: Vec<Deduction>,
    /// For each step, the size of the tree of steps that it rests on.
    costs: Vec<u64>,
    /// For each candidate that has gone since the start, the step that took it.
    causes: Vec<Option<usize>>,
}

impl<'a> Walk<'a> {
    fn new(start: &'a Board<'a>) -> Self {
        Self {
            start,
            board: start.clone(),
            steps: Vec::new(),
            costs: Vec::new(),
            causes: vec![None; start.geometry().cand_count()],
        }
    }

    fn run(
        &mut self,
        ladder: &Ladder,
        target: Target,
        meter: &mut Meter<'_>,
    ) -> Result<Arrival, Stopped> {
        let mut is_met = target.holds_on(&self.board);
        while !is_met {
            let options = self.options(ladder, meter)?.into_iter();
            let best =
                options.min_by_key(|step| (!target.is_met_by(step, &self.board), self.cost(step)));
            let Some(step) = best else {
                return Ok(Arrival::Stuck);
            };
            is_met = target.is_met_by(&step, &self.board);
            self.take(step);
        }
        Ok(Arrival::Arrived)
    }

    /// A contradiction, or else the singles, or else findings of the lowest rung that has any.
    fn options(&self, ladder: &Ladder, meter: &mut Meter<'_>) -> Result<Vec<Deduction>, Stopped> {
        if let Some(dead_end) = contradiction(&self.board) {
            return Ok(vec![dead_end]);
        }
        let mut scan = Scan::new(&self.board, meter);
        let mut found = singles(&mut scan, ladder)?;
        let mut rungs = ladder
            .rungs()
            .iter()
            .filter(|technique| technique.family != Family::Singles);
        while found.is_empty()
            && let Some(technique) = rungs.next()
        {
            let wanted = if technique.grade() <= Grade::Hard {
                COMPARED
            } else {
                1
            };
            found = scan.find(technique, wanted)?;
        }
        Ok(found)
    }

    fn cost(&self, step: &Deduction) -> u64 {
        let members = step
            .because
            .iter()
            .flat_map(|&constraint| self.start.members(constraint));
        let causes = members.filter_map(|cand| self.causes[self.start.geometry().cand_index(cand)]);
        causes
            .arranged()
            .dedup()
            .fold(1, |sum, cause| sum.saturating_add(self.costs[cause]))
    }

    fn take(&mut self, step: Deduction) {
        let geometry = self.start.geometry();
        self.costs.push(self.cost(&step));
        let ruled_out = step.place.iter().flat_map(|&Cand { cell, digit }| {
            let in_cell = self
                .board
                .candidates(cell)
                .iter()
                .map(move |other| Cand::new(cell, other));
            in_cell.chain(
                geometry
                    .peers(cell)
                    .iter()
                    .map(move |peer| Cand::new(peer, digit)),
            )
        });
        for cand in ruled_out.chain(step.remove.iter().copied()) {
            if self.board.has(cand) {
                self.causes[geometry.cand_index(cand)] = Some(self.steps.len());
            }
        }
        step.apply(&mut self.board);
        self.steps.push(step);
    }
}
