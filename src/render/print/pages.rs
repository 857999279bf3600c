//! Paper, margins and page numbers, and a document's flow from page to page.

use serde::{Deserialize, Serialize};

use crate::render::document::{Document, Role, Section};
use crate::render::scene::Point;
use crate::render::sheet::{Align, Ruler, Sheet, Style};

const MARGIN: f32 = 46.0;
/// Above the lower margin, for the page number.
const FOOT: f32 = 12.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm
    #[default]
    A4,
    /// 8.5 by 11 inches
    Letter,
}

impl Paper {
    /// In points, upright.
    pub(crate) fn size(self) -> Point {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// The room within the margins of a page of this size.
pub(super) fn room([width, height]: Point) -> Point {
    [width - 2.0 * MARGIN, height - 2.0 * MARGIN - FOOT]
}

/// A page with `body` within its margins, and its number if it has one.
pub(super) fn page(size: Point, mut body: Sheet, number: Option<usize>) -> Sheet {
    let mut page = Sheet::new(size);
    page.bookmarks.extend(
        body.bookmarks
            .drain(..)
            .map(|(top, heading)| (top + MARGIN, heading)),
    );
    page.insert([MARGIN; 2], body);
    if let Some(number) = number {
        let style = Style::quiet(9.0).aligned(Align::Centre);
        page.line([0.0, size[1] - MARGIN], number.to_string(), style);
    }
    page
}

/// A document's pages. Each starts a new one.
pub(crate) fn of_documents(documents: &[Document], paper: Paper, ruler: &dyn Ruler) -> Vec<Sheet> {
    let bodies = flow(documents, room(paper.size()), 9.5, ruler)
        .into_iter()
        .zip(1..);
    bodies
        .map(|(body, number)| page(paper.size(), body, Some(number)))
        .collect()
}

/// Documents cut into the bodies of pages, with text of this size.
pub(crate) fn flow(
    documents: &[Document],
    room: Point,
    size: f32,
    ruler: &dyn Ruler,
) -> Vec<Sheet> {
    let mut flow = Flow {
        room,
        size,
        pages: Vec::new(),
        top: 0.0,
        ruler,
    };
    for document in documents {
        flow.turn();
        flow.paragraph(&document.title, Style::bold(size + 12.5), 0.0);
        flow.paragraph(&document.byline(), Style::quiet(11.0), 0.0);
        flow.bookmark(0.0, &document.title);
        document
            .sections
            .iter()
            .for_each(|section| flow.section(section));
    }
    flow.pages
}

struct Flow<'a> {
    room: Point,
    size: f32,
    pages: Vec<Sheet>,
    /// Where on the last page the next line goes.
    top: f32,
    ruler: &'a dyn Ruler,
}

impl Flow<'_> {
    const GUTTER: f32 = 16.0;

    fn turn(&mut self) {
        self.pages.push(Sheet::new(self.room));
        self.top = 0.0;
    }

    /// Turns the page unless it has this much room left.
    fn reserve(&mut self, height: f32) -> &mut Sheet {
        if self.top + height > self.room[1] && self.top > 0.0 {
            self.turn();
        }
        self.pages
            .last_mut()
            .expect("a document starts with a page")
    }

    fn bookmark(&mut self, top: f32, heading: &str) {
        if let Some(page) = self.pages.last_mut() {
            page.bookmarks.push((top, heading.into()));
        }
    }

    fn paragraph(&mut self, text: &str, style: Style, indent: f32) {
        for line in self.ruler.wrap(text, style, self.room[0] - indent) {
            self.reserve(style.leading());
            let at = [indent, self.top];
            self.reserve(0.0).line(at, line, style);
            self.top += style.leading();
        }
    }

    /// A small picture has the text to its right, and a large one has it below.
    fn section(&mut self, section: &Section) {
        let picture = section.picture().map(|picture| {
            let [width, height] = picture.scene.size();
            let cell = (self.room[0] / width).min(0.8 * self.room[1] / height);
            let usual = if picture.has_candidates { 27.0 } else { 23.0 };
            Sheet::of(picture.scene.clone(), cell.min(usual))
        });
        self.top += 12.0;
        let height = picture
            .as_ref()
            .map_or(2.0 * Style::plain(self.size).leading(), |picture| {
                picture.size[1]
            });
        self.reserve(Style::bold(self.size + 2.0).leading() + height + 4.0);
        if let Some(heading) = &section.heading {
            if picture.is_some() {
                self.bookmark(self.top, heading);
            }
            self.paragraph(heading, Style::bold(self.size + 2.0), 0.0);
        }
        let (page, mut left, mut bottom) = (self.pages.len(), 0.0, 0.0);
        if let Some(picture) = picture {
            let ([width, height], top) = (picture.size, self.top + 3.0);
            self.reserve(0.0).insert([0.0, top], picture);
            bottom = top + height;
            match width < 0.6 * self.room[0] {
                true => (left, self.top) = (width + Self::GUTTER, top + 4.0),
                false => self.top = bottom,
            }
        }
        for (role, text) in section.words() {
            let (style, indent, gap) = match role {
                Role::Text => (Style::plain(self.size), 0, 3.0),
                Role::Item(depth) => (Style::plain(self.size - 0.5), depth + 1, 2.0),
                Role::Code => (Style::quiet(self.size - 1.0), 0, 3.0),
            };
            self.top += gap;
            let is_beside = self.pages.len() == page && self.top < bottom + 4.0;
            self.paragraph(
                &text,
                style,
                9.0 * indent as f32 + if is_beside { left } else { 0.0 },
            );
        }
        if self.pages.len() == page {
            self.top = self.top.max(bottom);
        }
    }
}
