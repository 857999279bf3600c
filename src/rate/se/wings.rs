//! XY-wings and XYZ-wings: 4.2 and 4.4.

use super::grid::{Grid, PEERS, cells, count, peers_in_order};
use super::step::Step;

/// A wing whose pivot has `pivot_size` candidates: 2 or 3.
pub(super) fn find(grid: &Grid, pivot_size: usize) -> Option<Step> {
    let (name, value) = if pivot_size == 2 {
        ("XY-Wing", 42)
    } else {
        ("XYZ-Wing", 44)
    };
    let bivalue = grid.cells_where(|digits| count(digits) == 2);
    for pivot in cells(grid.cells_where(|digits| count(digits) == pivot_size)) {
        let held = grid.digits(pivot);
        let wings = cells(PEERS[pivot] & bivalue)
            .filter(|&wing| count(held | grid.digits(wing)) == 3)
            .fold(0_u128, |set, wing| set | 1 << wing);
        for first in peers_in_order(pivot, wings) {
            for second in peers_in_order(pivot, wings) {
                let (a, b) = (grid.digits(first), grid.digits(second));
                if count(held | a | b) != 3 || count(held & a & b) != pivot_size - 2 || a == b {
                    continue;
                }
                let reach = if pivot_size == 2 { !0 } else { PEERS[pivot] };
                let victims = grid.candidates_in(PEERS[first] & PEERS[second] & reach, a & b);
                if !victims.is_empty() {
                    return Step::removing(name, value, victims);
                }
            }
        }
    }
    None
}
