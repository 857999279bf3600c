//! Remote pairs: a path of cells with the same two candidates, each of which sees the next.

use itertools::{Itertools, iproduct};

use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling};
use crate::puzzle::{Cand, CellId, CellSet, Constraint, Digits};

/// Fewer cells are a naked pair.
const SHORTEST: usize = 4;

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    let pairs = (board.open_cells())
        .map(|cell| (board.candidates(cell), cell))
        .filter(|(digits, _)| digits.len() == 2)
        .sorted()
        .collect_vec();
    let mut found = Vec::new();
    for alike in pairs
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|alike| alike.len() >= SHORTEST)
    {
        let cells = alike.iter().map(|pair| pair.1).collect_vec();
        for &start in &cells {
            scan.charge(cells.len() as u64)?;
            let paths = shortest_paths(board, start, &cells).into_iter();
            for cells in paths.filter(|path| path.len() >= SHORTEST && path.len() % 2 == 0) {
                let path = Path {
                    cells,
                    digits: alike[0].0,
                };
                let remove = path.victims(board);
                found.extend((!remove.is_empty()).then_some((path, remove)));
            }
        }
    }
    found.sort_by_key(|(path, _)| path.cells.len());
    for (path, remove) in found.into_iter().unique_by(|found| found.1.clone()) {
        let because = path
            .cells
            .iter()
            .copied()
            .map(Constraint::Cell)
            .collect_vec();
        scan.report(Finding::removing(remove, because, path))?;
    }
    Flow::Continue(())
}

/// A shortest path from `start` to each of `cells` that has one.
fn shortest_paths(board: &Board<'_>, start: CellId, cells: &[CellId]) -> Vec<Vec<CellId>> {
    let mut paths = vec![vec![start]];
    let mut reached: CellSet = [start].into_iter().collect();
    let mut done = 0;
    while let Some(path) = paths.get(done).cloned() {
        for &cell in cells {
            if !reached.contains(cell) && board.geometry().sees(path[path.len() - 1], cell) {
                reached.insert(cell);
                paths.push([&path[..], &[cell]].concat());
            }
        }
        done += 1;
    }
    paths
}

struct Path {
    cells: Vec<CellId>,
    digits: Digits,
}

impl Path {
    /// Every second cell, from the first or the second.
    fn side(&self, first: usize) -> impl Iterator<Item = CellId> + Clone + '_ {
        self.cells[first..].iter().copied().step_by(2)
    }

    fn victims(&self, board: &Board<'_>) -> Vec<Cand> {
        let seen_by = |first: usize| {
            let peers = self.side(first).map(|cell| board.geometry().peers(cell));
            peers.fold(CellSet::default(), |seen, peers| seen | peers)
        };
        let cells = seen_by(0) & &seen_by(1);
        iproduct!(cells.iter(), self.digits.iter())
            .map(|(cell, digit)| Cand::new(cell, digit))
            .filter(|&cand| board.has(cand))
            .collect()
    }
}

impl Reason for Path {
    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        let mut telling = Telling::new(
            format!(
                "{} each hold {}, and each sees the next",
                words.cells(self.cells.iter().copied()),
                words.any_digit(self.digits)
            ),
            format!(
                "{} hold one of these digits and {} the other, and a cell that sees one of each kind holds neither",
                words.cells(self.side(0)),
                words.cells(self.side(1))
            ),
        );
        let digits = self.digits.iter().collect_vec();
        let (mut notation, mut before) = (Vec::new(), None);
        for (index, &cell) in self.cells.iter().enumerate() {
            let [off, on] = [index, index + 1].map(|turn| Cand::new(cell, digits[turn % 2]));
            if let Some(before) = before.replace(on) {
                telling.link(geometry, &[before], &[off], false);
            }
            telling.link(geometry, &[off], &[on], true);
            telling.candidates.push(on);
            telling.others.push(off);
            let (off, on) = (words.digit(off.digit), words.digit(on.digit));
            notation.push(format!("({off}={on}){}", words.cell(cell)));
        }
        telling.notation = Some(notation.join(" - "));
        telling
    }
}
