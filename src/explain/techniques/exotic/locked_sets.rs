//! Multi-sector locked sets: cells whose candidates lie in as many digits of houses, the links.
//!
//! Each cell uses up a link, so each link is used by exactly one cell.

use itertools::Itertools;

use super::nine::{self, Cells, HOUSES, Houses, Nine};
use crate::explain::techniques::layer::each;
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling};
use crate::proof::Proof;
use crate::puzzle::{Cand, Constraint, Digits, HouseId, bits};

/// The most solved cells among the sixteen of a loop, or the crossings of a lattice.
const MOST_SOLVED: u32 = 2;
/// How many links boxes, or mixing rows and columns for one digit, are expected to save at most.
const MOST_SAVED: u32 = 2;

struct LockedSet {
    cells: Cells,
    links: Vec<(HouseId, u8)>,
}

pub(super) fn find_sk_loops(scan: &mut Scan<'_, '_>) -> Flow {
    let Some(nine) = Nine::of(scan) else {
        return Flow::Continue(());
    };
    let arms = |corner: usize| {
        let [row, column, house] = nine::houses_of(corner).map(|house| HOUSES[house]);
        (row ^ column) & house
    };
    let is_corner =
        |&cell: &usize| nine.open >> cell & 1 == 0 && (arms(cell) & !nine.open).count_ones() <= 1;
    let corners = (0..81).filter(is_corner).collect_vec();
    for [&first, &last] in corners.iter().array_combinations() {
        let others = [first / 9 * 9 + last % 9, last / 9 * 9 + first % 9];
        if first / 27 < last / 27 && first % 9 / 3 < last % 9 / 3 && others.iter().all(is_corner) {
            let cells = arms(first) | arms(last) | arms(others[0]) | arms(others[1]);
            if (cells & !nine.open).count_ones() <= MOST_SOLVED {
                report(scan, &nine, cells & nine.open)?;
            }
        }
    }
    Flow::Continue(())
}

/// Looks at the crossings of three to five rows with three to five columns.
pub(super) fn find_lattices(scan: &mut Scan<'_, '_>) -> Flow {
    let Some(nine) = Nine::of(scan) else {
        return Flow::Continue(());
    };
    let board = scan.board;
    let candidates = std::array::from_fn(|cell| board.candidates(cell).0);
    let mut promising = Vec::new();
    for rows in (0..512_u32).filter(|rows| (3..=5).contains(&rows.count_ones())) {
        let band = bits(rows).fold(0, |band, row| band | HOUSES[row]);
        let column = |index: usize| {
            let digits = bits(rows).fold(0, |digits, row| {
                digits | board.candidates(9 * row + index).0
            });
            let solved = (band & HOUSES[9 + index] & !nine.open).count_ones();
            (solved <= 1).then_some(Column {
                index,
                solved,
                digits,
            })
        };
        let columns = (0..9).filter_map(column).collect_vec();
        let mut lattices = Lattices {
            candidates: &candidates,
            rows,
            band,
            promising: Vec::new(),
        };
        lattices.widen(&columns, Lattice::default());
        scan.charge(columns.len() as u64)?;
        promising.extend(
            lattices
                .promising
                .into_iter()
                .map(|cells| cells & nine.open),
        );
    }
    promising.sort_by_key(|cells| cells.count_ones());
    promising
        .into_iter()
        .try_for_each(|cells| report(scan, &nine, cells))
}

/// A column's crossings with the chosen rows.
struct Column {
    index: usize,
    solved: u32,
    digits: u32,
}

#[derive(Clone, Copy, Default)]
struct Lattice {
    cells: Cells,
    width: u32,
    solved: u32,
    /// The digits of each chosen row's crossings.
    row_digits: [u32; 5],
    /// How many of the columns hold each digit.
    column_counts: Counts,
}

/// A small number for each digit, in four bits each.
type Counts = u64;

const ONE_EACH: [Counts; 512] = {
    let (mut table, mut digits) = ([0; 512], 1_usize);
    while digits < 512 {
        table[digits] = table[digits & (digits - 1)] | 1 << (4 * digits.trailing_zeros());
        digits += 1;
    }
    table
};

struct Lattices<'a> {
    candidates: &'a [u32; 81],
    rows: u32,
    band: Cells,
    /// The lattices that come close when each digit takes its links from rows or from columns.
    promising: Vec<Cells>,
}

