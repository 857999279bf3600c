//! The literals that are true, in the order in which they became so.

/// A literal's code: twice its variable, plus 1 if it is negative.
pub(super) type Code = u32;

#[inline]
pub(super) fn var(lit: Code) -> usize {
    lit as usize / 2
}

/// What forced a literal, in one word: the other, false literal of a clause of two, or a clause in
/// the arena, or a decision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reason(pub(super) u32);

impl Reason {
    pub(super) const DECISION: Self = Self(u32::MAX);
    const STORED: u32 = 1 << 31;

    #[inline]
    pub(super) fn stored(clause: u32) -> Self {
        Self(Self::STORED | clause)
    }

    #[inline]
    pub(super) fn clause(self) -> Option<usize> {
        (self.0.checked_sub(Self::STORED)).map(|clause| clause as usize)
    }

    #[inline]
    pub(super) fn other_literal(self) -> Option<Code> {
        Some(self.0).filter(|&lit| lit < Self::STORED)
    }
}

/// A false literal, and the reason why it should be true.
pub(super) type Conflict = (Code, Reason);

#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub(super) level: u32,
    pub(super) reason: Reason,
}

/// A literal is first claimed, with no look at its opposite, and later confirmed.
const CLAIMED: u8 = 1;
const CONFIRMED: u8 = 3;

/// Invariant: no two confirmed literals are opposites. A literal is in `steps` at most once, so
/// that never fills.
pub(super) struct Trail {
    /// By literal.
    truth: Vec<u8>,
    steps: Vec<(Code, Reason)>,
    length: usize,
    confirmed: usize,
    /// By variable, once it is confirmed.
    pub(super) assignments: Vec<Assignment>,
    /// The length of the trail before each decision.
    pub(super) decisions: Vec<usize>,
}

impl Trail {
    pub(super) fn new(variables: usize) -> Self {
        let reason = Reason::DECISION;
        Self {
            truth: vec![0; 2 * variables],
            steps: vec![(0, reason); 2 * variables + 1],
            length: 0,
            confirmed: 0,
            assignments: vec![Assignment { level: 0, reason }; variables],
            decisions: Vec::new(),
        }
    }

    /// A claim counts, so until it is confirmed the opposite may be true too.
    #[inline]
    pub(super) fn is_true(&self, lit: Code) -> bool {
        self.truth[lit as usize] != 0
    }

    #[inline]
    pub(super) fn is_open(&self, lit: Code) -> bool {
        !self.is_true(lit) && !self.is_true(lit ^ 1)
    }

    #[inline]
    pub(super) fn steps(&self) -> &[(Code, Reason)] {
        &self.steps[..self.length]
    }

    #[inline]
    pub(super) fn claim(&mut self, lit: Code, reason: Reason) {
        self.claim_all([(lit, reason)].into_iter());
    }

    /// It has no branch, as no CPU could foresee which literals are true already.
    #[inline]
    pub(super) fn claim_all(&mut self, claims: impl Iterator<Item = (Code, Reason)>) {
        let (truth, steps, mut length) = (&mut self.truth[..], &mut self.steps[..], self.length);
        for (lit, reason) in claims {
            let old = truth[lit as usize];
            truth[lit as usize] = old | CLAIMED;
            steps[length] = (lit, reason);
            length += usize::from(old == 0);
        }
        self.length = length;
    }

    #[inline]
    pub(super) fn has_claims(&self) -> bool {
        self.confirmed < self.length
    }

    pub(super) fn first_claim(&self) -> Option<Code> {
        self.steps().get(self.confirmed).map(|step| step.0)
    }

    /// Confirms each claim and shows it to `follow`. A conflict drops those that are left.
    #[inline]
    pub(super) fn confirm(&mut self, mut follow: impl FnMut(Code)) -> Result<(), Conflict> {
        let (truth, assignments) = (&mut self.truth[..], &mut self.assignments[..]);
        let level = self.decisions.len() as u32;
        for (&(lit, reason), index) in self.steps[self.confirmed..self.length]
            .iter()
            .zip(self.confirmed..)
        {
            if truth[lit as usize ^ 1] == CONFIRMED {
                self.undo_to(index, |_| ());
                return Err((lit, reason));
            }
            truth[lit as usize] = CONFIRMED;
            assignments[var(lit)] = Assignment { level, reason };
            follow(lit);
        }
        self.confirmed = self.length;
        Ok(())
    }

    #[inline]
    pub(super) fn undo_to(&mut self, length: usize, mut undo: impl FnMut(Code)) {
        let truth = &mut self.truth[..];
        for &(lit, _) in &self.steps[length..self.length] {
            truth[lit as usize] = 0;
            undo(lit);
        }
        (self.length, self.confirmed) = (length, length);
    }
}
