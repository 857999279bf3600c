//! Draws the consequences of a supposition.
//!
//! Invariant: `board` is `root` after `events`, and each candidate that has gone since `root` has the
//! event that took it as its `killer`.

use std::collections::VecDeque;
use std::sync::Arc;

use smallvec::SmallVec;

use super::line::{By, Line};
use crate::explain::clue::Clue;
use crate::explain::{Board, Flow, preemptive};
use crate::puzzle::{Cand, CellId, Constraint, Digits, HouseId};

/// What a trial may use beside forced cells.
#[derive(Clone, Default)]
pub(crate) struct Means {
    /// Whether to follow only the digit that is supposed.
    pub(crate) one_digit: bool,
    /// A digit with up to this many places in a house is looked at for cells that see them all.
    pub(crate) most_places: u32,
    /// The size of the largest naked or hidden set.
    pub(crate) largest_set: usize,
    pub(crate) clues: Vec<Arc<Clue>>,
}

/// Something to look at again, because it has lost a candidate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Watch {
    Last(Constraint),
    /// An index into the means' clues.
    Clue(usize),
    Lock(HouseId, u8),
    Sets(HouseId),
}

/// What comes of a supposition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// A contradiction, in at most about this many words.
    Fails(usize),
    /// No contradiction, and this many candidates fewer.
    Settles(usize),
}

/// A state to return to.
pub(super) struct Mark<'a> {
    board: Board<'a>,
    pub(super) events: usize,
    lost: usize,
}

pub(crate) struct Engine<'a> {
    pub(super) root: Board<'a>,
    pub(super) board: Board<'a>,
    pub(super) means: Means,
    clues_of: Vec<SmallVec<[usize; 4]>>,
    pub(super) events: Vec<Line>,
    pub(super) killer: Vec<u32>,
    /// For each event, the events that it rests on, by their index modulo 128: a collision only
    /// misjudges a size.
    pub(super) grounds: Vec<u128>,
    /// The events that take more words than a forced cell.
    pub(super) wordy: u128,
    /// How many candidates have gone since `root`.
    lost: usize,
    pub(super) woken: Vec<Watch>,
    /// Whether each clue, and then each house, is already to be looked at.
    is_awake: Vec<bool>,
    /// What has something to say about `root` itself.
    unsettled: Vec<Watch>,
    queues: [VecDeque<Watch>; 2],
    /// How often something has been looked at.
    pub(crate) work: u64,
}

impl<'a> Engine<'a> {
    pub(crate) fn new(root: &Board<'a>, means: Means) -> Self {
        let geometry = root.geometry();
        let mut clues_of = vec![SmallVec::new(); geometry.cells().len()];
        for (index, clue) in means.clues.iter().enumerate() {
            clue.cells
                .iter()
                .for_each(|&cell| clues_of[cell].push(index));
        }
        let houses = 0..geometry.houses().len();
        let mut engine = Self {
            root: root.clone(),
            board: root.clone(),
            clues_of,
            events: Vec::new(),
            killer: vec![0; geometry.cand_count()],
            grounds: Vec::new(),
            wordy: 0,
            lost: 0,
            woken: (0..means.clues.len()).map(Watch::Clue).collect(),
            is_awake: vec![false; means.clues.len() + houses.len()],
            unsettled: Vec::new(),
            queues: Default::default(),
            work: 0,
            means,
        };
        root.open_cells().for_each(|cell| engine.wake_cell(cell));
        for house in houses {
            (root.missing(house).iter()).for_each(|digit| engine.wake_digit(house, digit));
        }
        let mut found = Vec::new();
        for watch in std::mem::take(&mut engine.woken) {
            engine.examine(watch, &mut found);
            engine
                .unsettled
                .extend(found.drain(..).next().map(|_| watch));
        }
        engine
    }

    /// The open candidates under the suppositions that stand.
    pub(crate) fn cands(&self) -> Vec<Cand> {
        let cells = self.board.geometry().cells();
        cells
            .flat_map(|cell| self.board.members(Constraint::Cell(cell)))
            .collect()
    }

