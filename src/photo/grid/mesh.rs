//! A grid as it lies in a picture.

use crate::photo::point::Point;
use crate::photo::raster::Raster;

/// The corners of a square grid's cells, row by row.
#[derive(Clone)]
pub(in crate::photo) struct Mesh {
    pub size: usize,
    pub nodes: Vec<Point>,
}

impl Mesh {
    pub(super) fn node(&self, x: usize, y: usize) -> Point {
        self.nodes[y * (self.size + 1) + x]
    }

    /// From the top left, clockwise.
    pub(in crate::photo) fn corners(&self) -> [Point; 4] {
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| self.node(x * self.size, y * self.size))
    }

    pub(super) fn area(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (c - a).cross(d - b) / 2.0
    }

    pub(super) fn scaled(mut self, factor: f32) -> Self {
        self.nodes
            .iter_mut()
            .for_each(|node| *node = *node * factor);
        self
    }

    /// The same grid, starting from the next corner clockwise.
    pub(in crate::photo) fn turned(&self) -> Self {
        let places = itertools::iproduct!(0..=self.size, 0..=self.size);
        Self {
            size: self.size,
            nodes: places.map(|(y, x)| self.node(self.size - y, x)).collect(),
        }
    }

    /// A straightened picture of a cell, `side` pixels each way. It shows a square `span` cells
    /// wide, whose middle lies `shift` from the cell's.
    pub(in crate::photo) fn view<const N: usize>(
        &self,
        picture: &Raster<N>,
        cell: usize,
        side: usize,
        span: f32,
        shift: Point,
    ) -> Vec<[f32; N]> {
        let (x, y) = (cell % self.size, cell / self.size);
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|to| self.node(x + to.0, y + to.1));
        let fine = (((b - a).length() * span / side as f32 + 0.6) as usize).clamp(1, 5);
        let share = |index: usize| 0.5 + span * ((index as f32 + 0.5) / (side * fine) as f32 - 0.5);
        let mut view = vec![[0.0; N]; side * side];
        for row in 0..side * fine {
            let down = share(row) + shift.y;
            let (left, right) = (a.towards(c, down), b.towards(d, down));
            let step = (right - left) * (span / (side * fine) as f32);
            let mut point = left.towards(right, share(0) + shift.x);
            for pixel in &mut view[row / fine * side..][..side] {
                for _ in 0..fine {
                    let sample = picture.at(point);
                    *pixel = std::array::from_fn(|i| pixel[i] + sample[i]);
                    point = point + step;
                }
            }
        }
        let weight = 1.0 / (fine * fine) as f32;
        view.as_flattened_mut()
            .iter_mut()
            .for_each(|sum| *sum *= weight);
        view
    }

    /// The whole grid straightened, with cells `side` pixels wide.
    pub(in crate::photo) fn straightened(&self, picture: &Raster<3>, side: usize) -> Raster<3> {
        let width = side * self.size;
        let mut pixels = vec![[0; 3]; width * width];
        for cell in 0..self.size * self.size {
            let corner = (cell / self.size * width + cell % self.size) * side;
            let view = self.view(picture, cell, side, 1.0, Point::default());
            for (index, pixel) in view.into_iter().enumerate() {
                pixels[corner + index / side * width + index % side] = pixel.map(|v| v as u8);
            }
        }
        Raster {
            width,
            height: width,
            pixels,
        }
    }
}
