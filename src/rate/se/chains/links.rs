//! Everything that plain alternating chains reach, found with bit sets.
//!
//! Between its ends a chain only passes through nodes with a strong link. So one layered search
//! from each of those, assumed false, finds the shortest chain for every conclusion: a node that is
//! weakly linked both to the start and to a true node is false.

use std::ops::Range;

use super::super::grid::{VARIABLES, count};
use super::graph::{Graph, Literal, Position};
use super::help::Reason;
use super::set::Set;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(super) enum Pass {
    /// One digit only.
    X,
    /// Strong links inside cells only.
    Y,
    Mixed,
}

impl Pass {
    /// Which of a node's four variables may give it a strong link.
    pub fn strong_slots(self) -> Range<usize> {
        match self {
            Self::X => 1..4,
            Self::Y => 0..1,
            Self::Mixed => 0..4,
        }
    }
}

/// The shortest chain found for one conclusion.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub conclusion: Literal,
    pub size: u32,
    /// The first false node, and where its search's layers begin.
    start: u16,
    first_layer: u32,
}

pub(super) struct Links<'g, const W: usize> {
    graph: &'g Graph<W>,
    weak: &'g [Set<W>],
    /// The nodes that have a strong link.
    pub linked: Set<W>,
    /// The nodes made true by each node's being false, and (through one weak link) by its being true.
    strong: Vec<Set<W>>,
    onward: Vec<Set<W>>,
    /// The nodes that become false when each linked node is false.
    pub falsified: Vec<Set<W>>,
    /// The true nodes of every search, layer by layer.
    layers: Vec<Set<W>>,
    concluded: Set<W>,
    shortest: Vec<Chain>,
    /// The shortest chain for each conclusion, in the order that SE would generate them.
    pub chains: Vec<Chain>,
}

impl<'g, const W: usize> Links<'g, W> {
    pub fn new(graph: &'g Graph<W>) -> Self {
        let sets = vec![Set::EMPTY; graph.nodes.len()];
        let unset = Chain {
            conclusion: Literal(0),
            size: 0,
            start: 0,
            first_layer: 0,
        };
        Self {
            graph,
            weak: &graph.weak,
            linked: Set::EMPTY,
            strong: sets.clone(),
            onward: sets.clone(),
            falsified: sets,
            layers: Vec::new(),
            concluded: Set::EMPTY,
            shortest: vec![unset; graph.nodes.len()],
            chains: Vec::new(),
        }
    }

    /// Finds the chains of up to `limit` nodes.
    pub fn search(&mut self, position: &Position<W>, pass: Pass, limit: u32) {
        self.connect(position, pass);
        self.layers.clear();
        self.chains.clear();
        self.concluded = Set::EMPTY;
        for start in self.linked {
            self.search_from(start, position.live, limit);
        }
        self.chains
            .extend(self.concluded.into_iter().map(|node| self.shortest[node]));
        self.chains.retain(|chain| chain.size <= limit);
    }

    fn connect(&mut self, position: &Position<W>, pass: Pass) {
        let graph = self.graph;
        self.weak = if pass == Pass::X {
            &graph.weak_in_digit
        } else {
            &graph.weak
        };
        for node in std::mem::replace(&mut self.linked, Set::EMPTY) {
            self.strong[node] = Set::EMPTY;
        }
        let variables = match pass {
            Pass::X => 81..VARIABLES,
            Pass::Y => 0..81,
            Pass::Mixed => 0..VARIABLES,
        };
        let (mut pairs, mut length) = ([0; VARIABLES + 1], 0);
        for variable in variables {
            pairs[length] = variable as u16;
            length += usize::from(count(position.grid.options[variable]) == 2);
        }
        for variable in pairs[..length]
            .iter()
            .map(|&variable| usize::from(variable))
        {
            let options = position.grid.options[variable];
            let (a, b) = (
                graph.node_at(variable, options),
                graph.node_at(variable, options & (options - 1)),
            );
            self.strong[a].insert(b);
            self.strong[b].insert(a);
            self.linked |= graph.variables[variable] & position.live;
        }
        for node in self.linked {
            let rivals = self.weak[node] & self.linked;
            self.onward[node] = rivals
                .into_iter()
                .fold(Set::EMPTY, |all, rival| all | self.strong[rival]);
        }
    }

    fn search_from(&mut self, start: usize, live: Set<W>, limit: u32) {
        let first_layer = self.layers.len() as u32;
        let chain = |conclusion, size| Chain {
            conclusion,
            size,
            start: start as u16,
            first_layer,
        };
        let mut targets = self.weak[start] & live;
        let (mut layer, mut reached, mut falsified) = (self.strong[start], Set::EMPTY, Set::EMPTY);
        let mut size = 2;
        while !layer.is_empty() && size <= limit {
            self.layers.push(layer);
            reached |= layer;
            if layer.contains(start) {
                self.offer(chain(Literal::new(start, true), size));
            }
            let mut next = Set::EMPTY;
            for node in layer {
                falsified |= self.weak[node];
                next |= self.onward[node];
            }
            size += 2;
            let hit = targets & falsified;
            if !hit.is_empty() {
                targets = targets - hit;
                hit.into_iter()
                    .for_each(|node| self.offer(chain(Literal::new(node, false), size)));
            }
            layer = next - reached;
        }
        self.falsified[start] = falsified & live;
    }

    fn offer(&mut self, chain: Chain) {
        let node = chain.conclusion.node();
        if !self.concluded.contains(node) || chain.size < self.shortest[node].size {
            self.concluded.insert(node);
            self.shortest[node] = chain;
        }
    }

    /// The nodes that become false when `node` is true, after a search without a limit.
    pub fn falsified_by(&self, node: usize, live: Set<W>) -> Set<W> {
        let rivals = self.weak[node] & live;
        (rivals & self.linked)
            .into_iter()
            .fold(rivals, |all, rival| all | self.falsified[rival])
    }

    /// Walks a chain of the last search, which must have been a mixed one, back to its start.
    pub fn reason(&self, position: &Position<W>, chain: Chain) -> Reason<W> {
        let graph = self.graph;
        let target = chain.conclusion.node();
        let layer_count =
            (chain.size as usize - if chain.conclusion.is_true() { 0 } else { 2 }) / 2;
        let layers = &self.layers[chain.first_layer as usize..][..layer_count];
        let mut reason = Reason {
            absent: Set::EMPTY,
            size: chain.size,
            key: chain.conclusion.fingerprint(),
        };
        let mut current = if chain.conclusion.is_true() {
            Some(target)
        } else {
            (layers[layer_count - 1] & self.weak[target]).first()
        };
        for depth in (0..layer_count).rev() {
            let Some(node) = current else { break };
            for slot in graph.nodes[node].slots {
                let Some(partner) = graph.partner(&position.grid, slot) else {
                    continue;
                };
                current = match depth.checked_sub(1) {
                    Some(earlier) => (layers[earlier] & self.weak[partner]).first(),
                    None => (partner == usize::from(chain.start)).then_some(partner),
                };
                if current.is_some() {
                    reason.absent |= graph.variables[usize::from(slot.variable)] - position.live;
                    reason.include(Literal::new(node, true));
                    reason.include(Literal::new(partner, false));
                    break;
                }
            }
        }
        reason
    }
}
