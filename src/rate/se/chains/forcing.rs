//! Nishio, multiple, dynamic and nested chains: the conclusions that branches force, and their sizes.

use super::super::grid::{count, lowest};
use super::super::step::Step;
use super::branches::{Branches, Cause, Family};
use super::graph::{Graph, Literal, Position};
use super::help::{Help, Reason};
use super::links::Links;
use super::set::Set;
use crate::base::{Meter, Stopped};

/// Which instances a search is after.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// The one that SE would choose.
    Best,
    /// The best for each conclusion.
    Each,
}

/// The cases of an argument, in SE's order of preference.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    /// A node is true or false.
    Double(u16),
    /// A cell or a house takes one of its options.
    Variable(u16),
    /// The opposite of the conclusion makes this node both true and false.
    Contradiction(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Instance {
    pub conclusion: Literal,
    split: Split,
    /// The size, the kind and the order of generation.
    rank: (u32, u8, u32),
}

pub(super) struct Forcing<'g, const W: usize> {
    graph: &'g Graph<W>,
    family: Family,
    branches: Branches<'g, W>,
    goal: Goal,
    /// No larger instance is of interest.
    limit: u32,
    /// The best instance of each conclusion; `places` holds its index, by literal.
    found: Vec<Instance>,
    places: Vec<Option<u16>>,
    generated: u32,
    conclusions: Vec<Literal>,
    inner_chains: Vec<u64>,
}

impl<'g, const W: usize> Forcing<'g, W> {
    pub fn new(
        graph: &'g Graph<W>,
        family: Family,
        helpers: Option<Box<dyn Help<W> + 'g>>,
    ) -> Self {
        Self {
            graph,
            family,
            branches: Branches::new(graph, family, helpers),
            goal: Goal::Each,
            limit: u32::MAX,
            found: Vec::new(),
            places: vec![None; 2 * graph.nodes.len()],
            generated: 0,
            conclusions: Vec::new(),
            inner_chains: Vec::new(),
        }
    }

    /// The step that this family offers in the graph's own position.
    pub fn step(&mut self, links: &Links<W>, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        let found = self.search(&self.graph.start, Goal::Best, links, meter)?;
        Ok(found.first().map(|best| {
            self.graph.step(
                self.name(best.split),
                self.family.base(),
                best.rank.0,
                [best.conclusion],
            )
        }))
    }

    /// The instances in a position, best first. For multiple chains, `links` must hold an unlimited
    /// mixed search of that position.
    pub fn search(
        &mut self,
        position: &Position<W>,
        goal: Goal,
        links: &Links<W>,
        meter: &mut Meter,
    ) -> Result<Vec<Instance>, Stopped> {
        let (graph, grid) = (self.graph, &position.grid);
        self.branches.reset(position);
        self.places.fill(None);
        (self.goal, self.limit, self.generated) = (goal, u32::MAX, 0);
        let least = if self.family == Family::Multiple {
            3
        } else {
            2
        };
        let choices = |node: usize| count(grid.digits(graph.nodes[node].cell()));
        let visited: Set<W> = position
            .live
            .into_iter()
            .filter(|&node| choices(node) >= least)
            .collect();

        // The kinds are ranked apart, so only the order within each must be SE's.
        if self.family != Family::Multiple {
            for node in visited {
                self.contradiction(Literal::new(node, true), meter)?;
                if self.may_lead_on(Literal::new(node, false), position) {
                    self.contradiction(Literal::new(node, false), meter)?;
                    if self.family != Family::Nishio && choices(node) >= 3 {
                        self.cases(Split::Double(node as u16), meter)?;
                    }
                }
            }
        }
        if self.family != Family::Nishio {
            let mut reach = Vec::new();
            if self.family == Family::Multiple {
                reach.resize(graph.nodes.len(), Set::EMPTY);
                position
                    .live
                    .into_iter()
                    .for_each(|node| reach[node] = links.falsified_by(node, position.live));
            }
            for slot in visited.into_iter().flat_map(|node| graph.nodes[node].slots) {
                let variable = usize::from(slot.variable);
                let options = grid.options[variable];
                if lowest(options) != lowest(slot.bit) || options == slot.bit {
                    continue;
                }
                let common = || {
                    graph
                        .nodes_at(variable, options)
                        .fold(position.live, |all, node| all & reach[node])
                };
                if reach.is_empty() || !common().is_empty() {
                    self.cases(Split::Variable(slot.variable), meter)?;
                }
            }
        }
        let mut found = std::mem::take(&mut self.found);
        found.sort_unstable_by_key(|instance| instance.rank);
        Ok(found)
    }

    /// Without helpers, nothing follows from a false node that has no strong link.
    fn may_lead_on(&self, assumption: Literal, position: &Position<W>) -> bool {
        let slots = self.graph.nodes[assumption.node()].slots;
        matches!(self.family, Family::Dynamic(1..))
            || slots.iter().fold(false, |any, slot| {
                any | (count(position.grid.options[usize::from(slot.variable)]) == 2)
            })
    }

    fn contradiction(&mut self, assumption: Literal, meter: &mut Meter) -> Result<(), Stopped> {
        if let Some(node) = self.branches.follow(assumption, meter)?.conflict {
            self.offer(Split::Contradiction(node as u16), Literal(assumption.0 ^ 1));
        }
        Ok(())
    }