    pub(super) fn mark(&self) -> Mark<'a> {
        Mark {
            board: self.board.clone(),
            events: self.events.len(),
            lost: self.lost,
        }
    }

    pub(super) fn undo(&mut self, mark: &Mark<'a>) {
        self.board.reset_to(&mark.board);
        self.events.truncate(mark.events);
        self.grounds.truncate(mark.events);
        self.lost = mark.lost;
        self.woken.clear();
        self.is_awake.fill(false);
    }

    pub(super) fn suppose(&mut self, cands: &[Cand]) {
        self.open(Line::supposing(&self.board, cands));
    }

    fn open(&mut self, line: Line) {
        if self.events.is_empty() {
            self.woken.extend(&self.unsettled);
        }
        self.apply(line, 0);
    }

    /// Makes a line's changes, as far as they are still to make.
    #[inline]
    pub(super) fn apply(&mut self, mut line: Line, ground: u128) {
        let geometry = self.board.geometry();
        line.remove.retain(|cand| self.board.has(*cand));
        let mut lost: SmallVec<[Cand; 16]> = line.remove[..].into();
        if let Some(Cand { cell, digit }) = line.place {
            let rivals = self.board.candidates(cell).without(digit).iter();
            lost.extend(rivals.map(|rival| Cand::new(cell, rival)));
            let peers = geometry
                .peers(cell)
                .iter()
                .map(|peer| Cand::new(peer, digit));
            lost.extend(peers.filter(|&peer| self.board.has(peer)));
        }
        lost.iter().for_each(|&cand| self.board.remove(cand));
        if let Some(cand) = line.place {
            self.board.fill(cand);
            self.lost += 1;
        }
        self.lost += lost.len();
        for cand in lost {
            self.killer[geometry.cand_index(cand)] = self.events.len() as u32;
            self.wake_cell(cand.cell);
            for &(house, _) in geometry.houses_of(cand.cell) {
                self.wake_digit(house, cand.digit);
            }
        }
        let own = 1 << (self.events.len() % 128);
        let is_plain = line.is_plain();
        self.wordy = if is_plain {
            self.wordy & !own
        } else {
            self.wordy | own
        };
        self.grounds.push(ground | own);
        self.events.push(line);
    }

    #[inline]
    fn wake(&mut self, index: usize, watch: Watch) {
        if !std::mem::replace(&mut self.is_awake[index], true) {
            self.woken.push(watch);
        }
    }

    #[inline]
    fn wake_cell(&mut self, cell: CellId) {
        for index in 0..self.clues_of[cell].len() {
            let clue = self.clues_of[cell][index];
            self.wake(clue, Watch::Clue(clue));
        }
        let count = self.board.candidates(cell).len();
        if self.board.values()[cell] != 0 || self.means.one_digit {
        } else if count <= 1 {
            self.woken.push(Watch::Last(Constraint::Cell(cell)));
        } else if count <= self.means.largest_set {
            for &(house, _) in self.board.geometry().houses_of(cell) {
                self.wake(self.means.clues.len() + house, Watch::Sets(house));
            }
        }
    }

    #[inline]
    fn wake_digit(&mut self, house: HouseId, digit: u8) {
        let count = self.board.places(house, digit).count_ones();
        if count <= 1 {
            if self.board.missing(house).contains(digit) {
                self.woken
                    .push(Watch::Last(Constraint::Digit(house, digit)));
            }
            return;
        }
        if count <= self.means.most_places {
            self.woken.push(Watch::Lock(house, digit));
        }
        if count as usize <= self.means.largest_set {
            self.wake(self.means.clues.len() + house, Watch::Sets(house));
        }
    }

    /// Adds what follows from a watch to `found`.
    #[inline]
    pub(super) fn examine(&mut self, watch: Watch, found: &mut Vec<Line>) {
        let (board, geometry) = (&self.board, self.board.geometry());
        self.work += 1;
        match watch {
            Watch::Last(constraint) => {
                let supposed = self.events.first().and_then(|first| first.place);
                let is_followed = match (constraint, supposed) {
                    (Constraint::Digit(_, digit), Some(cand)) => {
                        !self.means.one_digit || digit == cand.digit
                    }
                    _ => true,
                };
                if is_followed && board.is_open(constraint) {
                    found.push(Line {
                        place: board.members(constraint).next(),
                        ..Line::removing(By::Last(constraint), [])
                    });
                }
            }
            Watch::Lock(house, digit) => {
                let places = board.places(house, digit);
                if places.count_ones() > 1 {
                    let remove = board.seeing_all(digit, geometry.house(house).cells_at(places));
                    if !remove.is_empty() {
                        found.push(Line::removing(By::Lock(house, digit), remove));
                    }
                }
            }
            Watch::Clue(index) => {
                self.is_awake[index] = false;
                let clue = &self.means.clues[index];
                self.work += clue.cells.len() as u64;
                examine_clue(board, clue, found);
            }
            Watch::Sets(house) => {
                self.is_awake[self.means.clues.len() + house] = false;
                self.work += self.means.largest_set as u64;
                examine_sets(board, house, self.means.largest_set, found);
            }
        }
    }

    /// Follows all consequences, the plainest first, and returns the contradiction if there is one.
    fn propagate(&mut self) -> Option<Line> {
        let mut found = Vec::new();
        self.queues.iter_mut().for_each(VecDeque::clear);
        loop {
            for watch in self.woken.drain(..) {
                let is_slow = matches!(watch, Watch::Lock(..) | Watch::Sets(_));
                self.queues[usize::from(is_slow)].push_back(watch);
            }
            let watch = self.queues.iter_mut().find_map(VecDeque::pop_front)?;
            self.examine(watch, &mut found);
            for line in found.drain(..) {
                if line.is_contradiction() {
                    return Some(line);
                }
                self.apply(line, 0);
            }
        }
    }

    fn outcome(&mut self, line: Line, mark: &Mark<'a>) -> Outcome {
        self.open(line);
        let outcome = match self.propagate() {
            Some(end) => Outcome::Fails(self.estimate(mark.events, end)),
            None => Outcome::Settles(self.lost - mark.lost),
        };
        self.undo(mark);
        outcome
    }

    /// Supposes that one of `cands` is true, follows that, and returns to `mark`.
    pub(super) fn probe(&mut self, cands: &[Cand], mark: &Mark<'a>) -> Outcome {
        self.outcome(Line::supposing(&self.board, cands), mark)
    }

    /// How many candidates go once these are placed and removed; all, if that ends in a contradiction.
    pub(crate) fn gain(&mut self, place: &[Cand], remove: &[Cand]) -> usize {
        let mark = self.mark();
        let rivals = place.iter().flat_map(|&placed| {
            let all = self.board.members(Constraint::Cell(placed.cell));
            all.filter(move |&cand| cand != placed)
        });
        let line = Line::removing(By::Supposed, rivals.chain(remove.iter().copied()));
        match self.outcome(line, &mark) {
            Outcome::Fails(_) => self.board.candidate_count(),
            Outcome::Settles(gain) => gain,
        }
    }
}

