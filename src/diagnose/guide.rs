//! The choices that hints and claims are answered under.

use super::route::{Route, Target};
use crate::base::Budget;
use crate::explain::{Board, Ladder};
use crate::puzzle::Status;

pub(crate) struct Guide<'a> {
    /// The techniques for a puzzle with some status.
    pub(crate) ladder: Box<dyn Fn(Status) -> Ladder + 'a>,
    pub(crate) assume_unique: bool,
    /// Whether to keep the steps that nothing needs.
    pub(crate) full: bool,
    pub(crate) budget: &'a Budget,
}

impl Guide<'_> {
    /// The steps to a target, trimmed unless all were asked for.
    pub(crate) fn route(&self, start: &Board<'_>, ladder: &Ladder, target: Target) -> Route {
        let find = if self.full {
            Route::untrimmed
        } else {
            Route::short
        };
        find(start, ladder, target, self.budget)
    }
}
