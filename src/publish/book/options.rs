//! What a publisher chooses.

use serde::{Deserialize, Serialize};

use super::code::Address;
use crate::base::Error;
use crate::publish::booklet::Booklet;
use crate::render::print::Trim;

/// What divides a book into sections. In each, the puzzles take more and more effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Sections {
    /// From easy to extreme
    Grade,
    /// By size, layout and rules, in the order in which they first come
    Kind,
    /// One section
    None,
}

/// The inside of a book for a print-on-demand service: in black ink, with mirrored margins,
/// contents, the rules, sections and answers. No two of its puzzles are equivalent.
///
/// ```
/// use ninefold::{Book, Booklet, Generator};
/// let puzzles = Generator::new().seed(1).generate(8)?.map(|made| made.definition);
/// let book = Book::new(Booklet::new().title("Eight")).trim("a5".parse()?).key_steps(true);
/// assert!(book.to_pdf(puzzles)?.bytes.starts_with(b"%PDF"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    pub(crate) booklet: Booklet,
    pub(super) trim: Trim,
    pub(super) is_large: bool,
    pub(super) sections: Option<Sections>,
    pub(super) address: Option<Address>,
    pub(crate) has_key_steps: bool,
    pub(super) imprint: String,
}

impl Book {
    /// A book of 6 by 9 inches with the booklet's options, but for its paper and its cover.
    pub fn new(booklet: Booklet) -> Self {
        Self {
            booklet,
            trim: Trim::default(),
            is_large: false,
            sections: None,
            address: None,
            has_key_steps: false,
            imprint: String::new(),
        }
    }

    /// The size of the pages.
    #[must_use]
    pub fn trim(self, trim: Trim) -> Self {
        Self { trim, ..self }
    }

    /// Whether words and digits are at least 16 points high.
    #[must_use]
    pub fn large_print(self, is_large: bool) -> Self {
        Self { is_large, ..self }
    }

    /// The default is by kind if there are several, and else by grade.
    #[must_use]
    pub fn sections(self, sections: Sections) -> Self {
        Self {
            sections: Some(sections),
            ..self
        }
    }

    /// Gives each puzzle a QR code that opens it on the page at this address. If the address holds
    /// `{puzzle}`, the puzzle goes there.
    pub fn hints_at(self, address: &str) -> Result<Self, Error> {
        Ok(Self {
            address: Some(Address::new(address)?),
            ..self
        })
    }

    /// Whether each answer names its puzzle's hardest step.
    #[must_use]
    pub fn key_steps(self, has_key_steps: bool) -> Self {
        Self {
            has_key_steps,
            ..self
        }
    }

    /// The lines on the back of the title page, such as a copyright and an ISBN. At most 12 are set.
    #[must_use]
    pub fn imprint(self, text: &str) -> Self {
        Self {
            imprint: text.into(),
            ..self
        }
    }
}
