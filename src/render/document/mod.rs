//! Headings, paragraphs and pictures, and the text formats that hold them.

pub(crate) mod html;
pub(crate) mod latex;
pub(crate) mod markdown;

use super::scene::Scene;

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) sections: Vec<Section>,
}

impl Document {
    /// Empty if there is no author.
    pub(crate) fn byline(&self) -> String {
        match self.author.as_str() {
            "" => String::new(),
            author => format!("by {author}"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Section {
    pub(crate) heading: Option<String>,
    pub(crate) paragraphs: Vec<Paragraph>,
    pub(crate) picture: Option<Illustration>,
}

/// A no-break space holds its neighbours together.
#[derive(Clone, Debug)]
pub(crate) enum Paragraph {
    Text(String),
    /// A line of a list, and how deep it is nested, from 0.
    Item(usize, String),
    /// Notation, or a grid as one line.
    Code(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Illustration {
    pub(crate) scene: Scene,
    /// What it shows, for a reader who cannot see it.
    pub(crate) description: String,
    /// The same in characters, for where pictures are not shown.
    pub(crate) plain: String,
    pub(crate) has_candidates: bool,
}
