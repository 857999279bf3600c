//! The text of a hint that is not about a step.

use super::nudge::names;
use super::report::{Hint, HintKind, Level};
use crate::explain::Words;
use crate::puzzle::Status;

impl Hint {
    /// The text of any hint that is not about a step.
    pub(super) fn headline(&self) -> String {
        match (self.kind, self.status) {
            (HintKind::Mistake, _) => return self.mistake_headline(),
            (HintKind::Solved, Status::Unique) => "The grid is full, and every digit is right.",
            (HintKind::Solved, _) => "The grid is full, and it is one of this puzzle's solutions.",
            (HintKind::NoSolution, _) => {
                "These givens have no solution, whatever is entered. Either the puzzle is at fault, or some of them are your own entries."
            }
            (HintKind::Stuck, Status::Multiple) => {
                "No step applies here, and this puzzle has more than one solution."
            }
            (HintKind::Stuck, _) => "None of the chosen techniques applies here.",
            (HintKind::OutOfTime | HintKind::Step, _) => "Time ran out before a hint was found.",
        }
        .into()
    }

    fn mistake_headline(&self) -> String {
        let there_are = match self.mistake_count {
            None => return "Something that you entered or erased is wrong.".into(),
            Some(1) => "There is one mistake".into(),
            Some(count) => format!("There are {} mistakes", Words::number(count)),
        };
        match (&self.mistakes, self.level) {
            (Some(mistakes), _) => {
                format!("{there_are}. {}", mistakes.tell(self.definition.geometry()))
            }
            (_, Level::Pattern) => format!(
                "{there_are}, in {}.",
                Words::list(&self.mistake_cells, "and")
            ),
            _ => format!("{there_are}, in {}.", names(&self.look)),
        }
    }
}
