//! Naked sets, hidden sets and fish: one pattern, seen in three views.

use super::grid::{
    COLUMNS, Candidate, Grid, ROWS, bits, cell_at, count, is_single, members, places_variable,
    scan_order, subsets,
};
use super::step::Step;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Naked,
    Hidden,
    Fish,
}

/// A 9x9 table of candidates whose rows and columns are both variables.
#[derive(Clone, Copy)]
enum View {
    /// The cells of a house against its digits.
    Cells(usize),
    /// The digits of a house against its cells.
    Digits(usize),
    /// One digit's lines, from the first `base` house, against the lines that cross them.
    Lines { base: usize, digit: usize },
}

impl View {
    #[inline(always)]
    fn variable(self, index: usize) -> usize {
        match self {
            Self::Cells(house) => cell_at(house, index),
            Self::Digits(house) => places_variable(house, index),
            Self::Lines { base, digit } => places_variable(base + index, digit),
        }
    }

    fn transposed(self) -> Self {
        match self {
            Self::Cells(house) => Self::Digits(house),
            Self::Digits(house) => Self::Cells(house),
            Self::Lines { base, digit } => Self::Lines {
                base: ROWS + COLUMNS - base,
                digit,
            },
        }
    }

    /// Calls `visit` with each set of `size` variables that removes something, in mask order.
    #[inline(always)]
    fn for_each_set(self, grid: &Grid, size: usize, visit: &mut impl FnMut(LockedSet)) {
        let options: [u16; 9] = std::array::from_fn(|index| grid.options[self.variable(index)]);
        let small = (0..9).fold(0_u16, |small, index| {
            small | u16::from(count(options[index]).wrapping_sub(2) <= size - 2) << index
        });
        if count(small) < size {
            return;
        }
        let mut consider = |base: u16, cover: u16| {
            let outside = |index: usize| base & 1 << index == 0 && options[index] & cover != 0;
            if count(cover) == size && (0..9).any(outside) {
                visit(LockedSet {
                    view: self,
                    base,
                    cover,
                });
            }
        };
        extend(&options, small, size, size, (0, 0), &mut consider);
    }
}

/// Adds `missing` of the variables in `choices` to a base and its cover, highest first, which
/// yields mask order.
fn extend(
    options: &[u16; 9],
    choices: u16,
    size: usize,
    missing: usize,
    (base, cover): (u16, u16),
    visit: &mut impl FnMut(u16, u16),
) {
    for index in bits(choices) {
        let grown = (base | 1 << index, cover | options[index]);
        let lower = choices & ((1 << index) - 1);
        if count(grown.1) > size {
            continue;
        }
        if missing == 1 {
            visit(grown.0, grown.1);
        } else if count(lower) >= missing - 1 {
            extend(options, lower, size, missing - 1, grown, visit);
        }
    }
}

/// Some variables of a view that have as many options between them.
#[derive(Clone, Copy)]
pub(super) struct LockedSet {
    view: View,
    base: u16,
    pub cover: u16,
}

impl LockedSet {
    pub fn variables(self) -> impl Iterator<Item = usize> {
        bits(self.base).map(move |index| self.view.variable(index))
    }

    pub fn victims(self, grid: &Grid) -> impl Iterator<Item = Candidate> {
        bits(self.cover).flat_map(move |index| {
            let variable = self.view.transposed().variable(index);
            members(variable, grid.options[variable] & !self.base)
        })
    }
}

/// Calls `visit` with each set that removes something. Fish come by digit, the rest in scan order.
pub(super) fn for_each(grid: &Grid, shape: Shape, size: usize, mut visit: impl FnMut(LockedSet)) {
    let roomy = |least: usize| scan_order().filter(move |&house| count(grid.empty[house]) >= least);
    match shape {
        Shape::Naked => roomy(2 * size)
            .for_each(|house| View::Cells(house).for_each_set(grid, size, &mut visit)),
        Shape::Hidden => roomy(2 * size + 1)
            .for_each(|house| View::Digits(house).for_each_set(grid, size, &mut visit)),
        Shape::Fish => {
            for digit in 0..9 {
                if (ROWS..COLUMNS)
                    .filter(|&row| grid.places(row, digit) != 0)
                    .count()
                    >= 2 * size
                {
                    for base in [COLUMNS, ROWS] {
                        View::Lines { base, digit }.for_each_set(grid, size, &mut visit);
                    }
                }
            }
        }
    }
}

pub(super) fn find(grid: &Grid, shape: Shape, size: usize) -> Option<Step> {
    let rank = |set: &LockedSet| match set.view {
        View::Lines { base, .. } => (base == ROWS, set.base),
        _ => (false, 0),
    };
    let mut first: Option<LockedSet> = None;
    for_each(grid, shape, size, |set| {
        if first.is_none_or(|first| rank(&set) < rank(&first)) {
            first = Some(set);
        }
    });
    let (name, value) = match shape {
        Shape::Naked => [
            ("Naked Pair", 30),
            ("Naked Triplet", 36),
            ("Naked Quad", 50),
        ],
        Shape::Hidden => [
            ("Hidden Pair", 34),
            ("Hidden Triplet", 40),
            ("Hidden Quad", 54),
        ],
        Shape::Fish => [("X-Wing", 32), ("Swordfish", 38), ("Jellyfish", 52)],
    }[size - 2];
    Step::removing(name, value, first?.victims(grid).collect())
}

/// A hidden pair or triple that leaves another digit of its house a single place.
pub(super) fn direct_hidden(grid: &Grid, size: usize) -> Option<Step> {
    let (name, value) = [("Direct Hidden Pair", 20), ("Direct Hidden Triplet", 25)][size - 2];
    scan_order()
        .filter(|&house| count(grid.empty[house]) > size)
        .find_map(|house| {
            let mut single = None;
            View::Digits(house).for_each_set(grid, size, &mut |set| {
                single = single.or_else(|| {
                    let left = |digit: usize| grid.places(house, digit) & !set.cover;
                    let digit = (0..9).find(|&digit| is_single(left(digit)))?;
                    members(places_variable(house, digit), left(digit)).next()
                });
            });
            Some(Step::placing(name, value, single?))
        })
}

/// The ways to pick `size` empty cells from some positions of a house, each
/// with the digits that they hold between them.
pub(super) fn cell_groups(
    grid: &Grid,
    house: usize,
    among: u16,
    size: usize,
) -> impl Iterator<Item = (u16, u16)> {
    subsets(among & grid.empty[house], size).map(move |group| {
        (
            group,
            bits(group).fold(0, |digits, position| {
                digits | grid.digits(cell_at(house, position))
            }),
        )
    })
}

/// The candidates for `digits` at some positions of a house.
pub(super) fn candidates_at(
    grid: &Grid,
    house: usize,
    positions: u16,
    digits: u16,
) -> Vec<Candidate> {
    let set = bits(positions).fold(0, |set, position| set | 1 << cell_at(house, position));
    grid.candidates_in(set, digits)
}
