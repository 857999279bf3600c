//! What a rule's file states its checks and parts to.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

use super::check::Test;
use super::workshop::Workshop;
use super::{
    Automaton, Check, MAX_DEPTH, MAX_RULES, Part, Primitive, Relation, Rule, RuleId, Term,
};
use crate::base::Error;
use crate::puzzle::{Cell, CellId, CellSet, Digits, Geometry, Shape};

/// More sets of digits than this are too many to try one by one.
const MAX_SETS: usize = 20_000;

/// One rule on a geometry that has its cells, rows, columns and boxes.
///
/// The closures that its methods take see digits by their values, so a 0 as 0.
pub(crate) struct Definer<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) rule: &'a Rule,
    pub(super) cells: &'a [CellId],
    pub(super) others: &'a [CellId],
    /// The cells, then each of the rule's further groups.
    pub(super) groups: &'a [Vec<CellId>],
    pub(super) workshop: &'a Workshop,
    id: RuleId,
    /// How many rules this one lies in.
    depth: usize,
    pub(super) defined: Defined,
}

/// All that one rule comes to.
#[derive(Default)]
pub(crate) struct Defined {
    /// Each with its name in a sentence.
    pub(crate) houses: Vec<(String, Vec<Cell>)>,
    pub(crate) checks: Vec<Check>,
    pub(crate) parts: Vec<Part>,
}

