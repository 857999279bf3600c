//! Sets of cells of one house that have few digits.

use crate::explain::Board;
use crate::puzzle::{Digits, House, HouseId, bits};

/// The most digits that a set has on a grid above 9x9, where a house has too many subsets to list.
/// Sets only shrink as a puzzle is solved, so the limit favours no order of steps.
const MOST_DIGITS_ON_LARGE_GRIDS: usize = 5;

/// Some places of a house, and the candidates in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Subset {
    pub(crate) places: u32,
    pub(crate) digits: Digits,
}

impl Subset {
    pub(crate) fn size(self) -> usize {
        self.places.count_ones() as usize
    }

    /// How many more digits it has than cells.
    pub(crate) fn surplus(self) -> isize {
        self.digits.len() as isize - self.size() as isize
    }
}

/// Visits each set of open cells among some places of a house that has at most `surplus` more
/// digits than cells.
pub(crate) fn for_each_subset(
    board: &Board<'_>,
    house: &House,
    places: u32,
    surplus: usize,
    visit: &mut impl FnMut(Subset),
) {
    let size = board.geometry().size();
    let mut lister = Lister {
        digits: [Digits::NONE; 32],
        surplus,
        most_digits: if size > 9 {
            MOST_DIGITS_ON_LARGE_GRIDS
        } else {
            size
        },
        visit,
    };
    let mut open = 0;
    for place in bits(places) {
        lister.digits[place] = board.candidates(house.cells[place]);
        open |= u32::from(!lister.digits[place].is_empty()) << place;
    }
    lister.grow(Subset::default(), 0, open);
}

struct Lister<'a, F> {
    digits: [Digits; 32],
    surplus: usize,
    most_digits: usize,
    visit: &'a mut F,
}

impl<F: FnMut(Subset)> Lister<'_, F> {
    fn grow(&mut self, subset: Subset, size: usize, mut rest: u32) {
        let mut largest = size + rest.count_ones() as usize;
        while rest != 0 {
            let place = rest.trailing_zeros();
            rest &= rest - 1;
            let grown = Subset {
                places: subset.places | 1 << place,
                digits: subset.digits | self.digits[place as usize],
            };
            let digits = grown.digits.len();
            // More cells than digits cannot be filled, and would only multiply the subsets.
            if (size + 1..=self.most_digits.min(largest + self.surplus)).contains(&digits) {
                if digits <= size + 1 + self.surplus {
                    (self.visit)(grown);
                }
                self.grow(grown, size + 1, rest);
            }
            largest -= 1;
        }
    }
}

/// The almost locked sets of two or more cells, each in the first house that holds it.
pub(super) fn almost_locked_sets(board: &Board<'_>) -> Vec<(HouseId, Subset)> {
    let geometry = board.geometry();
    let mut sets = Vec::new();
    for (id, house) in geometry.houses().iter().enumerate() {
        let is_listed = |subset: Subset| {
            let first = house.cells[subset.places.trailing_zeros() as usize];
            geometry.houses_of(first).iter().any(|&(other, _)| {
                let mut cells = house.cells_at(subset.places);
                other < id && cells.all(|cell| geometry.house(other).set.contains(cell))
            })
        };
        for part in independent_parts(board, id) {
            for_each_subset(board, house, part, 1, &mut |subset| {
                if subset.surplus() == 1 && subset.size() > 1 && !is_listed(subset) {
                    sets.push((id, subset));
                }
            });
        }
    }
    sets
}

/// A house's open places, split where they share no digit. A set that spans two parts says no
/// more than its share of one.
fn independent_parts(board: &Board<'_>, house: HouseId) -> Vec<u32> {
    let mut parts: Vec<u32> = Vec::new();
    for &places in board.places_by_digit(house) {
        let touched = parts.iter().filter(|&part| part & places != 0);
        let joined = touched.fold(places, |joined, part| joined | part);
        parts.retain(|part| part & places == 0);
        parts.extend((joined != 0).then_some(joined));
    }
    parts
}
