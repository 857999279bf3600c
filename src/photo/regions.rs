//! The connected regions of a mask.

use std::ops::Range;

use super::point::Point;

/// Pixels that are joined by their sides.
#[derive(Clone)]
pub(super) struct Region {
    pub area: usize,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Its furthest points towards the top left, top right, bottom right and bottom left.
    pub corners: [Point; 4],
}

impl Region {
    fn of_run(row: usize, columns: Range<usize>) -> Self {
        let (left, right, top) = (columns.start as f32, columns.end as f32, row as f32);
        let corners = [(left, 0.0), (right, 0.0), (right, 1.0), (left, 1.0)];
        Self {
            area: columns.len(),
            columns,
            rows: row..row + 1,
            corners: corners.map(|(x, y)| Point::new(x, top + y)),
        }
    }

    fn absorb(&mut self, other: &Self) {
        let hull = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        self.area += other.area;
        self.columns = hull(&self.columns, &other.columns);
        self.rows = hull(&self.rows, &other.rows);
        let ways = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        for ((own, other), (x, y)) in self.corners.iter_mut().zip(other.corners).zip(ways) {
            if (other.x - own.x) * x + (other.y - own.y) * y > 0.0 {
                *own = other;
            }
        }
    }
}

/// The regions of the pixels that are set.
pub(super) fn regions(mask: &[bool], width: usize) -> Vec<Region> {
    let mut found: Vec<Region> = Vec::new();
    let mut parents: Vec<usize> = Vec::new();
    let mut above: Vec<(Range<usize>, usize)> = Vec::new();
    for (y, row) in mask.chunks_exact(width).enumerate() {
        let (mut runs, mut x, mut passed) = (Vec::new(), 0, 0);
        for pixels in row.chunk_by(|a, b| a == b) {
            let run = x..x + pixels.len();
            x = run.end;
            if !pixels[0] {
                continue;
            }
            while above.get(passed).is_some_and(|old| old.0.end <= run.start) {
                passed += 1;
            }
            let (mut own, piece) = (None, Region::of_run(y, run.clone()));
            for (_, id) in above[passed..]
                .iter()
                .take_while(|old| old.0.start < run.end)
            {
                let mut root = *id;
                while parents[root] != root {
                    parents[root] = parents[parents[root]];
                    root = parents[root];
                }
                let own = *own.get_or_insert(root);
                if own != root {
                    parents[root] = own;
                    let joined = found[root].clone();
                    found[own].absorb(&joined);
                }
            }
            match own {
                Some(own) => found[own].absorb(&piece),
                None => {
                    parents.push(found.len());
                    found.push(piece);
                }
            }
            runs.push((run, own.unwrap_or(found.len() - 1)));
        }
        above = runs;
    }
    let roots = (found.into_iter().enumerate()).filter(|&(id, _)| parents[id] == id);
    roots.map(|(_, region)| region).collect()
}
