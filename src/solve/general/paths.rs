//! Propagates automata: a digit stays while it lies on a path from the start to the end.

use super::store::{Conflict, Mask, Outcome, Store};
use crate::puzzle::rules::Automaton;

/// An edge whose states are numbered through all layers.
#[derive(Clone, Copy, Default)]
struct Step {
    from: u32,
    to: u32,
    position: u32,
    digits: Mask,
}

pub(super) struct Graph {
    pub(super) cells: Vec<u32>,
    /// Layer by layer.
    steps: Vec<Step>,
    /// The last state, which is the only one that accepts.
    end: usize,
}

impl Graph {
    pub(super) fn new(cells: Vec<u32>, automaton: &Automaton) -> Self {
        let (mut steps, mut first) = (Vec::new(), 0);
        for (edges, position) in automaton.layers().iter().zip(0..) {
            let next = first + edges.last().map_or(1, |edge| edge.from + 1);
            steps.extend(edges.iter().map(|edge| Step {
                from: first + edge.from,
                to: next + edge.to,
                position,
                digits: edge.digits.0,
            }));
            first = next;
        }
        let end = first as usize;
        Self { cells, steps, end }
    }
}

/// The start and the end of a copy.
type Span = (usize, usize);

/// The steps of each graph that are still in use. Deep in a search these are few, so a graph that
/// has lost many gets a shorter copy, until the search backs out.
#[derive(Default)]
pub(super) struct Paths {
    copies: Vec<Step>,
    /// By propagator: where its latest copy lies, if it has one.
    spans: Vec<Option<Span>>,
    /// For each copy: the length of the store's trail when it was made, its propagator, and the
    /// span that it replaced.
    history: Vec<(usize, usize, Option<Span>)>,
    reached: Vec<Step>,
    /// By state: 1 if the start leads there, 2 if it also leads on to the end.
    marks: Vec<u8>,
    domains: Vec<Mask>,
}

impl Paths {
    pub(super) fn undo_to(&mut self, trail: usize) {
        while let Some((_, id, older)) = self.history.pop_if(|entry| entry.0 > trail) {
            if let Some((start, _)) = std::mem::replace(&mut self.spans[id], older) {
                self.copies.truncate(start);
            }
        }
    }

    /// Narrows the cells of the graph, which is propagator `id`, and adds to `work`.
    pub(super) fn follow(
        &mut self,
        store: &mut Store,
        id: usize,
        graph: &Graph,
        work: &mut u64,
    ) -> Outcome {
        self.spans.resize(self.spans.len().max(id + 1), None);
        let steps =
            self.spans[id].map_or(&graph.steps[..], |(start, end)| &self.copies[start..end]);
        *work += 3 + steps.len() as u64 / 6;
        self.reached
            .resize(self.reached.len().max(steps.len()), Step::default());
        self.marks.clear();
        self.marks.resize(graph.end + 1, 0);
        self.domains.clear();
        (self.domains).extend(graph.cells.iter().map(|&cell| store.get(cell)));
        let (marks, reached, domains) = (
            &mut self.marks[..],
            &mut self.reached[..],
            &mut self.domains[..],
        );

        marks[0] = 1;
        let mut count = 0;
        for &step in steps {
            let digits = step.digits & domains[step.position as usize];
            let is_reached = marks[step.from as usize] & u8::from(digits != 0);
            marks[step.to as usize] |= is_reached;
            reached[count] = Step { digits, ..step };
            count += usize::from(is_reached);
        }
        if marks[graph.end] == 0 {
            return Err(Conflict);
        }
        marks[graph.end] = 2;
        domains.fill(0);
        let mut first = count;
        for index in (0..count).rev() {
            let step = reached[index];
            let leads_on = marks[step.to as usize] & 2;
            marks[step.from as usize] |= leads_on;
            domains[step.position as usize] |= if leads_on != 0 { step.digits } else { 0 };
            reached[first - 1] = step;
            first -= usize::from(leads_on / 2);
        }
        for (&cell, &digits) in graph.cells.iter().zip(&*domains) {
            store.keep(cell, digits);
        }
        if 4 * (count - first) < 3 * steps.len() {
            let start = self.copies.len();
            self.copies.extend_from_slice(&reached[first..count]);
            let older = self.spans[id].replace((start, self.copies.len()));
            self.history.push((store.len(), id, older));
        }
        Ok(())
    }
}
