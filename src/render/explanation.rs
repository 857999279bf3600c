//! An explanation in words: the verdict, the break-in, the key steps, and then all of them.

use super::document::{Document, Illustration, Medium, Paragraph, Prose, Suggestion};
use super::scene::{Scene, Symbols};
use super::terminal::{self, Screen};
use super::{forum, prose, statement};
use crate::explain::{Board, Grade, Words};
use crate::proof::Step;
use crate::puzzle::{Boxes, Grid, Position, Puzzle};
use crate::solve::Status;

/// How the steps of an explanation are written as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum StepStyle {
    /// Sentences, with candidate grids only on a terminal
    #[default]
    Prose,
    /// Sentences and candidate grids, also in a file or a pipe
    Grids,
    /// Pencil-mark grids and Eureka lines, to post on a forum
    Forum,
}

/// What the report of an explanation holds, under the same names.
pub(crate) struct Account<'a> {
    pub(crate) definition: &'a Puzzle,
    pub(crate) position: Option<&'a Position>,
    pub(crate) status: Status,
    pub(crate) grade: Option<Grade>,
    pub(crate) if_unique: Option<crate::rate::Shortcut>,
    pub(crate) break_in: Option<usize>,
    pub(crate) key_steps: &'a [usize],
    pub(crate) steps: &'a [Step],
    pub(crate) solution: Option<&'a Grid>,
    pub(crate) complete: bool,
    pub(crate) timed_out: bool,
    pub(crate) refused_uniqueness: bool,
    pub(crate) style: StepStyle,
}

const LEGEND: &str = "In the pictures the pattern's cells are yellow, and its candidates green and blue. \
    Struck candidates are removed, and a ringed one is placed.";
const ARROWS: &str =
    "A solid arrow reads \"if not this, then that\", and a dashed one \"if this, then not that\".";

impl Prose for Account<'_> {
    fn document(&self, medium: Medium) -> Document {
        let mut board = Board::new(self.definition, self.position);
        let medium = match (self.style, medium) {
            (StepStyle::Grids, Medium::Text(Screen::None)) => Medium::Text(Screen::Plain),
            (StepStyle::Forum, Medium::Text(_)) => return self.for_a_forum(board),
            _ => medium,
        };
        let mut document = Document::new(medium);
        document.say(self.opening());
        self.tell_break_in(&mut document);
        self.list_key_steps(&mut document);
        match medium {
            Medium::Pages => self.introduce_pages(&mut document, &board),
            Medium::Text(screen) => {
                self.draw(&mut document, board.values());
                prose::rules(&mut document, self.definition, |_| true);
                if !self.steps.is_empty() {
                    document.say(self.legend(screen));
                }
            }
        }
        prose::steps_with_keys(&mut document, board.clone(), self.steps, self.key_steps);
        self.steps.iter().for_each(|step| board.replay(step));
        if let Some((text, suggestion)) = self.closing(&board) {
            document.say(text);
            document.suggestions.extend(suggestion);
        }
        match self.solution {
            Some(solution) => {
                document.heading("The only solution, checked against the rules:");
                self.draw(&mut document, solution.digits());
                document.code(solution);
            }
            None if self.status != Status::None && !self.steps.is_empty() => {
                self.draw(&mut document, board.values())
            }
            None => {}
        }
        document
    }
}

