//! Measures a piece of a grid line near where it is expected.

use crate::photo::point::Point;
use crate::photo::raster::Grey;

/// How far to each side a line is compared with the paper, in cells.
const FLANK: f32 = 0.14;

/// How a line of the other polarity counts. Dark themes often have lines of both.
const OPPOSITE: f32 = 0.4;

/// Looks for lines that are darker than their sides, or with `sign` -1 lighter.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub grey: &'a Grey,
    pub sign: f32,
}

/// For evenly spaced shifts to the side, how many grey levels a line there stands out by.
pub(super) struct Profile(Vec<f32>);

impl Probe<'_> {
    /// The profile of lines from `start` along `way`, shifted by up to `reach` times `side` either
    /// way. A line counts only as much as its faintest third, which tells it from text.
    pub(super) fn profile(&self, start: Point, way: Point, side: Point, reach: f32) -> Profile {
        let steps = (side.length() * 0.8).clamp(20.0, 160.0);
        let (half, flank) = ((reach * steps) as usize + 1, (FLANK * steps) as usize + 1);
        let mut weakest = vec![[f32::MAX; 2]; 2 * half + 1];
        let mut levels = vec![0.0; 2 * (half + flank + 1) + 1];
        let mut ridges = vec![[0.0; 2]; 2 * half + 3];
        for third in [0.12, 0.4, 0.68] {
            for (index, level) in levels.iter_mut().enumerate() {
                let shifted = start + side * ((index as f32 - (half + flank + 1) as f32) / steps);
                let at = |along: f32| self.grey.at(shifted + way * (third + along))[0];
                *level = (at(0.0) + at(0.1) + at(0.2)) * self.sign / 3.0;
            }
            for (ridge, near) in ridges.iter_mut().zip(levels.windows(2 * flank + 1)) {
                let [before, after] = [&near[..flank], &near[flank + 1..]].map(extremes);
                let middle = near[flank];
                *ridge = [
                    before.1.min(after.1) - middle,
                    middle - before.0.max(after.0),
                ];
            }
            // A step of play allows for a line that is a little bent.
            for (weakest, near) in weakest.iter_mut().zip(ridges.windows(3)) {
                *weakest =
                    [0, 1].map(|i| weakest[i].min(near[0][i].max(near[1][i]).max(near[2][i])));
            }
        }
        let either = |[own, opposite]: [f32; 2]| own.max(OPPOSITE * opposite).max(0.0);
        Profile(weakest.into_iter().map(either).collect())
    }
}

fn extremes(levels: &[f32]) -> (f32, f32) {
    let wider = |(low, high): (f32, f32), &level: &f32| {
        let low = if level < low { level } else { low };
        (low, if level > high { level } else { high })
    };
    levels.iter().fold((f32::MAX, f32::MIN), wider)
}

impl Profile {
    /// The stronger of two profiles at each shift, with a little of the weaker.
    pub(super) fn with(mut self, other: &Self) -> Self {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = 0.6 * own.max(other) + 0.4 * own.min(other);
        }
        self
    }

    pub(super) fn strength(&self) -> f32 {
        extremes(&self.0).1
    }

    /// The ink across the line, which grows with both its darkness and its width.
    pub(super) fn weight(&self) -> f32 {
        self.0.iter().sum::<f32>() / self.0.len() as f32
    }

    /// The middle of the strongest line, from -1 to 1 times the reach. Near ones are preferred.
    pub(super) fn shift(&self) -> f32 {
        let half = (self.0.len() / 2) as f32;
        let shift = |index: usize| (index as f32 - half) / half;
        let merit = |index: usize| self.0[index] * (1.0 - 0.6 * shift(index).powi(2));
        let peak = (0..self.0.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        let peak = peak.unwrap_or_default();
        let is_high = |index: &usize| self.0[*index] >= 0.7 * self.0[peak];
        let first = (0..peak).rev().take_while(is_high).last().unwrap_or(peak);
        let last = (peak..self.0.len()).take_while(is_high).last();
        (shift(first) + shift(last.unwrap_or(peak))) / 2.0
    }
}
