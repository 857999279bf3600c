//! Why a sum rules a digit out: a bound, a parity, or what the other cells would have to make.

use itertools::Itertools;

use super::equation::{Addend, Equation, Extreme};
use crate::explain::Words;
use crate::puzzle::{Cand, CellId, Digits};

const PARITY: [&str; 2] = ["even", "odd"];

fn limit(is_upper: bool) -> &'static str {
    if is_upper { "at most" } else { "at least" }
}

/// A limit on a cell, from the rest of its side at one extreme and the other side at the opposite.
#[derive(PartialEq)]
struct Bound {
    is_upper: bool,
    /// The cell's weight, which also tells its side.
    weight: i32,
    beside: Extreme,
    opposite: Extreme,
    value: i32,
}

impl Equation<'_> {
    fn without(&self, cell: CellId) -> Self {
        let mut rest = self.clone();
        rest.addends.retain(|addend| addend.cell != cell);
        rest
    }

    fn position(&self, cell: CellId) -> Option<usize> {
        self.addends.iter().position(|addend| addend.cell == cell)
    }

    fn bound(&self, index: usize, is_upper: bool) -> Bound {
        let Addend { cell, weight, .. } = self.addends[index];
        let rest = self.facing(index).without(cell);
        let beside = rest.extreme(&rest.side(1), !is_upper);
        let opposite = rest.extreme(&rest.side(-1), is_upper);
        let room = rest.total - beside.total + opposite.total;
        let rounding = if is_upper { 0 } else { weight.abs() - 1 };
        Bound {
            is_upper,
            weight,
            beside,
            opposite,
            value: (room + rounding).div_euclid(weight.abs()),
        }
    }

    /// A sentence for each bound that rules out some of `left`, from which it takes them.
    pub(super) fn by_bounds(&self, left: &mut Vec<Cand>) -> Vec<String> {
        let words = Words::new(self.geometry);
        let mut bounds: Vec<(Bound, Vec<CellId>)> = Vec::new();
        for is_upper in [true, false] {
            for (index, addend) in self.addends.iter().enumerate() {
                if left.iter().all(|cand| cand.cell != addend.cell) {
                    continue;
                }
                let (bound, before) = (self.bound(index, is_upper), left.len());
                let is_within =
                    |value: i32| value == bound.value || (value < bound.value) == is_upper;
                left.retain(|cand| cand.cell != addend.cell || is_within(words.value(cand.digit)));
                match bounds.iter_mut().find(|known| known.0 == bound) {
                    _ if left.len() == before => {}
                    Some(known) => known.1.push(addend.cell),
                    None => bounds.push((bound, vec![addend.cell])),
                }
            }
        }
        (bounds
            .iter()
            .map(|(bound, cells)| self.tell_bound(bound, cells)))
        .collect()
    }

    fn tell_bound(&self, bound: &Bound, cells: &[CellId]) -> String {
        let words = Words::new(self.geometry);
        let rest = self
            .facing(self.position(cells[0]).unwrap_or(0))
            .without(cells[0]);
        let (beside, opposite) = (rest.side(1), rest.side(-1));
        let own_side = if opposite.is_empty() {
            ""
        } else {
            " on its side"
        };
        let mut grounds = Vec::new();
        if !beside.is_empty() {
            let (limit, total) = (limit(!bound.is_upper), bound.beside.words(words));
            grounds.push(match (cells, &beside[..]) {
                ([_], _) => format!("{} is {limit} {total}", rest.name(&beside)),
                (_, [_]) => format!("the other{own_side} is {limit} {total}"),
                _ => format!("the others{own_side} make {limit} {total}"),
            });
        }
        if !opposite.is_empty() {
            let (limit, total) = (limit(bound.is_upper), bound.opposite.words(words));
            grounds.push(format!("{} is {limit} {total}", rest.name(&opposite)));
        }
        let (grounds, limit, value) = (grounds.join(" and "), limit(bound.is_upper), bound.value);
        match cells {
            [cell] => format!("{grounds}, so {} is {limit} {value}", words.cell(*cell)),
            _ => format!(
                "each of {} is {limit} {value}, as {grounds}",
                words.cells(cells.iter().copied())
            ),
        }
    }

    /// As [`Self::by_bounds`], for cells whose parity the others fix.
    pub(super) fn by_parity(&self, left: &mut Vec<Cand>) -> Vec<String> {
        let words = Words::new(self.geometry);
        let sentence = |addend: &Addend| {
            let rest = self.without(addend.cell);
            let parity = (self.total - self.parity(&rest.addends)?).rem_euclid(2);
            let before = left.len();
            left.retain(|cand| cand.cell != addend.cell || words.value(cand.digit) % 2 == parity);
            let (cell, parity) = (words.cell(addend.cell), PARITY[parity as usize]);
            (left.len() < before).then(|| format!("{}, so {cell} is {parity}", rest.parities()))
        };
        let odd = self.addends.iter().filter(|addend| addend.weight % 2 != 0);
        odd.filter_map(sentence).collect()
    }

    /// "r1c1 is odd and r1c2 is even".
    fn parities(&self) -> String {
        let own = |addend: &Addend| {
            let name = self.name(&[Addend {
                weight: addend.weight.abs(),
                ..*addend
            }]);
            Some(format!(
                "{name} is {}",
                PARITY[self.parity(&[*addend])? as usize]
            ))
        };
        Words::list(self.addends.iter().filter_map(own), "and")
    }

    /// What the other cells would have to make if a cell held one of `digits`, and why they cannot.
    pub(super) fn by_remainder(&self, cell: CellId, digits: Digits) -> String {
        let words = Words::new(self.geometry);
        let weight = self
            .position(cell)
            .map_or(0, |index| self.addends[index].weight);
        let is_rival = |addend: &Addend| {
            self.geometry.sees(addend.cell, cell) && !(addend.digits & digits).is_empty()
        };
        // The others lose the supposed digit, so two digits are told as two cases.
        let has_rivals = self.addends.len() > 2 && self.addends.iter().any(is_rival);
        if has_rivals && digits.len() == 2 {
            let case = |digit| self.by_remainder(cell, Digits::single(digit));
            return digits.iter().map(case).join("; ");
        }
        let is_taken = has_rivals && digits.len() == 1;
        let needed = |digit: u8| {
            let mut rest = self.without(cell);
            rest.total -= weight * words.value(digit);
            let rivals = rest
                .addends
                .iter_mut()
                .filter(|addend| is_taken && is_rival(addend));
            rivals.for_each(|addend| addend.digits -= digits);
            rest.facing(0)
        };
        let (rests, name) = (digits.iter().map(needed).collect_vec(), words.cell(cell));
        let (rest, own) = (&rests[0], words.any_digit(digits));
        let demand = match rest.side(-1).is_empty() {
            true => {
                let totals = Words::list(rests.iter().map(|rest| rest.total), "or");
                format!("{} = {totals}", rest.name(&rest.addends))
            }
            false => Words::list(rests.iter().map(Self::words), "or"),
        };
        let obstacle = match (&rest.addends[..], &rests[..]) {
            ([only], _)
                if rests
                    .iter()
                    .zip(digits.iter())
                    .all(|(rest, digit)| rest.total == only.weight * words.value(digit))
                    && only.digits & digits == digits =>
            {
                "a repeat".into()
            }
            ([only], _) => format!("but it is {}", words.set(only.digits)),
            _ if is_taken => format!("but with that {own} taken, {}", rest.obstacle()),
            _ if has_rivals => format!("which {} cannot make once it is taken", rest.options()),
            _ => format!("which {} cannot make", rest.options()),
        };
        format!("{name} = {own} would need {demand}, {obstacle}")
    }

    /// "{1,2} and {3,9}", and a word on repeats where they matter.
    fn options(&self) -> String {
        let words = Words::new(self.geometry);
        let sets = self.side(1).into_iter().chain(self.side(-1));
        let sets = Words::list(sets.map(|addend| words.set(addend.digits)), "and");
        let mut pairs = self.addends.iter().array_combinations();
        match pairs
            .any(|[a, b]| self.geometry.sees(a.cell, b.cell) && !(a.digits & b.digits).is_empty())
        {
            true => format!("{sets}, with no clash,"),
            false => sets,
        }
    }

    /// The bound that keeps the open cells from making the total, if one does.
    fn shortfall(&self) -> Option<String> {
        let (words, left, right) = (Words::new(self.geometry), self.side(1), self.side(-1));
        [true, false].into_iter().find_map(|is_short| {
            let (own, other) = (
                self.extreme(&left, is_short),
                self.extreme(&right, !is_short),
            );
            let gap = own.total - other.total - self.total;
            let sides = [(&left, is_short, own), (&right, !is_short, other)];
            let mut sides =
                sides
                    .iter()
                    .filter(|side| !side.0.is_empty())
                    .map(|(side, is_upper, extreme)| {
                        format!(
                            "{} is {} {}",
                            self.name(side),
                            limit(*is_upper),
                            extreme.words(words)
                        )
                    });
            (gap != 0 && (gap < 0) == is_short).then(|| sides.join(" and "))
        })
    }

    pub(super) fn is_out_of_reach(&self) -> bool {
        self.shortfall().is_some()
    }

    /// Why the open cells cannot make the total.
    pub(super) fn obstacle(&self) -> String {
        self.shortfall()
            .unwrap_or_else(|| match self.parity(&self.addends) {
                Some(parity) if parity != self.total.rem_euclid(2) => self.parities(),
                _ => format!("{} cannot make that", self.options()),
            })
    }
}
