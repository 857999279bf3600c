//! What the checker knows of a puzzle. It works houses and peers out of the shape and the rules'
//! plain checks, and never asks for those of the engines.

use itertools::Itertools;

use crate::puzzle::rules::{Check, Meaning};
use crate::puzzle::{Cand, Candidate, Cell, CellId, CellSet, Constraint, Digits, Puzzle, RuleId};

/// Why a proof fails.
pub(super) type Flaw = String;

pub(super) struct House {
    /// Its part of a constraint's name.
    label: String,
    pub(super) cells: Vec<CellId>,
}

pub(super) struct Model<'a> {
    pub(super) puzzle: &'a Puzzle,
    cells: Vec<Cell>,
    /// A [`Constraint::Digit`] counts these.
    pub(super) houses: Vec<House>,
    peers: Vec<CellSet>,
}

impl<'a> Model<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let cells = puzzle.shape().cells();
        let mut model = Self {
            puzzle,
            peers: vec![CellSet::default(); cells.len()],
            houses: Vec::new(),
            cells,
        };
        let mut groups = model.shape_houses();
        let stated = model
            .checks()
            .filter(|check| check.meaning == Meaning::House);
        groups.extend(stated.zip(1..).map(|(check, number)| House {
            label: format!("x{number}"),
            cells: check.cells.to_vec(),
        }));
        let differing = model
            .checks()
            .filter(|check| check.meaning == Meaning::Differ);
        let differing = differing.map(|check| &check.cells[..]);
        for group in differing.chain(groups.iter().map(|group| &group.cells[..])) {
            let set: CellSet = group.iter().copied().collect();
            for &cell in group {
                model.peers[cell] |= &set;
                model.peers[cell].remove(cell);
            }
        }
        groups.retain(|group| group.cells.len() == puzzle.size());
        model.houses = groups;
        model
    }

    /// The rows, columns and boxes, also those that are too short to hold every digit.
    fn shape_houses(&self) -> Vec<House> {
        let shape = self.puzzle.shape();
        let (height, width) = shape.sides();
        let house = |label: String, cells: &mut dyn Iterator<Item = Cell>| House {
            label,
            cells: cells.filter_map(|cell| self.id(cell)).collect(),
        };
        let mut houses = Vec::new();
        for (&(top, left), number) in shape.grids().iter().zip(1..).filter(|_| shape.has_lines()) {
            let grid = match shape.grids() {
                [_] => String::new(),
                _ => format!("g{number}"),
            };
            let (rows, columns) = (top + 1..=top + height, left + 1..=left + width);
            for row in rows.clone() {
                let mut cells = columns.clone().map(|column| Cell::new(row, column));
                houses.push(house(format!("{grid}r{row}"), &mut cells));
            }
            for column in columns {
                let mut cells = rows.clone().map(|row| Cell::new(row, column));
                houses.push(house(format!("{grid}c{column}"), &mut cells));
            }
        }
        for (cells, number) in shape.box_cells().into_iter().zip(1..) {
            houses.push(house(format!("b{number}"), &mut cells.into_iter()));
        }
        houses
    }

    pub(super) fn checks_of(&self, rule: RuleId) -> &'a [Check] {
        self.puzzle.geometry().checks(rule)
    }

    pub(super) fn checks(&self) -> impl Iterator<Item = &'a Check> + use<'a> {
        let geometry = self.puzzle.geometry();
        (0..geometry.rules().len()).flat_map(|rule| geometry.checks(rule))
    }

    pub(super) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn all_digits(&self) -> Digits {
        Digits::up_to(self.puzzle.size())
    }

    /// What is added to a digit to give the number that it stands for.
    pub(super) fn offset(&self) -> i64 {
        i64::from(*self.puzzle.shape().digits().start()) - 1
    }

    pub(super) fn cell(&self, id: CellId) -> Cell {
        self.cells[id]
    }

    pub(super) fn id(&self, cell: Cell) -> Option<CellId> {
        self.cells.binary_search(&cell).ok()
    }

    pub(super) fn peers(&self, cell: CellId) -> &CellSet {
        &self.peers[cell]
    }

    pub(super) fn sees(&self, a: CellId, b: CellId) -> bool {
        self.peers[a].contains(b)
    }

    pub(super) fn candidate(&self, cand: Cand) -> Candidate {
        Candidate {
            cell: self.cell(cand.cell),
            digit: cand.digit,
        }
    }

    pub(super) fn is_digit(&self, digit: u8) -> bool {
        (1..=self.puzzle.size()).contains(&usize::from(digit))
    }

    pub(super) fn cand(&self, candidate: &Candidate) -> Result<Cand, Flaw> {
        match self.id(candidate.cell) {
            Some(cell) if self.is_digit(candidate.digit) => Ok(Cand::new(cell, candidate.digit)),
            _ => Err(format!("this puzzle has no candidate {candidate}")),
        }
    }

    pub(super) fn house_named(&self, label: &str) -> Result<usize, Flaw> {
        let found = self.houses.iter().position(|house| house.label == label);
        found.ok_or_else(|| format!("this puzzle has no house {label:?}"))
    }

    pub(super) fn constraint(&self, name: &str) -> Result<Constraint, Flaw> {
        let read = || {
            if let Some(number) = name.strip_prefix("rule") {
                let rule = number.parse::<usize>().ok()?.checked_sub(1)?;
                let count = self.puzzle.geometry().rules().len();
                return (rule < count).then_some(Constraint::Rule(rule));
            }
            let Some((label, digit)) = name.split_once('n') else {
                return self.id(name.parse().ok()?).map(Constraint::Cell);
            };
            let digit = digit.parse().ok().filter(|&digit| self.is_digit(digit))?;
            Some(Constraint::Digit(self.house_named(label).ok()?, digit))
        };
        read().ok_or_else(|| format!("this puzzle has no constraint {name:?}"))
    }

    pub(super) fn name(&self, constraint: Constraint) -> String {
        match constraint {
            Constraint::Cell(cell) => self.cell(cell).to_string(),
            Constraint::Digit(house, digit) => format!("{}n{digit}", self.houses[house].label),
            Constraint::Rule(rule) => format!("rule{}", rule + 1),
        }
    }

    /// The candidates of a constraint that takes exactly one.
    pub(super) fn members(&self, constraint: Constraint) -> Result<Vec<Cand>, Flaw> {
        match constraint {
            Constraint::Cell(cell) => {
                Ok((self.all_digits().iter().map(|digit| Cand::new(cell, digit))).collect())
            }
            Constraint::Digit(house, digit) => {
                let cells = self.houses[house].cells.iter();
                Ok(cells.map(|&cell| Cand::new(cell, digit)).collect())
            }
            Constraint::Rule(_) => Err(format!(
                "{} is not a cell or a digit of a house",
                self.name(constraint)
            )),
        }
    }

    /// Whether the digits fill the grid, keep the givens and obey every rule.
    pub(super) fn is_solved_by(&self, digits: &[u8]) -> bool {
        let fits = |(cell, &digit): (CellId, &u8)| {
            self.is_digit(digit)
                && self.puzzle.allowed(cell).contains(digit)
                && self.peers[cell].iter().all(|peer| digits[peer] != digit)
        };
        digits.len() == self.cells.len()
            && digits.iter().enumerate().all(fits)
            && (self.checks()).all(|check| check.admits(|cell| Digits::single(digits[cell])))
    }

    /// The digits of a line that solves the puzzle.
    pub(super) fn solved_by(&self, line: &str) -> Option<Vec<u8>> {
        let digits = self.puzzle.geometry().read_line(line).ok();
        digits.filter(|digits| self.is_solved_by(digits))
    }

    pub(super) fn all_differ(&self, cells: impl Iterator<Item = CellId> + Clone) -> bool {
        cells.array_combinations().all(|[a, b]| self.sees(a, b))
    }
}
