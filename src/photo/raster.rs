//! Pictures as arrays of pixels.

use super::point::Point;

/// Rows of pixels, each of `N` channels.
#[derive(Clone)]
pub(super) struct Raster<const N: usize> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; N]>,
}

pub(super) type Colour = Raster<3>;
pub(super) type Grey = Raster<1>;

/// The least whole factor that shrinks a picture to about `most` pixels.
pub(super) fn shrinkage(width: usize, height: usize, most: usize) -> usize {
    let factor = ((width * height) as f32 / most as f32).sqrt().ceil() as usize;
    factor.clamp(1, width.min(height))
}

impl<const N: usize> Raster<N> {
    /// Averages squares of `factor` by `factor` pixels, each of which `convert` reads.
    pub(super) fn shrunk_from<const M: usize>(
        pixels: &[[u8; M]],
        width: usize,
        factor: usize,
        convert: impl Fn([u8; M]) -> [u8; N],
    ) -> Self {
        let (height, count) = (pixels.len() / width / factor, (factor * factor) as u32);
        let mut shrunk = Vec::with_capacity(width / factor * height);
        let mut sums = vec![[0; N]; width / factor];
        for rows in pixels.chunks_exact(width * factor) {
            if factor == 1 {
                shrunk.extend(rows.iter().copied().map(&convert));
                continue;
            }
            sums.fill([count / 2; N]);
            for row in rows.chunks_exact(width) {
                for (sum, run) in sums.iter_mut().zip(row.chunks_exact(factor)) {
                    for pixel in run.iter().copied().map(&convert) {
                        *sum = std::array::from_fn(|i| sum[i] + u32::from(pixel[i]));
                    }
                }
            }
            shrunk.extend(sums.iter().map(|sum| sum.map(|sum| (sum / count) as u8)));
        }
        Self {
            width: width / factor,
            height,
            pixels: shrunk,
        }
    }

    pub(super) fn shrunk(&self, factor: usize) -> Self {
        Self::shrunk_from(&self.pixels, self.width, factor, |pixel| pixel)
    }

    /// How far a point lies outside the picture; less than zero if it is inside.
    pub(super) fn overshoot(&self, Point { x, y }: Point) -> f32 {
        let (right, below) = (x - self.width as f32, y - self.height as f32);
        (-x).max(-y).max(right).max(below)
    }

    /// Interpolates between the four nearest pixels. The edges go on for ever.
    #[inline]
    pub(super) fn at(&self, point: Point) -> [f32; N] {
        let split = |at: f32, length: usize| {
            let fixed = (((at - 0.5) * 256.0) as i32).clamp(0, (length as i32 - 1) * 256 - 1);
            ((fixed >> 8) as usize, fixed & 255)
        };
        let ((x, right), (y, lower)) = (split(point.x, self.width), split(point.y, self.height));
        let near = &self.pixels[y * self.width + x..][..self.width + 2];
        let mix = |a: i32, b: i32, share: i32| a * 256 + (b - a) * share;
        std::array::from_fn(|i| {
            let row = |at: usize| mix(near[at][i].into(), near[at + 1][i].into(), right);
            mix(row(0), row(self.width), lower) as f32 / 65536.0
        })
    }
}

pub(super) fn brightness([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

impl Colour {
    pub(super) fn grey(&self) -> Grey {
        Grey::shrunk_from(&self.pixels, self.width, 1, |pixel| {
            let [red, green, blue] = pixel.map(u16::from);
            [((77 * red + 150 * green + 29 * blue) >> 8) as u8]
        })
    }
}

/// The value that a `share` of the values lie below, or 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// The mean and the standard deviation, or zeros if there are no values.
pub(super) fn spread(values: impl IntoIterator<Item = f32> + Clone) -> (f32, f32) {
    let count = values.clone().into_iter().count().max(1) as f32;
    let mean = values.clone().into_iter().sum::<f32>() / count;
    let squares = values.into_iter().map(|value| (value - mean).powi(2));
    (mean, (squares.sum::<f32>() / count).sqrt())
}
