//! Following one unknown digit through the grid, as players do with a colour.

use itertools::Itertools;

use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, cost};
use crate::puzzle::{Cand, CellId, CellSet, Constraint, Digits, HouseId};

/// The digit is followed through at most this many houses.
const MOST_HOUSES: usize = 5;

/// The digit of `start` recurs in each of `stops`: the one cell of a house that can take it.
struct Trail {
    start: CellId,
    stops: Vec<(HouseId, CellId)>,
}

/// The cells of a house that could hold the same one of `digits` as cells with these peers.
fn places(board: &Board<'_>, house: HouseId, digits: Digits, seen: &CellSet) -> Vec<CellId> {
    let cells = board.geometry().house(house).cells.iter().copied();
    cells
        .filter(|&cell| !seen.contains(cell) && !(board.domain(cell) & digits).is_empty())
        .collect()
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    if geometry.is_classic() {
        return Flow::Continue(());
    }
    for start in board
        .open_cells()
        .filter(|&cell| board.candidates(cell).len() > 2)
    {
        scan.charge(geometry.houses().len() as u64)?;
        let (digits, mut seen) = (board.candidates(start), geometry.peers(start).clone());
        let mut stops: Vec<(HouseId, CellId)> = Vec::new();
        while stops.len() < MOST_HOUSES {
            let is_new = |cell: CellId| cell != start && stops.iter().all(|stop| stop.1 != cell);
            let stop = |house: HouseId| match places(board, house, digits, &seen)[..] {
                [cell] if is_new(cell) && board.values()[cell] == 0 => Some((house, cell)),
                _ => None,
            };
            let next = (0..geometry.houses().len()).filter_map(stop);
            let Some((house, cell)) =
                next.min_by_key(|stop| (board.candidates(stop.1) & digits).len())
            else {
                break;
            };
            stops.push((house, cell));
            seen |= geometry.peers(cell);
            let lost = (digits - board.candidates(cell)).iter();
            let remove = lost.map(|digit| Cand::new(start, digit)).collect_vec();
            if !remove.is_empty() {
                let because = stops.iter().cartesian_product(digits.iter());
                let because = because.map(|(stop, digit)| Constraint::Digit(stop.0, digit));
                let because = because
                    .chain([start, cell].map(Constraint::Cell))
                    .collect_vec();
                scan.report(Finding::removing(remove, because, Trail { start, stops }))?;
                break;
            }
        }
    }
    Flow::Continue(())
}

impl Reason for Trail {
    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let (words, geometry) = (board.words(), board.geometry());
        let (start, own) = (
            words.cell(self.start),
            words.set(board.candidates(self.start)),
        );
        let end = self.stops.last().map_or(self.start, |stop| stop.1);
        let mut telling = Telling::new(
            format!(
                "Call the digit in {start} x; it is one of {own}. It recurs in {}, which is {}",
                words.cell(end),
                words.set(board.candidates(end))
            ),
            "",
        );
        for &(house, cell) in &self.stops {
            let text = format!(
                "In {} x is in {}: each other cell sees an x or can hold none of {own}.",
                words.house(house),
                words.cell(cell)
            );
            telling.line(geometry, 0, text, &[], &[]);
            telling.about(geometry, &[], [cell]);
        }
        let cells = self.stops.iter().map(|stop| stop.1).chain([self.start]);
        telling
            .cells(cells)
            .houses(self.stops.iter().map(|stop| stop.0))
    }

    fn words(&self, _: &Finding) -> usize {
        cost::STEP + 8 + 20 * self.stops.len()
    }
}
