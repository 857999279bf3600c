//! An exact cover in which candidates are assumed or removed, and restored again.
//!
//! Invariant: outside a contradiction, every constraint that has one candidate left has that
//! candidate in `singles`, exactly once.

use smallvec::SmallVec;

/// Some constraint has no candidate left. The cover must be restored before further use.
pub(super) struct Contradiction;

/// A point that a cover can be restored to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    removed: usize,
    singles: usize,
}

/// What is left of a constraint: how many candidates, and the sum of their numbers.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: u32,
    sum: u32,
}

pub(super) struct Cover {
    constraints_of: Vec<SmallVec<[u32; 4]>>,
    /// The candidates that share a constraint with each.
    rivals: Vec<Vec<u32>>,
    tallies: Vec<Tally>,
    is_left: Vec<bool>,
    is_single: Vec<bool>,
    removed: Vec<u32>,
    /// The candidates that have been left alone in a constraint, in that order.
    singles: Vec<u32>,
}

impl Cover {
    /// The candidates are numbered below `candidates`; one that is in no constraint is absent.
    pub fn new(candidates: usize, constraints: &[Vec<u32>]) -> Self {
        let mut cover = Self {
            constraints_of: vec![SmallVec::new(); candidates],
            rivals: vec![Vec::new(); candidates],
            tallies: Vec::new(),
            is_left: vec![false; candidates],
            is_single: vec![false; candidates],
            removed: Vec::new(),
            singles: Vec::new(),
        };
        for (constraint, members) in (0..).zip(constraints) {
            cover.tallies.push(Tally {
                count: members.len() as u32,
                sum: members.iter().sum(),
            });
            for &member in members {
                cover.is_left[member as usize] = true;
                cover.constraints_of[member as usize].push(constraint);
                cover.rivals[member as usize]
                    .extend(members.iter().filter(|&&rival| rival != member));
            }
            if let [single] = members[..] {
                cover.note_single(single);
            }
        }
        for rivals in &mut cover.rivals {
            rivals.sort_unstable();
            rivals.dedup();
        }
        cover
    }

    pub fn candidates(&self) -> usize {
        self.is_left.len()
    }

    /// Whether a candidate is neither removed nor a single.
    pub fn is_open(&self, candidate: usize) -> bool {
        self.is_left[candidate] && !self.is_single[candidate]
    }

    pub fn is_solved(&self) -> bool {
        self.tallies.iter().all(|tally| tally.count == 1)
    }

    /// The single that was found `index`th.
    pub fn single(&self, index: usize) -> Option<usize> {
        self.singles.get(index).map(|&single| single as usize)
    }

    pub fn single_count(&self) -> usize {
        self.singles.len()
    }

    #[inline]
    fn note_single(&mut self, candidate: u32) {
        if !std::mem::replace(&mut self.is_single[candidate as usize], true) {
            self.singles.push(candidate);
        }
    }

    #[inline]
    fn remove(&mut self, candidate: u32) -> Result<(), Contradiction> {
        // A single is the last of some constraint, and any other candidate is not.
        if self.is_single[candidate as usize] {
            return Err(Contradiction);
        }
        self.is_left[candidate as usize] = false;
        self.removed.push(candidate);
        for &constraint in &self.constraints_of[candidate as usize] {
            let tally = &mut self.tallies[constraint as usize];
            tally.count -= 1;
            tally.sum -= candidate;
            if tally.count == 1 && !std::mem::replace(&mut self.is_single[tally.sum as usize], true)
            {
                self.singles.push(tally.sum);
            }
        }
        Ok(())
    }

    /// Removes a candidate's rivals, without following the singles that this leaves.
    pub fn assume(&mut self, candidate: usize) -> Result<(), Contradiction> {
        self.note_single(candidate as u32);
        for index in 0..self.rivals[candidate].len() {
            let rival = self.rivals[candidate][index];
            if self.is_left[rival as usize] {
                self.remove(rival)?;
            }
        }
        Ok(())
    }

    /// Assumes each single from the `next`th on that passes a test, and each such that follows.
    pub fn follow(
        &mut self,
        mut next: usize,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<(), Contradiction> {
        while let Some(single) = self.single(next) {
            next += 1;
            if is_wanted(single) {
                self.assume(single)?;
            }
        }
        Ok(())
    }

    /// Assumes an open candidate, and all the singles that follow.
    pub fn place(&mut self, candidate: usize) -> Result<(), Contradiction> {
        let next = self.singles.len();
        self.note_single(candidate as u32);
        self.follow(next, |_| true)
    }

    /// Removes an open candidate, and assumes all the singles that follow.
    pub fn eliminate(&mut self, candidate: usize) -> Result<(), Contradiction> {
        let next = self.singles.len();
        self.remove(candidate as u32)?;
        self.follow(next, |_| true)
    }

    pub fn mark(&self) -> Mark {
        Mark {
            removed: self.removed.len(),
            singles: self.singles.len(),
        }
    }

    pub fn restore(&mut self, mark: Mark) {
        for candidate in self.removed.drain(mark.removed..) {
            self.is_left[candidate as usize] = true;
            for &constraint in &self.constraints_of[candidate as usize] {
                let tally = &mut self.tallies[constraint as usize];
                tally.count += 1;
                tally.sum += candidate;
            }
        }
        for single in self.singles.drain(mark.singles..) {
            self.is_single[single as usize] = false;
        }
    }

    /// Speeds up what follows. The candidates removed so far must never be restored.
    pub fn forget_removed(&mut self) {
        for rivals in &mut self.rivals {
            rivals.retain(|&rival| self.is_left[rival as usize]);
        }
    }
}
