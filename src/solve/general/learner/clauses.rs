//! The clauses, and unit propagation.
//!
//! Hundreds of literals are propagated for each conflict, and their time goes into missed branches
//! and missed cache lines. So the tables are small, and the work is sorted into queues that fill
//! without a branch.
//!
//! Invariant: a clause in the arena is either watched by its first two literals, or *counted*: a
//! word has a bit for each of its literals that is not false.

use super::formula::Codes;
use super::trail::{Code, Conflict, Reason, Trail, var};
use crate::solve::general::plan::Lists;

/// What comes before a clause's literals in the arena: its length, and the conflict that last used it.
const HEADER: usize = 2;
/// Stands for the last use of a clause that is never dropped.
pub(super) const PERMANENT: u32 = u32::MAX;
/// In how many counted clauses a literal can be.
const LINKS: usize = 4;
/// What a literal's becoming true calls for.
const IMPLIES: u8 = 1;
const OPPOSITE_IS_WATCHED: u8 = 2;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. If that is true, the clause need not be read.
    blocker: Code,
}

/// A counter and a literal's bit in it. Spare links go to the first counters, which never run low.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    #[inline]
    fn counter(self) -> usize {
        self.0 as usize / 32
    }

    #[inline]
    fn bit(self) -> u32 {
        1 << (self.0 % 32)
    }
}

/// A list with room for one more than it will ever hold.
#[derive(Default)]
struct Queue {
    items: Vec<u32>,
    length: usize,
}

impl Queue {
    fn new(most: usize) -> Self {
        Self {
            items: vec![0; most + 1],
            length: 0,
        }
    }

    #[inline]
    fn push_if(&mut self, item: u32, condition: bool) {
        self.items[self.length] = item;
        self.length += usize::from(condition);
    }

    fn take(&mut self) -> &[u32] {
        &self.items[..std::mem::take(&mut self.length)]
    }
}

pub(super) struct Clauses {
    /// The counted clauses come first.
    arena: Vec<u32>,
    counted_end: usize,
    implied: Lists<Code>,
    /// By literal: the clauses to visit when it becomes false.
    watches: Vec<Vec<Watch>>,
    calls: Vec<u8>,
    /// By sign and variable.
    links: [Vec<[Link; LINKS]>; 2],
    /// For each counted clause: a bit for each literal that is not false, and where it starts.
    counters: Vec<u32>,
    counted: Vec<u32>,
    /// The counters with fewer than two bits, the true literals that imply others, and the false
    /// ones that are watched.
    queues: [Queue; 3],
    /// Grows with the time taken, but is the same on every run.
    pub(super) ticks: u64,
}

impl Clauses {
    /// The `exact` clauses lose literals too often for watches, so they are counted where they fit.
    pub(super) fn new(implied: Vec<Codes>, exact: &[Codes]) -> Self {
        let (literals, spare) = (
            implied.len(),
            std::array::from_fn(|slot| Link(32 * slot as u32)),
        );
        let calls = |list: &Codes| if list.is_empty() { 0 } else { IMPLIES };
        let mut this = Self {
            arena: Vec::new(),
            counted_end: 0,
            calls: implied.iter().map(calls).collect(),
            implied: Lists::new(implied.into_iter()),
            watches: vec![Vec::new(); literals],
            links: [0, 1].map(|_| vec![spare; literals / 2]),
            counters: vec![u32::MAX; LINKS],
            counted: vec![0; LINKS],
            queues: [2 * exact.len(), literals / 2, literals / 2].map(Queue::new),
            ticks: 0,
        };
        let uncounted: Vec<_> = exact.iter().filter(|lits| !this.count(lits)).collect();
        this.counted_end = this.arena.len();
        for lits in uncounted {
            this.add(lits, PERMANENT);
        }
        this
    }

    fn count(&mut self, lits: &[Code]) -> bool {
        let last_link = |lit: Code| self.links[lit as usize % 2][var(lit)][LINKS - 1];
        if lits.len() > 32 || lits.iter().any(|&lit| last_link(lit).counter() >= LINKS) {
            return false;
        }
        for (&lit, link) in lits.iter().zip(32 * self.counters.len() as u32..) {
            let links = &mut self.links[lit as usize % 2][var(lit)];
            links.rotate_right(1);
            links[0] = Link(link);
        }
        self.counters.push(u32::MAX >> (32 - lits.len()));
        let clause = self.store(lits, PERMANENT);
        self.counted.push(clause);
        true
    }

    fn store(&mut self, lits: &[Code], last_use: u32) -> u32 {
        let clause = self.arena.len() as u32;
        self.arena.extend([lits.len() as u32, last_use]);
        self.arena.extend_from_slice(lits);
        clause
    }

    /// Adds a clause of two or more literals, and gives it as a reason.
    pub(super) fn add(&mut self, lits: &[Code], last_use: u32) -> Reason {
        let clause = self.store(lits, last_use);
        for (lit, blocker) in [(lits[0], lits[1]), (lits[1], lits[0])] {
            self.watch(lit, Watch { clause, blocker });
        }
        Reason::stored(clause)
    }

    #[inline]
    fn watch(&mut self, lit: Code, watch: Watch) {
        self.watches[lit as usize].push(watch);
        self.calls[lit as usize ^ 1] |= OPPOSITE_IS_WATCHED;
    }

    /// The literals of any reason but a decision. They may include the one that it forces.
    #[inline]
    pub(super) fn literals<'a>(&'a self, reason: &'a Reason) -> &'a [Code] {
        match reason.clause() {
            None => std::slice::from_ref(&reason.0),
            Some(clause) => &self.arena[clause + HEADER..][..self.arena[clause] as usize],
        }
    }