impl Definer<'_> {
    /// Validates the geometry's rules and breaks each up.
    pub(crate) fn run_all(geometry: &Geometry) -> Result<Vec<Defined>, Error> {
        let count: usize = geometry.rules().iter().map(Rule::count).sum();
        if count > MAX_RULES {
            return Err(Error::new(format!(
                "a puzzle has at most {MAX_RULES} rules, not {count}"
            )));
        }
        let (workshop, mut seen) = (Workshop::default(), FxHashSet::default());
        // A rule that is stated twice adds nothing the second time.
        let define = |(id, rule)| match seen.insert(rule) {
            true => Definer::run(geometry, &workshop, rule, id, 0)
                .map_err(|fault| Error::new(format!("{rule} {fault}"))),
            false => Ok(Defined::default()),
        };
        geometry.rules().iter().enumerate().map(define).collect()
    }

    /// One rule's checks, without the cost of its automata.
    pub(crate) fn checks_only(geometry: &Geometry, rule: &Rule) -> Result<Vec<Check>, String> {
        let mut workshop = Workshop::default();
        workshop.skips_automata = true;
        Ok(Definer::run(geometry, &workshop, rule, 0, 0)?.checks)
    }

    fn run(
        geometry: &Geometry,
        workshop: &Workshop,
        rule: &Rule,
        id: RuleId,
        depth: usize,
    ) -> Result<Defined, String> {
        let form = rule.kind.form();
        let ids = |cells: &Vec<Cell>| -> Result<Vec<CellId>, String> {
            let off = |cell| format!("has {cell}, which is off the grid");
            (cells.iter().map(|&c| geometry.id(c).ok_or_else(|| off(c)))).collect()
        };
        form.fits(rule, geometry.shape().digits())?;
        let groups: Vec<_> = [&rule.cells]
            .into_iter()
            .chain(&rule.groups)
            .map(ids)
            .try_collect()?;
        let mut definer = Definer {
            geometry,
            rule,
            cells: &groups[0],
            others: &ids(&rule.others)?,
            groups: &groups,
            workshop,
            id,
            depth,
            defined: Defined::default(),
        };
        (form.define)(&mut definer)?;
        workshop.count_parts(definer.defined.parts.len())?;
        Ok(definer.defined)
    }

    /// What a rule inside this one comes to. It has no houses, as it may not have to hold.
    pub(super) fn nested(&self, rule: &Rule) -> Result<Defined, String> {
        if self.depth == MAX_DEPTH {
            return Err(format!("lies in more than {MAX_DEPTH} other rules"));
        }
        let inner = Definer::run(self.geometry, self.workshop, rule, self.id, self.depth + 1);
        inner.map_err(|fault| match fault.starts_with("holds the ") {
            true => fault,
            false => format!("holds {rule}, which {fault}"),
        })
    }

    /// What `state` states, kept apart from the rule's own checks and parts.
    pub(super) fn branch(
        &mut self,
        state: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<Defined, String> {
        let own = std::mem::take(&mut self.defined);
        state(self)?;
        Ok(std::mem::replace(&mut self.defined, own))
    }

    /// How many digits there are.
    pub(super) fn size(&self) -> u8 {
        self.geometry.size() as u8
    }

    /// The values of the least and the greatest digit.
    pub(super) fn extremes(&self) -> (u8, u8) {
        self.geometry.shape().digits().into_inner()
    }

    /// The rule's value, or 0.
    pub(super) fn value(&self) -> u32 {
        self.rule.value.map_or(0, u32::from)
    }

    /// The digits whose values pass.
    pub(super) fn digits(&self, holds: impl Fn(u8) -> bool) -> Digits {
        let all = self.geometry.all_digits().iter();
        all.filter(|&digit| holds(self.geometry.value(digit)))
            .collect()
    }

    /// Whether the cells are all those of a row, column or box.
    pub(super) fn is_house(&self, cells: &[CellId]) -> bool {
        let set: CellSet = cells.iter().copied().collect();
        let mut houses = self.geometry.houses().iter();
        cells.len() == set.len() && houses.any(|house| house.set == set)
    }

    /// The cells of each row of a puzzle that is one grid.
    pub(super) fn rows(&self) -> Result<Vec<Vec<CellId>>, String> {
        let shape: &Shape = self.geometry.shape();
        if shape.grids().len() > 1 {
            return Err("needs a single grid".into());
        }
        let cells = self.geometry.grid_cells().collect_vec();
        Ok(cells
            .chunks(shape.sides().1.into())
            .map(<[CellId]>::to_vec)
            .collect())
    }

    pub(super) fn columns(&self) -> Result<Vec<Vec<CellId>>, String> {
        let rows = self.rows()?;
        let column = |index| rows.iter().map(|row: &Vec<CellId>| row[index]).collect();
        Ok((0..rows[0].len()).map(column).collect())
    }

    /// The cells of each box or region, in reading order.
    pub(super) fn boxes(&self) -> Vec<Vec<CellId>> {
        let ids = |cells: Vec<Cell>| {
            cells
                .into_iter()
                .filter_map(|cell| self.geometry.id(cell))
                .sorted()
                .collect()
        };
        self.geometry
            .shape()
            .box_cells()
            .into_iter()
            .map(ids)
            .collect()
    }

    /// The cell of the grid that many rows down and columns right of `cell`, if there is one.
    pub(super) fn step(&self, cell: CellId, (down, right): (i8, i8)) -> Option<CellId> {
        let Cell { row, column } = self.geometry.cell(cell);
        let next = Cell::new(
            row.checked_add_signed(down)?,
            column.checked_add_signed(right)?,
        );
        (self.geometry.id(next)).filter(|next| self.geometry.grid_cells().contains(next))
    }

    /// All pairs of cells that one of the moves joins.
    pub(super) fn pairs_apart(&self, moves: &[(i8, i8)]) -> Vec<[CellId; 2]> {
        iproduct!(self.geometry.grid_cells(), moves)
            .filter_map(|(cell, &step)| Some([cell, self.step(cell, step)?]))
            .collect()
    }

    /// Adds a plain check; see [`Check::admits`] for what the test must get right.
    pub(super) fn check(
        &mut self,
        cells: &[CellId],
        test: impl Fn(&[Digits]) -> bool + Send + Sync + 'static,
    ) {
        self.shared_check(cells, Arc::new(test));
    }

    fn shared_check(&mut self, cells: &[CellId], test: Test) {
        self.defined.checks.push(Check::new(cells, test));
    }

    /// Adds the check that makes cells peers for the checker, to go with a part that does so.
    pub(super) fn check_differ(&mut self, cells: &[CellId]) {
        self.defined.checks.push(Check::differs(cells));
    }

    /// Adds a part, which the rule's checks must imply.
    pub(super) fn part(&mut self, words: impl Into<Arc<str>>, primitive: Primitive) {
        self.defined.parts.push(Part {
            rule: self.id,
            words: words.into(),
            primitive,
        });
    }

    /// The values, each times its weight, add up to the total: a check and a part. A cell may occur
    /// in several terms.
    pub(super) fn sum(
        &mut self,
        words: impl Into<Arc<str>>,
        terms: impl IntoIterator<Item = (CellId, i32)>,
        total: i32,
    ) {
        let terms = terms.into_iter().collect_vec();
        let weight: i32 = terms.iter().map(|&(_, weight)| weight).sum();
        let total = total - (i32::from(self.extremes().0) - 1) * weight;
        let mut merged: Vec<Term> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|term| term.cell == cell) {
                Some(term) => term.weight += weight,
                None => merged.push(Term { cell, weight }),
            }
        }
        merged.retain(|term| term.weight != 0);
        let terms = merged;
        let weighted = terms.iter().map(|term| (term.cell, term.weight));
        self.defined.checks.push(Check::sum(weighted, total));
        self.part(words, Primitive::Sum { terms, total });
    }

    /// The cells add up to the rule's value: a check and a part.
    pub(super) fn total(&mut self, cells: &[CellId]) {
        let total = self.value() as i32;
        self.sum(
            format!("add up to {total}"),
            cells.iter().map(|&cell| (cell, 1)),
            total,
        );
    }

    /// Each group has the sum of the shortest, whose sum is soonest known: checks and parts.
    pub(super) fn equal_sums(&mut self, words: &str, groups: &[Vec<CellId>]) {
        let groups = groups
            .iter()
            .sorted_by_key(|group| group.len())
            .collect_vec();
        for group in groups.iter().skip(1) {
            let terms = (group.iter().map(|&cell| (cell, 1)))
                .chain(groups[0].iter().map(|&cell| (cell, -1)));
            self.sum(words, terms, 0);
        }
    }

    /// The cells hold different digits whose values, in rising order, pass: a check and a part.
    pub(super) fn combination(
        &mut self,
        words: &str,
        cells: &[CellId],
        holds: impl Fn(&[u8]) -> bool,
    ) -> Result<(), String> {
        let choices = self.geometry.shape().digits().combinations(cells.len());
        if choices.size_hint().0 > MAX_SETS {
            return Err(format!("has more than {MAX_SETS} sets of digits to try"));
        }
        let sets = choices
            .filter(|values| holds(values))
            .map(|values| self.digits(|value| values.contains(&value)));
        self.one_of_sets(words, cells, sets.collect());
        Ok(())
    }

    /// The cells hold the digits of one of the sets: a check and a part.
    pub(super) fn one_of_sets(&mut self, words: &str, cells: &[CellId], sets: Vec<Digits>) {
        let choices = sets.clone();
        self.check_differ(cells);
        self.check(cells, move |sets| {
            let fits = |&choice: &Digits| sets.iter().all(|&set| !(set & choice).is_empty());
            choices.iter().any(fits)
        });
        let cells = cells.to_vec();
        self.part(words, Primitive::Combination { cells, sets });
    }

    /// Adds an automaton as a part, with no check.
    pub(super) fn automaton_part(
        &mut self,
        words: impl Into<Arc<str>>,
        cells: &[CellId],
        automaton: impl Into<Arc<Automaton>>,
    ) {
        let (cells, automaton) = (cells.to_vec(), automaton.into());
        self.part(words, Primitive::Automaton { cells, automaton });
    }

    /// The cells hold each digit once: a house, which the geometry checks. Fewer cells only differ.
    pub(super) fn house(&mut self, name: String, cells: impl IntoIterator<Item = Cell>) {
        let cells = cells.into_iter().collect_vec();
        let ids = cells
            .iter()
            .filter_map(|&cell| self.geometry.id(cell))
            .collect_vec();
        if self.depth > 0 || cells.len() < self.geometry.size() {
            self.differ([ids]);
        } else {
            self.defined.checks.push(Check::house(&ids));
            self.defined.houses.push((name, cells));
        }
    }

    /// No digit repeats within any of the groups: checks and parts.
    pub(super) fn differ<G: AsRef<[CellId]>>(&mut self, groups: impl IntoIterator<Item = G>) {
        let words: Arc<str> = "differ".into();
        for group in groups.into_iter().filter(|group| group.as_ref().len() > 1) {
            self.check_differ(group.as_ref());
            let cells = group.as_ref().into();
            self.part(words.clone(), Primitive::Distinct { cells });
        }
    }

    /// Each of the cells holds a digit that passes: checks and parts.
    pub(super) fn restrict(&mut self, cells: &[CellId], words: &str, holds: impl Fn(u8) -> bool) {
        let digits = self.digits(holds);
        for &cell in cells {
            self.check(&[cell], move |sets| !(sets[0] & digits).is_empty());
            self.part(words, Primitive::Restrict { cell, digits });
        }
    }

    /// The digits of each pair pass: checks and parts.
    pub(super) fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [CellId; 2]>,
        words: &str,
        holds: impl Fn(u16, u16) -> bool,
    ) {
        let relation = self.relation(&holds);
        self.relate_by(&pairs.into_iter().collect_vec(), words, &relation);
    }

    pub(super) fn relation(&self, holds: &dyn Fn(u16, u16) -> bool) -> Arc<Relation> {
        let value = |digit| self.geometry.value(digit).into();
        Arc::new(Relation::new(self.geometry.all_digits(), |a, b| {
            holds(value(a), value(b))
        }))
    }

    pub(super) fn relate_by(
        &mut self,
        pairs: &[[CellId; 2]],
        words: &str,
        relation: &Arc<Relation>,
    ) {
        let table = relation.clone();
        let test: Test = Arc::new(move |sets| !(table.partners(0, sets[0]) & sets[1]).is_empty());
        let words: Arc<str> = words.into();
        for &cells in pairs {
            if cells[0] == cells[1] {
                let geometry = self.geometry;
                let fits_itself =
                    |digit| relation.partners(0, Digits::single(digit)).contains(digit);
                self.restrict(&cells[..1], &words, |value| {
                    geometry.digit(value).is_some_and(fits_itself)
                });
            } else {
                self.shared_check(&cells, test.clone());
                let relation = relation.clone();
                self.part(words.clone(), Primitive::Pair { cells, relation });
            }
        }
    }
}

/// Each cell of a line with the next. A cell that is listed twice running counts once.
pub(super) fn neighbours(line: &[CellId]) -> impl Iterator<Item = [CellId; 2]> {
    let cells = line.iter().copied().dedup();
    cells.tuple_windows().map(|(a, b)| [a, b])
}
