//! What a nested chain asks of the reasoning within it.

use super::graph::{Literal, Position};
use super::set::Set;
use crate::base::{Meter, Stopped};

/// Why a helper removes a node.
pub(super) struct Reason<const W: usize> {
    /// The nodes whose absence it needs.
    pub absent: Set<W>,
    /// The size of an inner chain; 0 for a pattern.
    pub size: u32,
    /// Tells inner chains apart, since each counts only once.
    pub key: u64,
}

impl<const W: usize> Reason<W> {
    /// Counts a literal of the inner chain into its key.
    pub fn include(&mut self, literal: Literal) {
        self.key = self.key.wrapping_add(literal.fingerprint());
    }
}

pub(super) trait Help<const W: usize> {
    fn clear(&mut self);

    /// All the removals of the first helper that has any, each with the index of its reason.
    fn removals(
        &mut self,
        position: &Position<W>,
        meter: &mut Meter,
    ) -> Result<&[(u16, u32)], Stopped>;

    fn reason(&self, index: u32) -> &Reason<W>;
}
