//! Every step from one position, in words.

use std::fmt;

use crate::diagnose::Alternatives;
use crate::explain::Board;
use crate::render::document::{Document, Medium, Prose};
use crate::render::prose;

impl Prose for Alternatives {
    fn document(&self, medium: Medium) -> Document {
        let board = Board::new(&self.definition, self.position.as_ref());
        let opening: String = match self.steps.len() {
            0 => "None of the chosen techniques applies here.".into(),
            1 => "One step can be taken from here.".into(),
            count => format!("Each of these {count} steps can be taken from here."),
        };
        let mut document = Document::new(medium);
        document.say(opening);
        prose::rules_of_steps(&mut document, &self.definition, self.steps.iter());
        for (step, number) in self.steps.iter().zip(1..) {
            prose::titled_step(
                &mut document,
                &board,
                step,
                &format!("{number}. {}", step.name),
            );
        }
        if !self.complete {
            document.say("Time ran out, so there may be more.");
        }
        document
    }
}

impl fmt::Display for Alternatives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document(Medium::PLAIN).fmt(f)
    }
}
