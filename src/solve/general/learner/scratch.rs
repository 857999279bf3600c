//! What the analysis of a conflict keeps from one to the next.

/// A literal's code: twice its variable, plus 1 if it is negative.
pub(super) type Code = u32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Mark {
    #[default]
    Unseen,
    /// In the clause, or implied by it.
    Covered,
    Uncovered,
}

#[derive(Default)]
pub(super) struct Analysis {
    /// The learnt clause: first the literal that it forces, then the one of the next highest level.
    pub(super) clause: Vec<Code>,
    pub(super) marks: Vec<Mark>,
    pub(super) marked: Vec<usize>,
    /// By level: the last conflict whose clause had a literal there.
    pub(super) level_stamps: Vec<u64>,
}
