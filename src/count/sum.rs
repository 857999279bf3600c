//! A count as a sum of independent parts.
//!
//! No part is negative, so whatever has been added when the work stops is a lower bound.

use crate::base::{Meter, Stopped};

/// A unit of work is this many multiplications, which take about as long as a node of a search.
pub(super) const TERMS_PER_UNIT: usize = 2048;

/// A count, cut into parts that can be taken in any order.
pub(super) trait Sum: Sync {
    /// What a thread keeps from one part to the next.
    type Cache: Default;

    fn parts(&self) -> usize;

    /// Whether it is worth starting threads for.
    fn is_long(&self) -> bool;

    /// Passes the terms of one part to `add`, until that or the meter stops it.
    fn add_part(
        &self,
        part: usize,
        cache: &mut Self::Cache,
        meter: &mut Meter<'_>,
        add: &mut dyn FnMut(u128) -> Result<(), Stopped>,
    ) -> Result<(), Stopped>;
}
