//! The techniques, one file or folder for each family. Each lists its rows of the table.
//!
//! A technique sees only the board: never the solution, and no engine.

mod choice;
pub(super) mod contradiction;
mod fish;
mod intersections;
mod preemptive;
#[cfg(test)]
mod reglib;
pub(super) mod singles;
mod subsets;
mod wings;

use super::Technique;

pub(super) static TABLE: &[&[Technique]] = &[
    &singles::TECHNIQUES,
    &intersections::TECHNIQUES,
    &subsets::TECHNIQUES,
    &fish::TECHNIQUES,
    &wings::TECHNIQUES,
    &choice::TECHNIQUES,
];
