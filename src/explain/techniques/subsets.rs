//! Naked and hidden sets within a house.
//!
//! A naked set leaves a hidden set in the house's other cells, with the same removals. The table
//! goes by size, so the smaller of the two is the one that gets told.

use super::singles::houses_in_scan_order;
use crate::explain::preemptive::{self, Set};
use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling};
use crate::proof::Proof;
use crate::puzzle::{Cand, Constraint, Digits, HouseId};

pub(super) static TECHNIQUES: [Technique; 8] = [
    Family::Subsets.row(
        "naked-pair",
        "Naked pair",
        120,
        "Two cells of a house that hold only two digits keep those digits from its other cells.",
        |scan| find(scan, View::Naked, 2),
    ),
    Family::Subsets.row(
        "hidden-pair",
        "Hidden pair",
        130,
        "Two digits that fit in only two cells of a house keep other digits out of those cells.",
        |scan| find(scan, View::Hidden, 2),
    ),
    Family::Subsets.row(
        "naked-triple",
        "Naked triple",
        140,
        "Three cells of a house that hold only three digits keep those digits from its other cells.",
        |scan| find(scan, View::Naked, 3),
    ),
    Family::Subsets.row(
        "hidden-triple",
        "Hidden triple",
        150,
        "Three digits that fit in only three cells of a house keep other digits out of those cells.",
        |scan| find(scan, View::Hidden, 3),
    ),
    Family::Subsets.row(
        "naked-quad",
        "Naked quad",
        160,
        "Four cells of a house that hold only four digits keep those digits from its other cells.",
        |scan| find(scan, View::Naked, 4),
    ),
    Family::Subsets.row(
        "hidden-quad",
        "Hidden quad",
        170,
        "Four digits that fit in only four cells of a house keep other digits out of those cells.",
        |scan| find(scan, View::Hidden, 4),
    ),
    Family::Subsets.row(
        "naked-set",
        "Naked set",
        180,
        "A naked set of five or more cells. Only grids larger than 9x9 need one.",
        |scan| find(scan, View::Naked, LARGE),
    ),
    Family::Subsets.row(
        "hidden-set",
        "Hidden set",
        185,
        "A hidden set of five or more digits. Only grids larger than 9x9 need one.",
        |scan| find(scan, View::Hidden, LARGE),
    ),
];

/// This size stands for itself and all above it.
const LARGE: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    /// The items are a house's cells, and the options their digits.
    Naked,
    /// The items are the digits, and the options their places in the house.
    Hidden,
}

fn find(scan: &mut Scan<'_, '_>, view: View, size: usize) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    for house in houses_in_scan_order(geometry).filter(|&house| board.missing(house).len() > size) {
        let cells = &geometry.house(house).cells;
        let masks = match view {
            View::Naked => &board.candidates_in(house)[..],
            View::Hidden => board.places_by_digit(house),
        };
        let mut report = |set: Set| {
            let subset = Subset::new(house, view, set);
            let cand = |(item, option): (usize, usize)| match view {
                View::Naked => Cand::new(cells[item], option as u8 + 1),
                View::Hidden => Cand::new(cells[option], item as u8 + 1),
            };
            let [base, _] = subset.base_and_cover(board);
            scan.report(Finding::removing(
                set.losses(masks).map(cand).collect(),
                base,
                subset,
            ))
        };
        if size < LARGE {
            preemptive::of_size(masks, size, &mut report)?;
        } else {
            preemptive::large(masks, LARGE)
                .into_iter()
                .try_for_each(report)?;
        }
    }
    Flow::Continue(())
}

struct Subset {
    house: HouseId,
    view: View,
    places: u32,
    digits: Digits,
}

impl Subset {
    fn new(house: HouseId, view: View, set: Set) -> Self {
        let (places, digits) = match view {
            View::Naked => (set.items, set.options),
            View::Hidden => (set.options, set.items),
        };
        Self {
            house,
            view,
            places,
            digits: Digits(digits),
        }
    }

    fn base_and_cover(&self, board: &Board<'_>) -> [Vec<Constraint>; 2] {
        let cells = board
            .geometry()
            .house(self.house)
            .cells_at(self.places)
            .map(Constraint::Cell)
            .collect();
        let digits = self
            .digits
            .iter()
            .map(|digit| Constraint::Digit(self.house, digit))
            .collect();
        match self.view {
            View::Naked => [cells, digits],
            View::Hidden => [digits, cells],
        }
    }
}

impl Reason for Subset {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let (house, digits) = (words.house(self.house), words.digits(self.digits));
        let cells = words.cells(board.geometry().house(self.house).cells_at(self.places));
        let telling = match self.view {
            View::Naked => Telling::new(
                format!("In {house}, {cells} can only hold {digits}"),
                "no other cell there can",
            ),
            View::Hidden => Telling::new(
                format!("In {house}, {digits} can only go in {cells}"),
                "nothing else can",
            ),
        };
        telling
            .houses([self.house])
            .candidates(step.because.iter().flat_map(|&base| board.members(base)))
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let [_, cover] = self.base_and_cover(board);
        step.prove_by_cover(cover)
    }
}
