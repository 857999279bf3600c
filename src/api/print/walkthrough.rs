//! An explanation with pictures, as one file.

use crate::api::{Explanation, Symbols};
use crate::api::{Font, Paper, Printed};
#[cfg(feature = "print")]
use crate::base::Error;
use crate::explain::Board;
use crate::proof::Step;
use crate::render::document::{Document, Illustration, Paragraph, Section, html, latex, markdown};
#[cfg(feature = "print")]
use crate::render::print::{pages, pdf};
use crate::render::scene::Scene;
use crate::render::sheet::one_line;
use crate::render::terminal::{self, Screen};
use crate::render::{prose, statement};
use crate::solve::Status;

/// Steps are drawn until their pictures hold this many shapes, which is over 150 pictures of a
/// 9x9 or a few megabytes. The key steps are drawn regardless.
const MOST_SHAPES: usize = 40_000;
/// Deeper trials keep this indent, so that their lines still have room.
const DEEPEST: usize = 10;

const LEGEND: &str = "In the pictures the pattern's cells are yellow, and its candidates green and blue. \
    Struck candidates are removed, and a ringed one is placed.";
const PLAIN_LEGEND: &str = "\n* marks the pattern, and the digits after - are removed.";
const ARROWS: &str =
    "A solid arrow reads \"if not this, then that\", and a dashed one \"if this, then not that\".";

/// An explanation with a picture of each step that is more than a forced cell, as one file.
///
/// ```
/// use ninefold::Walkthrough;
/// let puzzle = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";
/// let explanation = ninefold::explain(&puzzle.parse()?);
/// let page = Walkthrough::new(&explanation).title("Shortz 301").to_html();
/// assert!(page.contains("<svg"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walkthrough {
    /// One for each puzzle, and at least one.
    documents: Vec<Document>,
    #[cfg(feature = "print")]
    paper: Paper,
    #[cfg(feature = "print")]
    fonts: Vec<Font>,
}

impl Walkthrough {
    /// The walk-through of one explanation.
    pub fn new(explanation: &Explanation) -> Self {
        Self {
            documents: vec![Document {
                title: "Sudoku, step by step".into(),
                author: String::new(),
                sections: sections(explanation),
            }],
            #[cfg(feature = "print")]
            paper: Paper::A4,
            #[cfg(feature = "print")]
            fonts: Vec::new(),
        }
    }

    /// Its title. A blank one is ignored.
    #[must_use]
    pub fn title(mut self, title: &str) -> Self {
        if !one_line(title).is_empty() {
            self.documents[0].title = one_line(title);
        }
        self
    }

    /// The setter's name, below the title.
    #[must_use]
    pub fn author(mut self, author: &str) -> Self {
        self.documents[0].author = one_line(author);
        self
    }

    /// Adds another puzzle's walk-through, under its own title, to the same file.
    #[must_use]
    pub fn followed_by(mut self, other: Self) -> Self {
        self.documents.extend(other.documents);
        self
    }

    /// A web page that loads nothing else.
    pub fn to_html(&self) -> String {
        html::write(&self.documents)
    }

    /// Markdown, with each picture inside it both as an image and as text.
    pub fn to_markdown(&self) -> String {
        markdown::write(&self.documents)
    }

    /// A LaTeX document with TikZ pictures. A title in another script than Latin needs LuaLaTeX
    /// or XeLaTeX: pdfLaTeX warns, and shows each such character's number.
    pub fn to_latex(&self) -> String {
        latex::write(&self.documents)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn latex_warning(&self) -> Option<String> {
        let symbols = Printed::name_characters(&latex::beyond_latin(&self.documents))?;
        Some(format!(
            "pdflatex lacks {symbols}; use lualatex or xelatex, and name a font in the file's preamble"
        ))
    }
}

#[cfg(feature = "print")]
impl Walkthrough {
    /// The size of the PDF's pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Adds a font for characters that the PDF's own and those added before lack.
    #[must_use]
    pub fn font(mut self, font: Font) -> Self {
        self.fonts.push(font);
        self
    }

