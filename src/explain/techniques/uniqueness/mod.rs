//! Patterns that hold only if the puzzle has one solution.
//!
//! A deadly pattern is a set of cells, each down to two digits, that could all swap to their other
//! digit. A variant rule may forbid the swap, so these techniques find nothing under one.

mod escapes;
mod grave;
mod rectangle;

use self::escapes::Escape;
use self::rectangle::{Rectangle, can_swap};
use crate::explain::{Board, Family, Flow, Scan, Technique};

pub(super) static TECHNIQUES: [Technique; 10] = [
    Technique {
        id: "unique-rectangle-1",
        family: Family::Uniqueness,
        name: "Unique rectangle type 1",
        lesson: "Four corners in two boxes cannot all be x or y, or the two could swap. If three are {x,y}, the fourth is neither.",
        difficulty: 225,
        find: |scan| open(scan, escapes::one_corner),
    },
    Technique {
        id: "bug-plus-one",
        family: Family::Uniqueness,
        name: "BUG+1",
        lesson: "If all open cells but one have two candidates, and one extra candidate alone keeps every digit from having two places in every house, it is true.",
        difficulty: 238,
        find: grave::find,
    },
    Technique {
        id: "unique-rectangle-2",
        family: Family::Uniqueness,
        name: "Unique rectangle type 2",
        lesson: "Two corners of a rectangle are {x,y}, and two side by side are {x,y,z}. One of those is z, so a cell that sees both is not.",
        difficulty: 245,
        find: |scan| {
            open(scan, |board, rectangle| {
                escapes::one_digit(board, rectangle, Some(true))
            })
        },
    },
    Technique {
        id: "unique-rectangle-4",
        family: Family::Uniqueness,
        name: "Unique rectangle type 4",
        lesson: "Two corners of a rectangle are {x,y}, and the other two are a house's only places for x. Neither of those is y.",
        difficulty: 247,
        find: |scan| open(scan, escapes::locked_side),
    },
    Technique {
        id: "unique-rectangle-5",
        family: Family::Uniqueness,
        name: "Unique rectangle type 5",
        lesson: "The only extra candidate of a rectangle is z, in two opposite corners or in three. A cell that sees them all is not z.",
        difficulty: 265,
        find: |scan| {
            open(scan, |board, rectangle| {
                escapes::one_digit(board, rectangle, Some(false))
            })
        },
    },
    Technique {
        id: "unique-rectangle-6",
        family: Family::Uniqueness,
        name: "Unique rectangle type 6",
        lesson: "Two opposite corners of a rectangle are {x,y}, and x forms an X-wing on it. The other two corners are not x.",
        difficulty: 267,
        find: |scan| open(scan, escapes::x_wing),
    },
    Technique {
        id: "unique-rectangle-3",
        family: Family::Uniqueness,
        name: "Unique rectangle type 3",
        lesson: "One of two corners side by side takes an extra candidate. Together they act as one cell, which can form a naked set with others of their house.",
        difficulty: 270,
        find: |scan| open(scan, escapes::naked_set),
    },
    Technique {
        id: "hidden-rectangle",
        family: Family::Uniqueness,
        name: "Hidden rectangle",
        lesson: "One corner of a rectangle is {x,y}. If the row and the column of the opposite corner hold x only in the rectangle, that corner is not y.",
        difficulty: 275,
        find: |scan| open(scan, escapes::hidden),
    },
    Technique {
        id: "avoidable-rectangle-1",
        family: Family::Uniqueness,
        name: "Avoidable rectangle type 1",
        lesson: "Three corners of a rectangle in two boxes are solved, not given, as x, y and x. The fourth is not y, or the two could swap.",
        difficulty: 283,
        find: |scan| partly_filled(scan, escapes::one_corner),
    },
    Technique {
        id: "avoidable-rectangle-2",
        family: Family::Uniqueness,
        name: "Avoidable rectangle type 2",
        lesson: "Two corners are solved, not given, and each of the others would complete the swap unless it is z. A cell that sees both is not z.",
        difficulty: 285,
        find: |scan| {
            partly_filled(scan, |board, rectangle| {
                escapes::one_digit(board, rectangle, None)
            })
        },
    },
];

/// The ways in which one type of rectangle removes something.
type Test = fn(&Board<'_>, Rectangle) -> Vec<Escape>;

fn open(scan: &mut Scan<'_, '_>, test: Test) -> Flow {
    let rectangles = can_swap(scan.board).then(|| rectangle::open(scan));
    report(scan, rectangles.into_iter().flatten(), test)
}

fn partly_filled(scan: &mut Scan<'_, '_>, test: Test) -> Flow {
    let rectangles = can_swap(scan.board).then(|| rectangle::partly_filled(scan));
    report(scan, rectangles.into_iter().flatten(), test)
}

fn report(
    scan: &mut Scan<'_, '_>,
    rectangles: impl Iterator<Item = Rectangle>,
    test: Test,
) -> Flow {
    for rectangle in rectangles {
        scan.charge(1)?;
        let mut findings = test(scan.board, rectangle)
            .into_iter()
            .filter_map(Escape::finding);
        findings.try_for_each(|finding| scan.report(finding))?;
    }
    Flow::Continue(())
}
