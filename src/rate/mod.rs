//! How hard a puzzle is: our grade in words, and ratings on other people's scales.

pub(crate) mod braids;
mod effort;
mod grade;
pub(crate) mod se;

pub(crate) use effort::{effort, is_calibrated};
pub use grade::Shortcut;
pub(crate) use grade::{grade, shortcut};
