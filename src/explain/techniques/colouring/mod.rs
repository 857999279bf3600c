//! Colouring: on one digit with one or two clusters, and on all digits as 3D Medusa.

mod cluster;
mod wording;

use std::rc::Rc;

use itertools::{Itertools, iproduct};

use self::cluster::{Cluster, Shadow, clusters};
use self::wording::{Argument, Colouring};
use super::layer;
use crate::explain::{Board, Family, Finding, Flow, Scan, Technique};
use crate::puzzle::{Cand, Digits};

pub(super) static TECHNIQUES: [Technique; 3] = [
    Technique {
        id: "simple-colouring",
        family: Family::Colouring,
        name: "Simple colouring",
        lesson: "Where a house has two places for a digit, give them opposite colours. One colour is true: a cell that sees both colours loses the digit, and a colour that sees itself is false.",
        difficulty: 305,
        find: simple,
    },
    Technique {
        id: "multi-colouring",
        family: Family::Colouring,
        name: "Multi-colouring",
        lesson: "Colour two separate groups of one digit. If a colour of one sees a colour of the other, one of the two opposite colours is true.",
        difficulty: 325,
        find: multi,
    },
    Technique {
        id: "3d-medusa",
        family: Family::Colouring,
        name: "3D Medusa",
        lesson: "Colouring across digits: the two candidates of a cell get opposite colours too. A candidate that both colours rule out is false, and so is a colour that breaks a rule.",
        difficulty: 345,
        find: medusa,
    },
];

/// A cluster, and what each of its colours rules out.
struct Shaded {
    cluster: Cluster,
    shadows: [Shadow; 2],
}

impl Shaded {
    fn new(board: &Board<'_>, cluster: Cluster) -> Self {
        Self {
            shadows: [0, 1].map(|colour| cluster.shadow(board, colour)),
            cluster,
        }
    }

    fn holds(&self, cand: Cand) -> bool {
        self.cluster.0.iter().any(|node| node.cand == cand)
    }

    /// Removes a colour of which two candidates exclude each other.
    fn wrap(&self, board: &Board<'_>, colour: usize) -> Option<Finding> {
        let first = self
            .cluster
            .cands(colour)
            .find(|&cand| self.shadows[colour].holds(cand))?;
        let second = self.cluster.opponent(board, colour, first)?;
        Some(self.falsify(colour, None, Argument::Clash([first, second])))
    }

    /// Removes a colour that rules out all the candidates of a cell.
    fn emptied_cell(&self, board: &Board<'_>, colour: usize) -> Option<Finding> {
        let shadow = &self.shadows[colour];
        let cell = board.open_cells().find(|&cell| {
            let digits = board.candidates(cell);
            !digits.is_empty()
                && digits
                    .iter()
                    .all(|digit| shadow.holds(Cand::new(cell, digit)))
        })?;
        Some(self.falsify(colour, None, Argument::Emptied(cell)))
    }

    fn falsify(&self, colour: usize, other: Option<Cluster>, argument: Argument) -> Finding {
        let first = (self.cluster.clone(), colour);
        let colouring = Colouring {
            first,
            second: other.map(|other| (other, 0)),
            argument,
        };
        colouring.finding(self.cluster.cands(colour).collect())
    }

    /// Removes the other candidates that both colours rule out.
    fn trap(&self, board: &Board<'_>, digits: Digits) -> Option<Finding> {
        let mut remove = ruled_out_by_both(board, digits, [&self.shadows[0], &self.shadows[1]]);
        remove.retain(|&cand| !self.holds(cand));
        if remove.is_empty() {
            return None;
        }
        let ends = iproduct!(&remove, 0..2)
            .filter_map(|(&cand, colour)| self.cluster.opponent(board, colour, cand));
        let first = (self.cluster.joining(&ends.collect_vec()), 0);
        Some(
            Colouring {
                first,
                second: None,
                argument: Argument::Trap,
            }
            .finding(remove),
        )
    }
}

