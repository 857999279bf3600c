//! Chains: strong and weak links in turn, so that one of the two ends is true.
//!
//! Each search is exhaustive, with no limit on length. When a candidate goes, a chain shrinks or
//! falls apart into singles, intersections and subsets that remove as much, so the order of steps
//! never changes where this tier gets to.

mod remote_pairs;

use super::links::Form::{Continuous, Discontinuous};
use super::links::Level::{Grouped, Plain, Sets};
use super::links::{Query, Scope};
use crate::explain::{Family, Technique};

pub(super) static TECHNIQUES: [Technique; 11] = [
    Technique {
        id: "remote-pair",
        family: Family::Chains,
        name: "Remote pair",
        lesson: "Along a path of cells that all hold {x,y} the two digits alternate, so a cell that sees an odd and an even one is neither.",
        difficulty: 312,
        find: remote_pairs::find,
    },
    Technique {
        id: "x-chain",
        family: Family::Chains,
        name: "X-chain",
        lesson: "Houses with two places for a digit link up so that one end of the chain holds it. A cell that sees both ends does not.",
        difficulty: 332,
        find: |scan| Query::new(Plain, Scope::OneDigit).find(scan),
    },
    Technique {
        id: "xy-chain",
        family: Family::Chains,
        name: "XY-chain",
        lesson: "Cells with two candidates force one another in turn, so that one end is z. A cell that sees both ends is not.",
        difficulty: 336,
        find: |scan| Query::new(Plain, Scope::Cells).find(scan),
    },
    Technique {
        id: "continuous-nice-loop",
        family: Family::Chains,
        name: "Continuous nice loop",
        lesson: "A chain whose end rules out its start has only two states, so each of its weak links holds a true candidate.",
        difficulty: 350,
        find: |scan| Query::new(Plain, Scope::Any).form(Continuous).find(scan),
    },
    Technique {
        id: "discontinuous-nice-loop",
        family: Family::Chains,
        name: "Discontinuous nice loop",
        lesson: "A chain leads from a candidate being false to the same candidate being true, so it is true.",
        difficulty: 352,
        find: |scan| Query::new(Plain, Scope::Any).form(Discontinuous).find(scan),
    },
    Technique {
        id: "aic",
        family: Family::Chains,
        name: "Alternating inference chain",
        lesson: "Strong links (one of two is true) and weak links (not both) alternate. One end is true, so what both ends rule out is false.",
        difficulty: 354,
        find: |scan| Query::new(Plain, Scope::Any).find(scan),
    },
    Technique {
        id: "grouped-continuous-nice-loop",
        family: Family::Chains,
        name: "Grouped continuous nice loop",
        lesson: "A continuous nice loop in which a digit's places in a box and a line count as one.",
        difficulty: 360,
        find: |scan| Query::new(Grouped, Scope::Any).form(Continuous).find(scan),
    },
    Technique {
        id: "grouped-discontinuous-nice-loop",
        family: Family::Chains,
        name: "Grouped discontinuous nice loop",
        lesson: "A discontinuous nice loop in which a digit's places in a box and a line count as one.",
        difficulty: 362,
        find: |scan| {
            Query::new(Grouped, Scope::Any)
                .form(Discontinuous)
                .find(scan)
        },
    },
    Technique {
        id: "grouped-aic",
        family: Family::Chains,
        name: "Grouped AIC",
        lesson: "An alternating inference chain in which a digit's places in a box and a line count as one.",
        difficulty: 364,
        find: |scan| Query::new(Grouped, Scope::Any).find(scan),
    },
    Technique {
        id: "als-aic",
        family: Family::Chains,
        name: "AIC with almost locked sets",
        lesson: "An alternating inference chain through n cells with n + 1 digits: without one digit they hold all the others.",
        difficulty: 390,
        find: |scan| Query::new(Sets, Scope::Any).find(scan),
    },
    Technique {
        id: "als-nice-loop",
        family: Family::Chains,
        name: "Nice loop with almost locked sets",
        lesson: "A continuous nice loop through almost locked sets also locks their other digits into them.",
        difficulty: 392,
        find: |scan| Query::new(Sets, Scope::Any).form(Continuous).find(scan),
    },
];
