//! Hints and diagnoses in words.

mod alternatives;
mod diagnosis;
mod editing;
mod hint;
