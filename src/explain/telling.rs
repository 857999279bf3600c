//! A finding's words and highlights.

use itertools::Itertools;

use super::Board;
use crate::proof::{Area, Line, Link, Pattern};
use crate::puzzle::{Cand, CellId, Geometry, HouseId};

/// The step's sentence is "`observation`, so `inference`: conclusion.", where the conclusion is
/// written from what the step places and removes.
#[derive(Default)]
pub(crate) struct Telling {
    /// Where to look and what is there, from a capital and with no full stop. A hint shows this
    /// alone, so it does not give the conclusion away.
    pub(crate) observation: String,
    /// What follows in general. It may be empty.
    pub(crate) inference: String,
    pub(crate) brief: Option<String>,
    pub(crate) lines: Vec<Line>,
    pub(crate) notation: Option<String>,
    pub(crate) houses: Vec<HouseId>,
    /// Places to look that are not houses, such as cages.
    pub(crate) areas: Vec<Area>,
    pub(crate) candidates: Vec<Cand>,
    pub(crate) others: Vec<Cand>,
    /// Cells of the pattern, beside those of its candidates.
    pub(crate) cells: Vec<CellId>,
    pub(crate) links: Vec<Link>,
}

impl Telling {
    pub(crate) fn new(observation: impl Into<String>, inference: impl Into<String>) -> Self {
        Self {
            observation: observation.into(),
            inference: inference.into(),
            ..Self::default()
        }
    }

    pub(crate) fn houses(mut self, houses: impl IntoIterator<Item = HouseId>) -> Self {
        self.houses.extend(houses);
        self
    }

    pub(crate) fn candidates(mut self, cands: impl IntoIterator<Item = Cand>) -> Self {
        self.candidates.extend(cands);
        self
    }

    pub(crate) fn others(mut self, cands: impl IntoIterator<Item = Cand>) -> Self {
        self.others.extend(cands);
        self
    }

    pub(crate) fn cells(mut self, cells: impl IntoIterator<Item = CellId>) -> Self {
        self.cells.extend(cells);
        self
    }

    /// Adds an arrow to the picture.
    pub(crate) fn link(&mut self, geometry: &Geometry, from: &[Cand], to: &[Cand], strong: bool) {
        let named = |cands: &[Cand]| cands.iter().map(|&cand| geometry.candidate(cand)).collect();
        self.links.push(Link {
            from: named(from),
            to: named(to),
            strong,
        });
    }

    /// Adds a line of reasoning that finds `place` true and `remove` false.
    pub(crate) fn line(
        &mut self,
        geometry: &Geometry,
        depth: usize,
        text: String,
        place: &[Cand],
        remove: &[Cand],
    ) {
        let named = |cands: &[Cand]| cands.iter().map(|&cand| geometry.candidate(cand)).collect();
        self.lines.push(Line {
            depth,
            text,
            place: named(place),
            remove: named(remove),
            one_of: Vec::new(),
            cells: Vec::new(),
        });
    }

    /// Says of the last line that one of `one_of` is true, and which cells it speaks of.
    pub(crate) fn about(
        &mut self,
        geometry: &Geometry,
        one_of: &[Cand],
        cells: impl IntoIterator<Item = CellId>,
    ) {
        if let Some(line) = self.lines.last_mut() {
            line.one_of = one_of
                .iter()
                .map(|&cand| geometry.candidate(cand))
                .collect();
            line.cells = cells.into_iter().map(|cell| geometry.cell(cell)).collect();
        }
    }

    pub(crate) fn text(&self, board: &Board<'_>, place: &[Cand], remove: &[Cand]) -> String {
        let mut text = self.observation.clone();
        if !self.inference.is_empty() {
            text = text + ", so " + &self.inference;
        }
        if !place.is_empty() || !remove.is_empty() {
            text = text + ": " + &board.words().conclusion(place, remove);
        }
        text + "."
    }

    pub(super) fn pattern(&self, geometry: &Geometry) -> Pattern {
        let named = |cands: &[Cand]| {
            cands
                .iter()
                .sorted()
                .dedup()
                .map(|&cand| geometry.candidate(cand))
                .collect()
        };
        let area = |&house: &HouseId| Area {
            name: geometry.house(house).name.clone(),
            cells: geometry
                .house(house)
                .cells
                .iter()
                .map(|&cell| geometry.cell(cell))
                .collect(),
        };
        let cells = self
            .candidates
            .iter()
            .chain(&self.others)
            .map(|cand| cand.cell)
            .chain(self.cells.iter().copied());
        Pattern {
            houses: self
                .houses
                .iter()
                .map(area)
                .chain(self.areas.iter().cloned())
                .collect(),
            cells: cells
                .sorted()
                .dedup()
                .map(|cell| geometry.cell(cell))
                .collect(),
            candidates: named(&self.candidates),
            others: named(&self.others),
            links: self.links.clone(),
        }
    }
}
