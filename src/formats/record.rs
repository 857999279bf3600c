//! A puzzle with what its file says about it.

use itertools::Itertools;
use serde::Serialize;

use crate::base::Error;
use crate::puzzle::{Position, Puzzle};

/// One puzzle of a file, with what the file says about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The player's entries and marks, if the file is a saved game.
    pub position: Option<Position>,
    /// The line on which the record starts, from 1.
    pub line: usize,
    /// Its id, title, author and comment.
    pub about: About,
    /// The solution that the file states, as it is written there. Nothing has checked it.
    pub solution: Option<String>,
    /// What a user should know about how it was read, such as drawings that may carry rules.
    pub warnings: Vec<String>,
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            position: None,
            line: 1,
            about: About::default(),
            solution: None,
            warnings: Vec::new(),
        }
    }
}

impl Record {
    /// Whether the solution that the file states solves the puzzle, and if not, why. There is no
    /// answer if the file states none.
    pub fn check_solution(&self) -> Option<Result<(), Error>> {
        let stated: String = self.solution.as_ref()?.split_whitespace().collect();
        let geometry = self.puzzle.geometry();
        Some(geometry.read_line(&stated).and_then(|digits| {
            if self.puzzle.is_solved_by(&digits) {
                return Ok(());
            }
            let in_cell = geometry.cells().find_map(|cell| match digits[cell] {
                0 => Some(format!("{} is blank", geometry.cell(cell))),
                digit if self.puzzle.allowed(cell).contains(digit) => None,
                digit => Some(format!(
                    "the puzzle does not allow {} in {}",
                    geometry.symbol(digit),
                    geometry.cell(cell)
                )),
            });
            let in_house = || {
                geometry.houses().iter().find_map(|house| {
                    let twice = house
                        .cells
                        .iter()
                        .map(|&cell| digits[cell])
                        .duplicates()
                        .next()?;
                    Some(format!(
                        "{} holds {} twice",
                        house.name,
                        geometry.symbol(twice)
                    ))
                })
            };
            Err(Error::new(in_cell.or_else(in_house).unwrap_or_else(|| {
                "it breaks one of the puzzle's rules".into()
            })))
        }))
    }
}

/// The free text that comes with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct About {
    /// Its key in a data set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Its setter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Anything else: a rating, a remark, rules in prose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
}

impl About {
    /// The names of the fields, in the order of [`Self::fields`].
    pub(crate) const NAMES: [&str; 4] = ["id", "title", "author", "comment"];

    pub(crate) fn fields(&self) -> [Option<&str>; 4] {
        [&self.id, &self.title, &self.author, &self.comment].map(Option::as_deref)
    }

    /// The field that a column, key or element of this name fills.
    pub(super) fn field(&mut self, name: &str) -> Option<&mut Option<String>> {
        Some(match name.trim().to_ascii_lowercase().as_str() {
            "id" | "puzzle_id" | "puzzle id" | "index" | "no" | "no." | "#" | "number" => {
                &mut self.id
            }
            "title" | "name" => &mut self.title,
            "author" | "setter" => &mut self.author,
            "comment" | "comments" | "note" | "notes" | "description" | "ruleset" | "source" => {
                &mut self.comment
            }
            _ => return None,
        })
    }

    /// Fills the field of that name, if there is one and it is still empty.
    pub(super) fn offer(&mut self, name: &str, text: &str) {
        if let Some(field @ None) = self.field(name) {
            *field = Some(text.trim())
                .filter(|text| !text.is_empty())
                .map(String::from);
        }
    }

    /// Fills the empty fields from `other`.
    pub(super) fn complete_from(&mut self, other: &Self) {
        for (name, text) in Self::NAMES.into_iter().zip(other.fields()) {
            self.offer(name, text.unwrap_or_default());
        }
    }
}
