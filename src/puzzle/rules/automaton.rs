//! The primitive for whatever the others cannot say: a machine that reads digits in order.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::puzzle::Digits;

/// Reading any of `digits` in state `from` leads to state `to` of the next layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) digits: Digits,
}

/// A deterministic automaton, unrolled for a fixed number of cells and minimised.
///
/// Invariant: states are numbered from 0 within each layer, the first and the last layer have only
/// state 0, and every edge lies on a path between these two. If nothing is accepted, no layer has
/// an edge.
#[derive(Debug)]
pub(crate) struct Automaton {
    /// The edges that read each cell, ordered by `from`.
    layers: Vec<Vec<Edge>>,
}

impl Automaton {
    /// `step` gets a state, the position of a cell and its digit, and gives `None` to reject.
    pub(crate) fn new<S: Clone + Eq + Hash>(
        length: usize,
        all: Digits,
        start: S,
        step: impl Fn(&S, usize, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Self {
        let mut states = vec![start];
        let (mut moves, mut numbers) = (Vec::new(), FxHashMap::default());
        for position in 0..length {
            let (mut next, mut layer) = (Vec::new(), Vec::new());
            for (state, from) in states.iter().zip(0..) {
                for digit in all.iter() {
                    let Some(state) = step(state, position, digit) else {
                        continue;
                    };
                    let to = *numbers.entry(state).or_insert_with_key(|state| {
                        next.push(state.clone());
                        next.len() as u32 - 1
                    });
                    let digits = Digits::single(digit);
                    layer.push(Edge { from, to, digits });
                }
            }
            numbers.clear();
            moves.push((std::mem::replace(&mut states, next).len(), layer));
        }
        let mut classes: Vec<_> = (states.iter().map(|end| accepts(end).then_some(0))).collect();
        let mut layers: Vec<_> = (moves.iter().rev())
            .map(|(count, layer)| merge_states(*count, layer, &mut classes))
            .collect();
        layers.reverse();
        Self { layers }
    }

    pub(crate) fn layers(&self) -> &[Vec<Edge>] {
        &self.layers
    }

    /// The digits of each position that lie on an accepted path through `digits`.
    pub(crate) fn supported(&self, digits: &[Digits]) -> Vec<Digits> {
        let mark = |states: &mut Vec<bool>, state: u32| {
            states.resize(states.len().max(state as usize + 1), false);
            states[state as usize] = true;
        };
        let has = |states: &[bool], state: u32| states.get(state as usize) == Some(&true);
        let mut reached = vec![vec![true]];
        for (edges, &digits) in self.layers.iter().zip(digits) {
            let (here, mut next) = (&reached[reached.len() - 1], Vec::new());
            for edge in edges {
                if has(here, edge.from) && !(edge.digits & digits).is_empty() {
                    mark(&mut next, edge.to);
                }
            }
            reached.push(next);
        }
        let mut supported = vec![Digits::NONE; digits.len()];
        let mut alive = vec![true];
        for (position, edges) in self.layers.iter().enumerate().rev() {
            let mut earlier = Vec::new();
            for edge in edges {
                let usable = edge.digits & digits[position];
                if has(&reached[position], edge.from) && has(&alive, edge.to) && !usable.is_empty()
                {
                    supported[position] |= usable;
                    mark(&mut earlier, edge.from);
                }
            }
            alive = earlier;
        }
        supported
    }
}

/// Merges a layer's states that have the same future. `classes` numbers the next layer's live
/// states on entry, and this layer's on return.
fn merge_states(count: usize, layer: &[Edge], classes: &mut Vec<Option<u32>>) -> Vec<Edge> {
    let (mut edges, mut known) = (Vec::new(), FxHashMap::default());
    let (mut own, mut future) = (vec![None; count], Vec::<(u32, Digits)>::new());
    for leaving in layer.chunk_by(|a, b| a.from == b.from) {
        future.clear();
        for edge in leaving {
            let Some(to) = classes[edge.to as usize] else {
                continue;
            };
            match future.iter_mut().find(|(other, _)| *other == to) {
                Some((_, digits)) => *digits |= edge.digits,
                None => future.push((to, edge.digits)),
            }
        }
        if !future.is_empty() {
            own[leaving[0].from as usize] = known.get(&future).copied().or_else(|| {
                let from = known.len() as u32;
                edges.extend(future.iter().map(|&(to, digits)| Edge { from, to, digits }));
                known.insert(future.clone(), from);
                Some(from)
            });
        }
    }
    *classes = own;
    edges
}
