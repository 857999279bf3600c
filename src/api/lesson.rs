//! A technique, taught on an example.

use std::fmt;

use serde::Serialize;

use super::{Outcome, Report};
use crate::base::Error;
use crate::explain::{Board, Grade, Technique, example};
use crate::proof::Step;
use crate::puzzle::{Position, Puzzle};
use crate::render::document::{Document, Medium, Prose};
use crate::render::prose;
use crate::render::terminal::Screen;

/// A technique and one use of it. [`verify`](crate::verify) accepts its JSON.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Lesson {
    /// Its row of the table.
    #[serde(flatten)]
    pub technique: &'static Technique,
    /// The first grade of puzzle that may need it.
    pub grade: Grade,
    /// The example's puzzle.
    pub definition: Puzzle,
    /// The digits and candidates before the step.
    pub position: Position,
    /// The one step.
    pub steps: Vec<Step>,
}

/// Teaches the technique with this id on an example, which is found anew by the technique itself.
///
/// ```
/// assert_eq!(ninefold::lesson("x-wing")?.steps[0].because.len(), 2);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn lesson(id: &str) -> Result<Lesson, Error> {
    let unknown = || Error::new(format!("there is no technique {id:?}"));
    let technique = Technique::named(&id.to_lowercase()).ok_or_else(unknown)?;
    let no_example = || Error::new(format!("there is no example of {id}"));
    let puzzle = example::puzzle(technique).ok_or_else(no_example)?;
    let (board, deduction) = example::find(&puzzle, technique).ok_or_else(no_example)?;
    let marks: Vec<Vec<u8>> = board
        .geometry()
        .cells()
        .map(|cell| board.candidates(cell).iter().collect())
        .collect();
    Ok(Lesson {
        technique,
        grade: technique.grade(),
        position: Position::new(&puzzle)
            .with_entries(&puzzle, board.values())?
            .with_marks(&puzzle, &marks)?,
        steps: vec![deduction.to_step(&board)],
        definition: puzzle.clone(),
    })
}

impl Report for Lesson {
    fn outcome(&self) -> Outcome {
        Outcome::Done
    }
}

impl Prose for Lesson {
    /// A lesson is always drawn, if need be without colour.
    fn document(&self, medium: Medium) -> Document {
        let mut document = Document::new(match medium {
            Medium::PLAIN => Medium::Text(Screen::Plain),
            other => other,
        });
        let Technique {
            name,
            family,
            lesson,
            ..
        } = self.technique;
        let board = Board::new(&self.definition, Some(&self.position));
        document.heading(format!("{name} ({}, {})", family.id(), self.grade));
        document.say(*lesson);
        document.say(format!(
            "An example. r4c2 is the cell in row 4, column 2.{}",
            prose::key_to_pictures(document.screen())
        ));
        prose::rules_of_steps(&mut document, &self.definition, self.steps.iter());
        prose::steps(&mut document, board, &self.steps);
        document
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document(Medium::PLAIN).fmt(f)
    }
}