fn ruled_out_by_both(board: &Board<'_>, digits: Digits, [a, b]: [&Shadow; 2]) -> Vec<Cand> {
    let mut both = Vec::new();
    for digit in digits.iter() {
        let cells = a.cells(digit) & b.cells(digit);
        both.extend(
            cells
                .iter()
                .map(|cell| Cand::new(cell, digit))
                .filter(|&cand| board.has(cand)),
        );
    }
    both
}

/// The clusters of each digit that colouring might remove.
fn clusters_by_digit(scan: &mut Scan<'_, '_>) -> Rc<Vec<(Digits, Vec<Shaded>)>> {
    scan.cached(|scan| {
        let board = scan.board;
        let of_layer = |layer: &layer::Layer| {
            let digit = Digits::single(layer.digit);
            let shaded = clusters(board, digit)
                .into_iter()
                .map(|cluster| Shaded::new(board, cluster));
            (digit, shaded.collect())
        };
        layer::suspect_layers(scan).iter().map(of_layer).collect()
    })
}

fn simple(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    for (digit, clusters) in clusters_by_digit(scan).iter() {
        // One link alone is an intersection.
        for shaded in clusters.iter().filter(|shaded| shaded.cluster.0.len() > 2) {
            let wraps = (0..2).filter_map(|colour| shaded.wrap(board, colour));
            wraps
                .chain(shaded.trap(board, *digit))
                .try_for_each(|finding| scan.report(finding))?;
        }
    }
    Flow::Continue(())
}

fn multi(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    for (digit, clusters) in clusters_by_digit(scan).iter() {
        scan.charge(clusters.len() as u64)?;
        for ((i, first), (j, second), colour) in iproduct!(
            clusters.iter().enumerate(),
            clusters.iter().enumerate(),
            0..2
        ) {
            if i == j {
                continue;
            }
            // For each colour of the second cluster, two candidates that see each other.
            let contacts = [0, 1].map(|theirs| {
                let own = first
                    .cluster
                    .cands(colour)
                    .find(|&own| second.shadows[theirs].holds(own))?;
                Some([own, second.cluster.opponent(board, theirs, own)?])
            });
            if let [Some(a), Some(b)] = contacts {
                let other = second.cluster.joining(&[a[1], b[1]]);
                scan.report(first.falsify(colour, Some(other), Argument::SeesBoth([a, b])))?;
            }
            for (theirs, contact) in contacts.into_iter().enumerate().filter(|_| i < j) {
                let sides = [(first, 1 - colour), (second, 1 - theirs)];
                if let Some(finding) =
                    contact.and_then(|contact| bridge(board, *digit, sides, contact))
                {
                    scan.report(finding)?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// One of the two colours in `sides` is true, as their opposites see each other at `contact`.
fn bridge(
    board: &Board<'_>,
    digit: Digits,
    sides: [(&Shaded, usize); 2],
    contact: [Cand; 2],
) -> Option<Finding> {
    let remove = ruled_out_by_both(
        board,
        digit,
        sides.map(|(shaded, colour)| &shaded.shadows[colour]),
    );

    if remove.is_empty() {
        return None;
    }
    let [first, second] = sides.map(|(shaded, colour)| {
        let ends = remove
            .iter()
            .filter_map(|&cand| shaded.cluster.opponent(board, colour, cand));
        (
            shaded.cluster.joining(&ends.chain(contact).collect_vec()),
            colour,
        )
    });
    Some(
        Colouring {
            first,
            second: Some(second),
            argument: Argument::Bridge(contact),
        }
        .finding(remove),
    )
}

fn medusa(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, digits) = (scan.board, scan.board.geometry().all_digits());
    let mut all = clusters(board, digits);
    all.retain(|cluster| cluster.0.len() > 2 && cluster.has_several_digits());
    all.sort_by_key(|cluster| cluster.0.len());
    for cluster in all {
        scan.charge(1)?;
        let shaded = Shaded::new(board, cluster);
        let falsified = (0..2).filter_map(|colour| {
            shaded
                .wrap(board, colour)
                .or_else(|| shaded.emptied_cell(board, colour))
        });
        shaded
            .trap(board, digits)
            .into_iter()
            .chain(falsified)
            .try_for_each(|finding| scan.report(finding))?;
    }
    Flow::Continue(())
}
