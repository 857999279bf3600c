//! A hint in words.

use std::fmt;

use itertools::Itertools;

use super::nudge::names;
use super::{Hint, HintKind, Level, Refutation};
use crate::explain::{Board, Words};
use crate::proof::Step;
use crate::puzzle::{Cand, Cell};
use crate::render::marked::{self, Tone};
use crate::render::prose::{self, heading, paragraph};
use crate::render::terminal::{self, Screen};
use crate::solve::Status;

impl Hint {
    /// The text of any hint that is not about a step.
    pub(super) fn headline(&self) -> String {
        match (self.kind, self.status) {
            (HintKind::Mistake, _) => return self.mistake_headline(),
            (HintKind::Solved, Status::Unique) => "The grid is full, and every digit is right.",
            (HintKind::Solved, _) => "The grid is full, and it is one of this puzzle's solutions.",
            (HintKind::NoSolution, _) => {
                "This puzzle has no solution, whatever is entered: the fault is in the puzzle."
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

    pub(crate) fn prose(&self, screen: Screen) -> String {
        let board = Board::new(&self.definition, self.position.as_ref());
        let mut paragraphs = Vec::new();
        if self.kind == HintKind::Step && self.status == Status::Multiple {
            paragraphs.push(paragraph(
                "This puzzle has more than one solution, but this much is certain.",
            ));
        }
        if self.kind != HintKind::Step || self.steps.is_empty() {
            paragraphs.push(paragraph(&self.text));
        }
        match (self.kind, &self.steps[..]) {
            (HintKind::Step, [step]) => {
                paragraphs.push(prose::titled_step(&board, step, step.name, screen));
                paragraphs.extend(self.picture(&board, screen));
                paragraphs.extend(self.marks_to_write(&board, step));
            }
            (HintKind::Step, [_, .., last]) => {
                let count = Words::capital(&Words::number(self.steps.len()));
                paragraphs.push(match last.place[..] {
                    [] => format!("{count} steps can be taken, though they place no digit."),
                    _ => format!("{count} steps lead to the next digit."),
                });
                paragraphs.extend(prose::steps(board, &self.steps, screen));
            }
            (HintKind::NoSolution, steps) => paragraphs.extend(prose::steps(board, steps, screen)),
            _ => paragraphs.extend(self.picture(&board, screen)),
        }
        paragraphs.extend(
            self.reasons
                .iter()
                .flat_map(|reason| self.reason(reason, screen)),
        );
        let reasons = self.reasons.iter().flat_map(|reason| &reason.steps);
        paragraphs.extend(prose::rules_of_steps(
            &self.definition,
            self.steps.iter().chain(reasons),
        ));
        paragraphs.extend(self.closing().map(|text| paragraph(&text)));
        paragraphs.join("\n\n")
    }

    /// On a terminal, the grid with what the hint points at, unless its step is drawn anyway.
    fn picture(&self, board: &Board<'_>, screen: Screen) -> Option<String> {
        if screen == Screen::None
            || self.kind == HintKind::Step && self.steps.iter().any(|step| step.brief.is_none())
        {
            return None;
        }
        let look = || {
            self.look
                .iter()
                .flat_map(|area| area.cells.clone())
                .collect_vec()
        };
        let cells: Vec<Cell> = match &self.pattern {
            Some(pattern) if self.level == Level::Pattern && !pattern.candidates.is_empty() => {
                return Some(terminal::pattern(board, pattern, screen));
            }
            Some(pattern) if !pattern.cells.is_empty() => pattern.cells.clone(),
            _ if self.mistake_cells.is_empty() => look(),
            _ => self.mistake_cells.clone(),
        };
        let tone = if self.mistake_cells.is_empty() {
            Tone::Notice
        } else {
            Tone::Fault
        };
        let mut board = board.clone();
        if self.kind == HintKind::Step {
            self.steps.iter().for_each(|step| board.replay(step));
        }
        (!cells.is_empty())
            .then(|| marked::grid(&self.definition, board.values(), &cells, tone, screen))
    }

    /// A removal from a cell without marks is lost unless the player marks that cell.
    fn marks_to_write(&self, board: &Board<'_>, step: &Step) -> Option<String> {
        let (position, words) = (self.position.as_ref()?, board.words());
        let mut after = board.clone();
        after.replay(step);
        let removed = step
            .remove
            .iter()
            .filter_map(|&removed| board.geometry().cand(removed));
        let unmarked = removed
            .map(|Cand { cell, .. }| cell)
            .dedup()
            .filter(|&cell| position.marks_of(cell).is_empty());
        let marks = unmarked
            .map(|cell| {
                format!(
                    "{} in {}",
                    words.digits(after.candidates(cell)),
                    words.cell(cell)
                )
            })
            .join("; ");
        (!marks.is_empty()).then(|| paragraph(&format!("To keep this, pencil in {marks}.")))
    }

    fn reason(&self, reason: &Refutation, screen: Screen) -> Vec<String> {
        if reason.steps.is_empty() {
            return Vec::new();
        }
        let board = Board::new(&self.definition, Some(&reason.position));
        let title = heading(&reason.mistake.supposition(board.geometry()), screen);
        match &reason.steps[..] {
            [step] if step.lines.is_empty() => {
                vec![format!("{title}\n{}", prose::wrap(&step.text, 4, 4))]
            }
            steps => [vec![title], prose::steps(board, steps, screen)].concat(),
        }
    }

    fn closing(&self) -> Option<String> {
        let more = format!("`--level {}` tells more.", self.level as u8 + 1);
        Some(match self.kind {
            HintKind::OutOfTime | HintKind::Solved => return None,
            _ if self.timed_out => "Time ran out, so this hint is not complete.".into(),
            HintKind::NoSolution => {
                "`ninefold diagnose` finds the clues at fault, and how to repair them.".into()
            }
            HintKind::Stuck if self.status == Status::Multiple => {
                "`ninefold diagnose` shows where they differ.".into()
            }
            HintKind::Step | HintKind::Mistake if self.level < Level::Step => more,
            HintKind::Mistake if !self.complete => {
                "The chosen techniques do not find the contradiction that follows.".into()
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.prose(Screen::None))
    }
}
