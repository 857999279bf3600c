//! Every step that one board offers.

use itertools::Itertools;
use serde::Serialize;

use super::guide::Guide;
use crate::base::{Meter, Stopped};
use crate::explain::{Board, Deduction, Ladder, Scan, contradiction};
use crate::proof::Step;
use crate::puzzle::{Grid, Position, Puzzle, Status};
use crate::solve::Engine;

/// Where there is no solution every candidate can be refuted, in countless ways.
const MOST_AT_A_DEAD_END: usize = 8;

/// Every step that can be taken from one position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Alternatives {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions the puzzle has.
    pub status: Status,
    /// One shortest step for each technique and distinct conclusion, untrimmed.
    pub steps: Vec<Step>,
    /// Tells `verify` that each step starts from the position, not from the step before.
    alternatives: bool,
    /// False if the budget ran out.
    pub complete: bool,
    /// The whole puzzle, with its rules.
    pub definition: Puzzle,
    /// The entries and marks that the steps start from.
    pub position: Option<Position>,
    /// Whether the puzzle or the position has no solution, so that only the simplest are listed.
    #[serde(skip)]
    pub(crate) is_dead_end: bool,
    #[serde(skip)]
    pub(crate) refused_uniqueness: bool,
}

impl Guide<'_> {
    pub(crate) fn alternatives(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
    ) -> Alternatives {
        let status = Engine::Auto
            .verdict(puzzle.geometry(), &puzzle.domains(), self.budget)
            .status;
        let (board, mut found) = (Board::new(puzzle, position), Vec::new());
        let ladder = (self.ladder)(status);
        let ahead = || Engine::Auto.verdict(puzzle.geometry(), &board.domains(), self.budget);
        let is_dead_end =
            status == Status::None || position.is_some() && ahead().status == Status::None;
        let most = if is_dead_end {
            MOST_AT_A_DEAD_END
        } else {
            usize::MAX
        };
        let ended = alternatives(&board, &ladder, most, &mut self.budget.meter(), &mut found);
        Alternatives {
            puzzle: puzzle.givens(),
            status,
            steps: found.iter().map(|found| found.to_step(&board)).collect(),
            alternatives: true,
            is_dead_end,
            complete: ended.is_ok() && status != Status::Unknown,
            definition: puzzle.clone(),
            position: position.cloned(),
            refused_uniqueness: self.assume_unique && status != Status::Unique,
        }
    }
}

/// Appends one shortest deduction for each technique and distinct conclusion, from the easiest.
/// A board that is already a dead end offers its contradiction alone.
fn alternatives(
    board: &Board<'_>,
    ladder: &Ladder,
    most: usize,
    meter: &mut Meter<'_>,
    found: &mut Vec<Deduction>,
) -> Result<(), Stopped> {
    if let Some(dead_end) = contradiction(board) {
        found.push(dead_end);
        return Ok(());
    }
    let conclusion = |deduction: &Deduction| {
        [&deduction.place[..], &deduction.remove[..]]
            .map(|cands| cands.iter().copied().sorted().dedup().collect_vec())
    };
    let mut scan = Scan::new(board, meter);
    for technique in ladder.rungs() {
        if found.len() >= most {
            break;
        }
        let mut deductions = scan.find(technique, most - found.len())?;
        deductions.sort_by_key(|deduction| deduction.because.len());
        found.extend(deductions.into_iter().unique_by(conclusion));
    }
    Ok(())
}
