//! Sheets as PDF and PNG, which need fonts, and the pages of a booklet.

pub(crate) mod booklet;
mod font;
mod marks;
pub(crate) mod pages;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod spread;
pub(crate) mod trim;

#[cfg(feature = "serve")]
pub(crate) use font::EMBEDDED;
pub use font::Font;
pub(crate) use font::Typesetter;
pub use pages::Paper;
pub use trim::Trim;
