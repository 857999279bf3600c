//! Searches many puzzles at once, with one node of some puzzle's search tree in each lane.
//!
//! Invariant: the solutions of an undecided puzzle that have not been counted yet are split,
//! without overlap, among its nodes in the lanes and on the stack. Lanes are not tied to puzzles:
//! a guess pushes its denial on one shared stack, and a lane that ends pops whatever is on top.

use super::backend::Kernel;
use super::block::{Block, Trade};
use super::vector::{Boxes, Lanes, MAX_LANES};
use super::{Digits, Status};

/// A node names its puzzle in 16 bits.
pub(super) const MAX_PUZZLES: usize = 1 << 16;

/// The guesses after which a puzzle is given up. The hardest known ones take a few hundred.
pub(super) const MAX_GUESSES: u16 = 8192;

/// The nodes that the stack can hold. A puzzle whose guess does not fit is given up.
const CAPACITY: usize = 1024;

/// Room for a whole vector at the top. It also keeps the rows out of each other's cache sets.
const ROW: usize = CAPACITY + MAX_LANES;

/// Nodes that wait for a lane, as a row of words for each cell.
pub(super) struct Stack {
    rows: Box<[[u16; ROW]; 81]>,
    owners: [u16; ROW],
    len: usize,
}

impl Stack {
    pub(super) fn new() -> Self {
        let rows = vec![[0; ROW]; 81].try_into().expect("a row for each cell");
        Self {
            rows,
            owners: [0; ROW],
            len: 0,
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
    row[at.min(CAPACITY)..]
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

    /// Makes room on the stack for the denials of the guesses in the `stuck` lanes. Returns their
    /// route and where their vector starts.
    #[inline(always)]
    fn push<L: Lanes>(
        &mut self,
        stuck: u32,
        owners: &[u16; MAX_LANES],
        guesses: &mut [u16],
    ) -> (L::Route, usize) {
        let (at, mut sources) = (self.stack.len, [0; MAX_LANES]);
        let mut top = at;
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
        self.stack.len = top;
        (L::route(u32::MAX, &sources), at)
    }

    /// Counts the solutions in the `solved` lanes.
    #[inline(always)]
    fn record<L: Lanes>(
        &mut self,
        solved: u32,
        owners: &[u16; MAX_LANES],
        block: &Block<L>,
        digits: &mut [[u16; MAX_LANES]; 81],
    ) {
        for lane in each(solved) {
            let verdict = &mut self.verdicts[usize::from(owners[lane])];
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
        let (mut next, mut busy, mut stuck) = (0, 0, 0);
        self.verdicts.fill(Status::None);
        self.stack.len = 0;
        loop {
            self.restock::<L>(&mut next);
            if busy == 0 && self.stack.len == 0 {
                return;
            }
            let (popped, pop, pop_at) = self.pop::<L>(every_lane & !busy, &mut owners);
            let (push, push_at) = self.push::<L>(stuck, &owners, &mut guesses);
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
            self.record(
                sweep.solved & busy & !sweep.broken,
                &owners,
                &block,
                &mut digits,
            );
            busy &= !(sweep.broken | sweep.solved);
            for lane in each(busy) {
                busy ^= u32::from(!self.is_open(owners[lane])) << lane;
            }
            stuck = sweep.stuck & busy;
        }
    }
}
