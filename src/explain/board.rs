//! The marked-up grid that the techniques look at.
//!
//! Invariant: `places` says the same as `candidates`, by house and digit. Both hold open
//! candidates only: a filled cell has none, and neither has a digit that its house already holds.

use std::sync::{Arc, OnceLock};

use itertools::Either;
use smallvec::SmallVec;

use super::Words;
use super::clue::Clues;
use crate::proof::Step;
use crate::puzzle::{
    Cand, CellId, CellSet, Constraint, Digits, Geometry, HouseId, HouseKind, Position, Puzzle,
};

#[derive(Clone)]
pub(crate) struct Board<'a> {
    puzzle: &'a Puzzle,
    geometry: &'a Geometry,
    values: Vec<u8>,
    candidates: Vec<Digits>,
    places: Vec<u32>,
    /// The digits that each house lacks.
    missing: Vec<Digits>,
    /// A filled cell whose digit is not allowed there, or repeats. Only the start can have one.
    clash: Option<CellId>,
    clues: Arc<OnceLock<Clues>>,
}

impl<'a> Board<'a> {
    /// The candidates that the givens, and the player's entries and marks, leave.
    pub(crate) fn new(puzzle: &'a Puzzle, position: Option<&Position>) -> Self {
        let geometry: &Geometry = puzzle.geometry();
        let (values, mut candidates) = match position {
            Some(position) => (position.filled(puzzle), position.domains(puzzle)),
            None => (puzzle.given_digits().to_vec(), puzzle.domains()),
        };
        let filled = || geometry.cells().filter(|&cell| values[cell] != 0);
        let mut missing = vec![geometry.all_digits(); geometry.houses().len()];
        for cell in filled() {
            let digit = Digits::single(values[cell]);
            geometry
                .peers(cell)
                .iter()
                .for_each(|peer| candidates[peer] -= digit);
            geometry
                .houses_of(cell)
                .iter()
                .for_each(|&(house, _)| missing[house] -= digit);
        }
        let clash = filled().find(|&cell| candidates[cell].is_empty());
        filled().for_each(|cell| candidates[cell] = Digits::NONE);

        let places = vec![0; geometry.houses().len() * geometry.size()];
        let mut board = Self {
            puzzle,
            geometry,
            values,
            candidates,
            places,
            missing,
            clash,
            clues: Arc::default(),
        };
        for cell in geometry.cells() {
            for digit in board.candidates[cell].iter() {
                board.toggle_places(Cand::new(cell, digit));
            }
        }
        board
    }

