//! Prose as one type: headings, paragraphs and pictures.
//!
//! A report writes its [`Document`] once. Each file here draws it in one format, and
//! `print::pages` as PDF.

pub(crate) mod html;
pub(crate) mod latex;
pub(crate) mod markdown;
mod text;

use super::marked::{self, Tone};
use super::scene::{Figure, Layer, Paint, Scene, Symbols};
use super::terminal::Screen;
use crate::drawing::figure::centre;
use crate::puzzle::{Cell, Puzzle};

/// A report that can be told in words.
pub(crate) trait Prose {
    fn document(&self, medium: Medium) -> Document;
}

/// Where a document will be read, which decides the pictures that are worth making.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Text(Screen),
    /// HTML, Markdown, LaTeX or PDF.
    Pages,
}

impl Medium {
    /// What a report displays as.
    pub(crate) const PLAIN: Self = Self::Text(Screen::None);
}

/// What the reader might ask for next. Only a front end knows how, so no format draws these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    /// A diagnosis of a puzzle without a solution.
    Repair,
    /// A diagnosis of a puzzle with several.
    Compare,
    /// A hint about the player's mistake.
    FindMistake,
    /// To give the player's own digits apart from the puzzle.
    Entries,
    HintLevel(u8),
    /// The report as data, whose lists are whole.
    WholeLists,
    /// The lines of the trials that are told in outline.
    WholeTrials,
    Minimize {
        is_symmetric: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) medium: Medium,
    pub(crate) sections: Vec<Section>,
    pub(crate) suggestions: Vec<Suggestion>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Section {
    pub(crate) heading: Option<String>,
    pub(crate) paragraphs: Vec<Paragraph>,
    /// Whether it is one block, as a step is. In text its paragraphs are then indented.
    is_block: bool,
}

/// A no-break space holds its neighbours together.
#[derive(Clone, Debug)]
pub(crate) enum Paragraph {
    Text(String),
    /// A line of a list, and how deep it is nested, from 0.
    Item(usize, String),
    /// Notation, or a grid as one line.
    Code(String),
    /// Short phrases, which text sets in columns.
    Terms(Vec<String>),
    /// A section has at most one, which pages set beside its words.
    Picture(Illustration),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Illustration {
    /// Empty unless the medium is pages.
    pub(crate) scene: Scene,
    /// What it shows, for a reader who cannot see it.
    pub(crate) description: String,
    /// The same in characters.
    pub(crate) plain: String,
    pub(crate) has_candidates: bool,
}

/// A paragraph of words as pages set it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Text,
    Item(usize),
    Code,
}

impl Section {
    pub(crate) fn picture(&self) -> Option<&Illustration> {
        self.paragraphs
            .iter()
            .find_map(|paragraph| match paragraph {
                Paragraph::Picture(picture) => Some(picture),
                _ => None,
            })
    }

    /// All but the picture.
    pub(crate) fn words(&self) -> impl Iterator<Item = (Role, String)> {
        /// Deeper items keep this indent, so that their lines still have room.
        const DEEPEST: usize = 10;
        self.paragraphs
            .iter()
            .filter_map(|paragraph| match paragraph {
                Paragraph::Text(text) => Some((Role::Text, text.clone())),
                Paragraph::Item(depth, text) => {
                    Some((Role::Item(DEEPEST.min(*depth)), text.clone()))
                }
                Paragraph::Code(text) => Some((Role::Code, text.clone())),
                Paragraph::Terms(terms) => Some((Role::Item(0), terms.join("; "))),
                Paragraph::Picture(_) => None,
            })
    }
}

impl Document {
    pub(crate) fn new(medium: Medium) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            medium,
            sections: Vec::new(),
            suggestions: Vec::new(),
        }
    }

    /// How grids are drawn in characters.
    pub(crate) fn screen(&self) -> Screen {
        match self.medium {
            Medium::Text(screen) => screen,
            Medium::Pages => Screen::None,
        }
    }

    /// Empty if there is no author.
    pub(crate) fn byline(&self) -> String {
        match self.author.as_str() {
            "" => String::new(),
            author => format!("by {author}"),
        }
    }

    pub(crate) fn push(&mut self, paragraph: Paragraph) {
        let is_picture = matches!(paragraph, Paragraph::Picture(_));
        let is_open =
            |last: &&mut Section| !(last.is_block || is_picture && last.picture().is_some());
        match self.sections.last_mut().filter(is_open) {
            Some(section) => section.paragraphs.push(paragraph),
            None => self.sections.push(Section {
                paragraphs: vec![paragraph],
                ..Section::default()
            }),
        }
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.push(Paragraph::Text(text.into()));
    }

    pub(crate) fn code(&mut self, text: impl ToString) {
        self.push(Paragraph::Code(text.to_string()));
    }

    /// Starts a section.
    pub(crate) fn heading(&mut self, text: impl Into<String>) {
        self.sections.push(Section {
            heading: Some(text.into()),
            ..Section::default()
        });
    }

    /// A whole section that reads as one block.
    pub(crate) fn block(&mut self, heading: impl Into<String>, paragraphs: Vec<Paragraph>) {
        self.sections.push(Section {
            heading: Some(heading.into()),
            paragraphs,
            is_block: true,
        });
    }

    /// A list, under the heading or the paragraph before it.
    pub(crate) fn items(&mut self, items: impl IntoIterator<Item = String>) {
        (items.into_iter()).for_each(|item| self.push(Paragraph::Item(0, item)));
    }

    /// A drawing in characters, and on pages the scene that it stands for.
    pub(crate) fn picture(&mut self, plain: String, scene: impl FnOnce() -> Scene) {
        let heading = self.sections.last().and_then(|last| last.heading.clone());
        self.push(Paragraph::Picture(Illustration {
            scene: (self.medium == Medium::Pages)
                .then(scene)
                .unwrap_or_default(),
            description: heading.unwrap_or_else(|| "The puzzle".into()),
            plain,
            has_candidates: false,
        }));
    }

    /// The digits of a puzzle's cells, with `cells` pointed out.
    pub(crate) fn grid(&mut self, puzzle: &Puzzle, digits: &[u8], cells: &[Cell], tone: Tone) {
        let plain = marked::grid(puzzle, digits, cells, tone, self.screen());
        self.picture(plain, || {
            let mut scene = Scene::of(puzzle).with_digits(puzzle, digits, Symbols::Digits);
            let paint = match tone {
                Tone::Notice => Paint::Tint,
                Tone::Fault => Paint::Removed,
            };
            for &cell in cells {
                scene.add(
                    Layer::Tint,
                    Figure::rectangle(centre(cell), [1.0; 2], paint),
                );
            }
            scene.with_numbers(puzzle)
        });
    }

    /// Two grids to compare, with `cells` pointed out in both.
    pub(crate) fn pair(&mut self, puzzle: &Puzzle, grids: [&[u8]; 2], cells: &[Cell]) {
        let Medium::Text(screen) = self.medium else {
            return (grids.iter())
                .for_each(|digits| self.grid(puzzle, digits, cells, Tone::Notice));
        };
        let [left, right] =
            grids.map(|digits| marked::grid(puzzle, digits, cells, Tone::Notice, screen));
        self.picture(marked::side_by_side(&left, &right), Scene::default);
    }

    pub(crate) fn suggest(&mut self, suggestion: Suggestion) {
        if !self.suggestions.contains(&suggestion) {
            self.suggestions.push(suggestion);
        }
    }
}
