//! A hint in words.

use std::fmt;

use itertools::Itertools;

use super::dead_end;
use crate::diagnose::{Hint, HintKind, Level, Refutation};
use crate::explain::{Board, Words};
use crate::proof::Step;
use crate::puzzle::{Cand, Cell};
use crate::render::document::{Document, Medium, Paragraph, Prose, Suggestion};
use crate::render::marked::Tone;
use crate::render::prose;
use crate::render::scene::{Scene, Symbols};
use crate::render::terminal;
use crate::solve::Status;

/// Of more steps to the next digit than this, only the first is told.
const MOST_STEPS: usize = 3;

impl Prose for Hint {
    fn document(&self, medium: Medium) -> Document {
        let board = Board::new(&self.definition, self.position.as_ref());
        let mut document = Document::new(medium);
        if self.kind == HintKind::Step && self.status == Status::Multiple {
            document.say("This puzzle has more than one solution, but this much is certain.");
        }
        if self.kind != HintKind::Step || self.steps.is_empty() {
            document.say(&self.text);
        }
        if self.kind == HintKind::Step && !self.corner_marks.is_empty() {
            document.say(
                "This builds on your corner marks: a marked digit goes nowhere else in its box.",
            );
        }
        match (self.kind, &self.steps[..]) {
            (HintKind::Step, [step]) => {
                prose::titled_step(&mut document, &board, step, step.name);
                self.draw(&mut document, &board);
                (self.marks_to_write(&board, step).into_iter()).for_each(|text| document.say(text));
            }
            (HintKind::Step, [first, rest @ .., last])
                if self.steps.len() > MOST_STEPS && !self.full =>
            {
                prose::titled_step(&mut document, &board, first, first.name);
                (self.marks_to_write(&board, first).into_iter())
                    .for_each(|text| document.say(text));
                let count = Words::capital(&Words::number(rest.len() + 1));
                document.say(match last.place[..] {
                    [] => format!("{count} more steps can be taken, though they place no digit."),
                    _ => format!("{count} more steps lead to the next digit."),
                });
                document.suggest(Suggestion::WholeLists);
            }
            (HintKind::Step, [_, .., last]) => {
                let count = Words::capital(&Words::number(self.steps.len()));
                document.say(match last.place[..] {
                    [] => format!("{count} steps can be taken, though they place no digit."),
                    _ => format!("{count} steps lead to the next digit."),
                });
                prose::steps(&mut document, board, &self.steps);
            }
            (HintKind::NoSolution, steps) => {
                dead_end::likely_entries(&mut document, &self.definition, &self.likely_entries);
                dead_end::steps(&mut document, board, steps, self.full);
            }
            _ => self.draw(&mut document, &board),
        }
        (self.reasons.iter()).for_each(|reason| self.tell_reason(&mut document, reason));
        let reasons = self.reasons.iter().flat_map(|reason| &reason.steps);
        prose::rules_of_steps(
            &mut document,
            &self.definition,
            self.steps.iter().chain(reasons),
        );
        self.close(&mut document);
        document
    }
}

impl Hint {
    /// On a terminal, the grid with what the hint points at, unless its step is drawn anyway.
    fn draw(&self, document: &mut Document, board: &Board<'_>) {
        if document.medium == Medium::PLAIN
            || self.kind == HintKind::Step && self.steps.iter().any(|step| step.brief.is_none())
        {
            return;
        }
        let look = || {
            self.look
                .iter()
                .flat_map(|area| area.cells.clone())
                .collect_vec()
        };
        let cells: Vec<Cell> = match &self.pattern {
            Some(pattern) if self.level == Level::Pattern && !pattern.candidates.is_empty() => {
                let scene = || Scene::of(&self.definition).with_board(board, Symbols::Digits);
                return document
                    .picture(terminal::pattern(board, pattern, document.screen()), scene);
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
        if !cells.is_empty() {
            document.grid(&self.definition, board.values(), &cells, tone);
        }
    }

    /// A removal from a cell without marks is lost unless the player marks that cell.
    fn marks_to_write(&self, board: &Board<'_>, step: &Step) -> Option<String> {
        let (position, words) = (self.position.as_ref(), board.words());
        let mut after = board.clone();
        after.replay(step);
        let removed = step
            .remove
            .iter()
            .filter_map(|&removed| board.geometry().cand(removed));
        let unmarked = removed
            .map(|Cand { cell, .. }| cell)
            .dedup()
            .filter(|&cell| position.is_none_or(|position| position.marks_of(cell).is_empty()));
        let unmarked = unmarked.collect_vec();
        let sets = unmarked.iter().map(|&cell| after.candidates(cell)).unique();
        let marks = sets
            .map(|set| {
                let cells = unmarked
                    .iter()
                    .copied()
                    .filter(|&cell| after.candidates(cell) == set);
                format!("{} in {}", words.digits(set), words.cells(cells))
            })
            .join("; ");
        (!marks.is_empty()).then(|| format!("To keep this, pencil in {marks}."))
    }

    fn tell_reason(&self, document: &mut Document, reason: &Refutation) {
        let board = Board::new(&self.definition, Some(&reason.position));
        let title = reason.mistake.supposition(board.geometry());
        match &reason.steps[..] {
            [] => {}
            [step] if step.lines.is_empty() => {
                document.block(title, vec![Paragraph::Text(step.text.clone())])
            }
            steps => {
                document.heading(title);
                dead_end::steps(document, board, steps, self.full);
            }
        }
    }

    fn close(&self, document: &mut Document) {
        match self.kind {
            HintKind::OutOfTime | HintKind::Solved => {}
            _ if self.timed_out => document.say("Time ran out, so this hint is not complete."),
            HintKind::NoSolution => document.suggest(Suggestion::Repair),
            HintKind::Stuck if self.status == Status::Multiple => {
                document.suggest(Suggestion::Compare)
            }
            HintKind::Step | HintKind::Mistake if self.level < Level::Step => {
                document.suggest(Suggestion::HintLevel(self.level as u8 + 1))
            }
            HintKind::Mistake if !self.complete => {
                document.say("The chosen techniques do not find the contradiction that follows.")
            }
            _ => {}
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document(Medium::PLAIN).fmt(f)
    }
}
