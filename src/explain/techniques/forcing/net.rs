//! Follows assumptions through forced cells, and keeps the reason for everything.
//!
//! Invariant: `counts` holds each unmet constraint's number of live candidates, and each dead
//! candidate's `killer` is the first event that ruled it out. A placed candidate is neither.

use std::rc::Rc;

use super::trial::{Move, Trial};
use crate::explain::techniques::links::Open;
use crate::explain::techniques::links::bits::{self, Lists};
use crate::puzzle::Constraint;

/// The count of a constraint that is met. Losing every candidate leaves it above any true count.
const MET: u8 = 128;

#[derive(Clone)]
enum Cause {
    Assumed,
    /// It is the last candidate of this constraint.
    Forced(u32),
    /// It is false.
    Refuted(Rc<Lemma>),
}

#[derive(Clone)]
struct Event {
    cand: u32,
    cause: Cause,
}

/// An assumption, and just the events that lead from it to a constraint with no candidate.
pub(super) struct Lemma {
    events: Vec<Event>,
    dead_end: u32,
    /// The candidates that it needs to be dead beforehand.
    outer: Vec<u32>,
    /// The number of its lines.
    pub(super) size: usize,
}

impl Lemma {
    pub(super) fn assumed(&self) -> usize {
        self.events[0].cand as usize
    }

    /// The lemmas directly inside it.
    pub(super) fn inner(&self) -> impl Iterator<Item = &Self> {
        self.events.iter().filter_map(|event| match &event.cause {
            Cause::Refuted(lemma) => Some(&**lemma),
            _ => None,
        })
    }

    /// The candidates that it assumes, forces or refutes.
    pub(super) fn cands(&self) -> impl Iterator<Item = usize> {
        self.events.iter().map(|event| event.cand as usize)
    }

    pub(super) fn to_trial(&self, open: &Open) -> Trial {
        let to_move = |event: &Event| match &event.cause {
            Cause::Assumed => None,
            &Cause::Forced(by) => Some(Move::Forced(
                open.cands[event.cand as usize],
                open.constraints[by as usize],
            )),
            Cause::Refuted(lemma) => Some(Move::Refuted(lemma.to_trial(open))),
        };
        Trial {
            assumed: open.cands[self.assumed()],
            moves: self.events.iter().filter_map(to_move).collect(),
            dead_end: open.constraints[self.dead_end as usize],
        }
    }
}

/// What comes of assuming a candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// A contradiction, in about this many lines.
    Fails(usize),
    /// No contradiction, and this many candidates fewer.
    Settles(usize),
}

/// A state to return to.
#[derive(Default)]
pub(super) struct Mark {
    alive: Vec<u64>,
    counts: Vec<u8>,
    events: usize,
}

pub(super) struct Net {
    pub(super) open: Rc<Open>,
    constraints_of: Lists<u32>,
    /// Whether to follow only the digit that is assumed.
    one_digit: bool,
    alive: Vec<u64>,
    counts: Vec<u8>,
    killer: Vec<u32>,
    events: Vec<Event>,
    /// Constraints that have come down to one candidate, or none.
    pending: Vec<u32>,
    /// Indices into `events`, from [`Self::trace`].
    needed: Vec<usize>,
    outer: Vec<u32>,
}

impl Net {
    pub(super) fn new(open: Rc<Open>, one_digit: bool) -> Self {
        let (cands, constraints) = (open.cands.len(), open.constraints.len());
        let mut memberships = Vec::with_capacity(open.members.total());
        for constraint in 0..constraints {
            memberships.extend(
                open.members[constraint]
                    .iter()
                    .map(|&id| (id, constraint as u32)),
            );
        }
        let mut alive = open.conflicts.blank();
        (0..cands).for_each(|id| bits::insert(&mut alive, id));
        Self {
            constraints_of: Lists::grouped(cands, &memberships),
            one_digit,
            alive,
            counts: (0..constraints)
                .map(|index| open.members[index].len() as u8)
                .collect(),
            killer: vec![0; cands],
            events: Vec::new(),
            pending: Vec::new(),
            needed: Vec::new(),
            outer: Vec::new(),
            open,
        }
    }

    pub(super) fn alive(&self) -> &[u64] {
        &self.alive
    }

