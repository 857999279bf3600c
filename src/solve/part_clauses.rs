//! Clauses for each primitive part of a rule. Extra variables follow those of the candidates.

use itertools::Itertools;
use varisat::{ExtendFormula, Lit};

use super::combinations::combinations;
use crate::puzzle::rules::{Area, Automaton, Edge, Part, Primitive, Term};
use crate::puzzle::{Cand, CellId, Digits, Geometry};

/// A cage with more sets of digits than this is left to its running sums.
const MAX_SETS: usize = 200;

pub(super) struct PartClauses<'a, F> {
    pub(super) geometry: &'a Geometry,
    pub(super) formula: &'a mut F,
    /// The digits that each cell may hold.
    pub(super) open: &'a [Digits],
    /// By candidate index. An open candidate without a literal is true.
    pub(super) lits: &'a [Option<Lit>],
    /// The clauses hold only if this does: the branch that they are for.
    pub(super) guard: Option<Lit>,
}

impl<F: ExtendFormula> PartClauses<'_, F> {
    pub(super) fn add(&mut self, primitive: &Primitive) {
        if primitive.peers().len() > self.geometry.size() {
            return self.implies(&[], []);
        }
        for [&a, &b] in primitive.peers().iter().array_combinations() {
            if self.geometry.shared_house(a, b).is_none() {
                for digit in (self.open[a] & self.open[b]).iter() {
                    let both = [self.lit(a, digit), self.lit(b, digit)];
                    self.implies(&both, []);
                }
            }
        }
        match primitive {
            &Primitive::Restrict { cell, digits } => {
                for digit in (self.open[cell] - digits).iter() {
                    self.implies(&[self.lit(cell, digit)], []);
                }
            }
            Primitive::Distinct { .. } => {}
            Primitive::Pair { cells, relation } => {
                for (side, (own, other)) in [(cells[0], cells[1]), (cells[1], cells[0])]
                    .into_iter()
                    .enumerate()
                {
                    for digit in self.open[own].iter() {
                        let partners = relation.partners(side, Digits::single(digit));
                        self.implies(&[self.lit(own, digit)], self.lits(other, partners));
                    }
                }
            }
            Primitive::Sum { terms, total } => self.sum(terms, *total),
            Primitive::Combination { cells, sets } => self.combination(cells, sets),
            Primitive::Automaton { cells, automaton } => self.automaton(cells, automaton),
            Primitive::Either { branches, .. } => self.either(branches),
            Primitive::Connected(area) => self.connected(area),
            Primitive::DistinctPairs { pairs } => self.distinct_pairs(pairs),
        }
    }

    /// An open candidate's literal, or `None` for true.
    fn lit(&self, cell: CellId, digit: u8) -> Option<Lit> {
        self.lits[self.geometry.cand_index(Cand::new(cell, digit))]
    }

    fn lits(&self, cell: CellId, digits: Digits) -> Vec<Option<Lit>> {
        let open = (digits & self.open[cell]).iter();
        open.map(|digit| self.lit(cell, digit)).collect()
    }

    /// If all premises are true, then one of the conclusions is.
    fn implies(&mut self, premises: &[Option<Lit>], any: impl IntoIterator<Item = Option<Lit>>) {
        if let Some(mut clause) = any.into_iter().collect::<Option<Vec<Lit>>>() {
            clause.extend(
                premises
                    .iter()
                    .chain([&self.guard])
                    .flatten()
                    .map(|&lit| !lit),
            );
            self.formula.add_clause(&clause);
        }
    }

    fn new_lits(&mut self, count: usize) -> Vec<Option<Lit>> {
        (0..count).map(|_| Some(self.formula.new_lit())).collect()
    }

    fn either(&mut self, branches: &[Vec<Part>]) {
        let (outer, chosen) = (self.guard, self.new_lits(branches.len()));
        self.implies(&[], chosen.clone());
        for (parts, guard) in branches.iter().zip(chosen) {
            self.guard = guard;
            parts.iter().for_each(|part| self.add(&part.primitive));
        }
        self.guard = outer;
    }

    /// The first cell of the piece is its root, and each other cell is at most so many steps from it.
    fn connected(&mut self, area: &Area) {
        let inside = self.new_lits(area.cells.len());
        for (&cell, &is_in) in area.cells.iter().zip(&inside) {
            let digits = self.lits(cell, area.digits);
            digits
                .iter()
                .for_each(|&digit| self.implies(&[digit], [is_in]));
            self.implies(&[is_in], digits);
        }
        self.implies(&[], inside.clone());
        let not = |lit: Option<Lit>| lit.map(|lit| !lit);
        let (mut near, begun) = (self.new_lits(inside.len()), self.new_lits(inside.len()));
        for index in 0..inside.len() {
            self.implies(&[near[index]], [inside[index]]);
            self.implies(&[inside[index]], [begun[index]]);
            if let Some(before) = index.checked_sub(1) {
                self.implies(&[begun[before]], [begun[index]]);
                self.implies(&[begun[before]], [not(near[index])]);
            }
        }
        let possible = area
            .cells
            .iter()
            .filter(|&&cell| !(self.open[cell] & area.digits).is_empty());
        for _ in 1..area.size.unwrap_or(possible.count()).min(inside.len()) {
            let farther = self.new_lits(inside.len());
            for (index, neighbours) in area.neighbours.iter().enumerate() {
                self.implies(&[farther[index]], [inside[index]]);
                self.implies(
                    &[farther[index]],
                    neighbours.iter().chain([&index]).map(|&other| near[other]),
                );
            }
            near = farther;
        }
        for (is_in, is_near) in inside.into_iter().zip(near) {
            self.implies(&[is_in], [is_near]);
        }
    }

    /// A variable for each pair of cells and of digits, and one that says that an earlier pair has them.
    fn distinct_pairs(&mut self, pairs: &[[CellId; 2]]) {
        let open = |side: usize| {
            pairs
                .iter()
                .fold(Digits::NONE, |all, pair| all | self.open[pair[side]])
        };
        let (firsts, seconds) = (open(0), open(1));
        for (first, second) in firsts.iter().cartesian_product(seconds.iter()) {
            let (mut places, mut earlier) = (Vec::new(), None);
            for &[a, b] in pairs {
                if !self.open[a].contains(first) || !self.open[b].contains(second) {
                    continue;
                }
                let both = [self.lit(a, first), self.lit(b, second)];
                let [here, by_now] = [(); 2].map(|()| Some(self.formula.new_lit()));
                self.implies(&both, [here]);
                both.into_iter()
                    .for_each(|lit| self.implies(&[here], [lit]));
                self.implies(&[here], [by_now]);
                if earlier.is_some() {
                    self.implies(&[earlier], [by_now]);
                    self.implies(&[earlier, here], []);
                }
                earlier = by_now;
                places.push(here);
            }
            if firsts.len() * seconds.len() <= pairs.len() {
                self.implies(&[], places);
            }
        }
    }

    fn sum(&mut self, terms: &[Term], total: i32) {
        let (all, open) = (self.geometry.all_digits(), self.open);
        let cells = terms.iter().map(|term| term.cell).collect_vec();
        let is_cage = terms.iter().all(|term| term.weight == 1)
            && (cells.iter().array_combinations()).all(|[&a, &b]| self.geometry.sees(a, b));
        if is_cage && let Some(sets) = combinations(all, cells.len(), total, MAX_SETS) {
            return self.combination(&cells, &sets);
        }
        // The least and the greatest sum of the cells from each position on.
        let mut rests = vec![(0, 0); terms.len() + 1];
        for (position, term) in terms.iter().enumerate().rev() {
            let values = open[term.cell]
                .iter()
                .map(|digit| term.weight * i32::from(digit));
            let (least, greatest) = values.minmax().into_option().unwrap_or_default();
            rests[position] = (
                rests[position + 1].0 + least,
                rests[position + 1].1 + greatest,
            );
        }
        let add = |&sum: &i32, position: usize, digit: u8| {
            let (Term { cell, weight }, (least, greatest)) = (terms[position], rests[position + 1]);
            let sum = sum + weight * i32::from(digit);
            (open[cell].contains(digit) && (least..=greatest).contains(&(total - sum)))
                .then_some(sum)
        };
        let automaton = Automaton::new(cells.len(), all, 0, add, |&sum| sum == total);
        if cells.is_empty() && total != 0 {
            self.implies(&[], []);
        }
        self.automaton(&cells, &automaton);
    }

    /// A variable for each set, and one for each digit that says that the cells hold it.
    fn combination(&mut self, cells: &[CellId], sets: &[Digits]) {
        let chosen = self.new_lits(sets.len());
        self.implies(&[], chosen.clone());
        for digit in self.geometry.all_digits().iter() {
            let held = self.formula.new_lit();
            let places = (cells.iter())
                .flat_map(|&cell| self.lits(cell, Digits::single(digit)))
                .collect_vec();
            for &place in &places {
                self.implies(&[place], [Some(held)]);
            }
            self.implies(&[Some(held)], places);
            for has in [true, false] {
                let lit = Some(if has { held } else { !held });
                let agreeing = (sets.iter().zip(&chosen))
                    .filter_map(|(set, &choice)| (set.contains(digit) == has).then_some(choice));
                agreeing.clone().for_each(|set| self.implies(&[set], [lit]));
                self.implies(&[lit], agreeing);
            }
        }
    }

    /// A variable for each state. Those on the path that the digits take are forced to be true.
    fn automaton(&mut self, cells: &[CellId], automaton: &Automaton) {
        let mut states = vec![None];
        for (&cell, edges) in cells.iter().zip(automaton.layers()) {
            let Some(last) = edges.iter().map(|edge| edge.to as usize).max() else {
                return self.implies(&[], []);
            };
            let next = self.new_lits(last + 1);
            let source = |edge: &Edge| states[edge.from as usize];
            let target = |edge: &Edge| next[edge.to as usize];
            for leaving in edges.chunk_by(|a, b| a.from == b.from) {
                let state = source(&leaving[0]);
                let digits = (leaving.iter()).fold(Digits::NONE, |all, edge| all | edge.digits);
                self.implies(&[state], self.lits(cell, digits));
                self.implies(&[state], leaving.iter().map(target));
                for digit in self.open[cell].iter() {
                    let edge = leaving.iter().find(|edge| edge.digits.contains(digit));
                    self.implies(&[state, self.lit(cell, digit)], edge.map(target));
                }
            }
            let by_target = edges.iter().copied().sorted_by_key(|edge| edge.to);
            for arriving in by_target.collect_vec().chunk_by(|a, b| a.to == b.to) {
                self.implies(&[target(&arriving[0])], arriving.iter().map(source));
            }
            for digit in self.open[cell].iter() {
                let reading = edges.iter().filter(|edge| edge.digits.contains(digit));
                self.implies(&[self.lit(cell, digit)], reading.clone().map(source));
                self.implies(&[self.lit(cell, digit)], reading.map(target));
            }
            states = next;
        }
    }
}
