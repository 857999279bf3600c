//! The techniques, one file or folder for each family. Each lists its rows of the table.
//!
//! A technique sees only the board: never the solution, and no engine.

mod als;
mod chains;
pub(super) mod choice;
mod colouring;
pub(super) mod contradiction;
mod exotic;
mod fish;
pub(super) mod forcing;
mod intersections;
mod layer;
mod links;
mod locked_subsets;
mod rules;
mod single_digit;
pub(super) mod singles;
mod subsets;
pub(super) mod sums;
mod templates;
mod twins;
mod uniqueness;
mod w_wing;
mod wings;

use super::Technique;

pub(super) static TABLE: &[&[Technique]] = &[
    &singles::TECHNIQUES,
    &intersections::TECHNIQUES,
    &subsets::TECHNIQUES,
    &locked_subsets::TECHNIQUES,
    &fish::basic::TECHNIQUES,
    &fish::TECHNIQUES,
    &single_digit::TECHNIQUES,
    &w_wing::TECHNIQUES,
    &colouring::TECHNIQUES,
    &uniqueness::TECHNIQUES,
    &templates::TECHNIQUES,
    &exotic::TECHNIQUES,
    &wings::TECHNIQUES,
    &rules::TECHNIQUES,
    &sums::TECHNIQUES,
    &chains::TECHNIQUES,
    &als::TECHNIQUES,
    &forcing::TECHNIQUES,
    &forcing::trials::TECHNIQUES,
    &choice::TECHNIQUES,
];