    pub(crate) fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'a Geometry {
        self.geometry
    }

    pub(crate) fn words(&self) -> Words<'a> {
        Words::new(self.geometry)
    }

    pub(crate) fn clues(&self) -> &Clues {
        self.clues.get_or_init(|| Clues::new(self.geometry))
    }

    /// Whether every row and column of each grid is a house.
    pub(crate) fn has_full_lines(&self) -> bool {
        let lines = self.geometry.shape().grids().len() * self.geometry.size();
        [HouseKind::Row, HouseKind::Column].map(|kind| self.geometry.houses_of_kind(kind).len())
            == [lines; 2]
    }

    /// What a cell holds or may hold.
    #[inline]
    pub(crate) fn domain(&self, cell: CellId) -> Digits {
        match self.values[cell] {
            0 => self.candidates[cell],
            digit => Digits::single(digit),
        }
    }

    /// Whether another board of the same puzzle has the same digits and candidates.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.candidates == other.candidates && self.values == other.values
    }

    /// Takes the digits and candidates of another board of the same puzzle.
    #[inline]
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.values.copy_from_slice(&other.values);
        self.candidates.copy_from_slice(&other.candidates);
        self.places.copy_from_slice(&other.places);
        self.missing.copy_from_slice(&other.missing);
    }

    /// Each cell's digit, or 0.
    #[inline]
    pub(crate) fn values(&self) -> &[u8] {
        &self.values
    }

    /// A cell's candidates; none if it is filled.
    #[inline]
    pub(crate) fn candidates(&self, cell: CellId) -> Digits {
        self.candidates[cell]
    }

    #[inline]
    pub(crate) fn has(&self, cand: Cand) -> bool {
        self.candidates[cand.cell].contains(cand.digit)
    }

    /// Where in a house a digit can go, as a mask of places; none if the house holds it.
    #[inline]
    pub(crate) fn places(&self, house: HouseId, digit: u8) -> u32 {
        self.places[house * self.geometry.size() + usize::from(digit) - 1]
    }

    /// [`Self::places`] for each digit from 1.
    #[inline]
    pub(crate) fn places_by_digit(&self, house: HouseId) -> &[u32] {
        let size = self.geometry.size();
        &self.places[house * size..][..size]
    }

    /// The candidates of each cell of a house.
    #[inline]
    pub(crate) fn candidates_in(&self, house: HouseId) -> SmallVec<[u32; 32]> {
        let (cells, mut masks) = (&self.geometry.house(house).cells, [0; 32]);
        for (mask, &cell) in masks.iter_mut().zip(cells) {
            *mask = self.candidates[cell].0;
        }
        SmallVec::from_buf_and_len(masks, cells.len())
    }

    /// The digits that a house lacks.
    #[inline]
    pub(crate) fn missing(&self, house: HouseId) -> Digits {
        self.missing[house]
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = CellId> + Clone + '_ {
        self.geometry.cells().filter(|&cell| self.values[cell] == 0)
    }

    /// The cells in which a digit is a candidate.
    pub(crate) fn cells_with(&self, digit: u8) -> CellSet {
        self.geometry
            .cells()
            .filter(|&cell| self.candidates[cell].contains(digit))
            .collect()
    }

    /// The open candidates of a cell, or of a digit in a house.
    pub(crate) fn members(
        &self,
        constraint: Constraint,
    ) -> impl Iterator<Item = Cand> + Clone + use<'a> {
        let in_cell =
            |cell: CellId, digits: Digits| digits.iter().map(move |digit| Cand::new(cell, digit));
        match constraint {
            Constraint::Cell(cell) => Either::Left(in_cell(cell, self.candidates[cell])),
            Constraint::Rule(_) => Either::Left(in_cell(0, Digits::NONE)),
            Constraint::Digit(house, digit) => {
                let cells = self
                    .geometry
                    .house(house)
                    .cells_at(self.places(house, digit));
                Either::Right(cells.map(move |cell| Cand::new(cell, digit)))
            }
        }
    }

    /// Whether a cell, or a digit of a house, is still to be filled.
    pub(crate) fn is_open(&self, constraint: Constraint) -> bool {
        match constraint {
            Constraint::Cell(cell) => self.values[cell] == 0,
            Constraint::Digit(house, digit) => self.missing[house].contains(digit),
            Constraint::Rule(_) => false,
        }
    }

    /// The open candidates of `digit` that see every one of `cells`.
    pub(crate) fn seeing_all(
        &self,
        digit: u8,
        cells: impl IntoIterator<Item = CellId>,
    ) -> Vec<Cand> {
        let mut cells = cells.into_iter().map(|cell| self.geometry.peers(cell));
        let first = cells.next().cloned().unwrap_or_default();
        let common = cells.fold(first, |common, peers| common & peers);
        common
            .iter()
            .map(|cell| Cand::new(cell, digit))
            .filter(|&cand| self.has(cand))
            .collect()
    }

    pub(crate) fn candidate_count(&self) -> usize {
        self.candidates.iter().map(|digits| digits.len()).sum()
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }

    /// A constraint that can no longer be met.
    pub(crate) fn violation(&self) -> Option<Constraint> {
        let empty_cell = || {
            self.open_cells()
                .find(|&cell| self.candidates[cell].is_empty())
        };
        let homeless = |house: HouseId| {
            let mut digits = self.missing[house].iter();
            digits
                .find(|&digit| self.places(house, digit) == 0)
                .map(|digit| Constraint::Digit(house, digit))
        };
        (self.clash.or_else(empty_cell).map(Constraint::Cell))
            .or_else(|| (0..self.missing.len()).find_map(homeless))
    }

    /// What each cell holds or may hold: the board as an engine takes it.
    pub(crate) fn domains(&self) -> Vec<Digits> {
        let domain = |cell: CellId| match self.values[cell] {
            0 => self.candidates[cell],
            digit => self.puzzle.allowed(cell) & Digits::single(digit),
        };
        self.geometry.cells().map(domain).collect()
    }

    #[inline]
    fn toggle_places(&mut self, cand: Cand) {
        for &(house, place) in self.geometry.houses_of(cand.cell) {
            self.places[house * self.geometry.size() + usize::from(cand.digit) - 1] ^= 1 << place;
        }
    }

    /// Removes a candidate, if it is there.
    #[inline]
    pub(crate) fn remove(&mut self, cand: Cand) {
        if self.has(cand) {
            self.candidates[cand.cell] -= Digits::single(cand.digit);
            self.toggle_places(cand);
        }
    }

    /// Fills a cell with one of its candidates, and removes those that this rules out.
    pub(crate) fn place(&mut self, cand: Cand) {
        debug_assert!(self.has(cand));
        for digit in self.candidates[cand.cell].without(cand.digit).iter() {
            self.remove(Cand::new(cand.cell, digit));
        }
        let geometry = self.geometry;
        self.fill(cand);
        if geometry.parts().is_empty() {
            // Few of the peers still have the digit, and the houses know which.
            for &(house, _) in geometry.houses_of(cand.cell) {
                for peer in geometry
                    .house(house)
                    .cells_at(self.places(house, cand.digit))
                {
                    self.remove(Cand::new(peer, cand.digit));
                }
            }
        } else {
            for peer in geometry.peers(cand.cell).iter() {
                self.remove(Cand::new(peer, cand.digit));
            }
        }
    }

    /// Puts a candidate that no placed digit rules out back into an open cell.
    pub(crate) fn restore(&mut self, cand: Cand) {
        if !self.has(cand) {
            self.candidates[cand.cell] |= Digits::single(cand.digit);
            self.toggle_places(cand);
        }
    }

    /// Fills a cell with a candidate whose rivals have all gone.
    #[inline]
    pub(crate) fn fill(&mut self, cand: Cand) {
        self.remove(cand);
        for &(house, _) in self.geometry.houses_of(cand.cell) {
            self.missing[house] -= Digits::single(cand.digit);
        }
        self.values[cand.cell] = cand.digit;
    }

    /// Makes a step's changes. On a puzzle with no solution one placement may rule out the next,
    /// which is then left out.
    pub(crate) fn apply(&mut self, place: &[Cand], remove: &[Cand]) {
        remove.iter().for_each(|&cand| self.remove(cand));
        for &cand in place {
            if self.has(cand) {
                self.place(cand);
            }
        }
    }

    /// Makes the changes of a finished step, to draw the next one.
    pub(crate) fn replay(&mut self, step: &Step) {
        let geometry = self.geometry;
        self.apply(&geometry.cands(&step.place), &geometry.cands(&step.remove));
    }
}
