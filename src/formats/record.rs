//! A puzzle with what its file says about it.

use itertools::Itertools;
use serde::Serialize;

use super::limits;
use super::read::prose;
use crate::base::Error;
use crate::puzzle::{Digits, Geometry, Position, Puzzle, Rule, Shape};

/// One puzzle of a file, with what the file says about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The player's entries and marks, if the file is a saved game.
    pub position: Option<Position>,
    /// The digits that the player has noted in each cell's corners. Unlike the position's marks,
    /// they need not be all of a cell's candidates, so nothing is concluded from them.
    pub corner_marks: Option<Vec<Vec<u8>>>,
    /// The line on which the record starts, from 1.
    pub line: usize,
    /// Its id, title, author and comment.
    pub about: About,
    /// The solution that the file states, as it is written there. Nothing has checked it.
    pub solution: Option<String>,
    /// What a user should know about how it was read, such as drawings that may carry rules.
    pub warnings: Vec<String>,
    /// How it was read, if the file is a picture of its grid.
    #[cfg(feature = "photo")]
    pub photo: Option<Box<crate::photo::Photo>>,
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            position: None,
            corner_marks: None,
            line: 1,
            about: About::default(),
            solution: None,
            warnings: Vec::new(),
            #[cfg(feature = "photo")]
            photo: None,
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
            if self.puzzle.is_solved_by(&digits) || self.is_solved_inside(&digits) {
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

    /// A saved game. The entries may repeat the givens.
    pub(super) fn game(puzzle: Puzzle, entries: &[u8], marks: &[Digits]) -> Result<Self, Error> {
        Self::from(puzzle).with_play(entries, marks)
    }

    /// Sets the entries and marks. There is no position if nothing has been entered or marked.
    pub(super) fn with_play(mut self, entries: &[u8], marks: &[Digits]) -> Result<Self, Error> {
        let fresh = Position::new(&self.puzzle);
        let position = fresh
            .clone()
            .with_entries(&self.puzzle, entries)?
            .with_marks(&self.puzzle, &lists(marks))?;
        self.position = (position != fresh).then_some(position);
        Ok(self)
    }

    /// Whether digits that leave out just the extra cells break no rule at a glance.
    fn is_solved_inside(&self, digits: &[u8]) -> bool {
        let geometry = self.puzzle.geometry();
        let (inside, extra) = digits.split_at(geometry.grid_cells().len());
        let domain = |cell: usize| match digits[cell] {
            0 => self.puzzle.allowed(cell),
            digit => self.puzzle.allowed(cell) & Digits::single(digit),
        };
        let fits = |(cell, &digit): (usize, &u8)| {
            digit != 0
                && !domain(cell).is_empty()
                && geometry
                    .peers(cell)
                    .iter()
                    .all(|peer| digits[peer] != digit)
        };
        let mut checks = (0..geometry.rules().len()).flat_map(|rule| geometry.checks(rule));
        extra.iter().all_equal_value() == Ok(&0)
            && inside.iter().enumerate().all(fits)
            && checks.all(|check| check.admits(domain))
    }

    /// The givens with the entries.
    pub(super) fn filled(&self) -> Vec<u8> {
        self.position_or_new().filled(&self.puzzle)
    }

    pub(super) fn marks(&self) -> Vec<Digits> {
        let position = self.position_or_new();
        let cells = self.puzzle.geometry().cells();
        cells.map(|cell| position.marks_of(cell)).collect()
    }

    pub(super) fn position_or_new(&self) -> Position {
        self.position
            .clone()
            .unwrap_or_else(|| Position::new(&self.puzzle))
    }

    /// Marks that are no digit of the puzzle, or in no cell of it, are dropped.
    pub(super) fn set_corner_marks(&mut self, marks: &[Digits]) {
        let geometry = self.puzzle.geometry();
        let fitting = |cell| {
            marks
                .get(cell)
                .map_or(Digits::NONE, |&own| own & geometry.all_digits())
        };
        let marks = geometry.cells().map(fitting).collect_vec();
        self.corner_marks = marks
            .iter()
            .any(|own| !own.is_empty())
            .then(|| lists(&marks));
    }

    /// Keeps the digits as the stated solution if they fill the grid.
    pub(super) fn set_solution(&mut self, digits: &[u8]) {
        let geometry = self.puzzle.geometry();
        if geometry.check_digits(digits).is_ok() && !digits.contains(&0) {
            self.solution = Some(geometry.grid(digits.to_vec()).to_string());
        }
    }

    pub(super) fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if self.warnings.len() < limits::WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Keeps rules that are stated in words. The reader warns of them.
    pub(super) fn add_prose(&mut self, text: &str) {
        self.about.offer("comment", text);
        self.keep_prose(text.trim());
    }

    /// Keeps any text that speaks of a rule which the puzzle does not have.
    pub(super) fn notice(&mut self, text: &str) {
        if prose::names_missing_rule(text, &self.puzzle) {
            self.keep_prose(text.trim());
        }
    }

    /// As [`Self::notice`], for a title or a remark. Those of a variant name rules at will.
    pub(super) fn notice_remark(&mut self, text: &str) {
        if prose::is_plain(&self.puzzle)
            || text.split_whitespace().count() > 2 && text.ends_with('.')
        {
            self.notice(text);
        }
    }

    fn keep_prose(&mut self, text: &str) {
        match &mut self.about.prose_rules {
            _ if prose::states_usual_rules(text) => {}
            Some(known) if known.len() > limits::PROSE || known.contains(text) => {}
            Some(known) => known.extend(["\n", text]),
            unset => *unset = Some(text.into()),
        }
    }

    /// The same cells with these boxes, and with those of the rules that are new.
    pub(super) fn rebuilt(mut self, shape: Shape, added: &[Rule]) -> Result<Self, Error> {
        let old = &self.puzzle;
        let added = added.iter().filter(|rule| !old.rules().contains(rule));
        let rules = old.rules().iter().chain(added).cloned().collect_vec();
        if &shape == old.shape() && rules.len() == old.rules().len() {
            return Ok(self);
        }
        let geometry = Geometry::new(shape, rules, old.geometry().alphabet())?;
        let puzzle = Puzzle::on(geometry, old.given_digits().to_vec())?;
        let allowed = old.restrictions().map(<[Digits]>::to_vec);
        self.puzzle = allowed.into_iter().fold(puzzle, Puzzle::restricted_to);
        Ok(self)
    }

    pub(super) fn with_rules(self, added: &[Rule]) -> Result<Self, Error> {
        let shape = self.puzzle.shape().clone();
        self.rebuilt(shape, added)
    }
}

fn lists(marks: &[Digits]) -> Vec<Vec<u8>> {
    marks.iter().map(|digits| digits.iter().collect()).collect()
}

/// The free text that comes with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// Words that may state rules beyond the puzzle's own. No answer takes them into account.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prose_rules: Option<String>,
    /// Fog that hides clues from a player, and changes no solution: the cells that are clear at the
    /// start, then any triggers, as in `r1c1 r1c2; r1c1 reveals r2c1 r2c2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fog: Option<String>,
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
}
