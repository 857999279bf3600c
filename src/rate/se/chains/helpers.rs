//! The patterns and inner chains that carry a branch on when its singles run out.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::super::grid::members;
use super::super::sets::Shape;
use super::super::{intersections, sets};
use super::branches::Family;
use super::forcing::{Forcing, Goal};
use super::graph::{Graph, Literal, Position};
use super::help::{Help, Reason};
use super::links::{Links, Pass};
use super::set::Set;
use crate::base::{Meter, Stopped};

/// The search of a family, with the helpers that it has.
pub(super) fn forcing<const W: usize>(graph: &Graph<W>, family: Family) -> Forcing<'_, W> {
    let helpers: Option<Box<dyn Help<W>>> = match family {
        Family::Dynamic(level @ 1..) => Some(Box::new(Helpers::new(graph, level))),
        _ => None,
    };
    Forcing::new(graph, family, helpers)
}

struct Helpers<'g, const W: usize> {
    graph: &'g Graph<W>,
    /// Whether plain chains are among the helpers.
    has_plain: bool,
    links: Links<'g, W>,
    inner: Vec<Forcing<'g, W>>,
    reasons: Vec<Reason<W>>,
    /// Removed nodes, each with the index of its reason.
    removals: Vec<(u16, u32)>,
    /// The nodes removed so far from the position in hand.
    removed: Set<W>,
    /// Many assumptions lead to the same position: its removals are worked out once.
    known: FxHashMap<Set<W>, Range<usize>>,
}

impl<'g, const W: usize> Helpers<'g, W> {
    fn new(graph: &'g Graph<W>, level: u8) -> Self {
        let inner: &[Family] = match level {
            ..=2 => &[],
            3 => &[Family::Multiple],
            4 => &[Family::Dynamic(0)],
            _ => &[Family::Dynamic(0), Family::Dynamic(2)],
        };
        Self {
            graph,
            has_plain: matches!(level, 2 | 3),
            links: Links::new(graph),
            inner: inner.iter().map(|&family| forcing(graph, family)).collect(),
            reasons: Vec::new(),
            removals: Vec::new(),
            removed: Set::EMPTY,
            known: FxHashMap::default(),
        }
    }

    fn patterns(&mut self, position: &Position<W>) {
        let (graph, grid) = (self.graph, &position.grid);
        let outside = |variable: usize, cover: u16| {
            graph.nodes_at(variable, graph.start.grid.options[variable] & !cover)
        };
        intersections::for_each(grid, |found| {
            let victims =
                members(found.victims.0, found.victims.1).map(|victim| graph.node_of(victim));
            let absent = outside(found.source.0, found.source.1).collect();
            self.record(
                victims.collect(),
                Reason {
                    absent,
                    size: 0,
                    key: 0,
                },
            );
        });
        for shape in [Shape::Hidden, Shape::Naked, Shape::Fish] {
            if self.removed.is_empty() {
                sets::for_each(grid, shape, 2, |set| {
                    let victims = set.victims(grid).map(|victim| graph.node_of(victim));
                    let absent = set
                        .variables()
                        .flat_map(|variable| outside(variable, set.cover))
                        .collect();
                    self.record(
                        victims.collect(),
                        Reason {
                            absent,
                            size: 0,
                            key: 0,
                        },
                    );
                });
            }
        }
    }

    /// Each removal takes its shortest chain. SE would prefer a cycle or a one-digit chain where
    /// there is one, which differs by a few nodes in sizes that are in the hundreds.
    fn plain_chains(&mut self, position: &Position<W>) {
        self.links.search(position, Pass::Mixed, u32::MAX);
        self.links.chains.sort_by_key(|chain| chain.size);
        for index in 0..self.links.chains.len() {
            let chain = self.links.chains[index];
            let victims = self.victims(chain.conclusion, position);
            if !victims.is_empty() {
                self.record(victims, self.links.reason(position, chain));
            }
        }
    }

    /// What a conclusion newly removes. An inner placement removes the other digits of its cell.
    fn victims(&self, conclusion: Literal, position: &Position<W>) -> Set<W> {
        let mut victims = Set::from_iter([conclusion.node()]);
        if conclusion.is_true() {
            let cell = self.graph.nodes[conclusion.node()].cell();
            victims = (self.graph.variables[cell] & position.live) - victims;
        }
        victims - self.removed
    }

    fn record(&mut self, victims: Set<W>, reason: Reason<W>) {
        let index = self.reasons.len() as u32;
        self.removals.extend(
            (victims - self.removed)
                .into_iter()
                .map(|node| (node as u16, index)),
        );
        self.removed |= victims;
        self.reasons.push(reason);
    }
}

impl<const W: usize> Help<W> for Helpers<'_, W> {
    fn clear(&mut self) {
        self.reasons.clear();
        self.removals.clear();
        self.known.clear();
    }

    fn removals(
        &mut self,
        position: &Position<W>,
        meter: &mut Meter,
    ) -> Result<&[(u16, u32)], Stopped> {
        if let Some(range) = self.known.get(&position.live) {
            return Ok(&self.removals[range.clone()]);
        }
        meter.charge(8)?;
        let start = self.removals.len();
        self.removed = Set::EMPTY;
        self.patterns(position);
        if self.removed.is_empty() && self.has_plain {
            self.plain_chains(position);
        }
        for index in 0..self.inner.len() {
            if self.removed.is_empty() {
                for instance in
                    self.inner[index].search(position, Goal::Each, &self.links, meter)?
                {
                    let victims = self.victims(instance.conclusion, position);
                    if !victims.is_empty() {
                        let reason = self.inner[index].reason(&instance);
                        self.record(victims, reason);
                    }
                }
            }
        }
        self.known.insert(position.live, start..self.removals.len());
        Ok(&self.removals[start..])
    }

    fn reason(&self, index: u32) -> &Reason<W> {
        &self.reasons[index as usize]
    }
}
