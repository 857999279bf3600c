//! What experts use on the very hardest puzzles. All of it needs a single 9x9 with 3x3 boxes.

mod exocet;
mod guardians;
mod locked_sets;
mod nine;
mod tridagon;

use crate::explain::{Family, Technique};

pub(super) static TECHNIQUES: [Technique; 5] = [
    Technique {
        id: "tridagon",
        family: Family::Exotic,
        name: "Tridagon",
        lesson: "Four boxes in a rectangle each have three cells in different rows and columns. If one of them slants against the other three, three digits cannot fill all twelve, so the one cell with another candidate takes it.",
        difficulty: 410,
        find: tridagon::find,
    },
    Technique {
        id: "sk-loop",
        family: Family::Exotic,
        name: "SK loop",
        lesson: "Eight pairs of cells, beside four solved corners, form a loop through rows, columns and boxes. The sixteen cells use up sixteen digits of those houses.",
        difficulty: 414,
        find: locked_sets::find_sk_loops,
    },
    Technique {
        id: "msls",
        family: Family::Exotic,
        name: "Multi-sector locked set",
        lesson: "If the houses through some cells can supply only as many digits as there are cells, all those digits are used there, and the rest of each house loses them.",
        difficulty: 418,
        find: locked_sets::find_lattices,
    },
    Technique {
        id: "junior-exocet",
        family: Family::Exotic,
        name: "Junior Exocet",
        lesson: "Whichever two digits fill two base cells, three crossing lines force the same two into two target cells. The targets lose all other digits.",
        difficulty: 422,
        find: exocet::find,
    },
    Technique {
        id: "tridagon-guardians",
        family: Family::Exotic,
        name: "Tridagon with guardians",
        lesson: "One of a tridagon's extra candidates, its guardians, is true. What each of them rules out is false.",
        difficulty: 426,
        find: guardians::find,
    },
];
