//! A grid as it lies in a picture.

use crate::photo::point::Point;
use crate::photo::raster::{Raster, quantile};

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

    /// The same with straight lines, if most of it is ruled along the pixels, as on a screen. There
    /// a line can vanish beside a coloured cell, and a pencil mark be taken for it.
    pub(super) fn ruled(self) -> Self {
        let lines = || 0..=self.size;
        let xs: Vec<f32> = lines()
            .map(|x| quantile(lines().map(|y| self.node(x, y).x), 0.5))
            .collect();
        let ys: Vec<f32> = lines()
            .map(|y| quantile(lines().map(|x| self.node(x, y).y), 0.5))
            .collect();
        let nodes: Vec<Point> = itertools::iproduct!(evened(&ys), evened(&xs))
            .map(|(y, x)| Point::new(x, y))
            .collect();
        let offsets = nodes
            .iter()
            .zip(&self.nodes)
            .map(|(&a, &b)| (a - b).length());
        let is_ruled = quantile(offsets, 0.65) < 0.025 * self.area().sqrt() / self.size as f32;
        if is_ruled {
            Self { nodes, ..self }
        } else {
            self
        }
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

/// The places of parallel lines, with any that breaks their even spacing put back in step.
fn evened(places: &[f32]) -> Vec<f32> {
    let pitch = quantile(places.windows(4).map(|run| (run[3] - run[0]) / 3.0), 0.5);
    let numbered = || (0u8..).map(f32::from).zip(places.iter().copied());
    let first = quantile(numbered().map(|(line, place)| place - line * pitch), 0.5);
    let even = |(line, place): (f32, f32)| match first + line * pitch {
        expected if (place - expected).abs() > 0.06 * pitch => expected,
        _ => place,
    };
    numbered().map(even).collect()
}
