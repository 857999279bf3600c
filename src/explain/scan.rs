//! One look at a board: what a technique is given, and where it reports.

use std::any::Any;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::{Board, Finding};
use crate::base::{Meter, Stopped};

/// Breaks when the scan has enough findings, or no more budget. Pass it up with `?`.
pub(crate) type Flow = ControlFlow<()>;

/// Among more cells, one technique's look can take a good part of a second.
const MANY_CELLS: usize = 256;

pub(crate) struct Scan<'s, 'm> {
    pub(crate) board: &'s Board<'s>,
    pub(crate) meter: &'s mut Meter<'m>,
    wanted: usize,
    findings: Vec<Finding>,
    cache: Vec<Rc<dyn Any>>,
}

impl<'s, 'm> Scan<'s, 'm> {
    pub(crate) fn new(board: &'s Board<'s>, meter: &'s mut Meter<'m>) -> Self {
        Self {
            board,
            meter,
            wanted: 0,
            findings: Vec::new(),
            cache: Vec::new(),
        }
    }

    /// The first findings of `find`, up to `wanted` of them.
    pub(super) fn gather(
        &mut self,
        find: fn(&mut Scan<'_, '_>) -> Flow,
        wanted: usize,
    ) -> Result<Vec<Finding>, Stopped> {
        if self.board.values().len() > MANY_CELLS {
            self.meter.look_up()?;
        }
        self.wanted = wanted;
        // Whether it broke does not matter: the findings and the meter tell why.
        let _ = find(self);
        let findings = std::mem::take(&mut self.findings);
        if findings.is_empty() || wanted > 1 {
            self.meter.tick()?;
        }
        Ok(findings)
    }

    /// How many more findings the caller would take: `usize::MAX` or near it for all.
    pub(crate) fn wanted(&self) -> usize {
        self.wanted - self.findings.len()
    }

    /// Takes a finding. A technique reports its simplest first.
    pub(crate) fn report(&mut self, finding: Finding) -> Flow {
        self.findings.push(finding);
        if self.wanted() == 0 {
            Flow::Break(())
        } else {
            Flow::Continue(())
        }
    }

    /// Counts work. Any loop that can run long on a large grid calls it.
    #[inline]
    pub(crate) fn charge(&mut self, units: u64) -> Flow {
        self.meter
            .charge(units)
            .map_or(Flow::Break(()), Flow::Continue)
    }

    /// Something derived from the board, built once for all the techniques that ask for its type.
    pub(crate) fn cached<T: 'static>(&mut self, build: impl FnOnce(&mut Self) -> T) -> Rc<T> {
        if let Some(known) = self
            .cache
            .iter()
            .find_map(|entry| entry.clone().downcast().ok())
        {
            return known;
        }
        let built = Rc::new(build(self));
        self.cache.push(built.clone());
        built
    }
}
