//! Tries the techniques in order, and starts again from the top after each step.

use serde::{Deserialize, Serialize};

use super::techniques::contradiction;
use super::{Board, Deduction, Family, Grade, Scan, Technique};
use crate::base::{Meter, Stopped};

/// The order in which techniques are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Order {
    /// Forced cells, then preemptive sets, then the rest by difficulty
    Crook,
    /// By difficulty alone
    Easiest,
}

/// Why a climb ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Solved,
    /// The last deduction is a contradiction.
    Contradiction,
    /// No technique applies.
    Stuck,
    /// The budget ran out.
    Stopped,
}

#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    rungs: Vec<&'static Technique>,
}

impl Ladder {
    pub(crate) fn new(
        techniques: impl IntoIterator<Item = &'static Technique>,
        order: Order,
    ) -> Self {
        let mut rungs: Vec<_> = techniques.into_iter().collect();
        let crook_first = |technique: &Technique| {
            order == Order::Crook
                && (technique.grade() == Grade::Easy || technique.family == Family::Subsets)
        };
        rungs.sort_by_key(|technique| (!crook_first(technique), technique.difficulty));
        Self { rungs }
    }

    /// The techniques that `keep` accepts, by difficulty.
    pub(crate) fn of(keep: impl Fn(&Technique) -> bool) -> Self {
        Self::new(
            Technique::all()
                .iter()
                .copied()
                .filter(|technique| keep(technique)),
            Order::Easiest,
        )
    }

    /// Moves the techniques that `is_first` accepts before the others.
    pub(crate) fn promote(&mut self, is_first: impl Fn(&Technique) -> bool) {
        self.rungs.sort_by_key(|technique| !is_first(technique));
    }

    pub(crate) fn rungs(&self) -> &[&'static Technique] {
        &self.rungs
    }

    /// A contradiction if the board shows one, or else the first finding of the lowest rung.
    pub(crate) fn next(
        &self,
        board: &Board<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Deduction>, Stopped> {
        if let Some(contradiction) = contradiction::find(board) {
            return Ok(Some(contradiction));
        }
        let mut scan = Scan::new(board, meter);
        for technique in &self.rungs {
            if let Some(deduction) = scan.find(technique, 1)?.pop() {
                return Ok(Some(deduction));
            }
        }
        Ok(None)
    }

    /// Takes steps until there are none, and appends them to `path`.
    pub(crate) fn climb(
        &self,
        board: &mut Board<'_>,
        meter: &mut Meter<'_>,
        path: &mut Vec<Deduction>,
    ) -> End {
        loop {
            if board.is_full() && board.puzzle().is_solved_by(board.values()) {
                return End::Solved;
            }
            let deduction = match self.next(board, meter) {
                Ok(Some(deduction)) => deduction,
                Ok(None) => return End::Stuck,
                Err(Stopped) => return End::Stopped,
            };
            deduction.apply(board);
            let is_last = deduction.is_contradiction();
            path.push(deduction);
            if is_last {
                return End::Contradiction;
            }
        }
    }
}
