//! Forcing chains: several chains that agree, or an assumption followed to a contradiction.
//!
//! These lie beyond the graded tiers, so they may stop looking once they have a good step.

mod cases;
pub(crate) mod trials;

use crate::explain::{Family, Technique};

pub(super) static TECHNIQUES: [Technique; 2] = [
    Technique {
        id: "cell-forcing-chain",
        family: Family::Forcing,
        name: "Cell forcing chain",
        lesson: "Follow a chain from each candidate of a cell. What all of them rule out is false.",
        difficulty: 460,
        find: |scan| cases::find(scan, true),
    },
    Technique {
        id: "house-forcing-chain",
        family: Family::Forcing,
        name: "House forcing chain",
        lesson: "Follow a chain from each place of a digit in a house. What all of them rule out is false.",
        difficulty: 470,
        find: |scan| cases::find(scan, false),
    },
];
