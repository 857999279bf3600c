//! The digits that each cell may still take, with a trail to undo changes.

/// A contradiction.
pub(super) struct Conflict;

pub(super) type Outcome = Result<(), Conflict>;

/// A set of digits as raw bits, for arithmetic: bit `d - 1` stands for `d`.
pub(super) type Mask = u32;

#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub(super) cell: u32,
    pub(super) old: Mask,
    pub(super) new: Mask,
}

/// Invariant: `changes[..length]` leads from the first domains to the present ones. Each change
/// takes a digit away, so the buffer never fills.
pub(super) struct Store {
    pub(super) domains: Vec<Mask>,
    changes: Vec<Change>,
    length: usize,
}

#[inline]
pub(super) fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline]
pub(super) fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The least digit of a mask.
#[inline]
pub(super) fn digit_of(mask: Mask) -> i32 {
    mask.trailing_zeros() as i32 + 1
}

impl Store {
    pub(super) fn new(domains: Vec<Mask>) -> Self {
        let digits: u32 = domains.iter().map(|mask| mask.count_ones()).sum();
        Self {
            changes: vec![Change::default(); digits as usize + domains.len() + 1],
            length: 0,
            domains,
        }
    }

    #[inline]
    pub(super) fn get(&self, cell: u32) -> Mask {
        self.domains[cell as usize]
    }

    /// Keeps only these digits of a cell. It has no branch, as half of all calls change nothing;
    /// an emptied cell is noticed when its change is read.
    #[inline]
    pub(super) fn keep(&mut self, cell: u32, digits: Mask) {
        let domain = &mut self.domains[cell as usize];
        let (old, new) = (*domain, *domain & digits);
        *domain = new;
        self.changes[self.length] = Change { cell, old, new };
        self.length += usize::from(old != new);
    }

    /// [`Self::keep`] for many cells, with the length in a register.
    #[inline]
    pub(super) fn remove_from(&mut self, cells: &[u32], digits: Mask) {
        let (domains, changes) = (&mut self.domains[..], &mut self.changes[..]);
        let mut length = self.length;
        for &cell in cells {
            let old = domains[cell as usize];
            let new = old & !digits;
            domains[cell as usize] = new;
            changes[length] = Change { cell, old, new };
            length += usize::from(old != new);
        }
        self.length = length;
    }

    /// Notes a cell as changed, so that its consequences are drawn.
    pub(super) fn touch(&mut self, cell: u32) {
        let (old, new) = (self.get(cell), self.get(cell));
        self.changes[self.length] = Change { cell, old, new };
        self.length += 1;
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.length
    }

    #[inline]
    pub(super) fn change(&self, index: usize) -> Change {
        self.changes[index]
    }

    pub(super) fn undo_to(&mut self, length: usize) {
        for change in self.changes[length..self.length].iter().rev() {
            self.domains[change.cell as usize] = change.old;
        }
        self.length = length;
    }
}