impl Lattices<'_> {
    fn widen(&mut self, columns: &[Column], narrower: Lattice) {
        for (position, column) in columns.iter().enumerate() {
            let mut lattice = Lattice {
                cells: narrower.cells | self.band & HOUSES[9 + column.index],
                width: narrower.width + 1,
                solved: narrower.solved + column.solved,
                column_counts: narrower.column_counts + ONE_EACH[column.digits as usize],
                ..narrower
            };
            if lattice.solved > MOST_SOLVED {
                continue;
            }
            for (digits, row) in lattice.row_digits.iter_mut().zip(bits(self.rows)) {
                *digits |= self.candidates[9 * row + column.index];
            }
            let crossings = lattice.width * self.rows.count_ones();
            if crossings >= 12 && lattice.links() + lattice.solved <= crossings + MOST_SAVED {
                self.promising.push(lattice.cells);
            }
            if lattice.width < 5 {
                self.widen(&columns[position + 1..], lattice);
            }
        }
    }
}

impl Lattice {
    fn links(&self) -> u32 {
        let row_counts: Counts = self
            .row_digits
            .iter()
            .map(|&digits| ONE_EACH[digits as usize])
            .sum();
        let fewer = |digit: u32| {
            (row_counts >> (4 * digit) & 15).min(self.column_counts >> (4 * digit) & 15)
        };
        (0..9).map(fewer).sum::<u64>() as u32
    }
}

fn report(scan: &mut Scan<'_, '_>, nine: &Nine, cells: Cells) -> Flow {
    scan.charge(4)?;
    LockedSet::finding(nine, cells).map_or(Flow::Continue(()), |finding| scan.report(finding))
}

impl LockedSet {
    fn finding(nine: &Nine, cells: Cells) -> Option<Finding> {
        let (mut sizes, mut spare) = ([0; 9], cells.count_ones() as usize);
        for (size, digit) in sizes.iter_mut().zip(1..) {
            *size = nine::cover_size(nine.with(digit) & cells, spare)?;
            spare -= *size;
        }
        let (mut links, mut remove) = (Vec::new(), Vec::new());
        for (size, digit) in sizes.into_iter().zip(1..) {
            let losses = |cover: &Houses| {
                let add = |(once, twice), &house: &HouseId| {
                    (once | HOUSES[house], twice | once & HOUSES[house])
                };
                let (once, twice): (Cells, Cells) = cover.iter().fold((0, 0), add);
                nine.with(digit) & (once & !cells | twice)
            };
            let covers = nine::covers(nine.with(digit) & cells, size);
            let cover = covers
                .into_iter()
                .max_by_key(|cover| losses(cover).count_ones())?;
            remove.extend(each(losses(&cover)).map(|cell| Cand::new(cell, digit)));
            links.extend(cover.into_iter().map(|house| (house, digit)));
        }
        links.sort_unstable();
        // Links to spare mean that the board has no solution, which other techniques tell better.
        (spare == 0 && !remove.is_empty()).then(|| {
            Finding::removing(
                remove,
                each(cells).map(Constraint::Cell),
                Self { cells, links },
            )
        })
    }
}

impl Reason for LockedSet {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (words, count) = (board.words(), self.links.len());
        let by_house = self.links.chunk_by(|a, b| a.0 == b.0);
        let supply = |links: &[(HouseId, u8)]| {
            let digits: Digits = links.iter().map(|link| link.1).collect();
            format!("{} of {}", words.digits(digits), words.house(links[0].0))
        };
        let observation = format!(
            "Look at the {count} cells {}. Each of their candidates is one of these {count} digits: {}. Each cell needs one and no two can share it",
            words.cells(each(self.cells)),
            by_house.clone().map(supply).join("; "),
        );
        let mut inference = "the cells use up all those digits".to_string();
        if step
            .remove
            .iter()
            .any(|cand| self.cells >> cand.cell & 1 != 0)
        {
            inference += ", and none may take two at once";
        }
        let cands = step.because.iter().flat_map(|&cell| board.members(cell));
        Telling::new(observation, inference)
            .houses(by_house.map(|links| links[0].0))
            .candidates(cands.filter(|cand| !step.remove.contains(cand)))
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        step.prove_by_cover(
            self.links
                .iter()
                .map(|&(house, digit)| Constraint::Digit(house, digit)),
        )
    }
}
