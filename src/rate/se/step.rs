//! One application of a rule, and the scale that values it.

use super::grid::{Candidate, Grid};

#[derive(Debug)]
pub(super) struct Step {
    pub technique: &'static str,
    /// In tenths.
    pub value: u8,
    /// The number of nodes in a chain; 0 for a pattern.
    pub size: u32,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Step {
    pub fn placing(technique: &'static str, value: u8, candidate: Candidate) -> Self {
        Self {
            technique,
            value,
            size: 0,
            place: vec![candidate],
            remove: Vec::new(),
        }
    }

    /// `None` if there is nothing to remove: only a step that changes something counts.
    pub fn removing(technique: &'static str, value: u8, remove: Vec<Candidate>) -> Option<Self> {
        (!remove.is_empty()).then_some(Self {
            technique,
            value,
            size: 0,
            place: Vec::new(),
            remove,
        })
    }

    pub fn apply(&self, grid: &mut Grid) {
        self.remove
            .iter()
            .for_each(|&candidate| grid.remove(candidate));
        self.place
            .iter()
            .for_each(|&candidate| grid.place(candidate));
    }
}

/// The tenths that a chain of `size` nodes adds to its family's base.
pub(super) fn bonus(size: u32) -> u8 {
    (0..)
        .find(|&bonus| size <= largest_size(bonus))
        .unwrap_or(u8::MAX)
}

/// The largest chain that earns no more than `bonus`: 2 more than 4, 6, 8, 12, 16, 24, ...
pub(super) fn largest_size(bonus: u8) -> u32 {
    let threshold: u32 = if bonus.is_multiple_of(2) { 4 } else { 6 };
    threshold
        .saturating_mul(2_u32.saturating_pow(u32::from(bonus / 2)))
        .saturating_add(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_steps_up_after_each_threshold() {
        let sizes = [6, 7, 8, 9, 14, 15, 34, 35, 130, 131, 514];
        assert_eq!(sizes.map(bonus), [0, 1, 1, 2, 3, 4, 6, 7, 10, 11, 14]);
    }
}
