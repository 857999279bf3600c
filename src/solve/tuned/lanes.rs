//! Searches many puzzles at once, with one node of some puzzle's search tree in each lane.
//!
//! Invariant: the solutions of an undecided puzzle that have not been counted yet are split,
//! without overlap, among its nodes in the lanes, on the stack and on the shelf. Lanes are not tied
//! to puzzles: a guess pushes its denial on one shared stack, and a lane that ends pops whatever is
//! on top.
//!
//! A puzzle with many solutions never needs most of its denials. So while most puzzles are such,
//! denials go on the shelf, and one comes back only when another node of its puzzle ends. An
//! undecided puzzle thus always has a node that is not on the shelf.

use super::backend::Kernel;
use super::block::{Block, Trade};
use super::vector::{Boxes, Lanes, MAX_LANES};
use super::{Digits, Status};

/// A node names its puzzle in 16 bits.
pub(super) const MAX_PUZZLES: usize = NOBODY as usize;

/// The guesses after which a puzzle is given up. The hardest known ones take a few hundred.
pub(super) const MAX_GUESSES: u16 = 8192;

/// The nodes that the stack can hold. A puzzle whose guess does not fit is given up.
const CAPACITY: usize = 1024;

/// Where the shelf starts and ends. It and the stack have room for a whole vector at the top. A row
/// is 64 bytes more than 4,096, which keeps the rows out of each other's cache sets.
const SHELF: usize = CAPACITY + MAX_LANES;
const SHELF_END: usize = SHELF + 992;
const ROW: usize = SHELF_END + MAX_LANES;

/// The owner of a place on the shelf whose node has gone back.
const NOBODY: u16 = u16::MAX;

/// Nodes that wait for a lane, as a row of words for each cell.
pub(super) struct Stack {
    rows: Box<[[u16; ROW]; 81]>,
    owners: [u16; ROW],
    len: usize,
    shelf_top: usize,
}

impl Stack {
    pub(super) fn new() -> Self {
        let rows = vec![[0; ROW]; 81].try_into().expect("a row for each cell");
        Self {
            rows,
            owners: [0; ROW],
            len: 0,
            shelf_top: SHELF,
        }
    }

    #[inline(always)]
    fn shift(&mut self, from: usize, to: usize) {
        if from == to {
            return;
        }
        self.owners[to] = std::mem::replace(&mut self.owners[from], NOBODY);
        for row in self.rows.iter_mut() {
            row[to] = row[from];
        }
    }
}

/// One exchange between the lanes and the stack.
struct Moves<'a, L: Lanes> {
    rows: &'a mut [[u16; ROW]; 81],
    pop: L::Route,
    pop_at: usize,
    push: L::Route,
    push_at: usize,
}

impl<L: Lanes> Trade<L> for Moves<'_, L> {
    #[inline(always)]
    fn cell(&mut self, cell: usize, taken: L, refused: L) -> L {
        let row = &mut self.rows[cell];
        let popped = L::load(window(row, self.pop_at));
        refused
            .take(self.push, refused)
            .store(window(row, self.push_at));
        taken.take(self.pop, popped)
    }
}

#[inline(always)]
fn window(row: &mut [u16; ROW], at: usize) -> &mut [u16; MAX_LANES] {
    row[at.min(SHELF_END)..]
        .first_chunk_mut()
        .expect("a row has room past its capacity")
}

/// The numbers of the bits that are set.
fn each(lanes: u32) -> impl Iterator<Item = usize> {
    crate::base::bits(lanes).map(|lane| lane % MAX_LANES)
}

/// A batch of puzzles and the places for their answers.
pub(super) struct Batch<'a> {
    pub puzzles: &'a [Digits],
    pub verdicts: &'a mut [Status],
    pub solutions: Option<&'a mut [Digits]>,
    pub stack: &'a mut Stack,
}

