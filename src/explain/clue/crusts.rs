//! Sandwiches: where the crusts can lie, and what can fill the cells between them.

use itertools::Itertools;

use super::demand::{Clue, LONGEST_SANDWICH};
use super::ways::may_hold;
use crate::explain::Words;
use crate::puzzle::{Cand, Digits, Geometry};

/// More layouts or fillings than this are not listed.
const MOST_LISTED: usize = 5;

/// A sandwich on a board.
pub(super) struct Sandwich<'a> {
    geometry: &'a Geometry,
    clue: &'a Clue,
    domains: &'a [Digits],
    sum: i32,
    /// The least and the greatest digit.
    crusts: [u8; 2],
    /// The sets of other digits that make the sum.
    fillings: Vec<Digits>,
}

impl<'a> Sandwich<'a> {
    pub(super) fn of(
        geometry: &'a Geometry,
        clue: &'a Clue,
        domains: &'a [Digits],
    ) -> Option<Self> {
        let (words, size) = (Words::new(geometry), geometry.size());
        let sum = clue
            .sandwich_sum(geometry)
            .filter(|_| (2..=LONGEST_SANDWICH).contains(&size))?
            .into();
        let makes_sum =
            |set: &Digits| set.iter().map(|digit| words.value(digit)).sum::<i32>() == sum;
        Some(Self {
            geometry,
            clue,
            domains,
            sum,
            crusts: [1, size as u8],
            fillings: (0..1 << (size - 2))
                .map(|set| Digits(set << 1))
                .filter(makes_sum)
                .collect(),
        })
    }

    /// The pairs of places that the crusts can take, each with the fillings that fit between.
    fn layouts(&self) -> Vec<([usize; 2], Vec<Digits>)> {
        let (domains, [low, high]) = (self.domains, self.crusts);
        let layout = |[a, b]: [usize; 2]| {
            let holds = |first, second| domains[a].contains(first) && domains[b].contains(second);
            let outside = [&domains[..a], &domains[b + 1..]].concat();
            let rest = self.geometry.all_digits().without(low).without(high);
            let fits = |&set: &Digits| {
                set.len() == b - a - 1
                    && may_hold(&domains[a + 1..b], set)
                    && may_hold(&outside, rest - set)
            };
            let fillings = self.fillings.iter().copied().filter(fits).collect_vec();
            ((holds(low, high) || holds(high, low)) && !fillings.is_empty())
                .then_some(([a, b], fillings))
        };
        (0..domains.len())
            .array_combinations()
            .filter_map(layout)
            .collect()
    }

    /// Why the candidates go, or with none why the sandwich cannot be made.
    pub(super) fn argument(&self, remove: &[Cand]) -> String {
        let (words, layouts) = (Words::new(self.geometry), self.layouts());
        let crusts = words.digits(self.crusts.into_iter().collect());
        let lengths = self
            .fillings
            .iter()
            .map(|set| set.len())
            .sorted()
            .dedup()
            .collect_vec();
        let cells = if lengths == [1] { "cell" } else { "cells" };
        let lengths = Words::list(lengths.iter().map(|&length| Words::number(length)), "or");
        let opening = format!(
            "needs {lengths} {cells} between {crusts} to make {}",
            self.sum
        );
        let is_crust = |cand: &Cand| self.crusts.contains(&cand.digit);
        let cell = |index: usize| words.cell(self.clue.cells[index]);
        if layouts.is_empty() {
            let places = |crust: u8| {
                let places = self.domains.iter().positions(|own| own.contains(crust));
                format!(
                    "{} in {}",
                    words.digit(crust),
                    Words::list(places.map(cell), "or")
                )
            };
            let [low, high] = self.crusts.map(places);
            return format!("{opening}. With {low} and {high}, no such gap has candidates that do");
        }
        let says_fillings = !remove.iter().all(is_crust);
        let layout = |([a, b], fillings): &([usize; 2], Vec<Digits>)| {
            let sums = Words::list(fillings.iter().map(|set| words.sum(set.iter())), "or");
            match says_fillings && b - a > 1 {
                true => format!("{}/{} around {sums}", cell(*a), cell(*b)),
                false => format!("{}/{}", cell(*a), cell(*b)),
            }
        };
        let layouts = match layouts.len() <= MOST_LISTED || !says_fillings {
            true if says_fillings => layouts.iter().map(layout).join("; or "),
            true => Words::list(layouts.iter().map(layout), "or"),
            false => {
                let places = layouts
                    .iter()
                    .map(|([a, b], _)| format!("{}/{}", cell(*a), cell(*b)));
                let fillings = layouts.iter().flat_map(|layout| &layout.1).unique();
                let sums = Words::list(fillings.map(|set| words.sum(set.iter())), "or");
                format!("{}, around {sums}", Words::list(places, "or"))
            }
        };
        format!("{opening}. The candidates let these crusts lie only in {layouts}")
    }
}
