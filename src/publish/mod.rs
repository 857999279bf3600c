//! Pictures, booklets, books and illustrated walk-throughs.

#[cfg(feature = "print")]
mod book;
#[cfg(feature = "print")]
pub(crate) mod booklet;
mod picture;
#[cfg(feature = "print")]
mod printed;
mod walkthrough;

#[cfg(feature = "print")]
pub use book::{Book, Sections};
#[cfg(feature = "print")]
pub use booklet::Booklet;
pub use picture::Picture;
#[cfg(feature = "print")]
pub use printed::Printed;
pub use walkthrough::Walkthrough;

#[cfg(feature = "print")]
pub use crate::render::print::{Font, Paper, Trim};
pub use crate::render::scene::Symbols;
