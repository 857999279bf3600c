//! A puzzle in the making.

use std::sync::{Arc, OnceLock};

use super::logic::{Cage, Frame, Logic, Tier};
use crate::base::Arranged;
use crate::explain::Grade;
use crate::puzzle::{Alphabet, CellId, Geometry, Puzzle, Rule, RuleKind};

/// All of a draft but its digits.
pub(super) struct Setting {
    pub(super) logic: Logic,
    /// The rules beyond the frame's own and the cages. Those that matter least come last.
    pub(super) marks: Vec<Rule>,
    /// The tier that finishes it with no givens, if that is known already.
    tier_alone: Option<Tier>,
    geometry: OnceLock<Arc<Geometry>>,
}

impl Setting {
    pub(super) fn plain(geometry: Arc<Geometry>) -> Self {
        Self {
            logic: Logic::new(Arc::new(Frame::new(geometry.clone())), &geometry),
            marks: Vec::new(),
            tier_alone: None,
            geometry: geometry.into(),
        }
    }

    /// `logic` knows of the marks.
    pub(super) fn new(logic: Logic, marks: Vec<Rule>) -> Self {
        Self {
            logic,
            marks,
            tier_alone: None,
            geometry: OnceLock::new(),
        }
    }

    pub(super) fn finished_by(self, tier_alone: Option<Tier>) -> Self {
        Self { tier_alone, ..self }
    }

    /// The same frame and cages with other marks.
    pub(super) fn with_marks(&self, marks: Vec<Rule>) -> Self {
        let frame = &self.logic.frame;
        let mut logic = Logic::new(frame.clone(), &geometry(frame, &marks, &[]));
        if !self.logic.cages().is_empty() {
            logic.replace_cages(&[], self.logic.cages().iter().cloned());
        }
        Self::new(logic, marks)
    }

    pub(super) fn geometry(&self) -> &Arc<Geometry> {
        (self.geometry).get_or_init(|| geometry(&self.logic.frame, &self.marks, self.logic.cages()))
    }

    pub(super) fn puzzle(&self, givens: &[u8]) -> Puzzle {
        Puzzle::on(self.geometry().clone(), givens.to_vec())
            .expect("a digit or a blank in each cell")
    }
}

fn geometry(frame: &Frame, marks: &[Rule], cages: &[Cage]) -> Arc<Geometry> {
    let base = &frame.geometry;
    let cage = |cage: &Cage| {
        Rule::new(RuleKind::Cage)
            .with_cells(cage.cells.iter().map(|&cell| base.cell(cell)).arranged())
            .with_value(cage.total as u16)
    };
    let rules = (base.rules().iter().chain(marks).cloned()).chain(cages.iter().map(cage));
    Geometry::new(
        base.shape().clone(),
        rules.arranged().collect(),
        Alphabet::FromOne,
    )
    .expect("rules that were read off a solution are well formed")
}

/// A puzzle with one solution.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) setting: Arc<Setting>,
    pub(super) solution: Vec<u8>,
    pub(super) givens: Vec<u8>,
}

impl Draft {
    pub(super) fn clues(&self) -> usize {
        self.givens.iter().filter(|&&digit| digit != 0).count()
    }

    /// Its grade, if making it has shown that.
    pub(super) fn known_grade(&self) -> Option<Grade> {
        let tier = self.setting.tier_alone?;
        (self.setting.logic.is_exact() && self.clues() == 0).then(|| Grade::ALL[tier as usize])
    }

    pub(super) fn gives(&self, orbit: &[CellId]) -> bool {
        self.givens[orbit[0]] != 0
    }

    pub(super) fn give(&mut self, cells: &[CellId]) {
        cells
            .iter()
            .for_each(|&cell| self.givens[cell] = self.solution[cell]);
    }

    pub(super) fn blank(&mut self, cells: &[CellId]) {
        cells.iter().for_each(|&cell| self.givens[cell] = 0);
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        self.setting.puzzle(&self.givens)
    }
}
