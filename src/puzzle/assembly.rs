//! Builds a geometry from a shape and its rules, and checks both.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use smallvec::SmallVec;

use super::rules::{Check, Definer};
use super::shape::MAX_SIZE;
use super::{Alphabet, Boxes, Cell, CellSet, Geometry, House, HouseKind, Rule, RuleKind, Shape};
use crate::base::Error;

impl Geometry {
    /// The plain checks that another rule would have here, or what is wrong with it.
    pub(crate) fn checks_of(&self, rule: &Rule) -> Result<Vec<Check>, String> {
        Definer::checks_only(self, rule)
    }

    /// One grid with the usual boxes and no other rule.
    pub(crate) fn plain(size: usize) -> Result<Arc<Self>, Error> {
        static SHARED: [OnceLock<Arc<Geometry>>; MAX_SIZE + 1] =
            [const { OnceLock::new() }; MAX_SIZE + 1];
        if let Some(geometry) = SHARED.get(size).and_then(OnceLock::get) {
            return Ok(geometry.clone());
        }
        let built = Self::build(Shape::square(size), Vec::new(), Alphabet::FromOne)?;
        Ok(SHARED[size].get_or_init(|| Arc::new(built)).clone())
    }

    /// A plain grid in which two more cells are wrongly taken for peers.
    #[cfg(test)]
    pub(crate) fn with_false_peers(size: usize, cells: [super::CellId; 2]) -> Arc<Self> {
        let mut geometry = Self::build(Shape::square(size), Vec::new(), Alphabet::FromOne).unwrap();
        geometry.add_peers(&cells.into_iter().collect());
        Arc::new(geometry)
    }

    /// The ordinary 9x9.
    pub(crate) fn classic() -> Arc<Self> {
        Self::plain(9).expect("9 is a valid size")
    }

    pub(crate) fn new(
        shape: Shape,
        rules: Vec<Rule>,
        alphabet: Alphabet,
    ) -> Result<Arc<Self>, Error> {
        if rules.is_empty() && alphabet == Alphabet::FromOne && shape == Shape::square(shape.size())
        {
            return Self::plain(shape.size());
        }
        Self::build(shape, rules, alphabet).map(Arc::new)
    }

    pub(super) fn build(
        shape: Shape,
        mut rules: Vec<Rule>,
        alphabet: Alphabet,
    ) -> Result<Self, Error> {
        shape.check()?;
        let alphabet = match (alphabet, *shape.digits().start()) {
            (Alphabet::FromZero, 1) if shape.size() == 16 => alphabet,
            (Alphabet::FromZero, _) => {
                return Err(Error::new("only a 16x16 can be written in 0-F"));
            }
            (_, 1) => Alphabet::FromOne,
            (_, least) => Alphabet::Counting(least),
        };
        rules.retain(|rule| !rule.is_implied());
        let cells = shape.cells();
        let extra: usize = shape.extra_cells().iter().map(|group| group.count).sum();
        let mut geometry = Self {
            inside: cells.len() - extra,
            is_classic: rules.is_empty() && shape == Shape::square(9),
            memberships: vec![SmallVec::new(); cells.len()],
            peers: vec![CellSet::default(); cells.len()],
            houses: Vec::new(),
            checks: Vec::new(),
            parts: Vec::new(),
            compiled: OnceLock::new(),
            spoken: Vec::new(),
            rules,
            shape,
            alphabet,
            cells,
        };
        if geometry.shape.has_lines() {
            geometry.add_lines()?;
        }
        geometry.add_boxes()?;
        geometry.add_rules()?;
        Ok(geometry)
    }

    fn add_lines(&mut self) -> Result<(), Error> {
        let (rows, columns) = self.shape.sides();
        let grids = self.shape.grids().to_vec();
        for kind in [HouseKind::Row, HouseKind::Column] {
            for (grid, &(top, left)) in (1..).zip(&grids) {
                for line in 0..if kind == HouseKind::Row {
                    rows
                } else {
                    columns
                } {
                    let (word, number, cells) = match kind {
                        HouseKind::Row => (
                            "row",
                            top + line + 1,
                            Shape::rectangle((top + line, left), 1, columns),
                        ),
                        _ => (
                            "column",
                            left + line + 1,
                            Shape::rectangle((top, left + line), rows, 1),
                        ),
                    };
                    let cells = cells.collect_vec();
                    if cells.len() < self.size() {
                        let short = if kind == HouseKind::Row {
                            RuleKind::Row
                        } else {
                            RuleKind::Column
                        };
                        self.imply(short, number.into(), cells);
                        continue;
                    }
                    let (mut label, mut name) = (
                        format!("{}{number}", &word[..1]),
                        format!("{word} {number}"),
                    );
                    if grids.len() > 1 {
                        label = format!("g{grid}{label}");
                        name = format!("{name} of grid {grid}");
                    }
                    self.add_house(kind, label, name, &cells)?;
                }
            }
        }
        Ok(())
    }

    fn add_boxes(&mut self) -> Result<(), Error> {
        let word = if matches!(self.shape.boxes(), Boxes::Regions(_)) {
            "region"
        } else {
            "box"
        };
        for (number, cells) in (1..).zip(self.shape.box_cells()) {
            if cells.len() < self.size() && !self.shape.is_usual() {
                self.imply(RuleKind::Box, number, cells);
                continue;
            }
            self.add_house(
                HouseKind::Box,
                format!("b{number}"),
                format!("{word} {number}"),
                &cells,
            )?;
        }
        Ok(())
    }

    /// A row, column or box that is too short to be a house becomes a rule.
    fn imply(&mut self, kind: RuleKind, number: u16, cells: Vec<Cell>) {
        self.rules
            .push(Rule::new(kind).with_value(number).with_cells(cells));
    }

    fn add_rules(&mut self) -> Result<(), Error> {
        for (id, defined) in Definer::run_all(self)?.into_iter().enumerate() {
            for (name, cells) in defined.houses {
                let (house, number) = (self.houses.len(), self.houses_of_kind(HouseKind::Extra));
                let label = format!("x{}", number.len() + 1);
                self.add_house(HouseKind::Extra, label, name, &cells)?;
                self.houses[house].rule = Some(id);
            }
            for group in defined.parts.iter().map(|part| part.primitive.peers()) {
                self.add_peers(&group.iter().copied().collect());
            }
            self.checks.push(defined.checks);
            self.parts.extend(defined.parts);
        }
        Ok(())
    }

    fn add_peers(&mut self, group: &CellSet) {
        for cell in group.iter() {
            self.peers[cell] |= group;
            self.peers[cell].remove(cell);
        }
    }

    fn add_house(
        &mut self,
        kind: HouseKind,
        label: String,
        name: String,
        cells: &[Cell],
    ) -> Result<(), Error> {
        let id = |&cell: &Cell| {
            self.id(cell)
                .ok_or_else(|| Error::new(format!("{name} has {cell}, which is off the grid")))
        };
        let set: CellSet = cells.iter().map(id).try_collect()?;
        if set.len() != self.size() || cells.len() != self.size() {
            let (listed, size) = (cells.len(), self.size());
            return Err(Error::new(match cells.iter().duplicates().next() {
                Some(cell) => format!("{name} lists {cell} twice"),
                None => format!("{name} has {listed} cells, not {size}"),
            }));
        }
        for (place, cell) in set.iter().enumerate() {
            self.memberships[cell].push((self.houses.len(), place));
        }
        self.add_peers(&set);
        self.houses.push(House {
            kind,
            label,
            name,
            cells: set.iter().collect(),
            set,
            rule: None,
        });
        Ok(())
    }
}
