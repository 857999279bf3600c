//! What every chain from every node rules out, in one pass over the links.
//!
//! The vertices are "node is false" and "node is true". Those on a common cycle imply each other
//! and share their result, so this is Tarjan's search for strongly connected components.

use super::Graph;
use super::bits::{self, Lists, Rows};

impl Graph {
    /// Fills in all that follows along the links.
    pub(super) fn close(&mut self) {
        self.reach = reach(self);
        for node in 0..self.node_count() {
            bits::unite_common(&mut self.refuted, &self.victims[node], &self.reach[node]);
        }
    }
}

const DONE: u32 = u32::MAX;

/// For each node, the candidates that some chain rules out if the node is false.
fn reach(graph: &Graph) -> Rows {
    let nodes = graph.node_count();
    let mut reach = Rows::new(nodes, graph.open.cands.len());
    let mut strong: Lists<u32> = Lists::new();
    let mut listed_for = vec![usize::MAX; nodes];
    for node in 0..nodes {
        reach.push(&graph.victims[node]);
        let links = graph.links_of[node].iter();
        let others = links.flat_map(|&link| graph.others(link as usize, node));
        let fresh = others.filter(|&other| std::mem::replace(&mut listed_for[other], node) != node);
        strong.push(fresh.map(|other| (nodes + other) as u32));
    }
    let successors = |vertex: usize| match vertex.checked_sub(nodes) {
        Some(node) => &graph.weak[node],
        None => &strong[vertex],
    };

    // The lowest height on `unfinished` that a vertex reaches; 0 until it is visited.
    let mut low = vec![0; 2 * nodes];
    let mut unfinished = Vec::new();
    let mut frames: Vec<(usize, u32, &[u32])> = Vec::new();
    for root in 0..nodes {
        let mut entered = (low[root] == 0).then_some(root);
        loop {
            if let Some(vertex) = entered.take() {
                unfinished.push(vertex);
                low[vertex] = unfinished.len() as u32;
                frames.push((vertex, low[vertex], successors(vertex)));
            }
            let Some(&mut (vertex, height, ref mut rest)) = frames.last_mut() else {
                break;
            };
            while let Some(next) = rest.first().map(|&next| next as usize) {
                if low[next] == 0 {
                    entered = Some(next);
                    break;
                }
                low[vertex] = low[vertex].min(low[next]);
                reach.merge(vertex, next);
                *rest = &rest[1..];
            }
            if entered.is_none() {
                frames.pop();
                if low[vertex] == height {
                    for member in unfinished.drain(height as usize - 1..) {
                        low[member] = DONE;
                        reach.merge(member, vertex);
                    }
                }
            }
        }
    }
    reach
}
