//! Random symmetries of a plain grid.

use crate::base::Rng;
use crate::puzzle::{Boxes, Geometry};

/// The sides of a plain grid's boxes. A Latin square counts as one band and one stack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetries {
    size: usize,
    band_height: usize,
    stack_width: usize,
}

/// A way to move cells and rename digits that turns solutions into solutions.
pub(crate) struct Symmetry {
    /// The cell that each cell takes its digit from.
    sources: Vec<usize>,
    /// The new name of each digit, with 0 for 0.
    names: Vec<u8>,
}

impl Symmetries {
    /// The symmetries of one grid with rectangular boxes or none, and no other rule.
    pub(crate) fn of(geometry: &Geometry) -> Option<Self> {
        let size = geometry.size();
        let (band_height, stack_width) = match *geometry.shape().boxes() {
            Boxes::Rectangles { rows, columns } => (rows.into(), columns.into()),
            Boxes::None => (size, size),
            Boxes::Regions(_) => return None,
        };
        let is_plain = geometry.rules().is_empty() && geometry.shape().grids().len() == 1;
        is_plain.then_some(Self {
            size,
            band_height,
            stack_width,
        })
    }

    /// One of them, each as likely as any other.
    pub(crate) fn draw(&self, rng: &mut Rng) -> Symmetry {
        let rows = self.line_order(self.band_height, rng);
        let columns = self.line_order(self.stack_width, rng);
        let transposes = self.band_height == self.stack_width && rng.below(2) == 1;
        let (down, across) = if transposes {
            (1, self.size)
        } else {
            (self.size, 1)
        };
        let mut sources = Vec::with_capacity(self.size * self.size);
        for row in rows {
            sources.extend(columns.iter().map(|column| row * down + column * across));
        }
        let mut names: Vec<u8> = (0..=self.size as u8).collect();
        rng.shuffle(&mut names[1..]);
        Symmetry { sources, names }
    }

    /// An order of the lines that keeps each group of `group` lines together.
    fn line_order(&self, group: usize, rng: &mut Rng) -> Vec<usize> {
        let mut firsts: Vec<usize> = (0..self.size).step_by(group).collect();
        rng.shuffle(&mut firsts);
        let mut lines: Vec<usize> = firsts
            .into_iter()
            .flat_map(|first| first..first + group)
            .collect();
        lines.chunks_mut(group).for_each(|lines| rng.shuffle(lines));
        lines
    }
}

impl Symmetry {
    pub(crate) fn apply(&self, digits: &[u8]) -> Vec<u8> {
        self.sources
            .iter()
            .map(|&source| self.names[usize::from(digits[source])])
            .collect()
    }
}
