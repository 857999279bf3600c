//! Tells the puzzles of a batch apart, up to equivalence.
//!
//! A classic 9x9 has its least form. Any other puzzle gets a fingerprint that no moving of cells or
//! renaming of digits changes. Equivalent puzzles always share it; if others did, one would be
//! dropped for nothing, which does no harm.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::canon::{Cells, Forms, least_form};
use crate::puzzle::{CellId, HouseKind, Puzzle, RuleKind};

/// Each round lets a cell's colour take in those of all the cells in a group with it.
const ROUNDS: usize = 3;

pub(crate) enum Class {
    Classic(Cells),
    Fingerprint(u64),
}

impl Class {
    pub(crate) fn of(puzzle: &Puzzle, solution: &[u8]) -> Self {
        match <&Cells>::try_from(puzzle.given_digits()) {
            Ok(cells) if puzzle.geometry().is_classic() => Self::Classic(least_form(cells).0),
            _ => Self::Fingerprint(fingerprint(puzzle, solution)),
        }
    }
}

/// The classes met so far.
#[derive(Default)]
pub(crate) struct Seen {
    forms: Forms,
    fingerprints: FxHashSet<u64>,
}

impl Seen {
    /// Adds a class, and says whether it is new.
    pub(crate) fn insert(&mut self, class: &Class) -> bool {
        match class {
            Class::Classic(form) => self.forms.insert(form),
            Class::Fingerprint(fingerprint) => self.fingerprints.insert(*fingerprint),
        }
    }
}

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (value ^ value >> 29)
        .wrapping_mul(0xbf58_476d_1ce4_e5b9)
        .wrapping_add(1)
}

fn sum(values: impl Iterator<Item = u64>) -> u64 {
    values.fold(0, u64::wrapping_add)
}

/// Cells that belong together, and what kind of group they are.
type Group = (u64, Vec<CellId>);

fn fingerprint(puzzle: &Puzzle, solution: &[u8]) -> u64 {
    let geometry = puzzle.geometry();
    let holders = |digit: u8| (0, solution.iter().positions(|&own| own == digit).collect());
    let mut groups: Vec<Group> = geometry.all_digits().iter().map(holders).collect();
    let digits = groups.len();
    groups.extend(geometry.houses().iter().map(|house| {
        // Rows and columns may change places.
        (
            house.kind.max(HouseKind::Column) as u64,
            house.cells.clone(),
        )
    }));
    groups.extend(geometry.rules().iter().map(|rule| {
        // Turning the digits over changes a value, and turns each of these into the other.
        let kind = match rule.kind {
            RuleKind::Even => RuleKind::Odd,
            RuleKind::Maximum => RuleKind::Minimum,
            RuleKind::DiagonalUp => RuleKind::DiagonalDown,
            kind => kind,
        };
        let cells = rule.cells.iter().chain(&rule.others);
        (
            8 + kind as u64,
            cells.filter_map(|&cell| geometry.id(cell)).collect(),
        )
    }));
    let start = puzzle
        .given_digits()
        .iter()
        .map(|&digit| mix((digit != 0).into()));
    let colours = refined(start.collect(), &groups);
    let of_digit = |(_, cells): &Group| sum(cells.iter().map(|&cell| colours[cell]));
    if groups[..digits].iter().map(of_digit).all_unique() {
        return sum(colours.into_iter());
    }
    // The clues lie too evenly to tell cells apart, so each cell in turn is singled out.
    let singled_out = |cell: CellId| {
        let mut colours = colours.clone();
        colours[cell] = mix(colours[cell]);
        mix(sum(refined(colours, &groups).into_iter()))
    };
    sum(geometry.cells().map(singled_out))
}

fn refined(mut colours: Vec<u64>, groups: &[Group]) -> Vec<u64> {
    for _ in 0..ROUNDS {
        let mut next = colours.clone();
        for (kind, cells) in groups {
            let colour = mix(kind.wrapping_add(sum(cells.iter().map(|&cell| colours[cell]))));
            cells
                .iter()
                .for_each(|&cell| next[cell] = next[cell].wrapping_add(colour));
        }
        colours = next.into_iter().map(mix).collect();
    }
    colours
}
