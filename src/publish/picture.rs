//! One puzzle, position or step as a picture.

#[cfg(feature = "print")]
use super::printed::Printed;
use crate::base::Error;
use crate::explain::Board;
use crate::proof::Step;
use crate::puzzle::{Grid, Position, Puzzle};
use crate::render::card::{Aside, Card};
#[cfg(feature = "print")]
use crate::render::print::{Font, pdf, png};
use crate::render::scene::{self, Scene, Symbols};
use crate::render::sheet::{Guess, one_line};
use crate::render::{statement, svg};

/// A picture of a puzzle, of a game in progress, of a solution or of one step.
///
/// ```
/// use ninefold::{Picture, Puzzle};
/// let puzzle: Puzzle = "1... ..2. .3.. ...4".replace(' ', "").parse()?;
/// let svg = Picture::new(&puzzle).title("Small & sharp").to_svg();
/// assert!(svg.contains("Small &amp; sharp"));
///
/// let explanation = ninefold::explain(&puzzle);
/// let svg = Picture::of_step(&explanation, 1)?.reasoning(true).to_svg();
/// assert!(svg.contains(explanation.steps[0].name));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    puzzle: Puzzle,
    position: Option<Position>,
    /// The last is drawn, on the grid that the others leave.
    steps: Vec<Step>,
    candidates: bool,
    symbols: Symbols,
    title: String,
    author: String,
    rules: bool,
    reasoning: bool,
    #[cfg(feature = "print")]
    fonts: Vec<Font>,
    #[cfg(feature = "print")]
    width: Option<u32>,
}

impl Picture {
    /// The puzzle as it is set, with a variant's rules in words below it.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            position: None,
            steps: Vec::new(),
            candidates: false,
            symbols: Symbols::Digits,
            title: String::new(),
            author: String::new(),
            rules: true,
            reasoning: false,
            #[cfg(feature = "print")]
            fonts: Vec::new(),
            #[cfg(feature = "print")]
            width: None,
        }
    }

    /// Adds a player's entries and marks. It fails if they belong to another puzzle.
    pub fn position(self, position: &Position) -> Result<Self, Error> {
        position.check_fits(&self.puzzle)?;
        Ok(Self {
            position: Some(position.clone()),
            ..self
        })
    }

    /// Fills the blanks from a grid, in place of any position. It fails if that differs from a given.
    pub fn solution(self, solution: &Grid) -> Result<Self, Error> {
        let position = Position::new(&self.puzzle).with_entries(&self.puzzle, solution.digits())?;
        self.position(&position)
    }

    /// Draws the last of these steps, on the candidates that those before it leave: the steps of
    /// a hint, say, or the first few of an explanation. They start from the position.
    pub fn steps(self, steps: &[Step]) -> Result<Self, Error> {
        let geometry = self.puzzle.geometry();
        match steps
            .iter()
            .flat_map(scene::candidates_of)
            .find(|&candidate| geometry.cand(candidate).is_none())
        {
            Some(stray) => Err(Error::new(format!(
                "a step has {stray}, which this puzzle lacks"
            ))),
            None => Ok(Self {
                steps: steps.to_vec(),
                ..self
            }),
        }
    }

    /// Whether each blank shows the digits that it can still hold. A step always shows them.
    #[must_use]
    pub fn candidates(self, candidates: bool) -> Self {
        Self { candidates, ..self }
    }

    /// What stands for the digits. Words always name digits.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// A title above the grid.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self {
            title: one_line(title),
            ..self
        }
    }

    /// The setter's name, below the title.
    #[must_use]
    pub fn author(self, author: &str) -> Self {
        Self {
            author: one_line(author),
            ..self
        }
    }

    /// Whether a variant's rules are stated below the grid, as they are by default.
    #[must_use]
    pub fn rules(self, rules: bool) -> Self {
        Self { rules, ..self }
    }

    /// Whether a step's name, its reasoning and a legend stand beside the grid.
    #[must_use]
    pub fn reasoning(self, reasoning: bool) -> Self {
        Self { reasoning, ..self }
    }

    /// An SVG document, which HTML can also hold as it is. Its text is in the reader's fonts.
    pub fn to_svg(&self) -> String {
        let description = match (self.title.as_str(), self.steps.last()) {
            ("", Some(step)) => step.name,
            ("", None) => "Sudoku",
            (title, _) => title,
        };
        svg::document(&self.card().picture(&Guess), description)
    }

    pub(crate) fn card(&self) -> Card {
        let has_key = self.rules && self.symbols == Symbols::Colours;
        Card {
            scene: if has_key {
                self.scene().with_key(&self.puzzle)
            } else {
                self.scene()
            },
            title: self.title.clone(),
            author: self.author.clone(),
            note: String::new(),
            caption: match self.rules {
                true => statement::of_picture(&self.puzzle, self.symbols),
                false => String::new(),
            },
            aside: self.steps.last().filter(|_| self.reasoning).map(|step| {
                let lines = step
                    .lines
                    .iter()
                    .map(|line| (line.depth + 1, line.text.clone()));
                Aside {
                    heading: step.name.into(),
                    paragraphs: [(0, step.text.clone())].into_iter().chain(lines).collect(),
                    notation: step.notation.clone().unwrap_or_default(),
                    legend: scene::legend(step),
                }
            }),
        }
    }

    fn scene(&self) -> Scene {
        let (puzzle, position) = (&self.puzzle, self.position.as_ref());
        let mut board = Board::new(puzzle, position);
        match self.steps.split_last() {
            Some((step, before)) => {
                before.iter().for_each(|step| board.replay(step));
                Scene::of(puzzle)
                    .with_board(&board, self.symbols)
                    .with_step(puzzle, step)
            }
            None if self.candidates => Scene::of(puzzle).with_board(&board, self.symbols),
            None => Scene::of(puzzle).with_notes(puzzle, position, self.symbols),
        }
    }
}

#[cfg(feature = "print")]
impl Picture {
    /// Adds a font for characters that the embedded one and those added before lack.
    #[must_use]
    pub fn font(mut self, font: Font) -> Self {
        self.fonts.push(font);
        self
    }

    /// The width of the PNG in pixels. By default a cell has 120.
    #[must_use]
    pub fn width(self, pixels: u32) -> Self {
        Self {
            width: Some(pixels),
            ..self
        }
    }

    /// A PNG. It fails if the width asked for is 0, or makes more than 40 million pixels.
    pub fn to_png(&self) -> Result<Printed, Error> {
        Printed::with(&self.fonts, |fonts| {
            png::write(&self.card().picture(fonts), self.width, fonts)
        })
    }

    /// A PDF whose one page has the picture's size. [`Booklet`](crate::Booklet) prints on paper.
    pub fn to_pdf(&self) -> Result<Printed, Error> {
        Printed::with(&self.fonts, |fonts| {
            pdf::write(
                [self.card().picture(fonts)],
                [&self.title, &self.author],
                fonts,
                pdf::Ink::Colour,
            )
        })
    }
}