    /// Offers every literal that all the cases of a split reach.
    fn cases(&mut self, split: Split, meter: &mut Meter) -> Result<(), Stopped> {
        let live = self.branches.base.live;
        let (mut trues, mut falses, mut first) = (live, live, None);
        for (assumption, _) in self.legs(split, Literal(0)) {
            let branch = self.branches.follow(assumption, meter)?;
            (trues, falses) = (trues & branch.trues, falses & branch.falses);
            if (trues | falses).is_empty() {
                return Ok(());
            }
            first.get_or_insert(assumption);
        }
        let Some(first) = first else { return Ok(()) };
        let first = self.branches.follow(first, meter)?;
        let mut conclusions = std::mem::take(&mut self.conclusions);
        self.branches
            .in_order(&first, trues, falses, &mut conclusions);
        conclusions
            .drain(..)
            .for_each(|conclusion| self.offer(split, conclusion));
        self.conclusions = conclusions;
        Ok(())
    }

    /// The derivations that make up an instance: each an assumption and what it leads to.
    fn legs(
        &self,
        split: Split,
        conclusion: Literal,
    ) -> impl Iterator<Item = (Literal, Literal)> + use<'g, W> {
        let graph = self.graph;
        let mut rest = match split {
            Split::Variable(variable) => self.branches.base.grid.options[usize::from(variable)],
            _ => 0b11,
        };
        std::iter::from_fn(move || {
            let options = (rest != 0).then_some(rest)?;
            rest &= rest - 1;
            let both_ways = |node: u16| Literal::new(usize::from(node), options == 0b11);
            Some(match split {
                Split::Double(node) => (both_ways(node), conclusion),
                Split::Variable(variable) => (
                    Literal::new(graph.node_at(usize::from(variable), options), true),
                    conclusion,
                ),
                Split::Contradiction(node) => (Literal(conclusion.0 ^ 1), both_ways(node)),
            })
        })
    }

    fn offer(&mut self, split: Split, conclusion: Literal) {
        let place = self.places[conclusion.index()].map(usize::from);
        let known = place.map(|place| self.found[place].rank);
        let known_size = known.map_or(u32::MAX, |rank| rank.0);
        let Some(size) = self.size(split, conclusion, self.limit.min(known_size)) else {
            return;
        };
        let kind = match split {
            Split::Double(_) => 0,
            Split::Variable(..81) => 1,
            Split::Variable(_) => 2,
            Split::Contradiction(_) => 3,
        };
        self.generated += 1;
        let instance = Instance {
            conclusion,
            split,
            rank: (size, kind, self.generated),
        };
        match place {
            Some(_) if known < Some(instance.rank) => return,
            Some(place) => self.found[place] = instance,
            None => {
                self.places[conclusion.index()] = Some(self.found.len() as u16);
                self.found.push(instance);
            }
        }
        if matches!(self.goal, Goal::Best) {
            self.limit = size;
        }
    }

    /// The size of an instance, unless it is above `limit`.
    fn size(&mut self, split: Split, conclusion: Literal, limit: u32) -> Option<u32> {
        let mut size = 0;
        for (assumption, literal) in self.legs(split, conclusion) {
            size += self.branches.ancestors(assumption, literal);
            if size > limit {
                return None;
            }
        }
        if matches!(self.family, Family::Dynamic(2..)) {
            self.inner_chains.clear();
            for (assumption, literal) in self.legs(split, conclusion) {
                self.branches.walk(assumption, literal, |_, cause| {
                    if let Cause::Helper(reason) = cause
                        && !self.inner_chains.contains(&reason.key)
                    {
                        self.inner_chains.push(reason.key);
                        size += reason.size;
                    }
                });
                if size > limit {
                    return None;
                }
            }
        }
        Some(size)
    }

    /// What an instance of the last search rests on, for the chain that it is nested in.
    pub fn reason(&mut self, instance: &Instance) -> Reason<W> {
        let graph = self.graph;
        let mut reason = Reason {
            absent: Set::EMPTY,
            size: instance.rank.0,
            key: 0,
        };
        if let Split::Variable(variable) = instance.split {
            reason.absent = graph.variables[usize::from(variable)];
        }
        for (assumption, literal) in self.legs(instance.split, instance.conclusion) {
            reason.key = reason.key.rotate_left(17);
            self.branches.walk(assumption, literal, |literal, cause| {
                reason.include(literal);
                match cause {
                    Cause::Direct => {}
                    Cause::Variable(variable) => reason.absent |= graph.variables[variable],
                    Cause::Helper(inner) => reason.absent |= inner.absent,
                }
            });
        }
        reason.absent = reason.absent - self.branches.base.live;
        reason
    }

    fn name(&self, split: Split) -> &'static str {
        match (self.family, split) {
            (Family::Nishio, _) => "Nishio Forcing Chains",
            (Family::Multiple, Split::Variable(..81)) => "Cell Forcing Chains",
            (Family::Multiple, _) => "Region Forcing Chains",
            (Family::Dynamic(0), Split::Double(_)) => "Dynamic Double Forcing Chains",
            (Family::Dynamic(0), Split::Variable(..81)) => "Dynamic Cell Forcing Chains",
            (Family::Dynamic(0), Split::Variable(_)) => "Dynamic Region Forcing Chains",
            (Family::Dynamic(0), Split::Contradiction(_)) => "Dynamic Contradiction Forcing Chains",
            (Family::Dynamic(1), _) => "Dynamic Forcing Chains (+)",
            (Family::Dynamic(2), _) => "Dynamic Forcing Chains (+ Forcing Chains)",
            (Family::Dynamic(3), _) => "Dynamic Forcing Chains (+ Multiple Forcing Chains)",
            (Family::Dynamic(4), _) => "Dynamic Forcing Chains (+ Dynamic Forcing Chains)",
            (Family::Dynamic(_), _) => "Dynamic Forcing Chains (+ Nested Forcing Chains)",
        }
    }
}

impl Family {
    /// The value of its smallest chains, in tenths.
    pub fn base(self) -> u8 {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level,
        }
    }
}
