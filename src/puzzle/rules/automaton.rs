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
        let mut moves: Vec<Vec<Vec<(u8, usize)>>> = Vec::new();
        for position in 0..length {
            let (mut next, mut numbers) = (Vec::new(), FxHashMap::default());
            let mut number = |state: S| {
                *numbers.entry(state).or_insert_with_key(|state| {
                    next.push(state.clone());
                    next.len() - 1
                })
            };
            let layer = states.iter().map(|state| {
                let to = |digit| Some((digit, number(step(state, position, digit)?)));
                all.iter().filter_map(to).collect()
            });
            moves.push(layer.collect());
            states = next;
        }
        let mut classes: Vec<_> = (states.iter().map(|end| accepts(end).then_some(0))).collect();
        let mut layers: Vec<_> = (moves.iter().rev())
            .map(|layer| merge_states(layer, &mut classes))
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
fn merge_states(layer: &[Vec<(u8, usize)>], classes: &mut Vec<Option<u32>>) -> Vec<Edge> {
    let (mut edges, mut known) = (Vec::new(), FxHashMap::default());
    let class_of = |moves: &Vec<(u8, usize)>| {
        let mut future: Vec<(u32, Digits)> = Vec::new();
        for (digit, to) in moves.iter().filter_map(|&(d, to)| Some((d, classes[to]?))) {
            match future.iter_mut().find(|(other, _)| *other == to) {
                Some((_, digits)) => *digits |= Digits::single(digit),
                None => future.push((to, Digits::single(digit))),
            }
        }
        let from = known.len() as u32;
        (!future.is_empty()).then(|| {
            *known.entry(future).or_insert_with_key(|future| {
                edges.extend(future.iter().map(|&(to, digits)| Edge { from, to, digits }));
                from
            })
        })
    };
    *classes = layer.iter().map(class_of).collect();
    edges
}