fn examine_clue(board: &Board<'_>, clue: &Arc<Clue>, found: &mut Vec<Line>) {
    let domains = clue.domains(board);
    // An empty cell is its own contradiction, and a plainer one.
    if domains.contains(&Digits::NONE) {
        return;
    }
    let ways = clue.ways(board.geometry(), &domains);
    let by = |required| By::Clue(clue.clone(), required);
    if !ways.is_possible() {
        return found.push(Line::removing(by(Digits::NONE), []));
    }
    for (index, &cell) in clue.cells.iter().enumerate() {
        let lost = domains[index] - ways.supported[index];
        if !lost.is_empty() {
            found.push(Line::removing(
                by(Digits::NONE),
                lost.iter().map(|digit| Cand::new(cell, digit)),
            ));
        }
    }
    for digit in ways.required.iter() {
        let remove = board.seeing_all(digit, clue.holders(&ways, digit));
        if !remove.is_empty() && clue.holders(&ways, digit).count() > 1 {
            found.push(Line::removing(by(Digits::single(digit)), remove));
        }
    }
}

fn examine_sets(board: &Board<'_>, house: HouseId, largest: usize, found: &mut Vec<Line>) {
    let cells = &board.geometry().house(house).cells;
    let digits = board.candidates_in(house);
    let places = board.places_by_digit(house);
    for size in 2..=largest.min(board.missing(house).len() / 2) {
        let _ = preemptive::of_size(&digits, size, &mut |set| {
            let lost = set
                .losses(&digits)
                .map(|(at, digit)| Cand::new(cells[at], digit as u8 + 1));
            found.push(Line::removing(
                By::Naked(house, set.items, Digits(set.options)),
                lost,
            ));
            Flow::Continue(())
        });
        let _ = preemptive::of_size(places, size, &mut |set| {
            let lost = set
                .losses(places)
                .map(|(digit, at)| Cand::new(cells[at], digit as u8 + 1));
            found.push(Line::removing(
                By::Hidden(house, set.options, Digits(set.items)),
                lost,
            ));
            Flow::Continue(())
        });
        if !found.is_empty() {
            return;
        }
    }
}