impl Account<'_> {
    fn for_a_forum(&self, board: Board<'_>) -> Document {
        let mut document = Document::new(Medium::PLAIN);
        document.say(self.opening());
        document.code(format!("[code]\n{}\n[/code]", self.definition.givens()));
        prose::rules(&mut document, self.definition, |_| true);
        forum::steps(&mut document, board.clone(), self.steps);
        let mut end = board;
        self.steps.iter().for_each(|step| end.replay(step));
        self.closing(&end)
            .into_iter()
            .for_each(|(text, _)| document.say(text));
        document
    }

    /// The break-in's own sentence, and the first digit that comes of it.
    fn tell_break_in(&self, document: &mut Document) {
        let Some(number) = self.break_in else {
            return;
        };
        let (step, geometry) = (&self.steps[number - 1], self.definition.geometry());
        let mut later = self.steps.iter().zip(1..).skip(number - 1);
        let outcome = match later.find_map(|(step, at)| Some((step.place.first()?, at))) {
            Some((placed, at)) if at > number => {
                format!(
                    " That opens the way to {} = {}, in step {at}.",
                    placed.cell,
                    geometry.symbol(placed.digit)
                )
            }
            _ => String::new(),
        };
        document.say(format!(
            "The break-in is step {number}. {}{outcome}",
            step.text
        ));
    }

    fn plain(&self, digits: &[u8], screen: Screen) -> String {
        let puzzle = self.definition;
        terminal::digits(puzzle.geometry(), puzzle.given_digits(), digits, screen)
    }

    fn draw(&self, document: &mut Document, digits: &[u8]) {
        let puzzle = self.definition;
        document.picture(self.plain(digits, document.screen()), || {
            (Scene::of(puzzle).with_digits(puzzle, digits, Symbols::Digits)).with_numbers(puzzle)
        });
    }

    /// Pages draw the rules, so only the picture's text lists them.
    fn introduce_pages(&self, document: &mut Document, board: &Board<'_>) {
        let (puzzle, position) = (self.definition, self.position);
        let has_steps = !self.steps.is_empty();
        let has_links = self.steps.iter().any(|step| !step.pattern.links.is_empty());
        let notes = [
            Some(statement::of_picture(puzzle, Symbols::Digits)).filter(|rules| !rules.is_empty()),
            has_steps.then(|| self.legend(Screen::None)),
            statement::grid_numbers(puzzle.shape()),
            statement::region_numbers(puzzle.shape()),
            has_steps.then(|| LEGEND.into()),
            has_links.then(|| ARROWS.into()),
        ];
        notes
            .into_iter()
            .flatten()
            .for_each(|note| document.say(note));
        let mut plain = Document::new(Medium::PLAIN);
        plain.code(self.plain(board.values(), Screen::None));
        prose::rules(&mut plain, puzzle, |_| true);
        let scene = Scene::of(puzzle).with_notes(puzzle, position, Symbols::Digits);
        document.push(Paragraph::Picture(Illustration {
            scene: scene.with_numbers(puzzle),
            description: "The puzzle".into(),
            plain: plain.to_string(),
            has_candidates: position.is_some() || puzzle.restrictions().is_some(),
        }));
    }

    fn opening(&self) -> String {
        let verdict = match self.status {
            Status::Unique => "This puzzle has exactly one solution.",
            Status::Multiple => {
                "This puzzle has more than one solution, so it cannot be solved. The steps below hold in all of them."
            }
            Status::None => "This puzzle has no solution.",
            Status::Unknown => "Time ran out before this puzzle's solutions were counted.",
        };
        let refusal = if self.refused_uniqueness {
            " The techniques that assume one solution are not used."
        } else {
            ""
        };
        let grade = self.grade.map(|grade| match self.if_unique {
            None => format!(" Its grade is {grade}."),
            Some(easier) => format!(
                " Its grade is {grade}, but only {} for a solver who assumes that there is one solution ({}).",
                easier.grade, easier.technique
            ),
        });
        let others = self
            .steps
            .iter()
            .filter(|step| step.brief.is_none())
            .count();
        let counted = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let singles = counted(self.steps.len() - others, "forced cell");
        let length = match others {
            _ if self.status != Status::None && self.is_dead_end() => {
                " But the entries or marks hold a mistake, and lead to a contradiction.".into()
            }
            _ if self.status != Status::Unique || !self.complete || self.steps.is_empty() => {
                String::new()
            }
            0 => format!(" It takes {singles} and nothing else."),
            _ => format!(" It takes {singles} and {}.", counted(others, "other step")),
        };
        format!("{verdict}{}{length}{refusal}", grade.unwrap_or_default())
    }

    fn is_dead_end(&self) -> bool {
        self.steps.last().is_some_and(|step| step.contradiction)
    }

    /// Each key step's number, name and conclusion.
    fn list_key_steps(&self, document: &mut Document) {
        match self.key_steps.len() {
            1 if self.break_in.is_some() => return,
            0 => return,
            1 => document.say("The key step:"),
            _ => document.say("The key steps:"),
        }
        let words = Words::new(self.definition.geometry());
        // In Markdown a number would start a list of its own.
        let noun = if document.medium == Medium::Pages {
            "Step "
        } else {
            ""
        };
        document.items(self.key_steps.iter().map(|&number| {
            let step = &self.steps[number - 1];
            format!(
                "{noun}{number}. {}: {}",
                step.name,
                words.conclusion_of(step)
            )
        }));
    }

    fn legend(&self, screen: Screen) -> String {
        let mut legend = String::from("r4c2 is the cell in row 4, column 2.");
        let (numbering, houses) = match self.definition.shape().boxes() {
            Boxes::Regions(_) => ("", "row, column or region"),
            Boxes::None => ("", "row or column"),
            _ => (
                " Boxes are numbered in reading order.",
                "row, column or box",
            ),
        };
        legend += numbering;
        let others = match self.definition.rules() {
            [] => "",
            _ => ", as do any two that a rule keeps from being equal",
        };
        if self
            .steps
            .iter()
            .any(|step| step.brief.is_none() && !step.contradiction)
        {
            legend += &format!(
                " A cell's candidates are the digits not yet ruled out of it; cells that share a {houses} see each other{others}. {{1-3,7}} stands for the digits 1, 2, 3 and 7."
            );
            legend += prose::key_to_pictures(screen);
        }
        legend
    }

    fn closing(&self, board: &Board<'_>) -> Option<(&'static str, Option<Suggestion>)> {
        let is_dead_end = self.is_dead_end();
        Some(match self.status {
            _ if self.timed_out => (
                "Time ran out here, so the explanation is not complete.",
                None,
            ),
            Status::None if is_dead_end => ("So there is no solution.", Some(Suggestion::Repair)),
            _ if is_dead_end => (
                "So the entries or marks hold a mistake.",
                Some(Suggestion::FindMistake),
            ),
            Status::Multiple if board.is_full() => (
                "This is the solution that the entries and marks lead to, but not the only one.",
                None,
            ),
            Status::Multiple => (
                "That is as far as these steps go.",
                Some(Suggestion::Compare),
            ),
            _ if !self.complete => (
                "The chosen techniques go no further, so the explanation is not complete.",
                None,
            ),
            _ => return None,
        })
    }
}
