//! Hints and diagnoses in words.

mod alternatives;
mod dead_end;
mod diagnosis;
mod editing;
mod hint;
