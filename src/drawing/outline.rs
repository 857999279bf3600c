//! The border of a set of cells.

use std::collections::BTreeSet;

use super::figure::Point;
use crate::puzzle::Cell;

/// A corner of the grid, and a step to the next: both as (x, y).
type Edge = ([i16; 2], [i16; 2]);

const fn turn_right([x, y]: [i16; 2]) -> [i16; 2] {
    [-y, x]
}

/// The closed lines around some cells, `inset` inside their border. Cells that touch only at a
/// corner get separate lines, and so does a hole.
pub(crate) fn around(cells: impl IntoIterator<Item = Cell>, inset: f32) -> Vec<Vec<Point>> {
    // Each cell's edges run clockwise, so an edge that two cells share cancels out.
    let mut edges: BTreeSet<Edge> = BTreeSet::new();
    for cell in cells.into_iter().collect::<BTreeSet<Cell>>() {
        let mut edge = (
            [i16::from(cell.column) - 1, i16::from(cell.row) - 1],
            [1, 0],
        );
        for _ in 0..4 {
            let end = end_of(edge);
            if !edges.remove(&(end, edge.1.map(|part| -part))) {
                edges.insert(edge);
            }
            edge = (end, turn_right(edge.1));
        }
    }

    let mut unvisited = edges.clone();
    let mut rings = Vec::new();
    while let Some(mut edge) = unvisited.first().copied() {
        let mut ring = Vec::new();
        while unvisited.remove(&edge) {
            let (corner, right) = (end_of(edge), turn_right(edge.1));
            let turns = [right, edge.1, right.map(|part| -part)];
            let step = turns
                .into_iter()
                .find(|&step| edges.contains(&(corner, step)))
                .unwrap_or(right);
            if step != edge.1 {
                ring.push([0, 1].map(|axis| {
                    f32::from(corner[axis])
                        + inset * f32::from(right[axis] + turn_right(step)[axis])
                }));
            }
            edge = (corner, step);
        }
        rings.push(ring);
    }
    rings
}

fn end_of((start, step): Edge) -> [i16; 2] {
    [start[0] + step[0], start[1] + step[1]]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_l_has_six_corners_and_cells_that_share_a_corner_have_two_rings() {
        let l = [Cell::new(1, 1), Cell::new(2, 1), Cell::new(2, 2)];
        let corners = [
            [0.75, 0.25],
            [0.75, 1.25],
            [1.75, 1.25],
            [1.75, 1.75],
            [0.25, 1.75],
            [0.25, 0.25],
        ];
        assert_eq!(around(l, 0.25), [corners]);
        assert_eq!(around([Cell::new(1, 1), Cell::new(2, 2)], 0.0).len(), 2);
    }
}
