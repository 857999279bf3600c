//! The primitive for whatever the others cannot say: a machine that reads digits in order.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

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
        let (moves, ends) =
            unroll(length, all, start, &step, usize::MAX).expect("there is no limit");
        Self::minimal(&moves, ends.iter().map(accepts).collect())
    }

    /// The same, unless it takes more than `most` steps. They are taken off `most`.
    pub(crate) fn within<S: Clone + Eq + Hash>(
        most: &mut usize,
        (length, all): (usize, Digits),
        start: S,
        step: Step<'_, S>,
        accepts: &dyn Fn(&S) -> bool,
    ) -> Option<Self> {
        let (moves, ends) = unroll(length, all, start, step, *most)?;
        *most -= moves
            .iter()
            .map(|(states, _)| states * all.len())
            .sum::<usize>();
        Some(Self::minimal(&moves, ends.iter().map(accepts).collect()))
    }

    fn minimal(moves: &Moves, accepted: Vec<bool>) -> Self {
        let mut classes = accepted.into_iter().map(|end| end.then_some(0)).collect();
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
        const REACHED: u8 = 1;
        const ALIVE: u8 = 2;
        let states = |edges: &Vec<Edge>| edges.last().map_or(1, |edge| edge.from as usize + 1);
        let mut marks: SmallVec<[u8; 256]> =
            smallvec![0; self.layers.iter().map(states).sum::<usize>() + 1];
        let mut first = 0;
        marks[0] = REACHED;
        for (edges, &digits) in self.layers.iter().zip(digits) {
            let next = first + states(edges);
            for edge in edges
                .iter()
                .filter(|edge| !(edge.digits & digits).is_empty())
            {
                marks[next + edge.to as usize] |= marks[first + edge.from as usize];
            }
            first = next;
        }
        marks[first] |= ALIVE;
        let mut supported = vec![Digits::NONE; digits.len()];
        for (position, edges) in self.layers.iter().enumerate().rev() {
            let next = first;
            first -= states(edges);
            for edge in edges {
                let (from, usable) = (first + edge.from as usize, edge.digits & digits[position]);
                if marks[from] != 0
                    && marks[next + edge.to as usize] & ALIVE != 0
                    && !usable.is_empty()
                {
                    supported[position] |= usable;
                    marks[from] |= ALIVE;
                }
            }
        }
        supported
    }
}

type Step<'a, S> = &'a dyn Fn(&S, usize, u8) -> Option<S>;
/// For each position: how many states it starts from, and an edge for each digit.
type Moves = Vec<(usize, Vec<Edge>)>;

/// All the moves from `start`, and the states in which they end.
fn unroll<S: Clone + Eq + Hash>(
    length: usize,
    all: Digits,
    start: S,
    step: Step<'_, S>,
    mut most: usize,
) -> Option<(Moves, Vec<S>)> {
    let mut states = vec![start];
    let (mut moves, mut numbers) = (Vec::new(), FxHashMap::default());
    for position in 0..length {
        most = most.checked_sub(states.len() * all.len())?;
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
    Some((moves, states))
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
