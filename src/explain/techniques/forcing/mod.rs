//! Forcing chains: several chains that agree, or an assumption followed to a contradiction.
//!
//! These lie beyond the graded tiers, so they may stop looking once they have a good step.

mod cases;
mod net;
mod refute;
mod trial;

use crate::explain::{Family, Technique};

pub(super) static TECHNIQUES: [Technique; 6] = [
    Technique {
        id: "nishio",
        family: Family::Forcing,
        name: "Nishio",
        lesson: "Try a digit in a cell and follow that digit alone. If some house is left with no place for it, remove it.",
        difficulty: 440,
        find: refute::nishio,
    },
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
    Technique {
        id: "dynamic-forcing-chain",
        family: Family::Forcing,
        name: "Dynamic forcing chain",
        lesson: "Suppose a candidate, and draw each consequence from any of the earlier ones. If a cell or a digit runs out, remove it.",
        difficulty: 600,
        find: refute::dynamic,
    },
    Technique {
        id: "nested-forcing-chain",
        family: Family::Forcing,
        name: "Nested forcing chain",
        lesson: "A dynamic forcing chain that, on its way, rules out candidates by dynamic forcing chains of its own.",
        difficulty: 700,
        find: refute::nested,
    },
    Technique {
        id: "deep-forcing-chain",
        family: Family::Forcing,
        name: "Deeply nested forcing chain",
        lesson: "A nested forcing chain whose inner chains may be nested too.",
        difficulty: 800,
        find: refute::deep,
    },
];