    /// The live candidates of a constraint.
    pub(super) fn members(&self, constraint: usize) -> impl Iterator<Item = usize> + '_ {
        let members = self.open.members[constraint].iter().map(|&id| id as usize);
        members.filter(|&id| bits::has(&self.alive, id))
    }

    /// The candidates that are assumed or forced.
    pub(super) fn placed(&self) -> impl Iterator<Item = usize> + '_ {
        let placements =
            (self.events.iter()).filter(|event| !matches!(event.cause, Cause::Refuted(_)));
        placements.map(|event| event.cand as usize)
    }

    pub(super) fn mark(&self) -> Mark {
        Mark {
            alive: self.alive.clone(),
            counts: self.counts.clone(),
            events: self.events.len(),
        }
    }

    #[inline]
    pub(super) fn undo(&mut self, mark: &Mark) {
        self.alive.copy_from_slice(&mark.alive);
        self.counts.copy_from_slice(&mark.counts);
        self.events.truncate(mark.events);
        self.pending.clear();
    }

    pub(super) fn assume(&mut self, id: usize) {
        self.place(id, Cause::Assumed);
    }

    /// Removes the candidate that a lemma refutes.
    pub(super) fn learn(&mut self, lemma: Lemma) {
        let id = lemma.assumed();
        self.events.push(Event {
            cand: id as u32,
            cause: Cause::Refuted(Rc::new(lemma)),
        });
        bits::remove(&mut self.alive, id);
        self.count_out(id);
    }

    #[inline]
    fn place(&mut self, id: usize, cause: Cause) {
        self.events.push(Event {
            cand: id as u32,
            cause,
        });
        for &constraint in &self.constraints_of[id] {
            self.counts[constraint as usize] = MET;
        }
        bits::remove(&mut self.alive, id);
        for index in 0..self.alive.len() {
            let lost = self.alive[index] & self.open.conflicts[id][index];
            self.alive[index] &= !lost;
            for rival in bits::ones_of_word(index, lost) {
                self.count_out(rival);
            }
        }
    }

    /// Books a candidate as ruled out by the last event.
    #[inline]
    fn count_out(&mut self, id: usize) {
        self.killer[id] = self.events.len() as u32 - 1;
        for &constraint in &self.constraints_of[id] {
            let count = &mut self.counts[constraint as usize];
            *count -= 1;
            if *count <= 1 {
                self.pending.push(constraint);
            }
        }
    }

    #[inline]
    fn follows(&self, constraint: u32) -> bool {
        let digit = || self.open.cands[self.events[0].cand as usize].digit;
        !self.one_digit
            || matches!(self.open.constraints[constraint as usize], Constraint::Digit(_, own) if own == digit())
    }

    /// Places a constraint's last candidate.
    #[inline]
    fn force(&mut self, constraint: u32) {
        let last = self.members(constraint as usize).next();
        self.place(last.expect("its count is 1"), Cause::Forced(constraint));
    }

    /// Assumes a candidate, follows forced cells in any order, and returns to `mark`.
    pub(super) fn probe(&mut self, id: usize, mark: &Mark) -> Outcome {
        self.assume(id);
        let mut next = 0;
        let outcome = loop {
            let Some(&constraint) = self.pending.get(next) else {
                break Outcome::Settles(bits::count(&mark.alive) - bits::count(&self.alive));
            };
            next += 1;
            match self.counts[constraint as usize] {
                0 if self.follows(constraint) => {
                    break Outcome::Fails(self.trace(mark, constraint));
                }
                1 if self.follows(constraint) => self.force(constraint),
                _ => {}
            }
        };
        self.undo(mark);
        outcome
    }

    /// Follows forced cells, always the one that rests on the fewest events since `mark`, and
    /// returns the first constraint to run out. That keeps proofs short.
    pub(super) fn settle(&mut self, mark: &Mark) -> Option<u32> {
        // Sets of events, by their index modulo 128: a collision only misjudges a size.
        let own = |event: usize| 1_u128 << (event % 128);
        let mut grounds: Vec<u128> = (mark.events..self.events.len()).map(own).collect();
        let mut queue: Vec<(u128, u8, u32)> = Vec::new();
        loop {
            for &constraint in self.pending.iter().filter(|&&next| self.follows(next)) {
                let members = self.open.members[constraint as usize].iter();
                let dead = members.filter(|&&id| !bits::has(&self.alive, id as usize));
                let killers = dead.map(|&id| self.killer[id as usize] as usize);
                let recent =
                    killers.filter_map(|event| grounds.get(event.checked_sub(mark.events)?));
                let ground = recent.fold(0, |all, ground| all | ground);
                queue.push((ground, self.counts[constraint as usize], constraint));
            }
            self.pending.clear();
            queue.retain(|&(_, count, constraint)| {
                count <= 1 && self.counts[constraint as usize] == count
            });
            let cheapest = queue
                .iter()
                .min_by_key(|next| (next.0.count_ones(), next.1));
            let &(ground, count, constraint) = cheapest?;
            if count == 0 {
                return Some(constraint);
            }
            grounds.push(ground | own(self.events.len()));
            self.force(constraint);
        }
    }

    /// The lemma that the assumption made at `mark` leaves `dead_end` without a candidate.
    pub(super) fn lemma(&mut self, mark: &Mark, dead_end: u32) -> Lemma {
        let size = self.trace(mark, dead_end);
        self.needed.sort_unstable();
        Lemma {
            events: self
                .needed
                .iter()
                .map(|&event| self.events[event].clone())
                .collect(),
            dead_end,
            outer: self.outer.clone(),
            size,
        }
    }

    /// Fills `needed` and `outer` with what a dead end rests on, and returns its size in lines.
    fn trace(&mut self, mark: &Mark, dead_end: u32) -> usize {
        let (open, events, killer) = (&*self.open, &self.events, &self.killer);
        let (needed, outer) = (&mut self.needed, &mut self.outer);
        needed.clear();
        outer.clear();
        needed.push(mark.events);
        let mut need_dead = |needed: &mut Vec<usize>, id: u32, before: usize| {
            let first = killer[id as usize] as usize;
            let rules_out = |&event: &usize| {
                let Event { cand, cause } = &events[event];
                let is_rival = bits::has(&open.conflicts[id as usize], *cand as usize);
                event == first
                    || (event < before && is_rival && !matches!(cause, Cause::Refuted(_)))
            };
            // An event that is needed anyway is a free reason.
            if needed.iter().any(rules_out) {
            } else if first >= mark.events {
                needed.push(first);
            } else {
                outer.push(id);
            }
        };
        for &id in &open.members[dead_end as usize] {
            need_dead(needed, id, events.len());
        }
        let (mut size, mut next) = (2, 1);
        while let Some(&event) = needed.get(next) {
            let (dead, lines) = match &events[event].cause {
                Cause::Assumed => (&[][..], 1),
                &Cause::Forced(by) => (&open.members[by as usize], 1),
                Cause::Refuted(lemma) => (&lemma.outer[..], lemma.size),
            };
            for &id in dead.iter().filter(|&&id| id != events[event].cand) {
                need_dead(needed, id, event);
            }
            (size, next) = (size + lines, next + 1);
        }
        size
    }
}
