//! The reasoning of variant rules, written once for each primitive that rules break into.

mod counting;
mod leftovers;
mod order;
mod parts;
mod reach;
mod twice;
mod unknown;

pub(super) use parts::broken_rule;

use self::parts::Kind;
use super::sums::innies::{self, Extent};
use crate::explain::clue::Conclusions::{Inside, Outside};
use crate::explain::{Family, Technique};

pub(super) static TECHNIQUES: [Technique; 19] = [
    Family::Rules.row(
        "parity",
        "Parity",
        40,
        "An odd or even cell, or one with given candidates, loses every other digit.",
        parts::find_restrictions,
    ),
    Family::Rules.row(
        "extreme-digit",
        "Least or greatest digit",
        45,
        "A house's least missing digit cannot go where a cell must exceed another of its empty cells. So too for the greatest.",
        order::find_extremes,
    ),
    Family::Rules.row(
        "chain-bounds",
        "Bounds along a chain",
        50,
        "Along a thermometer or a chain of signs, each cell exceeds the least that the one before can hold, and stays below the most that the next can.",
        order::find_bounds,
    ),
    Family::Rules.row(
        "bar",
        "Bar or dot",
        55,
        "A digit beside a bar or a dot needs a partner on the other side.",
        |scan| parts::find(scan, Kind::Bar, Inside),
    ),
    Family::Rules.row(
        "no-bar",
        "Missing mark",
        60,
        "Where every bar, dot, X or V is given, neighbours without one must not fit it. A digit that fits it with all of its neighbour's candidates goes.",
        |scan| parts::find(scan, Kind::NoBar, Inside),
    ),
    Family::Rules.row(
        "related-cells",
        "Related cells",
        65,
        "Two cells that a whisper, palindrome, clone, X or V ties together keep only the digits that have a partner.",
        |scan| parts::find(scan, Kind::Pair, Inside),
    ),
    Family::Rules.row(
        "cage-combinations",
        "Cage combinations",
        70,
        "A cage keeps only the candidates that occur in some way to make its sum from different digits.",
        |scan| parts::find(scan, Kind::Cage, Inside),
    ),
    Family::Rules.row(
        "line-arithmetic",
        "Fitting a clue",
        80,
        "An arrow, a sandwich, a quadruple or any other clue keeps only the candidates that occur in some way to obey it.",
        |scan| {
            twice::find(scan)?;
            parts::find(scan, Kind::Line, Inside)
        },
    ),
    Family::Rules.row(
        "rule-of-45",
        "Rule of 45",
        101,
        "A house adds up to 45. Taking its cages away gives the sum of its other cells (innies), or of the cells that stick out of it (outies).",
        |scan| innies::find(scan, Extent::OneHouse),
    ),
    Family::Rules.row(
        "required-digit",
        "Required digit",
        103,
        "A digit that occurs in every way to fill a cage, a line or a pair of cells leaves each cell that sees all its places there.",
        |scan| parts::find(scan, Kind::Any, Outside),
    ),
    Family::Rules.row(
        "overlap",
        "Overlap",
        105,
        "If a house can hold a digit only in cells that two grids share, the other grid's house through those cells cannot hold it elsewhere.",
        super::intersections::find_overlaps,
    ),
    Family::Rules.row(
        "rule-pointing",
        "Pointing by a rule",
        117,
        "A candidate goes if every place for some digit in a house would rule it out, as by a knight's move, a cage or a dot.",
        reach::find,
    ),
    Family::Rules.row(
        "law-of-leftovers",
        "Law of leftovers",
        175,
        "Lay some rows or columns over as many regions. The cells that stick out on one side hold the same digits as those on the other.",
        leftovers::find,
    ),
    Family::Rules.row(
        "innies-and-outies",
        "Innies and outies",
        190,
        "The rule of 45 over several rows, columns or boxes at once.",
        |scan| innies::find(scan, Extent::SeveralHouses),
    ),
    Family::Rules.row(
        "run",
        "Run of marks",
        195,
        "Cells of one house that bars, dots or signs join must obey them all at once, without repeating a digit.",
        parts::find_runs,
    ),
    Family::Rules.row(
        "innie-outie-difference",
        "Innie-outie difference",
        260,
        "The rule of 45 where some cages are counted in and others out, which gives the difference between innies and outies.",
        |scan| innies::find(scan, Extent::Difference),
    ),
    Family::Rules.row(
        "split-cage",
        "Split cage",
        270,
        "The rule of 45 splits a cage into two with known sums, and those serve as cages in another house.",
        |scan| innies::find(scan, Extent::SplitCages),
    ),
    Family::Rules.row(
        "digit-count",
        "Counting a digit",
        428,
        "Two or three cages, lines or circles that each need a digit, and lie within as many houses, leave none of it for the rest of those houses.",
        counting::find,
    ),
    Family::Rules.row(
        "unknown-digit",
        "Following an unknown digit",
        430,
        "Whatever digit a cell holds, knights, kings or regions may leave it one place in another house. The two cells are then equal, and share their candidates.",
        unknown::find,
    ),
];