impl Batch<'_> {
    /// Until a puzzle's last node ends, its verdict is that on the solutions found so far.
    #[inline(always)]
    fn is_open(&self, owner: u16) -> bool {
        matches!(
            self.verdicts[usize::from(owner)],
            Status::None | Status::Unique
        )
    }

    /// Drops settled puzzles' nodes from the top of the stack, and pushes new puzzles until it has
    /// a node for every lane. `next` is the first puzzle not yet pushed.
    #[inline(always)]
    fn restock<L: Lanes>(&mut self, next: &mut usize) {
        while self.stack.len > 0 && !self.is_open(self.stack.owners[self.stack.len - 1]) {
            self.stack.len -= 1;
        }
        let stack = &mut *self.stack;
        while stack.len < L::COUNT && *next < self.puzzles.len() {
            let rest = &self.puzzles[*next..];
            let mut padded;
            let group = match rest.first_chunk() {
                Some(group) => group,
                None => {
                    padded = [[0; 81]; 16];
                    padded[..rest.len()].copy_from_slice(rest);
                    &padded
                }
            };
            L::spread(group, &mut stack.rows, stack.len);
            for (offset, owner) in stack.owners[stack.len..][..16].iter_mut().enumerate() {
                *owner = (*next + offset) as u16;
            }
            stack.len += rest.len().min(16);
            *next += rest.len().min(16);
        }
    }

    /// Pops a node for as many of the `free` lanes as one vector's worth of the stack can serve.
    /// Returns the lanes served, their route and where the vector starts.
    #[inline(always)]
    fn pop<L: Lanes>(
        &mut self,
        free: u32,
        owners: &mut [u16; MAX_LANES],
    ) -> (u32, L::Route, usize) {
        let at = self.stack.len.saturating_sub(L::COUNT);
        let (mut waiting, mut sources, mut top) = (free, [0; MAX_LANES], self.stack.len);
        while waiting != 0 && top > at {
            top -= 1;
            let (lane, owner) = (waiting.trailing_zeros() as usize, self.stack.owners[top]);
            (owners[lane], sources[lane]) = (owner, (top - at) as u16);
            waiting &= waiting - u32::from(self.is_open(owner));
        }
        self.stack.len = top;
        (free ^ waiting, L::route(free ^ waiting, &sources), at)
    }

    /// Makes room on the stack or the shelf for the denials of the guesses in the `stuck` lanes.
    /// Returns their route and where their vector starts.
    #[inline(always)]
    fn push<L: Lanes>(
        &mut self,
        stuck: u32,
        owners: &[u16; MAX_LANES],
        guesses: &mut [u16],
        shelves: bool,
    ) -> (L::Route, usize) {
        let shelves = shelves && self.has_shelf_room();
        let at = if shelves {
            self.stack.shelf_top
        } else {
            self.stack.len
        };
        let (mut top, mut sources) = (at, [0; MAX_LANES]);
        for lane in each(stuck) {
            let owner = usize::from(owners[lane]);
            guesses[owner] += 1;
            if top == CAPACITY || guesses[owner] > MAX_GUESSES {
                self.verdicts[owner] = Status::Unknown;
            } else {
                sources[top - at] = lane as u16;
                self.stack.owners[top] = owners[lane];
                top += 1;
            }
        }
        *(if shelves {
            &mut self.stack.shelf_top
        } else {
            &mut self.stack.len
        }) = top;
        (L::route(u32::MAX, &sources), at)
    }

    #[inline(always)]
    fn is_needed(&self, place: usize) -> bool {
        let owner = self.stack.owners[place];
        owner != NOBODY && self.is_open(owner)
    }

    /// Clears a full shelf of the nodes that are no longer needed.
    #[inline(always)]
    fn has_shelf_room(&mut self) -> bool {
        if self.stack.shelf_top > SHELF_END {
            for place in SHELF..std::mem::replace(&mut self.stack.shelf_top, SHELF) {
                if self.is_needed(place) {
                    self.stack.shift(place, self.stack.shelf_top);
                    self.stack.shelf_top += 1;
                }
            }
        }
        self.stack.shelf_top <= SHELF_END
    }

    /// For the puzzle of each lane that has `ended`, brings its latest node on the shelf back.
    #[inline(always)]
    fn unshelve(&mut self, ended: u32, owners: &[u16; MAX_LANES]) {
        while self.stack.shelf_top > SHELF && !self.is_needed(self.stack.shelf_top - 1) {
            self.stack.shelf_top -= 1;
        }
        if self.stack.shelf_top == SHELF {
            return;
        }
        for owner in each(ended).map(|lane| owners[lane]) {
            let shelved = &self.stack.owners[SHELF..self.stack.shelf_top];
            if self.is_open(owner)
                && let Some(offset) = shelved.iter().rposition(|&other| other == owner)
            {
                if self.stack.len == CAPACITY {
                    self.verdicts[usize::from(owner)] = Status::Unknown;
                } else {
                    self.stack.shift(SHELF + offset, self.stack.len);
                    self.stack.len += 1;
                }
            }
        }
    }

    /// Counts the solutions in the `solved` lanes. Returns how many are a puzzle's second.
    #[inline(always)]
    fn record<L: Lanes>(
        &mut self,
        solved: u32,
        owners: &[u16; MAX_LANES],
        block: &Block<L>,
        digits: &mut [[u16; MAX_LANES]; 81],
    ) -> usize {
        let mut seconds = 0;
        for lane in each(solved) {
            let verdict = &mut self.verdicts[usize::from(owners[lane])];
            seconds += usize::from(*verdict == Status::Unique);
            *verdict = match *verdict {
                Status::None => Status::Unique,
                Status::Unique | Status::Multiple => Status::Multiple,
                Status::Unknown => Status::Unknown,
            };
        }
        if let Some(solutions) = &mut self.solutions
            && solved != 0
        {
            block.digits(digits);
            for lane in each(solved) {
                for (digit, lanes) in solutions[usize::from(owners[lane])]
                    .iter_mut()
                    .zip(&*digits)
                {
                    *digit = lanes[lane] as u8;
                }
            }
        }
        seconds
    }
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Boxes, L: Lanes>(mut self) {
        let every_lane = u32::MAX >> (32 - L::COUNT);
        let mut block = Block::<L>::new();
        let mut digits = [[0; MAX_LANES]; 81];
        let mut guesses = vec![0; self.puzzles.len()];
        let mut owners = [0; MAX_LANES];
        let (mut next, mut busy, mut stuck, mut multiples) = (0, 0, 0, 0);
        self.verdicts.fill(Status::None);
        (self.stack.len, self.stack.shelf_top) = (0, SHELF);
        loop {
            self.restock::<L>(&mut next);
            if busy == 0 && self.stack.len == 0 {
                return;
            }
            let (popped, pop, pop_at) = self.pop::<L>(every_lane & !busy, &mut owners);
            // Once no puzzle is left to start, the lanes have nothing better to do than denials.
            let shelves =
                next < self.puzzles.len() && 2 * multiples > next.saturating_sub(2 * L::COUNT);
            let (push, push_at) = self.push::<L>(stuck, &owners, &mut guesses, shelves);
            let rows = &mut *self.stack.rows;
            block.exchange(
                block.guesses(stuck),
                &mut Moves {
                    rows,
                    pop,
                    pop_at,
                    push,
                    push_at,
                },
            );
            busy |= popped;

            // An exchange costs the same however few lanes need it, so wait until half of them do.
            let sweep = loop {
                let sweep = block.sweep();
                let waiting = (sweep.broken | sweep.solved | sweep.stuck) & busy;
                if 2 * waiting.count_ones() >= busy.count_ones() {
                    break sweep;
                }
            };
            multiples += self.record(
                sweep.solved & busy & !sweep.broken,
                &owners,
                &block,
                &mut digits,
            );
            self.unshelve((sweep.broken | sweep.solved) & busy, &owners);
            busy &= !(sweep.broken | sweep.solved);
            for lane in each(busy) {
                busy ^= u32::from(!self.is_open(owners[lane])) << lane;
            }
            stuck = sweep.stuck & busy;
        }
    }
}
