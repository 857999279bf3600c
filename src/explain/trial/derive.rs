//! The cheapest derivation of a contradiction.
//!
//! As in a search for shortest paths, the inference that rests on the fewest words is always drawn
//! next. Then the contradiction is traced back, and each line keeps only what a later one needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::engine::{Engine, Mark, Watch};
use super::line::{By, Line, Trial};
use crate::explain::clue::{Clue, Domains};
use crate::puzzle::{Cand, Digits};

/// What a forced cell costs, and what any other line costs on top of that, in words.
const PLAIN: usize = 10;
const WORDY: usize = 13;

/// How closely a clue's line is asked what it rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Care {
    /// On all that its cells have lost.
    None,
    /// On the events that it cannot do without.
    Events,
    /// On the candidates that it cannot do without.
    Cands,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    /// An index into the lines that were found.
    Draw(usize),
    Examine(Watch),
}

type Absent = SmallVec<[Cand; 8]>;

impl<'a> Engine<'a> {
    fn killer_of(&self, cand: Cand) -> usize {
        self.killer[self.board.geometry().cand_index(cand)] as usize
    }

    fn cost(&self, ground: u128) -> usize {
        PLAIN * ground.count_ones() as usize + WORDY * (ground & self.wordy).count_ones() as usize
    }

    /// The candidates of the root that had to go, before event `time`, for a line to follow. A clue
    /// does without the dearest events first.
    fn absent(
        &self,
        line: &Line,
        time: usize,
        care: Care,
        dearness: impl Fn(usize) -> usize,
    ) -> Absent {
        if let By::Refuted(inner) = &line.by {
            return inner.outer[..].into();
        }
        let members = line
            .premises(&self.root)
            .into_iter()
            .flat_map(|premise| self.root.members(premise));
        let gone = members.filter(|&cand| {
            !self.board.domain(cand.cell).contains(cand.digit) && self.killer_of(cand) < time
        });
        match &line.by {
            By::Clue(..) if care == Care::None => gone.collect(),
            By::Clue(clue, required) => {
                let mut gone: Absent = gone.collect();
                gone.sort_by_key(|&cand| {
                    Reverse((dearness(self.killer_of(cand)), self.killer_of(cand)))
                });
                self.needed_by_clue(clue, *required, line, &gone, care)
            }
            _ => gone.filter(|&cand| !line.bears(&self.root, cand)).collect(),
        }
    }

    fn needed_by_clue(
        &self,
        clue: &Clue,
        required: Digits,
        line: &Line,
        gone: &[Cand],
        care: Care,
    ) -> Absent {
        let toggle = |domains: &mut Domains, cands: &[Cand]| {
            for cand in cands {
                domains[clue.index(cand.cell).unwrap_or(0)].0 ^= Digits::single(cand.digit).0;
            }
        };
        let mut domains = clue.domains(&self.root);
        toggle(&mut domains, gone);
        let mut can_return = |cands: &[Cand]| {
            toggle(&mut domains, cands);
            let holds = clue.rules_out(self.root.geometry(), &domains, required, &line.remove);
            if !holds {
                toggle(&mut domains, cands);
            }
            holds
        };
        let mut needed = Absent::new();
        for cands in gone.chunk_by(|&a, &b| self.killer_of(a) == self.killer_of(b)) {
            if !can_return(cands) {
                needed.extend_from_slice(cands);
            }
        }
        if care == Care::Cands {
            let is_listed = |cand: Cand| {
                let event = &self.events[self.killer_of(cand)];
                event.place.is_none() && !matches!(event.by, By::Supposed)
            };
            needed.retain(|&mut cand| !is_listed(cand) || !can_return(&[cand]));
        }
        needed
    }

    /// The events since `from` that a line would rest on if it were drawn now.
    fn ground(&self, line: &Line, from: usize) -> u128 {
        let own = |event: usize| if event < from { 0 } else { self.grounds[event] };
        let absent = self.absent(line, self.events.len(), Care::Events, |event| {
            self.cost(own(event))
        });
        absent
            .iter()
            .fold(0, |all, &cand| all | own(self.killer_of(cand)))
    }

