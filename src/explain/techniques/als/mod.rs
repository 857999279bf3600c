//! Almost locked sets: n cells of a house with n + 1 digits. Without any one digit they hold all
//! the others. Sets may overlap.

mod blossom;
mod sue_de_coq;

use super::links::{Form, Level, Query, Scope};
use crate::explain::{Family, Technique};

const SETS: Query = Query::new(Level::Sets, Scope::Sets);

pub(super) static TECHNIQUES: [Technique; 5] = [
    Technique {
        id: "sue-de-coq",
        family: Family::Als,
        name: "Sue de Coq",
        lesson: "Cells where a box and a line cross, with some more of each, have as many digits as cells and can repeat none. So each digit is locked there.",
        difficulty: 370,
        find: sue_de_coq::find,
    },
    Technique {
        id: "als-xz",
        family: Family::Als,
        name: "ALS-XZ",
        lesson: "Two almost locked sets cannot both hold x, so one of them holds z. With two such digits x, all their other digits are locked.",
        difficulty: 374,
        find: |scan| SETS.length(2..=2).form(Form::OpenOrContinuous).find(scan),
    },
    Technique {
        id: "als-xy-wing",
        family: Family::Als,
        name: "ALS-XY-wing",
        lesson: "An almost locked set takes x from a second or y from a third, so one of those two holds z.",
        difficulty: 378,
        find: |scan| SETS.length(3..=3).find(scan),
    },
    Technique {
        id: "als-chain",
        family: Family::Als,
        name: "ALS chain",
        lesson: "Each almost locked set takes a digit from the next, so the first or the last holds z.",
        difficulty: 394,
        find: |scan| SETS.length(4..=usize::MAX).find(scan),
    },
    Technique {
        id: "death-blossom",
        family: Family::Als,
        name: "Death Blossom",
        lesson: "Each candidate of a cell would lock an almost locked set. If all those sets hold z, a cell that sees all their z's is not z.",
        difficulty: 396,
        find: blossom::find,
    },
];
