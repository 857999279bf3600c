//! The reasoning of variant rules, written once for each primitive that rules break into.

mod group;
mod leftovers;
mod order;
mod parts;
mod reach;
mod totals;
mod ways;

pub(super) use parts::broken_rule;

use self::group::Conclusions::{Inside, Outside};
use self::parts::Kind;
use self::totals::Extent;
use crate::explain::{Family, Flow, Scan, Technique};

const fn row(
    id: &'static str,
    name: &'static str,
    difficulty: u16,
    lesson: &'static str,
    find: fn(&mut Scan<'_, '_>) -> Flow,
) -> Technique {
    Technique {
        id,
        family: Family::Rules,
        name,
        lesson,
        difficulty,
        find,
    }
}

pub(super) static TECHNIQUES: [Technique; 17] = [
    row(
        "parity",
        "Parity",
        40,
        "An odd or even cell, or one with given candidates, loses every other digit.",
        parts::find_restrictions,
    ),
    row(
        "extreme-digit",
        "Least or greatest digit",
        45,
        "A house's least missing digit cannot go where a cell must exceed another of its empty cells. So too for the greatest.",
        order::find_extremes,
    ),
    row(
        "chain-bounds",
        "Bounds along a chain",
        50,
        "Along a thermometer or a chain of signs, each cell exceeds the least that the one before can hold, and stays below the most that the next can.",
        order::find_bounds,
    ),
    row(
        "bar",
        "Bar or dot",
        55,
        "A digit beside a bar or a dot needs a partner on the other side.",
        |scan| parts::find(scan, Kind::Bar, Inside),
    ),
    row(
        "no-bar",
        "Missing mark",
        60,
        "Where every bar, dot, X or V is given, neighbours without one must not fit it. A digit that fits it with all of its neighbour's candidates goes.",
        |scan| parts::find(scan, Kind::NoBar, Inside),
    ),
    row(
        "related-cells",
        "Related cells",
        65,
        "Two cells that a whisper, palindrome, clone, X or V ties together keep only the digits that have a partner.",
        |scan| parts::find(scan, Kind::Pair, Inside),
    ),
    row(
        "cage-combinations",
        "Cage combinations",
        70,
        "A cage keeps only the candidates that occur in some way to make its sum from different digits.",
        |scan| parts::find(scan, Kind::Cage, Inside),
    ),
    row(
        "line-arithmetic",
        "Line arithmetic",
        80,
        "An arrow, a little killer, a sandwich or another line keeps only the candidates that occur in some way to obey it.",
        |scan| parts::find(scan, Kind::Line, Inside),
    ),
    row(
        "rule-of-45",
        "Rule of 45",
        101,
        "A house adds up to 45. Taking its cages away gives the sum of its other cells (innies), or of the cells that stick out of it (outies).",
        |scan| totals::find(scan, Extent::OneHouse),
    ),
    row(
        "required-digit",
        "Required digit",
        103,
        "A digit that occurs in every way to fill a cage, a line or a pair of cells leaves each cell that sees all its places there.",
        |scan| parts::find(scan, Kind::Any, Outside),
    ),
    row(
        "overlap",
        "Overlap",
        105,
        "If a house can hold a digit only in cells that two grids share, the other grid's house through those cells cannot hold it elsewhere.",
        super::intersections::find_overlaps,
    ),
    row(
        "rule-pointing",
        "Pointing by a rule",
        117,
        "A candidate goes if every place for some digit in a house would rule it out, as by a knight's move, a cage or a dot.",
        reach::find,
    ),
    row(
        "law-of-leftovers",
        "Law of leftovers",
        175,
        "Lay some rows or columns over as many regions. The cells that stick out on one side hold the same digits as those on the other.",
        leftovers::find,
    ),
    row(
        "innies-and-outies",
        "Innies and outies",
        190,
        "The rule of 45 over several rows, columns or boxes at once.",
        |scan| totals::find(scan, Extent::SeveralHouses),
    ),
    row(
        "run",
        "Run of marks",
        195,
        "Cells of one house that bars, dots or signs join must obey them all at once, without repeating a digit.",
        parts::find_runs,
    ),
    row(
        "innie-outie-difference",
        "Innie-outie difference",
        260,
        "The rule of 45 where some cages are counted in and others out, which gives the difference between innies and outies.",
        |scan| totals::find(scan, Extent::Difference),
    ),
    row(
        "split-cage",
        "Split cage",
        270,
        "The rule of 45 splits a cage into two with known sums, and those serve as cages in another house.",
        |scan| totals::find(scan, Extent::SplitCages),
    ),
];