    /// A PDF, with a bookmark for each picture.
    pub fn to_pdf(&self) -> Result<Printed, Error> {
        let Document { title, author, .. } = &self.documents[0];
        Printed::with(&self.fonts, |fonts| {
            pdf::write(
                pages::of_documents(&self.documents, self.paper, fonts),
                [title, author],
                fonts,
            )
        })
    }
}

fn sections(explanation: &Explanation) -> Vec<Section> {
    let (puzzle, steps) = (&explanation.definition, &explanation.steps);
    let mut board = Board::new(puzzle, explanation.position.as_ref());
    let mut sections = vec![opening(explanation, &board)];
    let (mut number, mut shapes) = (1, 0);
    // Where all steps are forced cells, the first is drawn as an example of them.
    let examples = usize::from(steps.iter().all(|step| step.brief.is_some())).min(steps.len());
    for run in steps[..examples]
        .chunks(1)
        .chain(prose::runs(&steps[examples..]))
    {
        let is_key = explanation.key_steps.contains(&number);
        let mut section = match run {
            [step] => told(step, number, is_key),
            _ => Section {
                heading: Some(prose::title_of_singles(run, number)),
                paragraphs: vec![Paragraph::Text(prose::list_of_singles(&board, run))],
                picture: None,
            },
        };
        if is_key || number <= examples || run[0].brief.is_none() && shapes < MOST_SHAPES {
            let scene = Scene::of(puzzle)
                .with_board(&board, Symbols::Digits)
                .with_step(puzzle, &run[0]);
            shapes += scene.figures().count();
            section.picture = Some(Illustration {
                scene,
                description: format!("Step {number}: {}", run[0].name),
                plain: terminal::step(&board, &run[0], Screen::Plain) + PLAIN_LEGEND,
                has_candidates: true,
            });
        }
        sections.push(section);
        run.iter().for_each(|step| board.replay(step));
        number += run.len();
    }
    sections.extend(ending(explanation, &board));
    sections
}

fn opening(explanation: &Explanation, board: &Board<'_>) -> Section {
    let (puzzle, position) = (&explanation.definition, explanation.position.as_ref());
    let rules = statement::of_picture(puzzle, Symbols::Digits);
    let mut paragraphs = Vec::from_iter((!rules.is_empty()).then_some(Paragraph::Text(rules)));
    paragraphs.push(Paragraph::Text(explanation.opening()));
    if let Some((title, lines)) = explanation.key_step_lines() {
        paragraphs.push(Paragraph::Text(title.into()));
        paragraphs.extend(
            lines
                .into_iter()
                .map(|line| Paragraph::Item(0, format!("Step {line}"))),
        );
    }
    let steps = &explanation.steps;
    let notes = [
        (!steps.is_empty()).then(|| explanation.legend(Screen::None)),
        statement::grid_numbers(puzzle.shape()),
        statement::region_numbers(puzzle.shape()),
        (!steps.is_empty()).then(|| LEGEND.into()),
        steps
            .iter()
            .any(|step| !step.pattern.links.is_empty())
            .then(|| ARROWS.into()),
    ];
    paragraphs.extend(notes.into_iter().flatten().map(Paragraph::Text));
    let scene = Scene::of(puzzle).with_notes(puzzle, position, Symbols::Digits);
    let mut picture = grid(board, scene, board.values(), "The puzzle");
    picture.has_candidates = position.is_some() || puzzle.restrictions().is_some();
    picture.plain = [vec![picture.plain], prose::rules(puzzle, |_| true)]
        .concat()
        .join("\n\n");
    Section {
        heading: None,
        paragraphs,
        picture: Some(picture),
    }
}

fn told(step: &Step, number: usize, is_key: bool) -> Section {
    let lines = step
        .lines
        .iter()
        .map(|line| Paragraph::Item(line.depth.min(DEEPEST), line.text.clone()));
    let notation = step.notation.clone().map(Paragraph::Code);
    Section {
        heading: Some(format!(
            "{number}. {}{}",
            step.name,
            if is_key { " (key step)" } else { "" }
        )),
        paragraphs: [Paragraph::Text(step.text.clone())]
            .into_iter()
            .chain(lines)
            .chain(notation)
            .collect(),
        picture: None,
    }
}

fn ending(explanation: &Explanation, board: &Board<'_>) -> Option<Section> {
    let puzzle = &explanation.definition;
    let closing = explanation
        .closing(board)
        .map(|text| Paragraph::Text(text.replace('`', "\"")));
    let (heading, digits) = match &explanation.solution {
        Some(solution) => ("The solution", Some(solution.digits())),
        None if explanation.status != Status::None && !explanation.steps.is_empty() => {
            ("Where the steps end", Some(board.values()))
        }
        None => ("The end", None),
    };
    let picture = digits.map(|digits| {
        grid(
            board,
            Scene::of(puzzle).with_digits(puzzle, digits, Symbols::Digits),
            digits,
            heading,
        )
    });
    (closing.is_some() || picture.is_some()).then(|| Section {
        heading: Some(heading.into()),
        paragraphs: closing.into_iter().collect(),
        picture,
    })
}

fn grid(board: &Board<'_>, scene: Scene, digits: &[u8], description: &str) -> Illustration {
    let puzzle = board.puzzle();
    Illustration {
        scene: scene.with_numbers(puzzle),
        description: description.into(),
        plain: terminal::digits(
            puzzle.geometry(),
            puzzle.given_digits(),
            digits,
            Screen::None,
        ),
        has_candidates: false,
    }
}
