//! Breadth-first search for chains: fewest strong links first, and of those the lightest.
//!
//! A path may use a cell or a link twice. Forbidding that would make what is found depend on the
//! order of the search.

use super::{Graph, Hop, Kind, bits};

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Any,
    OneDigit,
    /// Cells with two candidates.
    Cells,
    /// Almost locked sets, of which those cells are the smallest.
    Sets,
}

impl Scope {
    #[inline]
    pub(crate) fn admits(self, kind: Kind) -> bool {
        match self {
            Self::Any => true,
            Self::OneDigit => matches!(kind, Kind::Pair | Kind::Group),
            Self::Cells => kind == Kind::Cell,
            Self::Sets => matches!(kind, Kind::Cell | Kind::Set),
        }
    }
}

/// The best path to a node.
#[derive(Clone, Copy, Default)]
pub(crate) struct Visit {
    /// The round that reached it; 0 if none has.
    round: u32,
    previous: u32,
    link: u32,
    pub(crate) weight: u32,
    /// Its most involved link.
    pub(crate) kind: Kind,
}

const START: u32 = u32::MAX;

/// The nodes found true, or those found false.
struct Side {
    visits: Vec<Visit>,
    order: Vec<usize>,
    /// Where in `order` the latest round starts.
    fresh: usize,
}

impl Side {
    fn new(nodes: usize) -> Self {
        Self {
            visits: vec![Visit::default(); nodes],
            order: Vec::new(),
            fresh: 0,
        }
    }

    fn clear(&mut self) {
        for node in self.order.drain(..) {
            self.visits[node].round = 0;
        }
        self.fresh = 0;
    }

    #[inline]
    fn offer(&mut self, node: usize, visit: Visit) {
        let known = &mut self.visits[node];
        if known.round == 0 {
            self.order.push(node);
            *known = visit;
        } else if known.round == visit.round && visit.weight < known.weight {
            *known = visit;
        }
    }

    fn latest(&self) -> &[usize] {
        &self.order[self.fresh..]
    }
}

pub(crate) struct Paths<'g> {
    graph: &'g Graph,
    scope: Scope,
    on: Side,
    off: Side,
    round: u32,
}

impl<'g> Paths<'g> {
    pub(crate) fn new(graph: &'g Graph, scope: Scope) -> Self {
        Self {
            graph,
            scope,
            on: Side::new(graph.node_count()),
            off: Side::new(graph.node_count()),
            round: 0,
        }
    }

    /// Starts again, from these nodes being false.
    pub(crate) fn start(&mut self, nodes: impl Iterator<Item = usize>, digit: u8) {
        self.on.clear();
        self.off.clear();
        self.round = 1;
        let visit = Visit {
            round: 1,
            previous: START,
            ..Visit::default()
        };
        for node in nodes {
            if self.scope != Scope::OneDigit || self.graph.digit(node) == digit {
                self.off.offer(node, visit);
            }
        }
    }

    /// Follows the strong links of the latest false nodes.
    pub(crate) fn follow_strong(&mut self) {
        self.on.fresh = self.on.order.len();
        for &from in self.off.latest() {
            let before = self.off.visits[from];
            for &link in &self.graph.links_of[from] {
                let strong = &self.graph.links[link as usize];
                if !self.scope.admits(strong.kind) {
                    continue;
                }
                let visit = Visit {
                    round: self.round,
                    previous: from as u32,
                    link,
                    weight: before.weight + strong.weight,
                    kind: before.kind.max(strong.kind),
                };
                for to in self.graph.others(link as usize, from) {
                    self.on.offer(to, visit);
                }
            }
        }
    }

    /// Follows the weak links of the latest true nodes.
    pub(crate) fn follow_weak(&mut self) {
        self.off.fresh = self.off.order.len();
        self.round += 1;
        for &from in self.on.latest() {
            let visit = Visit {
                round: self.round,
                previous: from as u32,
                ..self.on.visits[from]
            };
            let digit = (self.scope == Scope::OneDigit).then(|| self.graph.digit(from));
            for &to in &self.graph.weak[from] {
                if digit.is_none_or(|digit| self.graph.digit(to as usize) == digit) {
                    self.off.offer(to as usize, visit);
                }
            }
        }
    }

    pub(crate) fn latest_true(&self) -> impl Iterator<Item = (usize, Visit)> + '_ {
        let nodes = self.on.latest().iter();
        nodes.map(|&node| (node, self.on.visits[node]))
    }

    pub(crate) fn latest_false(&self) -> impl Iterator<Item = (usize, Visit)> + '_ {
        let nodes = self.off.latest().iter();
        nodes.map(|&node| (node, self.off.visits[node]))
    }

    /// Of a set of nodes, the one that was found true first.
    pub(crate) fn first_true_among(&self, nodes: &[u64]) -> Option<usize> {
        let mut order = self.on.order.iter().copied();
        order.find(|&node| bits::has(nodes, node))
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.off.latest().is_empty()
    }

    /// The work done since the start, in the meter's units.
    pub(crate) fn work(&self) -> u64 {
        1 + self.on.order.len() as u64 / 8
    }

    /// The hops that make a node true.
    pub(crate) fn route_to_true(&self, mut to: usize) -> Vec<Hop> {
        let mut hops = Vec::new();
        loop {
            let Visit { previous, link, .. } = self.on.visits[to];
            let (from, link) = (previous as usize, link as usize);
            hops.push(Hop { link, from, to });
            match self.off.visits[from].previous {
                START => break,
                earlier => to = earlier as usize,
            }
        }
        hops.reverse();
        hops
    }

    /// The hops that make a node false.
    pub(crate) fn route_to_false(&self, node: usize) -> Vec<Hop> {
        match self.off.visits[node].previous {
            START => Vec::new(),
            earlier => self.route_to_true(earlier as usize),
        }
    }
}
