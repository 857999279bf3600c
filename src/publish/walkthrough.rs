//! An explanation with pictures, as one file.

#[cfg(feature = "print")]
use super::printed::Printed;
#[cfg(feature = "print")]
use crate::base::Error;
use crate::render::document::{Document, html, latex, markdown};
#[cfg(feature = "print")]
use crate::render::print::{Font, Paper, pages, pdf};
use crate::render::sheet::one_line;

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
    pub(crate) fn of(mut document: Document) -> Self {
        document.title = "Sudoku, step by step".into();
        Self {
            documents: vec![document],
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
                pdf::Ink::Colour,
            )
        })
    }
}
