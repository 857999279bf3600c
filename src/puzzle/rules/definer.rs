//! What a rule's file states its checks and parts to.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::check::Test;
use super::{Automaton, Check, Part, Primitive, Relation, Rule, RuleId, Term};
use crate::base::Error;
use crate::puzzle::{Cell, CellId, Digits, Geometry};

/// One rule on a geometry that has its cells, rows, columns and boxes.
pub(crate) struct Definer<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) rule: &'a Rule,
    pub(super) cells: &'a [CellId],
    pub(super) others: &'a [CellId],
    id: RuleId,
    defined: Defined,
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
    /// Validates one of the geometry's rules and breaks it up.
    pub(crate) fn run(geometry: &Geometry, id: RuleId) -> Result<Defined, Error> {
        let rule = &geometry.rules()[id];
        let form = rule.kind.form();
        let ids = |cells: &[Cell]| -> Result<Vec<CellId>, String> {
            let off = |cell| format!("has {cell}, which is off the grid");
            (cells.iter().map(|&c| geometry.id(c).ok_or_else(|| off(c)))).collect()
        };
        let define = || {
            form.fits(rule, geometry.size())?;
            let mut definer = Definer {
                geometry,
                rule,
                cells: &ids(&rule.cells)?,
                others: &ids(&rule.others)?,
                id,
                defined: Defined::default(),
            };
            (form.define)(&mut definer)?;
            Ok(definer.defined)
        };
        define().map_err(|fault: String| Error::new(format!("{rule} {fault}")))
    }

    /// The greatest digit.
    pub(super) fn size(&self) -> u8 {
        self.geometry.size() as u8
    }

    /// The cell that many rows down and columns right of `cell`, if there is one.
    pub(super) fn step(&self, cell: CellId, (down, right): (i8, i8)) -> Option<CellId> {
        let Cell { row, column } = self.geometry.cell(cell);
        self.geometry.id(Cell::new(
            row.checked_add_signed(down)?,
            column.checked_add_signed(right)?,
        ))
    }

    /// All pairs of cells that one of the moves joins.
    pub(super) fn pairs_apart(&self, moves: &[(i8, i8)]) -> Vec<[CellId; 2]> {
        iproduct!(self.geometry.cells(), moves)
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

    /// Adds a sum: a check and a part. A cell may occur in several terms.
    pub(super) fn sum_part(
        &mut self,
        words: impl Into<Arc<str>>,
        terms: impl IntoIterator<Item = (CellId, i32)>,
        total: i32,
    ) {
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

    /// The cells hold each digit once: a house, which the geometry checks.
    pub(super) fn house(&mut self, name: String, cells: impl IntoIterator<Item = Cell>) {
        let cells = cells.into_iter().collect_vec();
        let ids = cells.iter().filter_map(|&cell| self.geometry.id(cell));
        self.defined.checks.push(Check::house(&ids.collect_vec()));
        self.defined.houses.push((name, cells));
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
        let all = self.geometry.all_digits();
        let digits: Digits = all.iter().filter(|&digit| holds(digit)).collect();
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
        holds: impl Fn(u16, u16) -> bool + Clone + Send + Sync + 'static,
    ) {
        let holds = move |a: u8, b: u8| holds(a.into(), b.into());
        let relation = Arc::new(Relation::new(self.geometry.all_digits(), &holds));
        let plain = holds.clone();
        let test: Test = Arc::new(move |sets| {
            iproduct!(sets[0].iter(), sets[1].iter()).any(|(a, b)| plain(a, b))
        });
        let words: Arc<str> = words.into();
        for cells in pairs {
            if cells[0] == cells[1] {
                self.restrict(&cells[..1], &words, |digit| holds(digit, digit));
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
