//! The linear program: how much must some limits give way before they can all be met?
//!
//! Each limit gives in proportion to the words that it takes to state. So the limits that bind at
//! the optimum, times their dual values, are the contradiction that shows most for its length.
//!
//! It is the dual simplex method with a dense inverse. Libraries in pure Rust give no dual values.

/// Less than this is rounding.
const TINY: f64 = 1e-7;

/// The variables, each times its weight, add up to at most `most`, give or take `words` times the give.
#[derive(Clone)]
pub(super) struct Limit {
    pub(super) terms: Vec<(usize, f64)>,
    pub(super) most: f64,
    pub(super) words: f64,
}

impl Limit {
    /// Its left side, less its give, at a point or along a direction.
    fn at(&self, point: &[f64]) -> f64 {
        let sum: f64 = self
            .terms
            .iter()
            .map(|&(variable, weight)| weight * point[variable])
            .sum();
        sum - self.words * point[point.len() - 1]
    }

    pub(super) fn is_broken_at(&self, point: &[f64]) -> bool {
        self.at(point) - self.most > TINY
    }
}

/// A corner with the least give that its own limits allow.
#[derive(Clone)]
pub(super) struct Corner {
    /// The variables, and last the give.
    pub(super) point: Vec<f64>,
    /// The limits that meet here. None stands for the floor under the give.
    binding: Vec<Option<usize>>,
    /// For each of them, the direction that eases it by 1 and keeps the others.
    edges: Vec<f64>,
}

impl Corner {
    /// `floors` are the first limits, which hold each variable up in turn.
    pub(super) fn new(floors: &[Limit], least_give: f64) -> Self {
        let width = floors.len() + 1;
        let mut edges = vec![0.0; width * width];
        let mut point = vec![least_give; width];
        (0..width).for_each(|index| edges[index * width + index] = 1.0);
        for (index, floor) in floors.iter().enumerate() {
            edges[(width - 1) * width + index] = -floor.words;
            point[index] = -floor.most - floor.words * least_give;
        }
        let binding = (0..floors.len()).map(Some).chain([None]).collect();
        Self {
            point,
            binding,
            edges,
        }
    }

    pub(super) fn give(&self) -> f64 {
        self.point[self.point.len() - 1]
    }

    /// Of the limits and one more with its index, the index of the one that the point breaks most.
    pub(super) fn most_broken<'a>(
        &self,
        limits: impl Iterator<Item = (usize, &'a Limit)>,
    ) -> Option<(usize, &'a Limit)> {
        let (mut worst, mut found) = (0.0, None);
        for (index, limit) in limits {
            let excess = limit.at(&self.point) - limit.most;
            if excess > TINY && excess * excess > worst * limit.terms.len() as f64 {
                (worst, found) = (
                    excess * excess / limit.terms.len() as f64,
                    Some((index, limit)),
                );
            }
        }
        found
    }

    /// Moves to a corner that meets this limit, giving as little more as it can. None if rounding
    /// has left no way there.
    pub(super) fn meet(&mut self, index: usize, limit: &Limit) -> Option<()> {
        let width = self.point.len();
        let rates: Vec<f64> = self
            .edges
            .chunks(width)
            .map(|edge| limit.at(edge))
            .collect();
        let useful = || (0..width).filter(|&edge| rates[edge] < -TINY);
        let price = |edge: usize, leeway: f64| {
            (self.edges[edge * width + width - 1] + leeway) / -rates[edge]
        };
        let cheapest = useful().map(|edge| price(edge, 1e-11)).reduce(f64::min)?;
        // Of those that tie, the steepest keeps the numbers small.
        let chosen = (useful().filter(|&edge| price(edge, 0.0) <= cheapest))
            .min_by(|&a, &b| rates[a].total_cmp(&rates[b]))?;

        let along: Vec<f64> = (self.edges[chosen * width..][..width].iter())
            .map(|part| part / -rates[chosen])
            .collect();
        let add = |to: &mut [f64], times: f64| {
            to.iter_mut()
                .zip(&along)
                .for_each(|(own, part)| *own += times * part)
        };
        let excess = limit.at(&self.point) - limit.most;
        add(&mut self.point, excess);
        for (edge, &rate) in self.edges.chunks_mut(width).zip(&rates) {
            if rate.abs() > 1e-12 {
                add(edge, rate);
            }
        }
        self.edges[chosen * width..][..width].copy_from_slice(&along);
        self.binding[chosen] = Some(index);
        Some(())
    }

    /// The limits that force the give, with the least whole factors that they add up by, if none of
    /// those exceeds `most`.
    pub(super) fn factors(&self, most: i32) -> Option<Vec<(usize, i32)>> {
        let width = self.point.len();
        let duals = self.edges.chunks(width).map(|edge| edge[width - 1]);
        let duals: Vec<(usize, f64)> = (self.binding.iter().zip(duals))
            .filter_map(|(limit, dual)| Some(((*limit)?, dual)).filter(|_| dual > TINY))
            .collect();
        let least = duals.iter().map(|dual| dual.1).reduce(f64::min)?;
        (1..=most).find_map(|scale| {
            let whole = |&(limit, dual): &(usize, f64)| {
                let factor = dual / least * f64::from(scale);
                let is_whole =
                    (factor - factor.round()).abs() < 1e-4 && factor.round() <= f64::from(most);
                is_whole.then_some((limit, factor.round() as i32))
            };
            duals.iter().map(whole).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_factors_of_a_contradiction() {
        let limit = |terms: &[(usize, f64)], most| Limit {
            terms: terms.to_vec(),
            most,
            words: 1.0,
        };
        // x ≥ 1, y ≥ 2 and 2x + y ≤ 3, beside x ≤ 9, which is no part of it.
        let limits = [
            limit(&[(0, -1.0)], -1.0),
            limit(&[(1, -1.0)], -2.0),
            limit(&[(0, 1.0)], 9.0),
            limit(&[(0, 2.0), (1, 1.0)], 3.0),
        ];
        let mut corner = Corner::new(&limits[..2], 0.0);
        while let Some((index, broken)) = corner.most_broken(limits.iter().enumerate()) {
            corner.meet(index, broken).unwrap();
        }
        assert!((corner.give() - 0.25).abs() < TINY);
        assert_eq!(corner.factors(4), Some(vec![(0, 2), (1, 1), (3, 1)]));
    }
}