    /// Draws consequences, the cheapest first, and returns the contradiction if one comes within
    /// `limit` words.
    pub(super) fn settle(&mut self, mark: &Mark<'a>, limit: usize) -> Option<Line> {
        let (mut tasks, mut lines, mut found) = (BinaryHeap::new(), Vec::new(), Vec::new());
        loop {
            let so_far = self.cost(self.grounds[self.events.len() - 1]);
            for watch in self.woken.drain(..) {
                let is_plain = match watch {
                    Watch::Clue(index) => self.means.clues[index].is_equality(),
                    _ => matches!(watch, Watch::Last(_)),
                };
                let own = if is_plain { 0 } else { WORDY };
                tasks.push(Reverse((so_far + own, Task::Examine(watch))));
            }
            let Reverse((_, task)) = tasks.pop().filter(|next| next.0.0 <= limit)?;
            match task {
                Task::Examine(watch) => self.examine(watch, &mut found),
                Task::Draw(index) => {
                    let (line, ground): &(Line, u128) = &lines[index];
                    if line.is_contradiction() {
                        return Some(line.clone());
                    }
                    if line
                        .place
                        .iter()
                        .chain(&line.remove)
                        .any(|&cand| self.board.has(cand))
                    {
                        self.apply(line.clone(), *ground);
                    }
                }
            }
            for line in found.drain(..) {
                let ground = self.ground(&line, mark.events);
                let own = if line.is_plain() { 0 } else { WORDY };
                let cost = self.cost(ground) + own + usize::from(!line.is_contradiction());
                self.work += 4 * own as u64 / WORDY as u64;
                tasks.push(Reverse((cost, Task::Draw(lines.len()))));
                lines.push((line, ground));
            }
        }
    }

    /// Removes the candidate that a trial inside the one at `mark` refutes.
    pub(super) fn learn(&mut self, mark: &Mark<'a>, trial: Trial) {
        let refuted = trial.supposed.clone();
        let line = Line::removing(By::Refuted(Arc::new(trial)), refuted);
        let ground = self.ground(&line, mark.events);
        self.apply(line, ground);
    }

    /// Visits the lines that a contradiction needs, from the last, and returns the candidates that
    /// they need to have gone before the supposition at `from`.
    fn trace(&self, from: usize, end: Line, care: Care, mut visit: impl FnMut(Line)) -> Vec<Cand> {
        let geometry = self.board.geometry();
        let (mut wanted, mut outer) = (Absent::new(), Vec::new());
        let mut needed: SmallVec<[usize; 32]> = [from].into_iter().collect();
        let (mut line, mut time) = (end, self.events.len());
        loop {
            let dearness = |event: usize| match event {
                _ if needed.contains(&event) => 0,
                _ if event < from => 1,
                _ => 1 + self.cost(self.grounds[event]),
            };
            for cand in self.absent(&line, time, care, dearness) {
                // A digit that is placed anyway is a free reason.
                let places_rival = |&event: &usize| {
                    event < time
                        && self.events[event]
                            .place
                            .is_some_and(|placed| geometry.conflict(placed, cand))
                };
                match self.killer_of(cand) {
                    _ if needed.iter().any(places_rival) => {}
                    event if event < from => outer.push(cand),
                    event => {
                        wanted.push(cand);
                        if !needed.contains(&event) {
                            needed.push(event);
                        }
                    }
                }
            }
            visit(line);
            time = needed
                .iter()
                .copied()
                .filter(|&event| event < time)
                .max()
                .unwrap_or(from);
            if time == from {
                return outer;
            }
            line = self.events[time].clone();
            line.remove.retain(|cand| wanted.contains(cand));
        }
    }

    /// At most about how many words a contradiction takes.
    pub(super) fn estimate(&self, from: usize, end: Line) -> usize {
        let mut words = 0;
        self.trace(from, end, Care::None, |line| words += line.words());
        words
    }

    /// The trial from the supposition at `mark` to a contradiction.
    pub(super) fn conclude(&self, mark: &Mark<'a>, cands: &[Cand], end: Line) -> Trial {
        let mut lines: Vec<Line> = Vec::new();
        let outer = self.trace(mark.events, end, Care::Cands, |line| {
            // What one clue does in a row is one line.
            if let (By::Clue(clue, required), Some(later)) = (&line.by, lines.last_mut())
                && let By::Clue(other, others) = &mut later.by
                && Arc::ptr_eq(clue, other)
                && required.is_empty() == others.is_empty()
                && !later.remove.is_empty()
                && clue.is_exact()
            {
                *others |= *required;
                later.remove.extend(line.remove);
            } else {
                lines.push(line);
            }
        });
        lines.reverse();
        Trial {
            supposed: cands.to_vec(),
            words: 5 + lines.iter().map(Line::words).sum::<usize>(),
            lines,
            outer: outer.into_iter().sorted().dedup().collect(),
        }
    }

    /// The shortest trial found, with none inside it, that none of `cands` is true.
    pub(crate) fn refute(&mut self, cands: &[Cand], limit: usize) -> Option<Trial> {
        let mark = self.mark();
        self.suppose(cands);
        let trial = self
            .settle(&mark, limit)
            .map(|end| self.conclude(&mark, cands, end));
        self.undo(&mark);
        trial
    }
}
