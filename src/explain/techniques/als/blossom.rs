//! Death Blossom: a stem cell, and for each of its candidates a petal, a set that it would lock.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::explain::techniques::links::{Case, Fork, Graph, Hop, Level, Scope, bits};
use crate::explain::{Flow, Scan};
use crate::puzzle::Constraint;

/// A petal for each candidate so far, or none where the candidate needs none.
#[derive(Clone, Default)]
struct Blossom {
    petals: Vec<Option<Hop>>,
    weight: u32,
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let Some(graph) = Graph::of(scan, Level::Sets) else {
        return Flow::Continue(());
    };
    let open = &graph.open;
    let mut locks = bits::Rows::new(graph.node_count(), open.cands.len());
    for node in 0..graph.node_count() {
        for hop in petals_at(&graph, node) {
            for other in graph.others(hop.link, node) {
                bits::unite(locks.row_mut(node), &graph.victims[other]);
            }
        }
    }
    // What each candidate rules out, by itself or through one petal.
    let mut victims = open.conflicts.clone();
    for id in 0..open.cands.len() {
        bits::ones(&graph.seen[id]).for_each(|node| bits::unite(victims.row_mut(id), &locks[node]));
    }

    let (mut found, mut common) = (Vec::new(), victims.blank());
    for (stem, constraint) in open.constraints.iter().enumerate() {
        if matches!(constraint, Constraint::Cell(_)) && open.members[stem].len() > 1 {
            victims.common(&open.members[stem], &mut common);
            if !bits::is_empty(&common) {
                let blossoms = grow(scan, &graph, &open.members[stem], &common)?;
                found.extend(
                    blossoms
                        .into_iter()
                        .map(|(victims, blossom)| (stem, victims, blossom)),
                );
            }
        }
    }
    found.sort_by_key(|(_, _, blossom)| blossom.weight);
    for (stem, victims, blossom) in found.iter().unique_by(|found| &found.1) {
        let case = |(&id, petal): (&u32, &Option<Hop>)| Case {
            cand: open.cands[id as usize],
            links: petal.iter().map(|&hop| graph.link(hop)).collect(),
        };
        let fork = Fork {
            stem: open.constraints[*stem],
            cases: open.members[*stem]
                .iter()
                .zip(&blossom.petals)
                .map(case)
                .collect(),
        };
        scan.report(fork.removing(scan.board.geometry(), open.listed(victims)))?;
    }
    Flow::Continue(())
}

/// The sets that are locked if `from` is false. Each ends in any of its other nodes.
fn petals_at(graph: &Graph, from: usize) -> impl Iterator<Item = Hop> + '_ {
    let links = graph.links_of[from].iter().map(|&link| link as usize);
    links
        .filter(|&link| Scope::Sets.admits(graph.links[link].kind))
        .filter_map(move |link| {
            let to = graph.others(link, from).next()?;
            Some(Hop { link, from, to })
        })
}

/// The lightest blossom on a stem for each set of removals, all of which lie in `possible`.
fn grow(
    scan: &mut Scan<'_, '_>,
    graph: &Graph,
    stem: &[u32],
    possible: &[u64],
) -> std::ops::ControlFlow<(), BTreeMap<Vec<u64>, Blossom>> {
    let mut blossoms = BTreeMap::from([(possible.to_vec(), Blossom::default())]);
    let mut victims = graph.victims.blank();
    for &id in stem {
        let petals = bits::ones(&graph.seen[id as usize]).flat_map(|node| petals_at(graph, node));
        let mut grown: BTreeMap<Vec<u64>, Blossom> = BTreeMap::new();
        for petal in std::iter::once(None).chain(petals.map(Some)) {
            match petal {
                Some(hop) => graph.victims_without(hop.link, hop.from, &mut victims),
                None => victims.copy_from_slice(&graph.open.conflicts[id as usize]),
            }
            scan.charge(1)?;
            for (before, blossom) in blossoms
                .iter()
                .filter(|known| bits::meets(known.0, &victims))
            {
                let mut common = before.clone();
                bits::intersect(&mut common, &victims);
                let weight = blossom.weight + petal.map_or(0, |hop| graph.links[hop.link].weight);
                if grown.get(&common).is_none_or(|known| weight < known.weight) {
                    let petals = [&blossom.petals[..], &[petal]].concat();
                    grown.insert(common, Blossom { petals, weight });
                }
            }
        }
        blossoms = grown;
    }
    std::ops::ControlFlow::Continue(blossoms)
}
