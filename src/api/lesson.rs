//! A technique, taught on an example.

use std::fmt;

use serde::Serialize;

use super::{Outcome, Report};
use crate::base::Error;
use crate::explain::{Board, Grade, Technique, example};
use crate::proof::Step;
use crate::puzzle::{Position, Puzzle};
use crate::render::prose::{self, heading, wrap};
use crate::render::terminal::Screen;

/// A technique and one use of it. [`verify`](crate::verify) accepts its JSON.
#[derive(Clone, Debug, Serialize)]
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
    let unknown = || {
        Error::new(format!(
            "there is no technique {id:?}; `ninefold techniques` lists them"
        ))
    };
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

impl Lesson {
    /// A lesson is always drawn, if need be without colour.
    pub(crate) fn prose(&self, screen: Screen) -> String {
        let screen = if screen == Screen::None {
            Screen::Plain
        } else {
            screen
        };
        let Technique {
            name,
            family,
            lesson,
            ..
        } = self.technique;
        let board = Board::new(&self.definition, Some(&self.position));
        let title = heading(&format!("{name} ({}, {})", family.id(), self.grade), screen);
        let key = format!(
            "An example. r4c2 is the cell in row 4, column 2.{}",
            prose::key_to_pictures(screen)
        );
        let example = prose::steps(board, &self.steps, screen).join("\n");
        let mut paragraphs = vec![title, wrap(lesson, 0, 0), wrap(&key, 0, 0)];
        paragraphs.extend(prose::rules_of_steps(&self.definition, self.steps.iter()));
        paragraphs.push(example);
        paragraphs.join("\n\n")
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.prose(Screen::None))
    }
}
