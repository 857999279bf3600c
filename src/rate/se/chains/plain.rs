//! Plain chains and cycles: 6.5, 6.6 or 7.0, plus the bonus for their size.

use super::super::grid::Candidate;
use super::super::step::{Step, bonus, largest_size};
use super::graph::{Graph, Literal};
use super::links::{Links, Pass};
use super::set::Set;

const MIXED_BASE: u8 = 70;

/// SE's order of preference: the unrounded value, the size, the pass, and then the order of
/// generation, which is by starting node and then cycle, removal, placement.
type Rank = (f64, u32, Pass, usize, u8);

/// SE adds up doubles, and their rounding errors decide ties: 6.6 + 0.1 is below 6.5 + 0.2.
fn unrounded(base: u8, size: u32) -> f64 {
    f64::from(base) / 10.0 + (0..bonus(size)).fold(0.0, |sum, _| sum + 0.1)
}

/// The chain or cycle that SE would choose.
pub(super) fn best<const W: usize>(graph: &Graph<W>, links: &mut Links<W>) -> Option<Step> {
    let mut best: Option<(Rank, Step)> = None;
    let passes = [
        (
            Pass::X,
            65,
            "Bidirectional X-Cycle",
            Some((66, "Forcing X-Chain")),
        ),
        (Pass::Y, 65, "Bidirectional Y-Cycle", None),
        (
            Pass::Mixed,
            MIXED_BASE,
            "Bidirectional Cycle",
            Some((MIXED_BASE, "Forcing Chain")),
        ),
    ];
    for (pass, cycle_base, cycle_name, chain_kind) in passes {
        let limit = |best: &Option<(Rank, Step)>| match best {
            Some((_, step)) if step.value < cycle_base => 0,
            Some((rank, step)) if rank.2 == pass && pass != Pass::X => step.size,
            Some((_, step)) => largest_size(step.value - cycle_base),
            None => u32::MAX - 2,
        };
        if limit(&best) == 0 {
            continue;
        }
        // Whatever a cycle removes, a chain with at most two more nodes removes too.
        links.search(&graph.start, pass, limit(&best) + 2);
        let Some(chain) = links.chains.iter().min_by_key(|chain| chain.size) else {
            continue;
        };
        if let Some((base, name)) = chain_kind {
            let conclusion = chain.conclusion;
            let rank = (
                unrounded(base, chain.size),
                chain.size,
                pass,
                conclusion.node(),
                1 + u8::from(conclusion.is_true()),
            );
            keep_better(&mut best, rank, || {
                graph.step(name, base, chain.size, [conclusion])
            });
        }
        let mut cycles = Cycles::new(graph, links, pass);
        for start in cycles.starts {
            if let Some((size, victims)) = cycles.shortest_from(start, limit(&best)) {
                let rank = (unrounded(cycle_base, size), size, pass, start, 0);
                let conclusions = victims.into_iter().map(|node| Literal::new(node, false));
                keep_better(&mut best, rank, || {
                    graph.step(cycle_name, cycle_base, size, conclusions)
                });
            }
        }
    }
    best.map(|(_, step)| step)
}

fn keep_better(best: &mut Option<(Rank, Step)>, rank: Rank, step: impl FnOnce() -> Step) {
    if best.as_ref().is_none_or(|(known, _)| rank < *known) {
        *best = Some((rank, step()));
    }
}

impl<const W: usize> Graph<W> {
    /// The step that draws some conclusions from a chain of `size` nodes.
    pub fn step(
        &self,
        technique: &'static str,
        base: u8,
        size: u32,
        conclusions: impl IntoIterator<Item = Literal>,
    ) -> Step {
        let (mut place, mut remove): (Vec<Candidate>, Vec<Candidate>) = (Vec::new(), Vec::new());
        for conclusion in conclusions {
            let list = if conclusion.is_true() {
                &mut place
            } else {
                &mut remove
            };
            list.push(self.nodes[conclusion.node()].candidate);
        }
        Step {
            technique,
            value: base + bonus(size),
            size,
            place,
            remove,
        }
    }
}

/// A true node in the search for cycles.
#[derive(Clone, Copy)]
struct Visit<const W: usize> {
    node: usize,
    /// The nodes on the path to it, itself included.
    size: u32,
    trues: Set<W>,
    falses: Set<W>,
}

struct Cycles<'g, const W: usize> {
    graph: &'g Graph<W>,
    pass: Pass,
    linked: Set<W>,
    /// The nodes that chains remove: a cycle removes no others.
    doomed: Set<W>,
    /// The nodes that may lie on a cycle that removes something.
    starts: Set<W>,
    queue: Vec<Visit<W>>,
}

impl<'g, const W: usize> Cycles<'g, W> {
    fn new(graph: &'g Graph<W>, links: &Links<W>, pass: Pass) -> Self {
        let conclusions = links.chains.iter().map(|chain| chain.conclusion);
        let doomed: Set<W> = conclusions
            .filter(|literal| !literal.is_true())
            .map(Literal::node)
            .collect();
        // Around a cycle, each node's being false makes its victims false, and so does its being true.
        let is_start = |&node: &usize| {
            !(doomed & links.falsified[node] & links.falsified_by(node, graph.start.live))
                .is_empty()
        };
        let starts = links.linked.into_iter().filter(is_start).collect();
        Self {
            graph,
            pass,
            linked: links.linked,
            doomed,
            starts,
            queue: Vec::new(),
        }
    }

    /// The first cycle through `start`, of at most `limit` nodes, that removes something.
    fn shortest_from(&mut self, start: usize, limit: u32) -> Option<(u32, Set<W>)> {
        let graph = self.graph;
        let mut seen = Set::from_iter([start]);
        self.queue.clear();
        self.queue.push(Visit {
            node: start,
            size: 1,
            trues: seen,
            falses: Set::EMPTY,
        });
        let mut next = 0;
        while let Some(&visit) = self.queue.get(next).filter(|visit| visit.size < limit) {
            next += 1;
            let open = self.linked - visit.falses;
            let rivals = graph.nodes[visit.node].rivals(self.pass == Pass::X);
            for rival in rivals
                .iter()
                .map(|&rival| usize::from(rival))
                .filter(|&rival| open.contains(rival))
            {
                for &slot in &graph.nodes[rival].slots[self.pass.strong_slots()] {
                    let Some(node) = graph.partner(&graph.start.grid, slot) else {
                        continue;
                    };
                    let closes = node == start && visit.size >= 3;
                    if seen.contains(node) && !closes {
                        continue;
                    }
                    let mut onward = Visit {
                        node,
                        size: visit.size + 2,
                        ..visit
                    };
                    onward.trues.insert(node);
                    onward.falses.insert(rival);
                    if !closes {
                        seen.insert(node);
                        self.queue.push(onward);
                    } else if let Some(victims) = self.victims(&onward) {
                        return Some((visit.size + 1, victims));
                    }
                }
            }
        }
        None
    }

    /// The nodes outside a cycle's cells that see their digit on it both true and false.
    fn victims(&self, cycle: &Visit<W>) -> Option<Set<W>> {
        let graph = self.graph;
        let is_victim = |&node: &usize| {
            let (seen, cell) = (
                graph.weak_in_digit[node],
                graph.variables[graph.nodes[node].cell()],
            );
            !(seen & cycle.trues).is_empty()
                && !(seen & cycle.falses).is_empty()
                && (cell & (cycle.trues | cycle.falses)).is_empty()
        };
        let victims: Set<W> = self.doomed.into_iter().filter(is_victim).collect();
        (!victims.is_empty()).then_some(victims)
    }
}