    #[inline]
    pub(super) fn note_use(&mut self, reason: Reason, now: u32) {
        if let Some(clause) = reason.clause() {
            self.arena[clause + 1] = self.arena[clause + 1].max(now);
        }
    }

    /// Takes back the trail from `length` on, and shows each of those literals to `undo`.
    #[inline]
    pub(super) fn undo_to(&mut self, trail: &mut Trail, length: usize, mut undo: impl FnMut(Code)) {
        let (links, counters) = (
            self.links.each_ref().map(Vec::as_slice),
            &mut self.counters[..],
        );
        trail.undo_to(length, |lit| {
            for link in &links[!lit as usize % 2][var(lit)] {
                counters[link.counter()] |= link.bit();
            }
            undo(lit);
        });
    }

    pub(super) fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let mut queues = std::mem::take(&mut self.queues);
        queues.iter_mut().for_each(|queue| queue.length = 0);
        let ended = self.work_off(trail, &mut queues);
        self.queues = queues;
        ended
    }

    /// Watched clauses go last: the others are cheaper, and make shorter reasons.
    #[inline(never)]
    fn work_off(
        &mut self,
        trail: &mut Trail,
        [low, implying, watched]: &mut [Queue; 3],
    ) -> Result<(), Conflict> {
        while trail.has_claims() {
            let (links, counters) = (
                self.links.each_ref().map(Vec::as_slice),
                &mut self.counters[..],
            );
            let calls = &self.calls[..];
            trail.confirm(|lit| {
                for link in &links[!lit as usize % 2][var(lit)] {
                    let left = counters[link.counter()] & !link.bit();
                    counters[link.counter()] = left;
                    low.push_if(link.counter() as u32, left & left.wrapping_sub(1) == 0);
                }
                implying.push_if(lit, calls[lit as usize] & IMPLIES != 0);
                watched.push_if(lit ^ 1, calls[lit as usize] & OPPOSITE_IS_WATCHED != 0);
            })?;
            for &lit in implying.take() {
                let implied = self.implied.of(lit);
                self.ticks += 3 + implied.len() as u64 / 4;
                trail.claim_all(implied.iter().map(|&other| (other, Reason(lit ^ 1))));
            }
            trail.claim_all(
                low.take()
                    .iter()
                    .map(|&counter| self.last_literal(counter as usize)),
            );
            if !trail.has_claims() {
                (watched.take().iter()).for_each(|&lit| self.visit_watches(trail, lit));
            }
        }
        Ok(())
    }

    /// If no literal is left this is the first, whose claim then makes a conflict.
    #[inline]
    fn last_literal(&self, counter: usize) -> (Code, Reason) {
        let (clause, index) = (
            self.counted[counter],
            self.counters[counter].trailing_zeros() % 32,
        );
        (
            self.arena[(clause + index) as usize + HEADER],
            Reason::stored(clause),
        )
    }

    #[inline]
    fn visit_watches(&mut self, trail: &mut Trail, falsified: Code) {
        let mut watches = std::mem::take(&mut self.watches[falsified as usize]);
        self.ticks += 1 + watches.len() as u64 / 2;
        let mut index = 0;
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if trail.is_true(watch.blocker) {
                continue;
            }
            self.ticks += 2;
            let length = self.arena[watch.clause as usize] as usize;
            let lits = &mut self.arena[watch.clause as usize + HEADER..][..length];
            let other = lits[0] ^ lits[1] ^ falsified;
            watch.blocker = other;
            if trail.is_true(other) {
                continue;
            }
            match lits[2..].iter_mut().find(|lit| !trail.is_true(**lit ^ 1)) {
                None => trail.claim(other, Reason::stored(watch.clause)),
                Some(&mut spare) if trail.is_true(spare) => watch.blocker = spare,
                Some(spare) => {
                    let spare = std::mem::replace(spare, falsified);
                    (lits[0], lits[1]) = (other, spare);
                    index -= 1;
                    self.watch(spare, watches.swap_remove(index));
                }
            }
        }
        self.calls[falsified as usize ^ 1] &= if watches.is_empty() { IMPLIES } else { !0 };
        self.watches[falsified as usize] = watches;
    }

    /// Drops the less useful of the learnt clauses, and all that is settled. No decision may
    /// be open, and propagation must have ended.
    pub(super) fn reduce(&mut self, trail: &Trail, now: u32) {
        let arena = self.arena.split_off(self.counted_end);
        let (mut clauses, mut rest) = (Vec::new(), &arena[..]);
        while let Some(&length) = rest.first() {
            let clause;
            (clause, rest) = rest.split_at(HEADER + length as usize);
            clauses.push(clause);
        }
        // A clause's length says much more about its worth than its age does.
        let burden = |clause: &&[u32]| match clause[1] {
            PERMANENT => 0,
            last_use => (u64::from(now.wrapping_sub(last_use)) + 300)
                .saturating_mul(u64::from(clause[0]).saturating_pow(4)),
        };
        clauses.sort_by_cached_key(burden);
        let kept = clauses.partition_point(|clause| clause[1] == PERMANENT);
        clauses.truncate(kept + (clauses.len() - kept) * 3 / 5);
        self.watches.iter_mut().for_each(Vec::clear);
        let mut open = Vec::new();
        for clause in clauses {
            let lits = &clause[HEADER..];
            if !lits.iter().any(|&lit| trail.is_true(lit)) {
                open.clear();
                open.extend(lits.iter().filter(|&&lit| trail.is_open(lit)));
                self.add(&open, clause[1]);
            }
        }
    }
}
