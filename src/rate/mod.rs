//! How hard a puzzle is: our grade in words, and ratings on other people's scales.

pub(crate) mod braids;
mod grade;
pub(crate) mod se;

pub(crate) use grade::grade;
